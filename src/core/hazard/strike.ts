import { SAVE_DC_OVER_ATTACK } from "../rulesets/fourth-edition.js";
import { ruleSetFor } from "../rulesets/index.js";
import { type RollDie, rollFormula } from "../trial/dice.js";
import type { Damage } from "../trial/damage.js";
import type { Effect } from "../trial/effects.js";
import { degreeOf, isPass, type RollResult } from "../trial/roll.js";
import type { Character, Context } from "../trial/trial.js";
import type { HazardDefinition } from "./definition.js";
import { damageDice, saveDc } from "./numbers.js";
import type { Strike, Victim } from "./state.js";

export function rollStrike(
  definition: HazardDefinition,
  characters: Map<string, Character>,
  context: Context,
): Strike {
  const damage = definition.strike.effects.map((effect) => {
    const dice = damageDice(definition, effect, context.rules);
    return { type: effect.type, dice, rolled: rollFormula(dice, context.rollDie), onPass: effect.onPass };
  });
  const { save } = definition.strike;
  const dc = saveDc(definition, context.rules);
  const victims = [...characters].map(([actor, { name, defences }]) => {
    const victim: Victim = { actor, name, result: "waiting", critical: false, roll: null, attacked: false };
    const defence = defences?.[save] ?? null;
    return defence === null ? victim : attack(victim, attackBonus(dc), defence, context.rollDie);
  });
  return {
    id: context.commandId,
    witnessed: [...characters.values()].some(({ inParty }) => inParty),
    save,
    dc,
    hasDegrees: ruleSetFor(context.rules).hasDegrees,
    damage,
    victims,
  };
}

export function attackBonus(dc: number): number {
  return dc - SAVE_DC_OVER_ATTACK;
}

/** A natural 20 always hits, critically if its total would have hit too. A natural 1 always misses. */
function attack(victim: Victim, bonus: number, defence: number, rollDie: RollDie): Victim {
  const natural = rollDie(20);
  const total = natural + bonus;
  const isHit = natural === 20 || (natural !== 1 && total >= defence);
  const critical = natural === 20 && total >= defence;
  return {
    ...victim,
    result: isHit ? "failed" : "passed",
    critical,
    roll: { total, natural },
    attacked: true,
  };
}

export function afterSave({ dc, hasDegrees }: Strike, victim: Victim, roll: RollResult): Victim {
  const degree = degreeOf(roll, dc, hasDegrees);
  const critical = hasDegrees && (degree === "criticalFailure" || degree === "criticalSuccess");
  return { ...victim, result: isPass(degree) ? "passed" : "failed", critical, roll };
}

/** What a victim is dealt, before their own resistances. */
export function damageTo(strike: Strike, victim: Victim): Damage[] {
  const damage = strike.damage.map((part) => ({ type: part.type, amount: amountFor(part, victim) }));
  return damage.filter(({ amount }) => amount > 0);
}

function amountFor(
  { dice, rolled, onPass }: Strike["damage"][number],
  { result, critical, attacked }: Victim,
): number {
  if (result === "passed") return onPass === "half" && !critical ? Math.floor(rolled / 2) : 0;
  if (result !== "failed") return 0;
  if (!critical) return rolled;
  return attacked ? rollFormula(dice, (faces) => faces) : 2 * rolled;
}

export function harmTo(strike: Strike, victim: Victim): Effect[] {
  const damage = damageTo(strike, victim);
  return damage.length > 0
    ? [{ kind: "damage", card: strike.id, actors: [victim.actor], name: victim.name, damage }]
    : [];
}

export function awaitsSaves(strike: Strike): boolean {
  return strike.victims.some(({ result }) => result === "waiting");
}
