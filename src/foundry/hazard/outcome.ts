import { isOnViewedLevel } from "../../compat.js";
import type { Point } from "../../core/geometry/points.js";
import { HAZARD_ACTIONS } from "../../core/trial/outcomes.js";
import type { Changes } from "../../systems/adapter.js";
import { choicesOf, localize, refusalText } from "../../text.js";
import { send } from "../authority/send.js";
import { forEachTarget, registerOutcome } from "../outcomes/registry.js";
import { hazardsOn, isPlacedHazard, type PlacedHazard } from "./models.js";
import { standsIn } from "./path.js";

/** Those who stand in it; or if nobody does, those whom the outcome is about. */
function victimsOf(hazard: PlacedHazard, actors: Actor[]): string[] {
  const inside = hazard.parent.parent?.tokens.filter((token) => standsIn(token, hazard)) ?? [];
  const caught = inside.flatMap(({ actor }) => actor ?? []);
  return (caught.length > 0 ? caught : actors).map(({ uuid }) => uuid);
}

async function command(hazard: PlacedHazard, action: string, actors: Actor[]): Changes {
  const verdict = await send(
    hazard,
    action === "spring" ? { type: "strike", actors: victimsOf(hazard, actors) } : { type: action },
  );
  // One that is spent or disabled rightly does nothing.
  if (!verdict.ok && verdict.reason !== "notArmed") throw new Error(refusalText(verdict));
  return [];
}

export function registerHazardOutcome(): void {
  const label = (action: string): string => localize(`TRIALS.HazardAction.${action}`);
  registerOutcome<"hazard", PlacedHazard>("hazard", {
    fields: (fields) => [fields.select("action", "TRIALS.Form.action", choicesOf(HAZARD_ACTIONS, label))],
    targeting: {
      accept: (document) => (isPlacedHazard(document) ? document : undefined),
      at: (scene, point) => hazardsOn(scene).findLast((hazard) => isAt(hazard, point)),
    },
    detail: ({ action }) => label(action),
    run: ({ action }, { actors, targets }) =>
      forEachTarget(targets, (hazard) => command(hazard, action, actors)),
  });
}

function isAt({ parent: region }: PlacedHazard, { x, y }: Point): boolean {
  const { bottom } = region.elevation;
  return (
    isOnViewedLevel(region) &&
    region.testPoint({ x, y, elevation: Number.isFinite(bottom) ? Number(bottom) : 0 })
  );
}
