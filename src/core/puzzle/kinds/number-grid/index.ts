// The number grid: each symbol once in every row, column and box.
import * as v from "valibot";
import { say } from "../../../messages.js";
import { oneOf } from "../../../schema.js";
import { fillIn } from "../../fill-in.js";
import { textOption } from "../../input.js";
import type { PuzzleKind } from "../../kind.js";
import { lettersOf } from "../../letters.js";
import { generate, type NumberGridOptions, usesWord } from "./generate.js";
import { board, hint, move, secret, solution, wordIn } from "./play.js";
import { type NumberGrid, puzzleSchema, sizeSchema, validate } from "./puzzle.js";
import { DIFFICULTIES, type Grade } from "./reasoning.js";
import { SIZES } from "./shape.js";
import { SYMBOLS } from "./symbols.js";

const GRADE_NOTES: Record<Grade, string> = {
  easy: "TRIALS.PuzzleNote.easy",
  medium: "TRIALS.PuzzleNote.medium",
  hard: "TRIALS.PuzzleNote.hard",
  fiendish: "TRIALS.PuzzleNote.fiendish",
};

function symbolsIn({ symbols: [first], wordRow }: NumberGrid): NumberGridOptions["symbols"] {
  if (wordRow !== null) return "word";
  if (typeof first !== "object") return "digits";
  return "gem" in first ? "gems" : "runes";
}

function optionsIn(puzzle: NumberGrid): NumberGridOptions {
  const { size, grade, givens, clue } = puzzle;
  const difficulty = DIFFICULTIES.find((one) => one === grade);
  const word = wordIn(puzzle);
  return { size, difficulty, symbols: symbolsIn(puzzle), word, clue, grid: givens, message: puzzle.secret };
}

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
    { name: "word", input: "text", applies: ({ symbols, word }) => (symbols ? symbols === "word" : !!word) },
    { name: "clue", input: "text", applies: usesWord },
    { name: "message", input: "text" },
    { name: "grid", input: "prose" },
  ],
  generate,

  schema: puzzleSchema,
  validate,
  notes: ({ grade, size }) => [
    say("TRIALS.PuzzleNote.oneSolution"),
    size === 4 && grade === "easy" ? say("TRIALS.PuzzleNote.smallGrid") : say(GRADE_NOTES[grade]),
  ],
  optionsIn,

  ...fillIn(solution),
  move,
  hint,
  board,
  secret,
};
