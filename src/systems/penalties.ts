// A penalty on a character's sheet. Only pf2e has one way to lower any statistic, so elsewhere it is a named effect.
import { shownOnToken } from "../compat.js";
import { modulePath } from "../constants.js";
import { familyOf } from "../core/system-family.js";
import { findStatistic } from "./statistics.js";

export interface Penalty {
  by: number;
  to: string[];
  category: "status" | "circumstance" | "untyped";
}

/** What a penalty may be to, besides one save or skill. */
export const PENALTY_GROUPS = ["speed", "ac", "attacks", "saves", "skills"] as const;
const SELECTORS = new Map([
  ["speed", "all-speeds"],
  ["attacks", "attack-roll"],
  ["saves", "saving-throw"],
  ["skills", "skill-check"],
]);

/** Whether the game system takes it off the numbers by itself. */
export function countsPenalties(): boolean {
  return familyOf(game.system.id) === "pf2e";
}

/** Gives the documents that it made. */
export async function givePenalty(
  actor: Actor,
  { by, to, category }: Penalty,
  name: string,
): Promise<{ readonly uuid: string }[]> {
  const img = modulePath("dist/icons/hazard-sign.svg");
  if (!countsPenalties())
    return (await actor.createEmbeddedDocuments("ActiveEffect", [{ name, img, ...shownOnToken() }])) ?? [];
  const rules = to.map((one) => ({
    key: "FlatModifier",
    selector: SELECTORS.get(one) ?? findStatistic(one, actor)?.key ?? one,
    type: category,
    value: -by,
  }));
  // The typings know none of the system's types.
  const effect = { name, img, type: "effect" as never, system: { rules } };
  return (await actor.createEmbeddedDocuments("Item", [effect])) ?? [];
}
