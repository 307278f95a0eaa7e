// An attack by a hazard or a rockslide, with its dice.
import { rollAttack } from "../mechanics/d20.js";
import type { Keep } from "../mechanics/mechanic.js";
import type { RollResult } from "./roll.js";
import type { Throw } from "./throw-format.js";
import { nameFor, noting, plus, type Thrower } from "./throwing.js";

export function throwAttack(
  thrower: Thrower,
  bonus: number,
  keep: Keep | null,
): { roll: RollResult; dice: Throw } {
  const shown: number[] = [];
  const roll = rollAttack(bonus, keep, noting(thrower.context.rollDie, shown));
  const formula = plus(`${shown.length}d20`, bonus);
  const dice: Throw = { ...nameFor(thrower), of: "attack", formula, faces: [shown], total: roll.total };
  return { roll, dice: keep ? { ...dice, modifier: keep === "better" ? "kh" : "kl" } : dice };
}
