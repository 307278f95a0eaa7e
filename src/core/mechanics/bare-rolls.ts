// A roll that we did not make: a typed total, a card in chat, a macro's or an adapter's `{ total }`.
import * as v from "valibot";
import { distributionOf } from "../distribution.js";
import { type Checked, check, oneOf, wholeNumber } from "../schema.js";
import type { RollResult } from "../trial/roll.js";
import type { DiceRules, MechanicId } from "./dice-rules.js";
import { diceFor, rolledWith } from "./index.js";
import { withBonus } from "./judge.js";
import { type Keep, signOf } from "./mechanic.js";
import { PERCENT_PER_POINT } from "./percentile.js";
import { EDGE } from "./power-roll.js";
import { PERCENT_FOR_KEEP } from "./success-levels.js";

export type Mark = NonNullable<RollResult["mark"]>;

interface Bare {
  /** Given where nothing is added to the dice, so that a total can be impossible. */
  totals?(rules: DiceRules): number[];
  /** A total says nothing without the character's score. */
  isUnder?: boolean;
  /** What the dice can show beside their total. */
  marks?: Mark[];
  /** Given where the game has a plain bonus in place of rolling twice. */
  pointsForKeep?: number;
}

const MOST_SUCCESSES = 99;
const POINTS_FOR_USUAL_MODIFIER = 5;

const BARE: Partial<Record<MechanicId, Bare>> = {
  "d20-under": { totals: () => [1, 20], isUnder: true },
  percentile: { totals: () => [1, 100], isUnder: true },
  "success-levels": {
    totals: () => [1, 100],
    isUnder: true,
    pointsForKeep: PERCENT_FOR_KEEP / PERCENT_PER_POINT,
  },
  "wild-die": { marks: ["fumble"], pointsForKeep: POINTS_FOR_USUAL_MODIFIER },
  duality: { marks: ["hope", "fear", "critical"] },
  "power-roll": { marks: ["critical", "doubleEdge", "doubleBane"], pointsForKeep: EDGE },
  pool: { totals: () => [0, MOST_SUCCESSES] },
  "formula-under": {
    totals: (dice) => [...(distributionOf(diceFor({ dice, value: 0 }, {}).formula)?.keys() ?? [])],
    isUnder: true,
  },
};

export function marksOf({ mechanic }: DiceRules): Mark[] {
  return BARE[mechanic]?.marks ?? [];
}

export function isRolledUnder({ mechanic }: DiceRules): boolean {
  return BARE[mechanic]?.isUnder ?? false;
}

/** Whether these dice can give that total and that mark. */
export function checkBareRoll(dice: DiceRules, roll: object): Checked<unknown> {
  const totals = BARE[dice.mechanic]?.totals?.(dice) ?? [];
  const [min, max] = totals.length > 0 ? [Math.min(...totals), Math.max(...totals)] : [-9999, 9999];
  const marks = marksOf(dice);
  const mark = marks.length > 0 ? v.optional(oneOf(marks)) : v.optional(v.unknown());
  return check(v.object({ total: wholeNumber(Math.floor(min), Math.floor(max)), mark }), roll);
}

/** Has it name its mechanic. `score` is used where it is rolled under one, and has none of its own. */
export function withMechanic(dice: DiceRules, roll: RollResult, score = 0): RollResult {
  return rolledWith(dice, isRolledUnder(dice) ? { ...roll, talent: roll.talent ?? score } : roll);
}

/** Where rolling twice is a plain bonus, nobody at the table has added it, any more than the trial's other bonuses. */
export function withKeepAdded(roll: RollResult, keep: Keep | null = null): RollResult {
  return withBonus(roll, signOf(keep) * (BARE[roll.dice?.mechanic ?? "d20"]?.pointsForKeep ?? 0));
}
