import { checkArguments, oneOf } from "../../schema.js";
import { withExtraDie } from "../../trial/dice.js";
import { resetsIn } from "../numbers.js";
import { burstsOf, checkRecipe, effectOf, isOwnEffect } from "./choices.js";
import { type Recipe, type RecipeInput, TRAP_EFFECTS, TRAP_TRIGGERS, type TrapTrigger } from "./recipe.js";
import { TRIGGER_PARTS } from "./triggers.js";

export type TrapNumbersOptions = RecipeInput & { trigger: TrapTrigger };

export interface TrapNumbers {
  disableDc: number;
  avoidDc: number;
  /** Of one hit, swing, second or orb. Null for a fall or a spell. */
  damage: string | null;
  resets: number;
}

const PARAGON_BONUS = 2;

export function writtenNumbers(recipe: Recipe): TrapNumbers {
  const { trigger, paragonTrigger, paragonEffect } = recipe;
  const effect = effectOf(recipe);
  const dice = isOwnEffect(trigger) ? recipe.damage : effect.damage;
  return {
    disableDc: TRIGGER_PARTS[trigger].disableDc + (paragonTrigger ? PARAGON_BONUS : 0),
    avoidDc: effect.avoidDc + (paragonEffect ? PARAGON_BONUS : 0),
    damage: dice !== null && paragonEffect ? withExtraDie(dice) : dice,
    resets: resetsIn(burstsOf(recipe)),
  };
}

/** The numbers of a workshop trap, as written. */
export function trapNumbers(options: TrapNumbersOptions): TrapNumbers {
  // A recipe has defaults for these two, but here a missing one is a mistake.
  const { trigger } = checkArguments("trapNumbers", { trigger: oneOf(TRAP_TRIGGERS) }, options);
  if (!isOwnEffect(trigger)) checkArguments("trapNumbers", { effect: oneOf(TRAP_EFFECTS) }, options);
  return writtenNumbers(checkRecipe("trapNumbers", options));
}
