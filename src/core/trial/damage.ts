import * as v from "valibot";
import { averageOf, formulaSchema } from "../dice.js";
import { type Rules, ruleSetFor } from "../rulesets/index.js";
import { SEVERITIES, type Severity } from "../rulesets/rule-set.js";
import { fields, figure, flag, oneOf } from "../schema.js";
import { DAMAGE_TYPES } from "./names.js";

export const damageSchema = fields({
  type: oneOf(DAMAGE_TYPES),
  amount: figure,
  /** It comes again each turn, which some systems resist apart. */
  ongoing: v.optional(flag),
});
export type Damage = v.InferOutput<typeof damageSchema>;

/** The parts that a resistance meets together. Each part that is ongoing is a round of its own. */
export function blowsOf(damage: Damage[]): Damage[][] {
  return damage.every(({ ongoing }) => ongoing) ? damage.map((part) => [part]) : [damage];
}

export function isSeverity(amount: unknown): amount is Severity {
  return (SEVERITIES as readonly unknown[]).includes(amount);
}

/** A severity that scales with the rule set, or the GM's own dice. */
export const amountSchema = v.lazy((input) => (isSeverity(input) ? oneOf(SEVERITIES) : formulaSchema));

export function diceFor(amount: string, level: number, rules: Rules): string {
  return isSeverity(amount) ? ruleSetFor(rules).damage(level, amount) : amount;
}

export function averageOfDamage(dice: string, { game }: Rules): number {
  return Math.max(0, averageOf(dice, game?.damageExplodes));
}
