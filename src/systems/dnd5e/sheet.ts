// Reading conditions and features from a dnd5e actor.
import { numberAt, valueAt } from "../actor-data.js";
import { globals } from "./types.js";

export const EXHAUSTION = "system.attributes.exhaustion";
export const MOST_EXHAUSTION = 6;
/** These fail Strength and Dexterity saves, and are attacked with advantage. */
export const HELPLESS = ["paralyzed", "petrified", "stunned", "unconscious"];

export function usesRulesOf2014(): boolean {
  return globals.game.settings.get("dnd5e", "rulesVersion") === "legacy";
}

export function isImmuneTo(actor: Actor, condition: string): boolean {
  const immunities = valueAt(actor, "system.traits.ci.value");
  return immunities instanceof Set && immunities.has(condition);
}

export function hasCondition(actor: Actor, ...ids: string[]): boolean {
  return ids.some((id) => actor.statuses.has(id) && !isImmuneTo(actor, id));
}

export function exhaustionOf(actor: Actor): number {
  return isImmuneTo(actor, "exhaustion") ? 0 : (numberAt(actor, EXHAUSTION) ?? 0);
}

export function isIncapacitated(actor: Actor): boolean {
  return hasCondition(actor, "incapacitated", ...HELPLESS);
}

export function isDodging(actor: Actor): boolean {
  return (
    hasCondition(actor, "dodging") &&
    !isIncapacitated(actor) &&
    !hasCondition(actor, "grappled", "restrained")
  );
}

/** An Item's identifier survives translation and renaming. Without one, the system makes it from the name. */
export function hasFeature(actor: Actor, ...identifiers: string[]): boolean {
  return actor.items.some(
    (item) => (item.type as string) === "feat" && identifiers.includes(String(valueAt(item, "identifier"))),
  );
}
