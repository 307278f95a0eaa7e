// What a hazard is worth.
import { type Rules, ruleSetFor } from "../rulesets/index.js";
import type { Outcome } from "../trial/outcomes.js";
import { saveOf } from "./action-numbers.js";
import type { HazardDefinition } from "./definition.js";
import type { Action } from "./fields/action.js";
import { XP_FACTORS, keepsActing, everyOutcomeOf } from "./numbers.js";

const GIFTS: Outcome["kind"][] = ["text", "treasure", "sound", "rest", "xp", "invigorate", "boonDie"];

function isGift(outcome: Outcome): boolean {
  return outcome.kind === "door" ? ["open", "unlock"].includes(outcome.action) : GIFTS.includes(outcome.kind);
}

/** All that it does is open, give or tell. One that lists nothing at all is the GM's to resolve, and may be deadly. */
export function isHarmless(definition: HazardDefinition): boolean {
  const outcomes = everyOutcomeOf(definition);
  const threatens = ({ effects, text, rise }: Action, index: number): boolean =>
    saveOf(definition, index) !== "none" || effects.length > 0 || text !== "" || rise > 0;
  return (
    !definition.actions.some(threatens) && !definition.blocks && outcomes.length > 0 && outcomes.every(isGift)
  );
}

export function hazardXp(definition: HazardDefinition, rules: Rules, partyLevel: number): number {
  if (isHarmless(definition)) return 0;
  const xp = ruleSetFor(rules).hazardXp(definition.level, partyLevel, keepsActing(definition));
  return Math.round(xp * XP_FACTORS[definition.rank]);
}
