// What a character at the edge of a known hazard can do: jump it, walk in or stay back.
import { moveOptionFields } from "../../../compat.js";
import { distanceBetween } from "../../../core/geometry/points.js";
import { jumpDc } from "../../../core/hazard/jumping.js";
import { degreeOf } from "../../../core/mechanics/judge.js";
import { ruleSetFor } from "../../../core/rulesets/index.js";
import { isPass } from "../../../core/trial/roll.js";
import type { Statistic } from "../../../systems/adapter.js";
import { statisticFor } from "../../../systems/statistics.js";
import { localize, notify } from "../../../text.js";
import { isTeleport } from "../../map/steps.js";
import { type MoveIntent, moveWithIntent, pick, type Waypoint } from "../../map/tokens.js";
import { FEET_PER_SQUARE } from "../../map/units.js";
import { rollFor } from "../../rolls/rolling.js";
import { worldRules } from "../../settings.js";
import type { Audience } from "../../trial/features.js";
import { type ActionData, registerActions } from "../../ui/actions.js";
import { actorsOf } from "../creatures.js";
import type { PlacedHazard } from "../models.js";
import { rollAudience } from "../play/audience.js";
import {
  bodyHeightOf,
  covers,
  isSameExtent,
  spotOf,
  type TriggerArea,
  triggerAreaOf,
} from "../trigger-area.js";
import { type Edge, edges, guidesAt, leaveEdge } from "./edges.js";
import { whisperAbout } from "./searching.js";

const JUMP_SKILL = "athletics";

function jumpDcOver({ definition, extent }: TriggerArea, feet: number): number | null {
  const height = extent.body ? bodyHeightOf(definition) : definition.area.height;
  return jumpDc({ ...definition, area: { ...definition.area, height } }, feet);
}

/** Null when the move ends inside it, or it is too tall. */
function crossingDc({ token, steps, halt: { hazard: triggerArea, step, farSide } }: Edge): number | null {
  const [from, to] = [steps[step], steps[farSide ?? -1]];
  if (!from || !to || farSide === null || isTeleport(to)) return null;
  const { grid } = triggerArea.scene;
  // A large creature's own bulk is not part of the gap.
  const squares = grid.isGridless ? distanceBetween(from, to) / grid.size : farSide - step;
  const gap = Math.max(1, Math.round(squares - Math.max(1, token.width)));
  return jumpDcOver(
    triggerArea,
    Math.max(FEET_PER_SQUARE, Math.round((gap * grid.size) / triggerArea.scale)),
  );
}

/** In a party's token, the first member whom this user plays. */
function jumperOf({ token }: Edge): Actor | undefined {
  const actors = actorsOf(token);
  return actors.find(({ isOwner }) => isOwner) ?? actors[0];
}

export interface EdgeRow {
  id: string;
  hazard: PlacedHazard;
  actor: string;
  name: string;
  /** Its DC is 0 for a mere step, and null when there is no way over. */
  jump: { dc: number | null; skill: Statistic };
  endsInside: boolean;
  dismiss(): void;
}

export function edgeRows(): EdgeRow[] {
  const isStillThere = ({ halt: { hazard: then } }: Edge): boolean =>
    isSameExtent(then.extent, triggerAreaOf(then.hazard)?.extent ?? then.extent);
  return [...edges.values()].filter(isStillThere).map((edge) => ({
    id: edge.id,
    hazard: edge.halt.hazard.hazard,
    actor: guidesAt(edge).find(({ isOwner }) => isOwner)?.uuid ?? jumperOf(edge)?.uuid ?? "",
    name: edge.token.name,
    jump: { dc: crossingDc(edge), skill: statisticFor(JUMP_SKILL, jumperOf(edge)) },
    endsInside: edge.halt.farSide === null && jumpDcOver(edge.halt.hazard, 0) !== null,
    dismiss: () => leaveEdge(edge.token),
  }));
}

async function goOn({ token, movement, steps, halt }: Edge, intent: MoveIntent): Promise<void> {
  const farSide = halt.farSide ?? steps.length - 1;
  const isBackInside = (step: Waypoint): boolean => covers(halt.hazard, spotOf(token, step));
  // One jump clears it once.
  const end = intent.over && steps.slice(farSide).some(isBackInside) ? farSide : steps.length - 1;
  const waypoints = steps.filter(
    (step, index) =>
      index > halt.step && index <= end && (!step.intermediate || index === end || index === halt.step + 1),
  );
  await moveWithIntent(token, waypoints, pick(movement, moveOptionFields()), intent);
}

async function cross(edge: Edge): Promise<void> {
  const { uuid } = edge.halt.hazard.hazard;
  const dc = crossingDc(edge);
  if (!dc) return dc === 0 ? goOn(edge, { over: uuid }) : undefined;
  const actor = jumperOf(edge)?.uuid ?? "";
  const title = localize("TRIALS.Ruling.toJump");
  const audience = (): Audience => rollAudience(edge.halt.hazard.hazard, actor);
  await rollFor({ actor, statistic: JUMP_SKILL, title, dc, showDc: true, audience }, async (roll) => {
    if (edges.get(edge.token) !== edge) return;
    const degree = degreeOf(roll, dc, ruleSetFor(worldRules()).hasDegrees);
    const clears = isPass(degree);
    if (!clears) notify("info", localize("TRIALS.Edge.fallsShort", { name: edge.token.name }));
    await goOn(edge, clears ? { over: uuid } : { into: uuid });
    if (degree !== "successAtCost") return;
    await whisperAbout(actor, localize("TRIALS.Note.atCost", { name: edge.token.name }));
  });
}

function onEdge(act: (edge: Edge) => unknown): (data: ActionData) => unknown {
  return ({ edge: id }) => {
    const edge = [...edges.values()].find((one) => one.id === id);
    return edge && act(edge);
  };
}

export function registerJumping(): void {
  registerActions({
    crossEdge: onEdge(cross),
    walkIn: onEdge((edge) => goOn(edge, { into: edge.halt.hazard.hazard.uuid })),
    stayBack: onEdge(({ token }) => leaveEdge(token)),
  });
}
