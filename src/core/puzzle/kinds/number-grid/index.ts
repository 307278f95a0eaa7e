// The number grid: each symbol once in every row, column and box.
import * as v from "valibot";
import { oneOf } from "../../../schema.js";
import { fillIn } from "../../fill-in.js";
import { textOption } from "../../input.js";
import type { PuzzleKind } from "../../kind.js";
import { lettersOf } from "../../letters.js";
import { generate, type NumberGridOptions, usesWord } from "./generate.js";
import { board, hint, move, secret, solution } from "./play.js";
import { type NumberGrid, puzzleSchema, sizeSchema, validate } from "./puzzle.js";
import { DIFFICULTIES, type Grade } from "./reasoning.js";
import { SIZES } from "./shape.js";
import { SYMBOLS } from "./symbols.js";

const GRADE_NOTES: Record<Grade, string> = {
  easy: "It is easy: there is always a square where only one symbol fits.",
  medium: "It is medium: at times players must find the only place for a symbol.",
  hard: "It is hard: it needs pairs, or reasoning between a box and a line, but no guess.",
  fiendish: "It is fiendish: pairs and box-line reasoning do not finish it, so players may have to guess.",
};

export const numberGrid: PuzzleKind<NumberGridOptions, NumberGrid> = {
  id: "number-grid",
  options: {
    size: v.optional(sizeSchema),
    difficulty: v.optional(oneOf(DIFFICULTIES)),
    symbols: v.optional(oneOf(SYMBOLS)),
    word: textOption,
    clue: textOption,
    grid: textOption,
    message: textOption,
  },
  form: [
    { name: "size", input: "select", choices: SIZES, applies: ({ grid }) => !grid },
    {
      name: "difficulty",
      input: "select",
      choices: DIFFICULTIES,
      applies: ({ grid, size, word }) => !grid && (size ?? lettersOf(word ?? "").length) !== 4,
    },
    { name: "symbols", input: "select", choices: SYMBOLS },
    { name: "word", input: "text", applies: ({ symbols }) => symbols === "word" },
    { name: "clue", input: "text", applies: usesWord },
    { name: "message", input: "text" },
    { name: "grid", input: "prose" },
  ],
  generate,

  schema: puzzleSchema,
  validate,
  notes: ({ grade, size }) => [
    "It has exactly one solution.",
    size === 4 && grade === "easy" ? "It is easy, as 4×4 grids are." : GRADE_NOTES[grade],
  ],

  ...fillIn(solution),
  move,
  hint,
  board,
  secret,
};
