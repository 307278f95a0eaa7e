// A definition's intent, in one rule set's numbers.
import { averageOf, scaleFormula, withExtraDie } from "../dice.js";
import { hasOwnDamage, type Rules, ruleSetFor } from "../rulesets/index.js";
import { type Dc, rowFor, SEVERITIES } from "../rulesets/rule-set.js";
import { isSeverity } from "../trial/damage.js";
import type { Outcome } from "../trial/outcomes.js";
import type { HazardDefinition, Rank } from "./definition.js";
import { type Action, happens, outcomesOf } from "./fields/action.js";
import type { HazardPart } from "./fields/counters.js";
import type { HarmOf } from "./fields/harms.js";

export const XP_FACTORS: Record<Rank, number> = { minion: 0.25, standard: 1, elite: 2, solo: 5 };
export const ELITE_BONUS = 2;
const DELAY_EASIER_BY = 5;
const BURSTS_PER_RESET = 2;
/** These three are for a game's own damage. */
const ELITE_FACTOR = 1.25;
const LEAST_TO_BOOST = 3;
const BLOWS_TO_BREAK = 2;

function isUpgraded({ rank, boost }: HazardDefinition): boolean {
  return rank === "elite" && boost !== null;
}

export function hasBoost(definition: HazardDefinition, boost: HazardDefinition["boost"]): boolean {
  return isUpgraded(definition) && definition.boost === boost;
}

export function checkDc({ level }: HazardDefinition, dc: Dc, rules: Rules): number {
  return typeof dc === "number" ? dc : ruleSetFor(rules).checkDcs(level)[dc];
}

/** For noticing or disabling it. */
export function guardedDc(definition: HazardDefinition, dc: Dc, rules: Rules): number {
  return checkDc(definition, dc, rules) + (isUpgraded(definition) ? ELITE_BONUS : 0);
}

export function delayDc(disableDc: number): number {
  return disableDc - DELAY_EASIER_BY;
}

/** It rolls initiative only to delay its one turn. */
export function isFuse({ rounds, actions }: HazardDefinition): boolean {
  return (
    rounds === 1 &&
    actions.some((one) => happens(one, "turn")) &&
    !actions.some((one) => happens(one, "sprung"))
  );
}

function repeats({ rounds }: HazardDefinition, action: Action): boolean {
  return rounds !== 1 && happens(action, "turn", "startTurn", "endTurn");
}

/** It does something round after round. */
export function keepsActing(definition: HazardDefinition): boolean {
  return definition.actions.some((action) => repeats(definition, action));
}

export function damageDice(
  definition: HazardDefinition,
  action: Action,
  harm: HarmOf<"damage" | "ongoing">,
  rules: Rules,
): string {
  if (harm.kind === "ongoing") return ongoingDice(definition, harm, rules);
  const isFirst = harm === action.effects.find(({ kind }) => kind === "damage");
  // A lurker spends every other round withdrawn.
  const isRepeated = repeats(definition, action) && definition.role !== "lurker";
  // Many hits are one severity worse, unless a fall makes them so.
  const isVolley = action.hits !== null && !action.onFail.some(({ kind }) => kind === "fall");
  const hitsSeveral = action.blast.shape !== "target";
  const dice = scaledDice(definition, harm.amount, { isRepeated, isVolley, hitsSeveral }, rules);
  if (!isFirst || !hasBoost(definition, "damage")) return dice;
  if (!hasOwnDamage(rules)) return withExtraDie(dice);
  // One more die could double it, and turn one wound into several.
  if (averageOf(dice) < LEAST_TO_BOOST) return dice;
  return dice.includes("d")
    ? scaleFormula(dice, ELITE_FACTOR)
    : String(Math.round(averageOf(dice) * ELITE_FACTOR));
}

export function ongoingDice(
  definition: HazardDefinition,
  { amount }: HarmOf<"ongoing">,
  rules: Rules,
): string {
  return scaledDice(definition, amount, { isRepeated: true, isVolley: false, hitsSeveral: true }, rules);
}

function scaledDice(
  { level }: HazardDefinition,
  amount: string,
  { isRepeated, isVolley, hitsSeveral }: Record<"isRepeated" | "isVolley" | "hitsSeveral", boolean>,
  rules: Rules,
): string {
  if (!isSeverity(amount)) return amount;
  const ruleSet = ruleSetFor(rules);
  if (hasOwnDamage(rules)) {
    // Half of one wound is none, so it goes by whole severities.
    const steps = Number(isVolley) - Number(isRepeated);
    return ruleSet.damage(level, rowFor(SEVERITIES, SEVERITIES.indexOf(amount) + steps, 0));
  }
  const dice = ruleSet.damage(level, amount, hitsSeveral);
  return isRepeated && ruleSet.halvesRepeatedDamage ? scaleFormula(dice, 0.5) : dice;
}

export function everyOutcomeOf({ actions, onSprung, escalation }: HazardDefinition): Outcome[] {
  const ofActions = actions.flatMap((action) => [...outcomesOf(action), ...action.onUse]);
  return [...ofActions, ...onSprung, ...escalation.flatMap(({ outcomes }) => outcomes)];
}

export function castsSpell(definition: HazardDefinition): boolean {
  return everyOutcomeOf(definition).some(({ kind }) => kind === "spell");
}

export function initiativeBonus({ level, initiative }: HazardDefinition): number {
  return initiative ?? Math.floor(Math.max(0, level) / 2);
}

export function partNumbers(
  definition: HazardDefinition,
  { ac, hitPoints }: HazardPart,
  rules: Rules,
): { ac: number; hitPoints: number } {
  const { level, rank } = definition;
  const ruleSet = ruleSetFor(rules);
  const standard = hasOwnDamage(rules)
    ? Math.round(BLOWS_TO_BREAK * averageOf(ruleSet.damage(level, "dangerous")))
    : 15 + 5 * Math.max(1, level);
  const usual = rank === "minion" ? 1 : standard * XP_FACTORS[rank];
  return { ac: ac ?? ruleSet.saveDcs(level).moderate, hitPoints: hitPoints ?? usual };
}

export function resetsIn(bursts: number): number {
  return Math.floor(Math.max(0, bursts) / BURSTS_PER_RESET);
}

export function burstsFor(resets: number): number {
  return resets * BURSTS_PER_RESET;
}
