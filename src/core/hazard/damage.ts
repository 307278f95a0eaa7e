import { type Rules, ruleSetFor } from "../rulesets/index.js";
import type { Damage } from "../trial/damage.js";
import { averageOf, chancesOf, rollFormula } from "../trial/dice.js";
import type { DamageType } from "../trial/names.js";
import type { HazardDefinition } from "./definition.js";
import type { HarmOf } from "./harms.js";
import { damageDice } from "./numbers.js";
import type { Play } from "./play.js";
import type { Victim } from "./state.js";

type Hits = NonNullable<HazardDefinition["strike"]["hits"]>;

function withinLimits(hits: number, { least, most }: Hits): number {
  return Math.min(Math.max(hits, least), most);
}

/** Null unless it hits a number of times. */
export function rollHits({ definition, context, site }: Play, actor: string): number | null {
  const { hits } = definition.strike;
  if (!hits) return null;
  const instinct = hits.instinct ?? site.creature(actor)?.dexterity() ?? 0;
  return withinLimits(rollFormula(hits.dice, context.rollDie) - instinct, hits);
}

/** For a victim with an instinct of 0, unless the GM has given one. */
export function averageHits(hits: Hits): number {
  const chances = [...chancesOf(hits.dice)];
  return chances.reduce(
    (sum, [total, chance]) => sum + chance * withinLimits(total - (hits.instinct ?? 0), hits),
    0,
  );
}

function damageHarms({ strike }: HazardDefinition): HarmOf<"damage">[] {
  return strike.effects.filter((harm) => harm.kind === "damage");
}

/** What one firing's dice deal, on average, to a lone victim who fails every save. */
export function averageDamage(definition: HazardDefinition, rules: Rules): number {
  const { hits, shots, onFail } = definition.strike;
  const ruleSet = ruleSetFor(rules);
  const sum = (formulas: string[]): number =>
    formulas.reduce((all, dice) => all + Math.max(0, averageOf(dice)), 0);
  const perHit = sum(damageHarms(definition).map((harm) => damageDice(definition, harm, rules)));
  const falls = sum(
    onFail.flatMap((outcome) => (outcome.kind === "fall" ? ruleSet.fallDamage(outcome.feet) : [])),
  );
  return shots * (perHit * (hits ? averageHits(hits) : 1) + falls);
}

function typesFor({ type, otherTypes, mix }: HarmOf<"damage">, firings: number): DamageType[] {
  const types = [type, ...otherTypes];
  return mix === "split" ? types : [types[firings % types.length] ?? type];
}

/** The earlier types take what is left over. */
function shareOf(amount: number, index: number, shares: number): number {
  return Math.floor((amount + shares - 1 - index) / shares);
}

export function rollDamage({ definition, state, context }: Play, hits: number): Victim["damage"] {
  const { rules, rollDie } = context;
  return damageHarms(definition).flatMap((harm) => {
    const dice = damageDice(definition, harm, rules);
    const total = (die: (faces: number) => number): number => {
      let sum = 0;
      for (let hit = 0; hit < hits; hit++) sum += Math.max(0, rollFormula(dice, die));
      return sum;
    };
    const rolled = total(rollDie);
    const criticals = {
      maximum: () => total((faces) => faces),
      double: () => 2 * rolled,
      extraDice: () => rolled + total(rollDie) - total(() => 0),
    };
    // Only an attack can be critical where saves have no degrees, so no other strike spends dice on it.
    const rule = ruleSetFor(rules).critical;
    const critical = rule === "extraDice" && definition.strike.save !== "ac" ? 2 * rolled : criticals[rule]();
    const types = typesFor(harm, state.firings);
    return types.map((type, index) => ({
      type,
      rolled: shareOf(rolled, index, types.length),
      critical: shareOf(critical, index, types.length),
      onPass: harm.onPass,
    }));
  });
}

/** What a victim is dealt, before their own resistances. */
export function damageTo({ damage, result, critical }: Victim): Damage[] {
  const amountOf = (part: Victim["damage"][number]): number => {
    if (result === "failed") return critical ? part.critical : part.rolled;
    return result === "passed" && part.onPass === "half" && !critical ? Math.floor(part.rolled / 2) : 0;
  };
  return damage
    .map((part) => ({ type: part.type, amount: amountOf(part) }))
    .filter(({ amount }) => amount > 0);
}
