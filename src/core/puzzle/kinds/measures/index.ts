// Pour between vessels until one holds the right amount.
import * as v from "valibot";
import { say, saying } from "../../../messages.js";
import { fields, list, wholeNumber } from "../../../schema.js";
import { listOption, storedText, textOption } from "../../input.js";
import type { PuzzleKind } from "../../kind.js";
import { difficultyOption, gradeNote, gradeOf, GRADES } from "../../mechanism/grading.js";
import { checksOf, playOf, verseSchema } from "../../mechanism/play.js";
import {
  fairGoals,
  filledFirst,
  generate,
  isHeld,
  type MeasuresOptions,
  SCALE,
  whyUnfair,
} from "./generate.js";
import { type Measures, MOST_CAPACITY, POURING, VESSELS } from "./vessels.js";

const GOAL = { min: 1, max: MOST_CAPACITY - 1 };
const goalSchema = wholeNumber(GOAL.min, GOAL.max);

const amountsOption = v.optional(
  v.union([v.string(), v.array(wholeNumber(0, 9999))], saying("TRIALS.PuzzleProblem.amounts")),
);

function faultsIn(measures: Measures): string[] {
  if (!isHeld(measures)) return [say("TRIALS.PuzzleFault.overfull", { count: measures.capacities.length })];
  return fairGoals(measures).has(measures.goal) ? [] : [whyUnfair(measures)];
}

function optionsIn({ capacities, start, goal, verse, secret }: Measures): MeasuresOptions {
  const isUsual = start.join() === filledFirst(capacities).start.join();
  return {
    capacities: capacities.join(", "),
    start: isUsual ? "" : start.join(", "),
    goal,
    verse: verse.join("\n"),
    message: secret,
  };
}

export const measures: PuzzleKind<MeasuresOptions, Measures> = {
  id: "measures",
  options: {
    capacities: amountsOption,
    start: amountsOption,
    goal: v.optional(goalSchema),
    difficulty: difficultyOption,
    verse: listOption,
    message: textOption,
  },
  form: [
    { name: "difficulty", input: "select", choices: GRADES, applies: (set) => !(set.capacities && set.goal) },
    { name: "capacities", input: "text" },
    { name: "start", input: "text", applies: ({ capacities }) => Boolean(capacities) },
    { name: "goal", input: "number", range: GOAL },
    { name: "verse", input: "prose" },
    { name: "message", input: "text" },
  ],
  generate,

  schema: fields({
    kind: v.literal("measures"),
    capacities: list(wholeNumber(1, MOST_CAPACITY), VESSELS.min, VESSELS.max),
    start: list(wholeNumber(0, MOST_CAPACITY), VESSELS.min, VESSELS.max),
    goal: goalSchema,
    moves: wholeNumber(0, 999),
    verse: verseSchema,
    secret: storedText,
  }),
  ...checksOf(POURING, faultsIn, whyUnfair),
  notes: ({ moves }) => [gradeNote(gradeOf(moves, SCALE), moves)],

  ...playOf(POURING, optionsIn),
  mistake: () => null,
};
