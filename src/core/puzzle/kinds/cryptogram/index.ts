// The cryptogram: a message in cipher.
import * as v from "valibot";
import { say } from "../../../messages.js";
import { oneOf } from "../../../schema.js";
import { fillIn } from "../../fill-in.js";
import { isAsRead, textOption } from "../../input.js";
import type { PuzzleKind } from "../../kind.js";
import { lettersOf } from "../../letters.js";
import { notesOnWithheld } from "../../passage.js";
import { themeField, themeOption } from "../../themes.js";
import { type CryptogramOptions, generate } from "./generate.js";
import { board, hint, solution } from "./play.js";
import { CIPHERS, type Cryptogram, isInItsCipher, puzzleSchema, validate } from "./puzzle.js";

/** With fewer letters, their frequencies tell a solver little. */
const CRACKABLE = 50;

function notes({ cipher, message }: Cryptogram): string[] {
  const isShort = lettersOf(message).length < CRACKABLE && cipher !== "shift" && cipher !== "mirror";
  return [
    ...(cipher === "mirror" ? [] : notesOnWithheld(message)),
    ...(isShort ? [say("TRIALS.PuzzleNote.shortCipher")] : []),
  ];
}

export const cryptogram: PuzzleKind<CryptogramOptions, Cryptogram> = {
  id: "cryptogram",
  options: { message: textOption, theme: themeOption, cipher: v.optional(oneOf(CIPHERS)) },
  form: [
    { name: "message", input: "prose" },
    themeField(({ message }) => !message),
    { name: "cipher", input: "select", choices: CIPHERS },
  ],
  generate,

  schema: puzzleSchema,
  validate,
  notes,
  optionsIn: ({ message, cipher }) => ({ message, cipher }),
  afterEdit: (puzzle) => (isAsRead(puzzle.message) && isInItsCipher(puzzle) ? puzzle : null),

  ...fillIn(solution),
  hint,
  board,
  secret: ({ message }) => message,
};
