// An action in exact numbers: those of its tier or its rule set, with every change that is in force.
import { sumOfFormulas } from "../dice.js";
import type { Rules } from "../rulesets/index.js";
import { DCS } from "../rulesets/rule-set.js";
import type { HazardDefinition } from "./definition.js";
import { type Action, type Tier, withOutcomes } from "./fields/action.js";
import type { Harm } from "./fields/harms.js";
import { attackBonus, blastOf, hitsOf, mostShotsAtOne, saveDc, saveOf } from "./action-numbers.js";
import { checkDc, damageDice } from "./numbers.js";
import { changesInForce, isAbout, sumOf, timesOf } from "./progress.js";
import type { HazardPlay } from "./site.js";
import type { Hazard } from "./state.js";

/** Every amount in it is dice, and every DC a number. */
export interface ExactAction extends Action {
  /** Its place among the hazard's actions. Null for one that the GM called for. */
  index: number | null;
  dc: number;
  bonus: number;
  mostShotsAtOne: number;
}

/** Below the first it has its own numbers, and above the last those of the last. */
export function tierFor({ tiers }: Action, partyLevel: number): Tier | undefined {
  return tiers.findLast(({ from }) => from <= partyLevel);
}

export function atTier(action: Action, tier: Tier | undefined): Action {
  if (!tier) return action;
  const amounts = [...tier.damage];
  const effects = action.effects.map((harm): Harm => {
    const amount = "amount" in harm ? amounts.shift() : undefined;
    const dc = "dc" in harm ? tier.escapeDc : null;
    return { ...harm, ...(amount && { amount }), ...(dc && { dc }) };
  });
  const blast = { ...action.blast, size: tier.size ?? action.blast.size };
  return withOutcomes(
    { ...action, dc: tier.dc ?? action.dc, bonus: tier.bonus ?? action.bonus, blast, effects },
    (outcome) => (outcome.kind === "fall" ? { ...outcome, feet: tier.feet ?? outcome.feet } : outcome),
  );
}

function exactHarm(definition: HazardDefinition, action: Action, harm: Harm, rules: Rules): Harm {
  const amount = "amount" in harm && { amount: damageDice(definition, action, harm, rules) };
  if (!("dc" in harm) || harm.dc === null) return { ...harm, ...amount };
  const dc =
    harm.kind === "hold"
      ? checkDc(definition, harm.dc, rules)
      : saveDc(definition, { save: "none", dc: harm.dc, bonus: null }, rules);
  return { ...harm, ...amount, dc };
}

/** As it is written, before any tier or change. */
export function inNumbers(definition: HazardDefinition, action: Action, rules: Rules): ExactAction {
  return {
    ...action,
    index: null,
    dc: saveDc(definition, action, rules),
    bonus: attackBonus(definition, action, rules),
    blast: blastOf(definition, action),
    effects: action.effects.map((harm) => exactHarm(definition, action, harm, rules)),
    hits: hitsOf(action, rules),
    mostShotsAtOne: mostShotsAtOne(action, rules),
  };
}

/** Undefined if the hazard has no action in that place. */
export function exactAction(
  hazard: Hazard,
  index: number,
  rules: Rules,
  partyLevel: number,
): ExactAction | undefined {
  const { definition } = hazard;
  const written = definition.actions[index];
  if (!written) return undefined;
  const action = inNumbers(definition, atTier(written, tierFor(written, partyLevel)), rules);
  const changes = changesInForce(hazard).filter((change) => isAbout(change, written));
  const added = changes.flatMap(({ damage, repeats }) => (damage ? { formula: damage, times: repeats } : []));
  const first = added.length > 0 && action.effects.find(({ kind }) => kind === "damage");
  return {
    ...action,
    index,
    save: saveOf(definition, index),
    times: timesOf(hazard, written),
    dc: Math.max(DCS.min, action.dc + sumOf(changes, "dc")),
    bonus: action.bonus + sumOf(changes, "dc"),
    blast: { ...action.blast, size: Math.max(0, action.blast.size + sumOf(changes, "size")) },
    effects: action.effects.map((harm) =>
      harm === first && harm.kind === "damage"
        ? { ...harm, amount: sumOfFormulas([{ formula: harm.amount, times: 1 }, ...added]) }
        : harm,
    ),
  };
}

export function exactActionIn(play: HazardPlay, index: number): ExactAction | undefined {
  return exactAction(play, index, play.context.rules, play.site.partyLevel);
}
