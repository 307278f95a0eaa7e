// The word search: each word of a list is in the grid exactly once. A short word of a message may be there more often.
import * as v from "valibot";
import { flag, mustBeOneOf, oneOf } from "../../../schema.js";
import { listOption, textOption } from "../../input.js";
import type { PuzzleKind } from "../../kind.js";
import { themeField, themeOption } from "../../themes.js";
import { afterEdit, optionsIn } from "./editing.js";
import { DIRECTION_COUNTS, generate, HIDDEN_IN, type WordSearchOptions } from "./generate.js";
import { board, hint, isSolved, move, solution } from "./play.js";
import { notes, puzzleSchema, validate, type WordSearch } from "./puzzle.js";

function hasOwnList({ hiddenIn }: WordSearchOptions): boolean {
  return hiddenIn !== "words";
}

export const wordSearch: PuzzleKind<WordSearchOptions, WordSearch> = {
  id: "word-search",
  options: {
    words: listOption,
    theme: themeOption,
    message: textOption,
    hiddenIn: v.optional(oneOf(HIDDEN_IN)),
    directions: v.optional(v.picklist(DIRECTION_COUNTS, mustBeOneOf(DIRECTION_COUNTS))),
    hideList: v.optional(flag),
    title: textOption,
    grid: textOption,
  },
  form: [
    { name: "message", input: "text" },
    { name: "hiddenIn", input: "select", choices: HIDDEN_IN },
    { name: "words", input: "prose", applies: hasOwnList },
    themeField((options) => !options.grid && (hasOwnList(options) ? !options.words : !options.message)),
    { name: "directions", input: "select", choices: DIRECTION_COUNTS, applies: ({ grid }) => !grid },
    { name: "hideList", input: "checkbox", applies: hasOwnList },
    { name: "title", input: "text" },
    { name: "grid", input: "prose" },
  ],
  generate,

  schema: puzzleSchema,
  validate,
  notes,
  optionsIn,
  afterEdit,

  move,
  mistake: () => "strayLine",
  isSolved,
  hint,
  board,
  solution,
  secret: ({ message }) => message,
};
