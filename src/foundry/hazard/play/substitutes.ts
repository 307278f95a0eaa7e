// A party's token does not say who is in front, so the GM may give its leader's strike to another of them.
import type { Strike } from "../../../core/hazard/state-fields/strike.js";
import type { Hazard } from "../../../core/hazard/state.js";
import type { TrialDocument } from "../../trial/document.js";
import { siteOf } from "../map/site.js";
import { isPlacedHazard } from "../models.js";

/** Those who travel with this victim and have not been struck themselves. */
export function substitutesFor(
  document: TrialDocument,
  hazard: Hazard,
  { victims }: Strike,
  victim: number,
): string[] {
  if (!isPlacedHazard(document)) return [];
  const companions = siteOf(document, hazard).creature(victims[victim]?.actor ?? "")?.travelsWith ?? [];
  return companions.filter((uuid) => !victims.some(({ actor }) => actor === uuid));
}
