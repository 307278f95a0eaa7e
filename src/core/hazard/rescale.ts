import { averageOf } from "../dice.js";
import { FIFTH_EDITION } from "../rulesets/fifth-edition.js";
import { hasOwnDamage, type Rules, ruleSetFor } from "../rulesets/index.js";

export const FALL_STEP_FEET = 10;

/** The shortest fall, in feet, whose damage comes nearest to this average. */
export function fallAveraging(average: number, rules: Rules): number {
  const miss = (feet: number): number => Math.abs(averageOf(ruleSetFor(rules).fallDamage(feet)) - average);
  let feet = FALL_STEP_FEET;
  while (miss(feet + FALL_STEP_FEET) < miss(feet)) feet += FALL_STEP_FEET;
  return feet;
}

/** An amount of a d20 game's damage, in this game's. */
export function inOwnDamage(amount: number, level: number, rules: Rules): number {
  if (!hasOwnDamage(rules)) return amount;
  const own = averageOf(ruleSetFor(rules).damage(level, "dangerous"));
  return (amount * own) / averageOf(FIFTH_EDITION.damage(level, "dangerous"));
}
