import type { RollDie } from "../../../dice.js";
import { say } from "../../../messages.js";
import { shuffled } from "../../../random.js";
import { RUNE_COUNT } from "../../glyph.js";
import { PuzzleError } from "../../errors.js";
import type { GeneratorTools, GeneratorRun } from "../../kind.js";
import { alphabetOf, charactersOf } from "../../letters.js";
import { range } from "../../lists.js";
import { refuseNonLetters } from "../../passage.js";
import { messageOf, type MessageOptions } from "../../themes.js";
import { type Key, KEY_MAKERS } from "./keys.js";
import { type OwnKey, ownKeyFor, ownKeyIn } from "./own-key.js";
import { type Cipher, type Cryptogram, symbolsOf } from "./puzzle.js";

export interface CryptogramOptions extends MessageOptions, OwnKey {
  cipher?: Cipher;
}

const MOST_TRIES = 2000;

function* keyFor(message: string, cipher: keyof typeof KEY_MAKERS, rollDie: RollDie): GeneratorRun<Key> {
  const alphabet = alphabetOf(message);
  const sharesASymbol = (key: Key): boolean =>
    new Set(symbolsOf(message).map((letter) => key.get(letter))).size < symbolsOf(message).length;
  for (let tries = 0; alphabet.length > 1 && tries < MOST_TRIES; tries++) {
    const key = KEY_MAKERS[cipher](alphabet, rollDie);
    if (key && (cipher !== "fiendish" || sharesASymbol(key))) return key;
    yield tries / MOST_TRIES;
  }
  throw new PuzzleError("message", say("TRIALS.PuzzleRefusal.fewLetters"));
}

function runesFor(message: string, rollDie: RollDie): number[] {
  const count = symbolsOf(message).length;
  if (count > RUNE_COUNT)
    throw new PuzzleError("cipher", say("TRIALS.PuzzleRefusal.fewRunes", { count, most: RUNE_COUNT }));
  return shuffled(range(RUNE_COUNT), rollDie).slice(0, count);
}

/** The GM's shift or key says which cipher it is. */
function cipherOf({ cipher, shift, key }: CryptogramOptions): Cipher {
  if (shift !== undefined && key !== undefined)
    throw new PuzzleError("key", say("TRIALS.PuzzleRefusal.shiftAndKey"));
  const own = shift !== undefined ? "shift" : key !== undefined ? "key" : undefined;
  if (own && cipher && cipher !== own)
    throw new PuzzleError("cipher", say("TRIALS.PuzzleRefusal.otherCipher", { cipher, option: own }));
  return cipher ?? own ?? "key";
}

export function* generate(options: CryptogramOptions, { rollDie }: GeneratorTools): GeneratorRun<Cryptogram> {
  const message = messageOf(options, rollDie);
  if (symbolsOf(message).length === 0)
    throw new PuzzleError("message", say("TRIALS.PuzzleRefusal.noLetters"));
  const cipher = cipherOf(options);
  const characters = charactersOf(message);
  const puzzle = { kind: "cryptogram", cipher, message } as const;
  if (cipher === "mirror") return { ...puzzle, ciphertext: characters.toReversed().join(""), runes: [] };

  refuseNonLetters(message);
  const own = ownKeyIn(options);
  const key = own
    ? ownKeyFor(message, own)
    : yield* keyFor(message, cipher === "runes" ? "key" : cipher, rollDie);
  return {
    ...puzzle,
    ...own,
    ciphertext: characters.map((character) => key.get(character) ?? character).join(""),
    runes: cipher === "runes" ? runesFor(message, rollDie) : [],
  };
}
