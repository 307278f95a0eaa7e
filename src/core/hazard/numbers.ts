import { type Rules, ruleSetFor } from "../rulesets/index.js";
import { diceFor } from "../trial/damage.js";
import type { DamageEffect, HazardDefinition, Rank } from "./definition.js";

const XP_FACTORS: Record<Rank, number> = { minion: 0.25, standard: 1, elite: 2, solo: 5 };

export function saveDc({ level, strike }: HazardDefinition, rules: Rules): number {
  return typeof strike.dc === "number" ? strike.dc : ruleSetFor(rules).saveDcs(level)[strike.dc];
}

export function damageDice({ level }: HazardDefinition, { amount }: DamageEffect, rules: Rules): string {
  return diceFor(amount, level, rules);
}

export function hazardXp({ level, rank }: HazardDefinition, rules: Rules, partyLevel: number): number {
  return Math.round(ruleSetFor(rules).hazardXp(level, partyLevel) * XP_FACTORS[rank]);
}
