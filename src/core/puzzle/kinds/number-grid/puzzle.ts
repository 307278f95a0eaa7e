// A finished number grid, as it is stored, and what can be wrong with one.
import * as v from "valibot";
import { say } from "../../../messages.js";
import { fields, list, mustBeOneOf, oneOf, type Schema, text, wholeNumber } from "../../../schema.js";
import type { Glyph } from "../../glyph.js";
import { glyphSchema } from "../../glyph-schema.js";
import { storedText } from "../../input.js";
import { digitsOf, findClash, textOf } from "./grid.js";
import { type Grade, GRADES } from "./reasoning.js";
import { findSolutions } from "./search.js";
import { shapeOf, type NumberGridSize, SIZES } from "./shape.js";

export interface NumberGrid {
  kind: "number-grid";
  size: NumberGridSize;
  grade: Grade;
  /** Digits row by row, with "." for a blank. */
  givens: string;
  solution: string;
  /** What is shown for each digit. */
  symbols: Glyph[];
  /** The row that spells a word, where the symbols are its letters. */
  wordRow: number | null;
  clue: string;
  secret: string;
}

export const sizeSchema = v.picklist(SIZES, mustBeOneOf(SIZES));

export const puzzleSchema: Schema<NumberGrid> = fields({
  kind: v.literal("number-grid"),
  size: sizeSchema,
  grade: oneOf(GRADES),
  givens: text(81),
  solution: text(81),
  symbols: list(glyphSchema, 4, 9),
  wordRow: v.nullable(wholeNumber(0, 8)),
  clue: storedText,
  secret: storedText,
});

export function validate({ size, givens, solution, symbols, wordRow }: NumberGrid): string[] {
  if (!new RegExp(`^[.1-${size}]{${size * size}}$`).test(givens))
    return [say("TRIALS.PuzzleFault.givens", { count: size * size })];
  if (symbols.length !== size || new Set(symbols.map((symbol) => JSON.stringify(symbol))).size !== size)
    return [say("TRIALS.PuzzleFault.symbols", { size })];
  if (wordRow !== null && wordRow >= size) return [say("TRIALS.PuzzleFault.wordRow")];

  const shape = shapeOf(size);
  const solutions = findClash(shape, digitsOf(givens)) ? [] : findSolutions(shape, digitsOf(givens));
  return solutions?.map(textOf).join() === solution ? [] : [say("TRIALS.PuzzleFault.notUnique")];
}
