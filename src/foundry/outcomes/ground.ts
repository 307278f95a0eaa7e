// The ground that a placed hazard covers: the doors at its edge, and the outcome that makes it hard going.
import { distanceBetween } from "../../core/geometry/points.js";
import { type Change, unchanged } from "../../core/trial/effects.js";
import { valueAt } from "../../systems/actor-data.js";
import { localize } from "../../text.js";
import { doorsOn, endsOf } from "../map/doors.js";
import { floorOf, regionAt } from "../map/regions.js";
import { findDocument } from "../trial/document.js";
import { created } from "./documents.js";
import {
  forEachTarget,
  instancesOf,
  type OutcomeContext,
  type OutcomeHandler,
  type OutcomeHandlers,
} from "./registry.js";

/** Foundry's own behavior, which its ruler counts. */
export const MOVEMENT_COST = "modifyMovementCost";

/** That of the placed hazard whose outcome this is. */
export function ownRegion({ chain }: OutcomeContext): RegionDocument | null {
  const document = findDocument(chain.at(-1) ?? "");
  return document instanceof RegionBehavior ? document.parent : null;
}

/** Those that have the region on one side or the other. */
export function doorsAround(region: RegionDocument): WallDocument[] {
  const { parent: scene } = region;
  if (!scene) return [];
  return doorsOn(scene).filter((door) => {
    const [a, b] = endsOf(door);
    const scale = scene.grid.size / 2 / (distanceBetween(a, b) || 1);
    return [scale, -scale].some((side) =>
      region.testPoint({
        x: (a.x + b.x) / 2 + (b.y - a.y) * side,
        y: (a.y + b.y) / 2 + (a.x - b.x) * side,
        elevation: floorOf(region),
      }),
    );
  });
}

export function terrainData(cost: number): RegionBehavior.CreateData {
  const name = localize("TRIALS.Outcome.terrain");
  return { name, type: MOVEMENT_COST, system: { difficulties: { walk: cost } } };
}

/** Two behaviors would multiply their costs, so ground that is rough already is left alone. */
async function roughen(region: RegionDocument, cost: number): Promise<Change[]> {
  const rough = region.behaviors.find(
    (one) =>
      one.type === MOVEMENT_COST && !one.disabled && Number(valueAt(one, "system.difficulties.walk")) > 1,
  );
  if (rough) return [unchanged("alreadySo", region.name, rough.uuid)];
  return ((await region.createEmbeddedDocuments("RegionBehavior", [terrainData(cost)])) ?? []).map(created);
}

const terrain: OutcomeHandler<"terrain", RegionDocument> = {
  fields: (fields) => [fields.number("cost", "TRIALS.Form.terrainCost", { min: 2, max: 4 })],
  targeting: { ...instancesOf(RegionDocument), at: regionAt },
  detail: ({ cost }) => localize("TRIALS.Effect.terrainCost", { cost }),
  run({ cost }, context) {
    const regions = context.targets.length > 0 ? context.targets : [ownRegion(context) ?? []].flat();
    return forEachTarget(regions, (region) => roughen(region, cost));
  },
};

export const groundOutcomes: OutcomeHandlers<"terrain"> = { terrain };
