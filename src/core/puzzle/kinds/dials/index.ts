// Rings of runes, digits or letters, to be turned to the setting that an inscription tells.
import * as v from "valibot";
import { say } from "../../../messages.js";
import { fields, list, oneOf, wholeNumber } from "../../../schema.js";
import { glyphSchema } from "../../glyph-schema.js";
import { listOption, storedText, textOption } from "../../input.js";
import { directionSchema, type PuzzleKind } from "../../kind.js";
import { difficultyOption, gradeNote, GRADES } from "../../mechanism/grading.js";
import { fewestMoves, playOf, verseSchema } from "../../mechanism/play.js";
import { wordOption } from "../../mechanism/word.js";
import { COUNT, type DialsOptions, generate, gradeOfDials, SYMBOLS } from "./generate.js";
import { tells } from "./inscription.js";
import { type Dials, GEARED, RINGS } from "./rings.js";

const MOST_SYMBOLS = 40;
const ring = wholeNumber(0, RINGS.max - 1);
const setting = list(wholeNumber(0, MOST_SYMBOLS - 1), RINGS.min, RINGS.max);

function validate(dials: Dials): string[] {
  const { rings, start, answer, gears } = dials;
  const size = rings[0]?.length ?? 0;
  const isEven = rings.every(
    (symbols) => symbols.length === size && new Set(symbols.map((one) => JSON.stringify(one))).size === size,
  );
  const isSet = [start, answer].every((one) => one.length === rings.length && Math.max(...one) < size);
  if (!isEven || !isSet) return [say("TRIALS.PuzzleFault.rings")];
  const isGeared = gears.every(({ from, to }) => Math.max(from, to) < rings.length);
  const moves = isGeared ? fewestMoves(GEARED, dials) : null;
  if (moves === null) return [say("TRIALS.PuzzleFault.gears")];
  return moves === 0 ? [say("TRIALS.PuzzleFault.alreadySolved")] : [];
}

/** Null for rings of runes. */
function lettersOf({ rings, answer }: Dials): string[] | null {
  const shown = rings.map((symbols, index) => symbols[answer[index] ?? 0]);
  return shown.every((symbol) => typeof symbol === "string") ? shown : null;
}

function notes(dials: Dials): string[] {
  const letters = lettersOf(dials);
  return [
    ...(letters ? [say("TRIALS.PuzzleNote.spells", { word: letters.join("") })] : []),
    gradeNote(gradeOfDials(dials), fewestMoves(GEARED, dials) ?? 0),
    ...(letters && !tells(dials.verse, letters) ? [say("TRIALS.PuzzleNote.ownWord")] : []),
  ];
}

function optionsIn(dials: Dials): DialsOptions {
  const letters = lettersOf(dials);
  const faces: DialsOptions = letters
    ? { word: letters.join(""), verse: tells(dials.verse, letters) ? "" : dials.verse.join("\n") }
    : { symbols: "runes", count: dials.rings.length };
  return { ...faces, difficulty: gradeOfDials(dials), message: dials.secret };
}

export const dials: PuzzleKind<DialsOptions, Dials> = {
  id: "dials",
  options: {
    symbols: v.optional(oneOf(SYMBOLS)),
    count: v.optional(wholeNumber(COUNT.min, COUNT.max)),
    word: wordOption,
    verse: listOption,
    difficulty: difficultyOption,
    message: textOption,
  },
  form: [
    { name: "symbols", input: "select", choices: SYMBOLS, applies: ({ word }) => !word },
    { name: "count", input: "number", range: COUNT, applies: ({ word }) => !word },
    { name: "difficulty", input: "select", choices: GRADES },
    { name: "word", input: "text" },
    { name: "verse", input: "prose", applies: ({ word }) => Boolean(word) },
    { name: "message", input: "text" },
  ],
  generate,

  schema: fields({
    kind: v.literal("dials"),
    rings: list(list(glyphSchema, 2, MOST_SYMBOLS), RINGS.min, RINGS.max),
    start: setting,
    answer: setting,
    gears: list(fields({ from: ring, to: ring, direction: directionSchema }), 0, RINGS.max ** 2),
    verse: verseSchema,
    secret: storedText,
  }),
  validate,
  notes,

  ...playOf(GEARED, optionsIn),
  // Any setting can be tried on the lock, and that is what a wrong answer is.
  isFilledIn: () => true,
};
