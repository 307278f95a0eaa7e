// Light every brazier, where each also flips others.
import * as v from "valibot";
import { say } from "../../../messages.js";
import { fields, flag, list, oneOf, wholeNumber } from "../../../schema.js";
import { listOption, storedText, textOption } from "../../input.js";
import type { PuzzleKind } from "../../kind.js";
import { range } from "../../lists.js";
import { difficultyOption, gradeNote, gradeOf, GRADES } from "../../mechanism/grading.js";
import { EMPTY, writeLayout } from "../../mechanism/layout.js";
import { checksOf, playOf, verseSchema } from "../../mechanism/play.js";
import { BRAZIERS, type Lights, MOST_BRAZIERS, patternOf, PATTERNS } from "./braziers.js";
import { DARK, FORMAT, generate, type LightsOptions, LIT, SCALE, whyUnsolvable } from "./generate.js";

const side = wholeNumber(1, FORMAT.mostSide);

function faultsIn({ columns, rows, squares, lit, toggles }: Lights): string[] {
  const count = squares.length;
  if (new Set(squares).size < count || Math.max(...squares) >= columns * rows)
    return [say("TRIALS.PuzzleFault.ownSquare")];
  const isWired = toggles.every((flipped, own) => flipped.includes(own) && Math.max(...flipped) < count);
  return isWired && lit.length === count && toggles.length === count
    ? []
    : [say("TRIALS.PuzzleFault.toggles")];
}

function optionsIn(lights: Lights): LightsOptions {
  const { columns, rows, lit } = lights;
  const squares = range(columns * rows).map((square) => {
    const index = lights.squares.indexOf(square);
    if (index === -1) return EMPTY;
    return lit[index] ? LIT : DARK;
  });
  return {
    pattern: patternOf(lights),
    layout: writeLayout({ columns, squares }),
    verse: lights.verse.join("\n"),
    message: lights.secret,
  };
}

export const lights: PuzzleKind<LightsOptions, Lights> = {
  id: "lights",
  options: {
    difficulty: difficultyOption,
    pattern: v.optional(oneOf(PATTERNS)),
    layout: listOption,
    verse: listOption,
    message: textOption,
  },
  form: [
    { name: "pattern", input: "select", choices: PATTERNS },
    { name: "layout", input: "layout", format: FORMAT },
    { name: "difficulty", input: "select", choices: GRADES, applies: ({ layout }) => !layout },
    { name: "verse", input: "prose" },
    { name: "message", input: "text" },
  ],
  generate,

  schema: fields({
    kind: v.literal("lights"),
    columns: side,
    rows: side,
    squares: list(wholeNumber(0, FORMAT.mostSide ** 2 - 1), 2, MOST_BRAZIERS),
    lit: list(flag, 2, MOST_BRAZIERS),
    toggles: list(list(wholeNumber(0, MOST_BRAZIERS - 1), 1, MOST_BRAZIERS), 2, MOST_BRAZIERS),
    moves: wholeNumber(0, MOST_BRAZIERS),
    verse: verseSchema,
    secret: storedText,
  }),
  ...checksOf(BRAZIERS, faultsIn, whyUnsolvable),
  notes: ({ moves }) => [gradeNote(gradeOf(moves, SCALE), moves)],

  ...playOf(BRAZIERS, optionsIn),
  mistake: () => null,
};
