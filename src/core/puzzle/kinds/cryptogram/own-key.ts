// The GM's own shift or key. Unlike ours, hers may leave a letter standing for itself.
import { say } from "../../../messages.js";
import { PuzzleError } from "../../errors.js";
import { readText } from "../../input.js";
import { capitals, lettersOf, plain, usualAlphabetOf } from "../../letters.js";
import { listed } from "../../lists.js";
import { type Key, rotation } from "./keys.js";

export interface OwnKey {
  shift?: number;
  key?: string;
}

export const SHIFT = { min: -25, max: 25 };
/** Anything longer was meant for a whole alphabet, in which a slip must not pass for a keyword. */
const LONGEST_KEYWORD = 20;
const PAIR = /(\p{L})\s*(?:=>?|->|→|:|\t)\s*(\p{L})/gu;

function refuse(message: string): never {
  throw new PuzzleError("key", message);
}

function repeatsIn(letters: string[]): string[] {
  return [...new Set(letters.filter((letter, index) => letters.indexOf(letter) < index))];
}

/** "A=Q, B=W". Null if the text is not all such pairs. */
function readPairs(text: string): Key | null {
  if (lettersOf(text.replace(PAIR, "")).length > 0) return null;
  const pairs = [...text.matchAll(PAIR)].map(([, letter = "", code = ""]): [string, string] => [
    letter,
    code,
  ]);
  const twice = [0, 1].flatMap((side) => repeatsIn(pairs.map((pair) => pair[side] ?? "")));
  if (twice.length > 0)
    refuse(say("TRIALS.PuzzleRefusal.keyRepeats", { letters: listed([...new Set(twice)]) }));
  return new Map(pairs);
}

/** The codes for the alphabet in its order, perhaps under that alphabet itself; or a keyword, which the other letters follow. */
function readCodes(text: string, alphabet: string[]): Key {
  const typed = lettersOf(text).map((letter) => (alphabet.includes(letter) ? letter : plain(letter)));
  const isUnderAlphabet = typed.length > alphabet.length && typed.join("").startsWith(alphabet.join(""));
  const letters = isUnderAlphabet ? typed.slice(alphabet.length) : typed;
  const foreign = [...new Set(letters)].filter((letter) => !alphabet.includes(letter));
  if (foreign.length > 0) refuse(say("TRIALS.PuzzleRefusal.keyForeign", { letters: listed(foreign) }));
  if (letters.length > LONGEST_KEYWORD) {
    const [lacking, twice] = [alphabet.filter((letter) => !letters.includes(letter)), repeatsIn(letters)];
    if (lacking.length > 0)
      refuse(say("TRIALS.PuzzleRefusal.keyLacks", { letters: listed(lacking), most: LONGEST_KEYWORD }));
    if (twice.length > 0) refuse(say("TRIALS.PuzzleRefusal.keyRepeats", { letters: listed(twice) }));
  }
  const codes = [...new Set([...letters, ...alphabet])];
  return new Map(alphabet.map((letter, index) => [letter, codes[index] ?? letter]));
}

function readKey(input: string, alphabet: string[]): Key {
  const text = capitals(readText("key", input));
  if (lettersOf(text).length === 0) refuse(say("TRIALS.PuzzleRefusal.keyWithoutLetters"));
  const pairs = readPairs(text);
  if (!pairs && /[=→>]/.test(text)) refuse(say("TRIALS.PuzzleRefusal.keyPairs"));
  return pairs ?? readCodes(text, alphabet);
}

/** A code for each letter of the message. An accent stays on, so É becomes E's code with that accent. */
export function ownKeyFor(message: string, { shift = 0, key }: OwnKey): Key {
  const alphabet = usualAlphabetOf(message);
  const option = key === undefined ? "shift" : "key";
  const places = (shift % alphabet.length) + alphabet.length;
  const codes = key === undefined ? new Map(rotation(alphabet, places)) : readKey(key, alphabet);
  const codeOf = (letter: string): string | undefined => {
    const [base = "", ...accents] = letter.normalize("NFD");
    return (
      codes.get(letter) ??
      codes
        .get(base)
        ?.concat(...accents)
        .normalize("NFC")
    );
  };

  const letters = [...new Set(lettersOf(message))];
  const uncoded = letters.filter((letter) => !codeOf(letter));
  if (uncoded.length > 0)
    throw new PuzzleError(option, say("TRIALS.PuzzleRefusal.uncoded", { letters: listed(uncoded, "or") }));
  if (letters.every((letter) => codeOf(letter) === letter))
    throw new PuzzleError(option, say("TRIALS.PuzzleRefusal.hidesNothing"));
  return new Map(letters.map((letter) => [letter, codeOf(letter) ?? letter]));
}

/** Null where the key is left to the dice. */
export function ownKeyIn({ shift, key }: OwnKey): OwnKey | null {
  if (key !== undefined) return { key };
  return shift === undefined ? null : { shift };
}
