import { chancesOf, rollFormula, termsOf, timesFormula } from "../dice.js";
import { type Rules, ruleSetFor } from "../rulesets/index.js";
import { averageOfDamage, type Damage, diceFor } from "../trial/damage.js";
import type { Effect } from "../trial/effects.js";
import type { DamageType } from "../trial/names.js";
import type { Throw } from "../trial/throw-format.js";
import { amountOf, keptDice, throwDamage, throwDice } from "../trial/throwing.js";
import type { HazardDefinition } from "./definition.js";
import type { ExactAction } from "./exact-action.js";
import type { Action, Hits } from "./fields/action.js";
import { FAILURES, type HarmOf } from "./fields/harms.js";
import { hitsOf, mostShotsAtOne } from "./action-numbers.js";
import { damageDice } from "./numbers.js";
import type { HazardPlay } from "./site.js";
import type { Victim } from "./state-fields/strike.js";

function withinLimits(hits: number, { least, most }: Hits): number {
  return Math.min(Math.max(hits, least), most);
}

/** Null unless it hits a number of times. */
export function rollHits({ context, site }: HazardPlay, { hits }: ExactAction, actor: string): number | null {
  if (!hits) return null;
  const instinct = hits.instinct ?? site.creature(actor)?.dexterity() ?? 0;
  return withinLimits(rollFormula(hits.dice, context.rollDie) - instinct, hits);
}

/** For a victim with an instinct of 0, unless the GM has given one. */
export function averageHits(hits: Hits): number {
  const chances = [...chancesOf(hits.dice)];
  const average = chances.reduce(
    (sum, [total, chance]) => sum + chance * withinLimits(total - (hits.instinct ?? 0), hits),
    0,
  );
  // Adding up chances leaves 21 a hair over 21.
  return Number(average.toFixed(9));
}

function damageHarms({ effects }: Action): HarmOf<"damage">[] {
  return effects.filter((harm) => harm.kind === "damage");
}

/** What one use of an action deals, on average, to a lone victim who fails every save. */
export function averageDamage(definition: HazardDefinition, action: Action, rules: Rules): number {
  const hits = hitsOf(action, rules);
  const sum = (formulas: string[]): number =>
    formulas.reduce((all, dice) => all + averageOfDamage(dice, rules), 0);
  const onFailure = damageHarms(action).filter(({ degrees }) => degrees.includes("failure"));
  const perHit = sum(onFailure.map((harm) => damageDice(definition, action, harm, rules)));
  const besides = action.onFail.flatMap((outcome) => {
    if (outcome.kind === "fall") return ruleSetFor(rules).fallDamage(outcome.feet);
    return outcome.kind === "damage" ? diceFor(outcome.amount, definition.level, rules) : [];
  });
  return mostShotsAtOne(action, rules) * (perHit * (hits ? averageHits(hits) : 1) + sum(besides));
}

function typesFor({ type, otherTypes, mix }: HarmOf<"damage">, firings: number): DamageType[] {
  const types = [type, ...otherTypes];
  return mix === "split" ? types : [types[firings % types.length] ?? type];
}

/** The earlier types take what is left over. */
function shareOf(amount: number, index: number, shares: number): number {
  return Math.floor((amount + shares - 1 - index) / shares);
}

/** Without its plain numbers. */
function diceAloneOf(formula: string): string {
  const dice = termsOf(formula).filter(({ faces }) => faces > 1);
  const terms = dice.map(({ count, faces }) => `${count}d${faces}`);
  return terms.join("+").replaceAll("+-", "-") || "0";
}

/** Several hits of one formula as one handful. Each stays apart if any came to less than nothing, and counted as 0. */
function asOneHandful(hits: Throw[]): Throw[] {
  const [first] = hits;
  if (!first || hits.length === 1 || hits.some(({ total }) => total < 0)) return hits;
  return [
    {
      ...first,
      formula: timesFormula(first.formula, hits.length),
      faces: first.faces.map((_, term) => hits.flatMap(({ faces }) => faces[term] ?? [])),
      total: hits.reduce((sum, { total }) => sum + total, 0),
    },
  ];
}

interface Hit {
  thrown: Throw;
  /** What it would deal if it were critical, and the further dice that this takes. */
  critical: number;
  extra: Throw[];
}

function rollHit(play: HazardPlay, of: Throw["of"], formula: string): Hit {
  const { rules } = play.context;
  const thrown = throwDamage(play, of, formula, rules);
  const rule = ruleSetFor(rules).critical;
  const extra = rule === "extraDice" ? [throwDice(play, "critical", diceAloneOf(formula))] : [];
  const criticals = {
    maximum: rollFormula(formula, (faces) => faces),
    double: 2 * thrown.total,
    extraDice: thrown.total + (extra[0]?.total ?? 0),
  };
  return { thrown, critical: Math.max(0, criticals[rule]), extra };
}

export function rollDamage(play: HazardPlay, action: ExactAction, hits: number): Victim["damage"] {
  const { state, context } = play;
  return damageHarms(action).flatMap((harm) => {
    const { amount: formula, onPass, degrees } = harm;
    const types = typesFor(harm, state.firings);
    const of = (types.length === 1 && types[0]) || "damage";
    const rolls = Array.from({ length: hits }, () => rollHit(play, of, formula));
    const rolled = rolls.reduce((sum, hit) => sum + amountOf(hit.thrown), 0);
    // What is given for a critical failure alone is already its own amount.
    const doubles = action.basic && FAILURES.every((degree) => degrees.includes(degree));
    const critical = doubles ? rolls.reduce((sum, hit) => sum + hit.critical, 0) : rolled;

    const { dice } = keptDice(asOneHandful(rolls.map(({ thrown }) => thrown)));
    const { dice: extra } = keptDice(asOneHandful(rolls.flatMap((hit) => hit.extra)));
    const isMaximum = ruleSetFor(context.rules).critical === "maximum";
    const criticalDice = dice && doubles && (isMaximum ? [] : extra && [...dice, ...extra]);
    return types.map((type, index) => ({
      type,
      rolled: shareOf(rolled, index, types.length),
      critical: shareOf(critical, index, types.length),
      onPass,
      degrees,
      ...(dice && { dice }),
      ...(criticalDice && { criticalDice }),
    }));
  });
}

interface Share extends Damage {
  dice?: Throw[];
}

function sharesOf({ damage, result, degree, critical, evasion }: Victim): Share[] {
  const shareIn = (part: Victim["damage"][number]): Omit<Share, "type"> => {
    const { rolled, dice } = part;
    const isHalved = part.onPass === "half" && part.degrees.includes("failure");
    const half = { amount: isHalved ? Math.floor(rolled / 2) : 0, dice };
    if (degree === null) return { amount: 0 };
    if (!part.degrees.includes(degree))
      return degree === "success" && evasion === "none" ? half : { amount: 0 };
    if (result === "passed") return { amount: rolled, dice };
    if (evasion === "full" && isHalved) return half;
    return critical ? { amount: part.critical, dice: part.criticalDice ?? dice } : { amount: rolled, dice };
  };
  return damage.map((part) => ({ type: part.type, ...shareIn(part) })).filter(({ amount }) => amount > 0);
}

/** What a victim is dealt, before their own resistances. */
export function damageTo(victim: Victim): Damage[] {
  return sharesOf(victim).map(({ type, amount }) => ({ type, amount }));
}

/** The same as an effect, with the dice that it came from. */
export function hitOn(victim: Victim): Effect[] {
  const damage = damageTo(victim);
  const dice = sharesOf(victim).flatMap((share) => share.dice ?? []);
  return damage.length > 0 ? [{ kind: "rolledDamage", damage, ...keptDice(dice) }] : [];
}
