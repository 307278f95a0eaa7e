// A finished cryptogram, as it is stored, and what can be wrong with one.
import * as v from "valibot";
import { say } from "../../../messages.js";
import { fields, list, oneOf, type Schema, wholeNumber } from "../../../schema.js";
import { RUNE_COUNT } from "../../glyph.js";
import { storedText } from "../../input.js";
import { alphabetOf, charactersOf, isLetter, lettersOf } from "../../letters.js";
import { type OwnKey, ownKeyFor, ownKeyIn, SHIFT } from "./own-key.js";

export const CIPHERS = ["shift", "key", "runes", "mirror", "fiendish"] as const;
export type Cipher = (typeof CIPHERS)[number];

export interface Cryptogram extends OwnKey {
  kind: "cryptogram";
  cipher: Cipher;
  message: string;
  ciphertext: string;
  /** In a cipher of runes, the one that is drawn for each of `symbolsOf`. */
  runes: number[];
}

export const puzzleSchema: Schema<Cryptogram> = fields({
  kind: v.literal("cryptogram"),
  cipher: oneOf(CIPHERS),
  message: storedText,
  ciphertext: storedText,
  runes: list(wholeNumber(0, RUNE_COUNT - 1), 0, RUNE_COUNT),
  shift: v.optional(wholeNumber(SHIFT.min, SHIFT.max)),
  key: v.optional(storedText),
});

/** The letters of a text, each once, in the order that they first appear. */
export function symbolsOf(text: string): string[] {
  return [...new Set(lettersOf(text))];
}

/** The symbol that stands for a letter of the message. */
export function codeIn({ message, ciphertext }: Cryptogram, letter: string): string | undefined {
  return lettersOf(ciphertext)[lettersOf(message).indexOf(letter)];
}

export function validate(puzzle: Cryptogram): string[] {
  const { cipher, message, ciphertext, runes } = puzzle;
  if (lettersOf(message).length === 0) return [say("TRIALS.PuzzleFault.noLetters")];
  if (cipher === "mirror") return [];

  const [clear, coded] = [charactersOf(message), charactersOf(ciphertext)];
  const pairs = clear.map((character, index) => [character, coded[index] ?? ""] as const);
  const key = new Map(pairs);
  const mayKeepLetters = puzzle.key !== undefined && ciphertext !== message;
  const isFaithful = pairs.every(
    ([character, code]) =>
      key.get(character) === code &&
      (isLetter(character) ? isLetter(code) && (mayKeepLetters || code !== character) : code === character),
  );
  const symbols = symbolsOf(ciphertext).length;
  const isOneToOne = cipher === "fiendish" || symbols === symbolsOf(message).length;
  if (clear.length !== coded.length || !isFaithful || !isOneToOne)
    return [say("TRIALS.PuzzleFault.ciphertext")];
  const hasRunes = cipher !== "runes" || (runes.length === symbols && new Set(runes).size === symbols);
  return hasRunes ? [] : [say("TRIALS.PuzzleFault.runes")];
}

/** Whether it is sound, and its key is of the sort that its cipher names. */
export function isInItsCipher(puzzle: Cryptogram): boolean {
  const { cipher, message, ciphertext } = puzzle;
  if (validate(puzzle).length > 0) return false;
  if (cipher === "mirror") return ciphertext === charactersOf(message).toReversed().join("");
  const own = ownKeyIn(puzzle);
  if (own) return [...ownKeyFor(message, own)].every(([letter, code]) => codeIn(puzzle, letter) === code);
  if (cipher === "fiendish") return symbolsOf(ciphertext).length < symbolsOf(message).length;
  const [alphabet, codes] = [alphabetOf(message), lettersOf(ciphertext)];
  const shifts = lettersOf(message).map(
    (letter, place) =>
      (alphabet.indexOf(codes[place] ?? "") - alphabet.indexOf(letter) + alphabet.length) % alphabet.length,
  );
  return cipher !== "shift" || new Set(shifts).size === 1;
}
