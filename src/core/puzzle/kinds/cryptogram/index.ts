// The cryptogram: a message in cipher.
import * as v from "valibot";
import { oncePer } from "../../../memo.js";
import { say } from "../../../messages.js";
import { oneOf, wholeNumber } from "../../../schema.js";
import { fillIn } from "../../fill-in.js";
import { isAsRead, textOption } from "../../input.js";
import type { PuzzleKind } from "../../kind.js";
import { lettersOf } from "../../letters.js";
import { listed } from "../../lists.js";
import { notesOnWithheld } from "../../passage.js";
import { themeField, themeOption } from "../../themes.js";
import { type CryptogramOptions, generate } from "./generate.js";
import { SHIFT } from "./own-key.js";
import { board, hint, solution } from "./play.js";
import {
  CIPHERS,
  codeIn,
  type Cryptogram,
  isInItsCipher,
  puzzleSchema,
  symbolsOf,
  validate,
} from "./puzzle.js";

/** With fewer letters, their frequencies tell a solver little. */
const CRACKABLE = 50;

function notes(puzzle: Cryptogram): string[] {
  const { cipher, message, key } = puzzle;
  const kept =
    key === undefined ? [] : symbolsOf(message).filter((letter) => codeIn(puzzle, letter) === letter);
  const isShort = lettersOf(message).length < CRACKABLE && cipher !== "shift" && cipher !== "mirror";
  return [
    ...(cipher === "mirror" ? [] : notesOnWithheld(message)),
    ...(kept.length > 0 ? [say("TRIALS.PuzzleNote.keptLetters", { letters: listed(kept) })] : []),
    ...(isShort ? [say("TRIALS.PuzzleNote.shortCipher")] : []),
  ];
}

export const cryptogram: PuzzleKind<CryptogramOptions, Cryptogram> = {
  id: "cryptogram",
  options: {
    message: textOption,
    theme: themeOption,
    cipher: v.optional(oneOf(CIPHERS)),
    shift: v.optional(wholeNumber(SHIFT.min, SHIFT.max)),
    key: textOption,
  },
  form: [
    { name: "message", input: "prose" },
    themeField(({ message }) => !message),
    { name: "cipher", input: "select", choices: CIPHERS },
    {
      name: "shift",
      input: "number",
      range: SHIFT,
      applies: ({ cipher, key }) => (cipher ? cipher === "shift" : !key),
    },
    {
      name: "key",
      input: "prose",
      applies: ({ cipher, shift }) => (cipher ? cipher === "key" : shift === undefined),
    },
  ],
  generate,

  schema: puzzleSchema,
  validate,
  notes,
  optionsIn: ({ message, cipher, shift, key }) => ({ message, cipher, shift, key }),
  afterEdit: (puzzle) => (isAsRead(puzzle.message) && isInItsCipher(puzzle) ? puzzle : null),

  ...fillIn(solution),
  hint,
  board: oncePer(board),
  secret: ({ message }) => message,
};
