// What stands for each digit: itself, a gem, a rune, or a letter of a word.
import type { RollDie } from "../../../dice.js";
import { say } from "../../../messages.js";
import { pick, shuffled } from "../../../random.js";
import { GEM_COUNT, type Glyph, RUNE_COUNT } from "../../glyph.js";
import { PuzzleError } from "../../errors.js";
import { readMessage } from "../../input.js";
import { charactersOf, plain } from "../../letters.js";
import { bestOf, inRows, range } from "../../lists.js";
import type { Numbers } from "./blanking.js";
import { type NumberGridSize, SIZES } from "./shape.js";

export const SYMBOLS = ["digits", "gems", "runes", "word"] as const;
export type Symbols = (typeof SYMBOLS)[number];

const CLUED_WORDS: Record<NumberGridSize, Record<string, string>> = {
  4: {
    RUNE: "A letter with power in it",
    TOMB: "A house with one sleeper",
    GOLD: "A dragon's bedding",
    WOLF: "A singer to the moon",
  },
  6: {
    DRAGON: "It sleeps on its savings",
    WIZARD: "A scholar with a staff",
    GOBLIN: "A small green nuisance",
    CASTLE: "A home with a moat",
  },
  9: {
    LABYRINTH: "Easy to enter, hard to leave",
    ALCHEMIST: "One who hopes to improve on lead",
    NIGHTMARE: "A horse that nobody wants to ride asleep",
    SWORDPLAY: "A conversation in steel",
  },
};

export function pickWord(size: NumberGridSize, rollDie: RollDie): [word: string, clue: string] {
  return pick(Object.entries(CLUED_WORDS[size]), rollDie);
}

export function readWord(input: string): { letters: string[]; size: NumberGridSize } {
  const word = readMessage(input, "word");
  const letters = charactersOf(word.replace(/[^\p{L}\p{M}\p{N}]/gu, ""));
  // Players may type a letter without its accent, so E and É are one symbol.
  const repeated = letters.find((letter, index) => letters.map(plain).indexOf(plain(letter)) < index);
  if (repeated)
    throw new PuzzleError(
      "word",
      say("TRIALS.PuzzleRefusal.repeatedLetter", { word, letter: plain(repeated) }),
    );
  const size = SIZES.find((side) => side === letters.length);
  if (!size)
    throw new PuzzleError("word", say("TRIALS.PuzzleRefusal.wordLength", { word, count: letters.length }));
  return { letters, size };
}

/** The word goes in the emptiest row, unless that is in order, when the list of symbols would spell it. */
export function spell(
  letters: string[],
  { givens, solution }: Numbers,
): { symbols: Glyph[]; wordRow: number } {
  const size = letters.length;
  const [given, solved] = [inRows(givens, size), inRows(solution, size)];
  const blanksIn = (row: number): number => given[row]?.filter((digit) => digit === 0).length ?? 0;
  const mixed = range(size).filter((row) => solved[row]?.some((digit, index) => digit !== index + 1));
  const wordRow = bestOf(mixed, blanksIn) ?? 0;
  const symbols = range(size).map((index) => letters[solved[wordRow]?.indexOf(index + 1) ?? 0] ?? "");
  return { symbols, wordRow };
}

export function glyphsFor(symbols: Symbols, size: NumberGridSize, rollDie: RollDie): Glyph[] {
  const some = (count: number): number[] => shuffled(range(count), rollDie).slice(0, size);
  if (symbols === "gems") return some(GEM_COUNT).map((gem) => ({ gem }));
  if (symbols === "runes") return some(RUNE_COUNT).map((rune) => ({ rune }));
  return range(size).map((index) => String(index + 1));
}
