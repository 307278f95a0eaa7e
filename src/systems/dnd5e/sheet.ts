// Reading conditions and features from a dnd5e actor.
import { valueAt } from "../actor-data.js";

export const EXHAUSTION = "system.attributes.exhaustion";
export const MOST_EXHAUSTION = 6;
/** These fail Strength and Dexterity saves, and are attacked with advantage. */
export const HELPLESS = ["paralyzed", "petrified", "stunned", "unconscious"];

interface Settings5e {
  get(scope: "dnd5e", key: "rulesVersion"): string;
}

export function usesRulesOf2014(): boolean {
  return (game.settings as unknown as Settings5e).get("dnd5e", "rulesVersion") === "legacy";
}

export function isImmuneTo(actor: Actor, condition: string): boolean {
  const immunities = valueAt(actor, "system.traits.ci.value");
  return immunities instanceof Set && immunities.has(condition);
}

export function hasCondition(actor: Actor, ...ids: string[]): boolean {
  return ids.some((id) => actor.statuses.has(id) && !isImmuneTo(actor, id));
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
