// A board's DCs: a number, a difficulty, or a difficulty and a few points, such as "hard-2".
import * as v from "valibot";
import { saying } from "../messages.js";
import { type Dc, DCS, DIFFICULTIES, type Difficulty } from "../rulesets/rule-set.js";
import { wholeNumber } from "../schema.js";

export type ScaledDc = Difficulty | `${Difficulty}${"+" | "-"}${number}`;
export type BoardDc = Dc | ScaledDc;

export interface DcParts {
  difficulty: Difficulty;
  shift: number;
}

const MOST_SHIFT = 20;

function nameOf({ difficulty, shift }: DcParts): ScaledDc {
  return shift === 0 ? difficulty : `${difficulty}${shift > 0 ? "+" : "-"}${Math.abs(shift)}`;
}

const PARTS = new Map(
  DIFFICULTIES.flatMap((difficulty) =>
    Array.from({ length: 2 * MOST_SHIFT + 1 }, (_, index) => ({ difficulty, shift: index - MOST_SHIFT })),
  ).map((parts) => [nameOf(parts), parts]),
);

/** What scales with the level and the rule set, or else a number in this range. */
export function scaledOrNumber({ min, max }: { min: number; max: number }): v.GenericSchema<BoardDc> {
  return v.union(
    [v.picklist([...PARTS.keys()]), wholeNumber(min, max)],
    saying("TRIALS.Board.dcProblem", { min, max }),
  );
}

export const boardDcSchema = scaledOrNumber(DCS);

export function partsOf(dc: ScaledDc): DcParts {
  return PARTS.get(dc) as DcParts;
}

export function numberFor(dc: BoardDc, dcs: Record<Difficulty, number>): number {
  if (typeof dc === "number") return dc;
  const { difficulty, shift } = partsOf(dc);
  return Math.max(DCS.min, dcs[difficulty] + shift);
}

/** Names a number by the difficulty nearest to it. */
export function scaledDcFor(number: number, dcs: Record<Difficulty, number>): ScaledDc {
  const gap = (difficulty: Difficulty): number => Math.abs(number - dcs[difficulty]);
  const difficulty = DIFFICULTIES.reduce((best, one) => (gap(one) < gap(best) ? one : best));
  const shift = Math.min(MOST_SHIFT, Math.max(-MOST_SHIFT, number - dcs[difficulty]));
  return nameOf({ difficulty, shift });
}

/** In 5e these are the numbers that boards were designed with. A rockslide's go by the DCs of saves. */
export const STANDARD_DCS = {
  catchHold: "hard",
  routeChange: "moderate",
  scouting: "moderate-2",
  downRope: "easy-2",
  tether: "easy",
  poorHold: "hard-3",
  looseRoot: "hard-2",
  ledge: "easy-2",
  stones: "hard",
  rocks: "hard+2",
  boulder: "hard+6",
} as const satisfies Record<string, ScaledDc>;
