// An outcome may name a trap's Item, as one from a file does, since the trap is placed only later.
import { localize } from "../../text.js";
import type { LinkedDocument } from "../outcomes/registry.js";
import { isCopyOf } from "../trial/copies.js";
import { type HazardInPlay, hazardsInPlay, isHazardInPlay, sceneOf } from "./models.js";

/** Those that were made from an Item: on the outcome's own scene, else the active one, else without a map, else anywhere. */
export function copiesMeantBy(target: LinkedDocument, scene: Scene | undefined): HazardInPlay[] {
  if (isHazardInPlay(target)) return [target];
  const copies = hazardsInPlay("all").filter((hazard) => isCopyOf(hazard, target));
  const places = [scene, game.scenes.active ?? undefined, null];
  const groups = places.map((place) => copies.filter((hazard) => sceneOf(hazard) === place));
  return groups.find((group) => group.length > 0) ?? copies;
}

export function hazardsMeantBy(target: LinkedDocument, scene: Scene | undefined): HazardInPlay[] {
  const hazards = copiesMeantBy(target, scene);
  if (hazards.length === 0) throw new Error(localize("TRIALS.Hazard.notPlaced", { name: target.name ?? "" }));
  return hazards;
}
