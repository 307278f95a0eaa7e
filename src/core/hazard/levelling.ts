import { averageOf } from "../dice.js";
import { type Rules, ruleSetFor } from "../rulesets/index.js";
import type { Outcome } from "../trial/outcomes.js";
import type { HazardDefinition } from "./definition.js";
import { withOutcomes } from "./fields/action.js";
import { MAX_COUNT } from "./fields/common.js";
import { FALL_STEP_FEET, inOwnDamage } from "./rescale.js";

const LONGEST_FALL_FEET = 5000;

/** For one that was written for a d20 game. Its hardness is the only number that would not follow by itself. */
export function withOwnHardness(definition: HazardDefinition, rules: Rules): HazardDefinition {
  const { counters, level } = definition;
  const parts = counters.parts.map((part) => ({
    ...part,
    hardness: Math.min(Math.floor(inOwnDamage(part.hardness, level, rules)), MAX_COUNT),
  }));
  return { ...definition, counters: { ...counters, parts } };
}

/** The same hazard at another level. Difficulties and severities follow by themselves, and so do tiers, but a fall has to be resized. */
export function atLevel(definition: HazardDefinition, level: number, rules: Rules): HazardDefinition {
  const danger = (at: number): number => averageOf(ruleSetFor(rules).damage(at, "dangerous"));
  const factor = danger(level) / danger(definition.level);
  const resize = (feet: number): number => {
    const steps = Math.max(1, Math.round((feet * factor) / FALL_STEP_FEET));
    return factor === 1 ? feet : Math.min(steps * FALL_STEP_FEET, LONGEST_FALL_FEET);
  };
  const resized = (outcome: Outcome): Outcome =>
    outcome.kind === "fall" ? { ...outcome, feet: resize(outcome.feet) } : outcome;
  return {
    ...definition,
    level,
    actions: definition.actions.map((action) =>
      action.tiers.length > 0 ? action : withOutcomes(action, resized),
    ),
  };
}
