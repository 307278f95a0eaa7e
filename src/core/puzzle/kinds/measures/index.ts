// Pour between vessels until one holds the right amount.
import * as v from "valibot";
import { say, saying } from "../../../messages.js";
import { fields, list, wholeNumber } from "../../../schema.js";
import { storedText, textOption } from "../../input.js";
import type { PuzzleKind } from "../../kind.js";
import { difficultyOption, gradeNote, gradeOf, GRADES } from "../../mechanism/grading.js";
import { checksOf, playOf, verseSchema } from "../../mechanism/play.js";
import { fairGoals, generate, isHeld, type MeasuresOptions, SCALE, whyUnfair } from "./generate.js";
import { type Measures, MOST_CAPACITY, POURING, VESSELS } from "./vessels.js";

const GOAL = { min: 1, max: MOST_CAPACITY - 1 };
const goal = wholeNumber(GOAL.min, GOAL.max);

const amountsOption = v.optional(
  v.union([v.string(), v.array(wholeNumber(0, 9999))], saying("TRIALS.PuzzleProblem.amounts")),
);

function faultsIn(measures: Measures): string[] {
  if (!isHeld(measures)) return [say("TRIALS.PuzzleFault.overfull", { count: measures.capacities.length })];
  return fairGoals(measures).has(measures.goal) ? [] : [whyUnfair(measures)];
}

export const measures: PuzzleKind<MeasuresOptions, Measures> = {
  id: "measures",
  options: {
    capacities: amountsOption,
    start: amountsOption,
    goal: v.optional(goal),
    difficulty: difficultyOption,
    message: textOption,
  },
  form: [
    { name: "difficulty", input: "select", choices: GRADES, applies: (set) => !(set.capacities && set.goal) },
    { name: "capacities", input: "text" },
    { name: "start", input: "text", applies: ({ capacities }) => Boolean(capacities) },
    { name: "goal", input: "number", range: GOAL },
    { name: "message", input: "text" },
  ],
  generate,

  schema: fields({
    kind: v.literal("measures"),
    capacities: list(wholeNumber(1, MOST_CAPACITY), VESSELS.min, VESSELS.max),
    start: list(wholeNumber(0, MOST_CAPACITY), VESSELS.min, VESSELS.max),
    goal,
    moves: wholeNumber(0, 999),
    verse: verseSchema,
    secret: storedText,
  }),
  ...checksOf(POURING, faultsIn, whyUnfair),
  notes: ({ moves }) => [gradeNote(gradeOf(moves, SCALE), moves)],
  optionsIn: (puzzle) => ({
    capacities: puzzle.capacities.join(", "),
    start: puzzle.start.join(", "),
    goal: puzzle.goal,
    message: puzzle.secret,
  }),

  ...playOf(POURING),
  mistake: () => null,
};
