import { d20Under } from "./d20-under.js";
import { d20 } from "./d20.js";
import { D20_RULES, type DiceRules, type MechanicId } from "./dice-rules.js";
import { duality } from "./duality.js";
import { formulaMechanic } from "./formula.js";
import type { CheckTerms, Dice, Keep, Mechanic, Talent } from "./mechanic.js";
import { MODERATE_DC } from "./mechanic.js";
import { percentile } from "./percentile.js";
import { pool } from "./pool.js";
import { powerRoll } from "./power-roll.js";
import { successLevelsMechanic } from "./success-levels.js";
import { wildDieMechanic } from "./wild-die.js";
import type { RollResult } from "../trial/roll.js";

const MECHANICS: Record<MechanicId, Mechanic | ((rules: DiceRules) => Mechanic)> = {
  d20,
  "d20-under": d20Under,
  percentile,
  "success-levels": successLevelsMechanic,
  "wild-die": wildDieMechanic,
  duality,
  "power-roll": powerRoll,
  pool,
  formula: formulaMechanic,
  "formula-under": formulaMechanic,
};

const made = new WeakMap<DiceRules, Mechanic>();

export function mechanicFor(rules: DiceRules = D20_RULES): Mechanic {
  const mechanic = MECHANICS[rules.mechanic];
  if (typeof mechanic !== "function") return mechanic;
  if (!made.has(rules)) made.set(rules, mechanic(rules));
  return made.get(rules) as Mechanic;
}

/** Opposites cancel. */
export function bothKeeps(first?: Keep | null, second?: Keep | null): Keep | null {
  return first && second && first !== second ? null : (first ?? second ?? null);
}

/** A roll names its mechanic, so that it is judged alike whatever the world's becomes. One that names none is a d20's. */
export function rolledWith(dice: DiceRules, roll: RollResult): RollResult {
  return dice.mechanic === "d20" ? roll : { ...roll, dice };
}

/** What to roll, and how to read it. */
export function diceFor(talent: Talent, { dc = MODERATE_DC, bonus = 0, keep }: CheckTerms): Dice {
  const { value, extra = 0, lowestFace = 1, wildDie, edges } = talent;
  const check = {
    talent: value,
    extra,
    dc,
    bonus,
    keep: bothKeeps(talent.keep, keep),
    lowestFace,
    wildDie,
    edges,
  };
  const dice = mechanicFor(talent.dice).dice(check);
  if (talent.dice.mechanic === "d20") return dice;
  const read: Dice["read"] = (...totals) => {
    // The roll is new, and the odds read thousands, so it is named in place.
    const roll = dice.read(...totals);
    roll.dice = talent.dice;
    return roll;
  };
  return { ...dice, read };
}
