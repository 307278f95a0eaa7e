// The logic puzzle: work out from the clues what goes with what.
import * as v from "valibot";
import { flag, oneOf, wholeNumber } from "../../../schema.js";
import { listOption, textOption } from "../../input.js";
import type { PuzzleKind } from "../../kind.js";
import { DIFFICULTIES } from "./choose-clues.js";
import { optionsIn } from "./editing.js";
import { generate, type LogicOptions } from "./generate.js";
import { hint } from "./hints.js";
import { board, isFilledIn, isSolved, move, solution } from "./play.js";
import { CATEGORY_COUNT, type LogicPuzzle, puzzleSchema, THING_COUNT } from "./puzzle.js";
import { LOGIC_THEMES } from "./themes.js";
import { notes, validate, wording } from "./validation.js";

export type { LogicOptions, LogicPuzzle };

const THEME_IDS = LOGIC_THEMES.map(({ id }) => id);

function usesTheme({ categories }: LogicOptions): boolean {
  return categories === undefined;
}

function makesClues({ clues, addClues }: LogicOptions): boolean {
  return clues === undefined || addClues === true;
}

export const logic: PuzzleKind<LogicOptions, LogicPuzzle> = {
  id: "logic",
  options: {
    theme: v.optional(oneOf(THEME_IDS)),
    categoryCount: v.optional(wholeNumber(CATEGORY_COUNT.min, CATEGORY_COUNT.max)),
    thingCount: v.optional(wholeNumber(THING_COUNT.min, THING_COUNT.max)),
    categories: listOption,
    clues: listOption,
    addClues: v.optional(flag),
    difficulty: v.optional(oneOf(DIFFICULTIES)),
    ordering: v.optional(flag),
    withholdClues: v.optional(flag),
    oneQuestion: v.optional(flag),
    question: textOption,
    story: textOption,
    message: textOption,
  },
  form: [
    {
      name: "theme",
      input: "select",
      choices: THEME_IDS,
      labelOf: (choice) => LOGIC_THEMES.find(({ id }) => id === choice)?.name,
      applies: usesTheme,
    },
    {
      name: "categoryCount",
      input: "number",
      range: CATEGORY_COUNT,
      applies: (options) => usesTheme(options) && !options.ordering,
    },
    { name: "thingCount", input: "number", range: THING_COUNT, applies: usesTheme },
    { name: "categories", input: "prose" },
    { name: "clues", input: "prose", applies: (options) => !usesTheme(options) },
    { name: "addClues", input: "checkbox", applies: ({ clues }) => clues !== undefined },
    { name: "difficulty", input: "select", choices: DIFFICULTIES, applies: makesClues },
    { name: "ordering", input: "checkbox", applies: makesClues },
    { name: "withholdClues", input: "checkbox" },
    { name: "oneQuestion", input: "checkbox" },
    {
      name: "question",
      input: "text",
      applies: (options) => !usesTheme(options) && options.oneQuestion === true,
    },
    { name: "story", input: "prose" },
    { name: "message", input: "text" },
  ],
  generate,

  schema: puzzleSchema,
  validate,
  notes,
  wording,
  optionsIn,

  move,
  isFilledIn,
  isAnswered: ({ question }) => question !== undefined,
  isSolved,
  hint,
  board,
  solution,
  secret: (puzzle) => puzzle.secret,
};
