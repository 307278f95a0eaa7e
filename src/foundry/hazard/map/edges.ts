// A character at the edge of a known hazard chooses how to go on. It concerns only the mover, so nothing is stored.
import type { Halt } from "../../../core/hazard/survey.js";
import { send } from "../../authority/send.js";
import { isTeleport } from "../../map/steps.js";
import type { Walk } from "../../map/stopping.js";
import { placeOf, snapped, type Waypoint } from "../../map/tokens.js";
import { unrounded } from "../../map/units.js";
import { wallsOf } from "../../map/walls.js";
import { refreshViews, watch } from "../../ui/refresh.js";
import { actorsOf, creatureOf } from "../creatures.js";
import type { PlacedHazard } from "../models.js";
import { trialOf } from "../reading.js";
import { covers, type TriggerArea, spotOf } from "../trigger-area.js";
import { isGuide, hasJustLocated } from "./path.js";

const LONGEST_JUMP_SQUARES = 8;

export interface Edge extends Walk {
  id: string;
  halt: Halt<TriggerArea>;
}

export const edges = new Map<TokenDocument, Edge>();

/** The steps that would carry a move that ends inside, as a step by keyboard does, straight on and out. */
function wayOut({ token, steps }: Walk, triggerArea: TriggerArea): Waypoint[] {
  const [before, last] = steps.slice(-2);
  if (!before || !last || triggerArea.scene.grid.isGridless || isTeleport(last)) return [];
  const start = spotOf(token, last).middle;
  const further: Waypoint[] = [];
  for (let count = 1; count <= LONGEST_JUMP_SQUARES; count++) {
    const ahead = {
      ...last,
      x: last.x + count * (last.x - before.x),
      y: last.y + count * (last.y - before.y),
    };
    const spot = spotOf(token, snapped(token, ahead));
    if (!wallsOf(triggerArea.scene, "move").isClear(start, spot.middle, last.level)) break;
    const isInside = covers(triggerArea, spot);
    further.push({ ...spot.step, intermediate: isInside });
    if (!isInside) return further;
  }
  return [];
}

export function standAtEdge(walk: Walk, halt: Halt<TriggerArea>): void {
  const further = halt.farSide === null ? wayOut(walk, halt.hazard) : [];
  // A step by keyboard has had its height rounded, which is no reason for a jump to land lower.
  const height = placeOf(walk.token).elevation;
  const steps = [...walk.steps, ...further].map((step) => ({
    ...step,
    elevation: unrounded(step.elevation, height, halt.hazard.scene.grid),
  }));
  const farSide = further.length > 0 ? steps.length - 1 : halt.farSide;
  edges.set(walk.token, { ...walk, steps, halt: { ...halt, farSide }, id: foundry.utils.randomID() });
  refreshViews();
}

export function leaveEdge(token: TokenDocument): void {
  if (edges.delete(token)) refreshViews();
}

/** Those in the token who know of it, and of them first any whom this user plays. */
export function guidesAt({ token, halt }: Edge): Actor[] {
  const hazard = trialOf(halt.hazard.hazard);
  const guides = actorsOf(token).filter((actor) => hazard && isGuide(hazard, creatureOf(actor, token)));
  return guides.sort((a, b) => Number(b.isOwner) - Number(a.isOwner));
}

/** A party that only another player's character has stopped is told why, once each has said what they noticed. */
function warningsDue(): { id: string; hazard: PlacedHazard; actor: string }[] {
  return [...edges.values()].flatMap((edge) => {
    const [guide] = guidesAt(edge);
    const { hazard, uuid } = edge.halt.hazard;
    return guide && !guide.isOwner && !hasJustLocated(edge.token, uuid)
      ? { id: edge.id, hazard, actor: guide.uuid }
      : [];
  });
}

export function registerEdges(): void {
  Hooks.on("deleteToken", leaveEdge);
  watch(
    warningsDue,
    (warnings) => warnings.map(({ id, hazard, actor }) => send(hazard, { type: "pointOut", actor }, id)),
    (warnings) => warnings.map(({ id }) => id),
  );
  // The rest of the move no longer starts from where it stands.
  Hooks.on("moveToken", (token, _movement, _operation, mover) => void (mover.isSelf || leaveEdge(token)));
}
