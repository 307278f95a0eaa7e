import { rollFormula } from "../trial/dice.js";
import type { Damage } from "../trial/effects.js";
import type { Character, Context } from "../trial/trial.js";
import type { HazardDefinition } from "./definition.js";
import { damageDice, saveDc } from "./numbers.js";
import type { Strike, Victim } from "./state.js";

export function rollStrike(
  definition: HazardDefinition,
  actor: string,
  victim: Character,
  context: Context,
): Strike {
  const damage = definition.strike.effects.map((effect) => {
    const dice = damageDice(definition, effect, context.rules);
    const rolled = Math.max(0, rollFormula(dice, context.rollDie));
    return { type: effect.type, dice, rolled, onPass: effect.onPass };
  });
  return {
    id: context.commandId,
    witnessed: victim.inParty,
    save: definition.strike.save,
    dc: saveDc(definition, context.rules),
    damage,
    victims: [{ actor, name: victim.name, result: "waiting", roll: null }],
  };
}

/** What a victim is dealt, before their own resistances. */
export function damageTo(strike: Strike, { result }: Victim): Damage[] {
  if (result === "waiting" || result === "spared") return [];
  const damage = strike.damage.map(({ type, rolled, onPass }) => {
    if (result === "failed") return { type, amount: rolled };
    return { type, amount: onPass === "half" ? Math.floor(rolled / 2) : 0 };
  });
  return damage.filter(({ amount }) => amount > 0);
}

export function awaitsSaves(strike: Strike): boolean {
  return strike.victims.some(({ result }) => result === "waiting");
}
