import type { RollDie } from "../../../dice.js";
import { say } from "../../../messages.js";
import { pick, shuffled } from "../../../random.js";
import { PuzzleError } from "../../errors.js";
import { readSecret } from "../../input.js";
import type { GeneratorTools } from "../../kind.js";
import { range } from "../../lists.js";
import type { OrderedForm } from "../../mechanism-board.js";
import { type Grade, nearestInGrade, USUAL_GRADE } from "../../mechanism/grading.js";
import { readVerse } from "../../mechanism/verse.js";
import { chooseClues, type Clue, type ClueType, gradeOfClues } from "./clues.js";
import { EMBLEMS } from "./emblems.js";
import { inscribe } from "./inscription.js";
import { readOrder, readThings, thingsIn } from "./reading.js";
import { isEachOnce, type Sequence } from "./things.js";

export interface SequenceOptions {
  form?: OrderedForm;
  count?: number;
  things?: string | string[];
  order?: string | string[];
  verse?: string | string[];
  difficulty?: Grade;
  message?: string;
}

const TRIES = 12;

/** Each has "before", which can settle any order alone. */
const RECIPES: Record<Grade, { count: number; riddled: number; types: ClueType[] }> = {
  easy: { count: 4, riddled: 0, types: ["turn", "turn", "next", "before"] },
  medium: { count: 4, riddled: 2, types: ["turn", "next", "before", "inner", "outer", "gap", "apart"] },
  hard: { count: 6, riddled: 3, types: ["next", "before", "before", "inner", "outer", "gap", "apart"] },
};

/** Straight along the row, either way, is what a party tries first. */
function isStraight(order: number[]): boolean {
  return (
    order.length > 2 && order.slice(1).every((thing, turn) => Math.abs(thing - (order[turn] ?? 0)) === 1)
  );
}

function unevenOrder(count: number, rollDie: RollDie): number[] {
  const order = shuffled(range(count), rollDie);
  return isStraight(order) ? unevenOrder(count, rollDie) : order;
}

/** The names as they stand, and what the verse calls each. */
function namesFor(options: SequenceOptions, rollDie: RollDie): { names: string[]; titles: string[] } {
  const { things, order, difficulty = USUAL_GRADE } = options;
  const ordered = things === undefined && order !== undefined && thingsIn(order);
  if (ordered) {
    // Numbers stand in their own order, and names in one that does not give the answer away.
    const names = ordered.every((name) => /^\d+$/.test(name))
      ? ordered.toSorted((one, other) => Number(one) - Number(other))
      : unevenOrder(ordered.length, rollDie).map((index) => ordered[index] ?? "");
    return { names, titles: names };
  }
  if (things !== undefined) return { names: readThings(things), titles: readThings(things) };

  const { count, riddled } = RECIPES[difficulty];
  const emblems = shuffled(Object.entries(pick(EMBLEMS, rollDie)), rollDie).slice(0, options.count ?? count);
  const isRiddled = shuffled(
    emblems.map((_, index) => index < riddled),
    rollDie,
  );
  return {
    names: emblems.map(([name]) => name),
    titles: emblems.map(([name, riddle], index) => (isRiddled[index] ? riddle : `the ${name}`)),
  };
}

function cluesFor(order: number[], difficulty: Grade, rollDie: RollDie): Clue[] {
  const clues = nearestInGrade(difficulty, TRIES, () => {
    const made = chooseClues(order, RECIPES[difficulty].types, rollDie);
    return { made, grade: gradeOfClues(made, order.length) };
  });
  return clues ?? [];
}

export function generate(options: SequenceOptions, { rollDie }: GeneratorTools): Sequence {
  const { form = "lever", difficulty = USUAL_GRADE } = options;
  const own = readVerse(options.verse ?? "");
  if (own.length > 0 && options.order === undefined)
    throw new PuzzleError("order", say("TRIALS.PuzzleRefusal.verseWithoutOrder"));
  const { names, titles } = namesFor(options, rollDie);
  const order =
    options.order === undefined ? unevenOrder(names.length, rollDie) : readOrder(options.order, names);
  const sequence = { kind: "sequence" as const, form, names, order, secret: readSecret(options.message) };
  if (own.length > 0) return { ...sequence, clues: [], verse: own };

  const subject = { form, titles, turns: order.length, isEachOnce: isEachOnce(sequence) };
  // "Before" and "after" mean nothing of a thing that comes twice or never, so then each turn is told.
  const told = order.map((thing, other): Clue => ({ type: "turn", thing, other }));
  const clues = subject.isEachOnce ? cluesFor(order, difficulty, rollDie) : shuffled(told, rollDie);
  return { ...sequence, clues, verse: inscribe(clues, subject, rollDie) };
}
