// Fills a pattern: each word that is tried narrows its crossings, and they theirs, until nothing changes.
import type { RollDie } from "../../../dice.js";
import { pick } from "../../../random.js";
import { bestOf, range } from "../../lists.js";
import type { Slot } from "../../slots.js";
import type { CluedWord } from "../../words/index.js";
import {
  areAlike,
  include,
  LETTER_COUNT,
  lettersMask,
  membersOf,
  overlap,
  type WordBucket,
  bucketOf,
  sizeOf,
  subtract,
} from "./lexicon.js";

/** A fresh start does better than a long search from a bad one. */
const MOST_GUESSES = 150;
/** The easiest to cross of so many is tried. With more, every grid would have the same few words. */
const SAMPLE = 2;

interface OpenSlot {
  bucket: WordBucket;
  /** Whether its word was given. */
  isFixed: boolean;
  /** For each of its places: the square, the slot that crosses there or else -1, and the place in that one. */
  crossings: { square: number; slot: number; place: number }[];
}

interface Progress {
  /** For each slot, the words that could still go in it. */
  words: Int32Array[];
  /** For each square, a bit for each letter that could. */
  letters: number[];
  /** For each slot, its word once that is chosen. */
  chosen: (CluedWord | undefined)[];
}

class Filler {
  #guesses = 0;
  readonly #openSlots: OpenSlot[];
  /** A bit for each letter that the grid must have. */
  readonly #needed: number;
  readonly #rollDie: RollDie;

  constructor(openSlots: OpenSlot[], needed: number, rollDie: RollDie) {
    this.#openSlots = openSlots;
    this.#needed = needed;
    this.#rollDie = rollDie;
  }

  /** False at a dead end. */
  narrow({ words, letters }: Progress, changed: Set<number>): boolean {
    for (const slot of changed) {
      changed.delete(slot);
      const { bucket, crossings } = this.#openSlots[slot] as OpenSlot;
      for (const [place, crossing] of crossings.entries()) {
        const crossBucket = this.#openSlots[crossing.slot]?.bucket;
        let possible = letters[crossing.square] ?? 0;
        for (let letter = 0; letter < LETTER_COUNT; letter++) {
          if (!(possible & (1 << letter))) continue;
          if (overlap(words[slot] as Int32Array, bucket.having[place * LETTER_COUNT + letter] as Int32Array))
            continue;
          possible &= ~(1 << letter);
          if (!crossBucket) continue;
          const ruledOut = crossBucket.having[crossing.place * LETTER_COUNT + letter] as Int32Array;
          subtract(words[crossing.slot] as Int32Array, ruledOut);
          changed.add(crossing.slot);
        }
        if (possible === 0) return false;
        letters[crossing.square] = possible;
      }
    }
    return true;
  }

  #guess(progress: Progress, slot: number, index: number): Progress | null {
    const word = this.#openSlots[slot]?.bucket.words[index] as CluedWord;
    const isFixed = (at: number): boolean => this.#openSlots[at]?.isFixed === true;
    const isRepeat = (other: CluedWord | undefined, at: number): boolean =>
      other !== undefined && !(isFixed(slot) && isFixed(at)) && areAlike(word.answer, other.answer);
    if (progress.chosen.some(isRepeat)) return null;

    const words = progress.words.map((set) => set.slice());
    include(words[slot]?.fill(0) as Int32Array, index);
    const next = { words, letters: [...progress.letters], chosen: progress.chosen.with(slot, word) };
    return this.narrow(next, new Set([slot])) ? next : null;
  }

  /** Of these words, those with the needed letter that fewest have. All, if none has a letter that is still needed. */
  #mostWanted({ chosen }: Progress, { words }: WordBucket, left: number[]): number[] {
    const missing = this.#needed & ~lettersMask(chosen.map((word) => word?.answer ?? "").join(""));
    if (missing === 0) return left;
    const masks = left.map((index) => lettersMask(words[index]?.answer ?? "") & missing);
    const having = range(LETTER_COUNT)
      .map((letter) => left.filter((_, at) => (masks[at] ?? 0) & (1 << letter)))
      .filter((some) => some.length > 0);
    return bestOf(having, (some) => -some.length) ?? left;
  }

  #hasRoomForNeeded({ letters }: Progress): boolean {
    const squares = this.#openSlots.flatMap(({ crossings }) =>
      crossings.map(({ square }) => letters[square] ?? 0),
    );
    return (squares.reduce((all, some) => all | some, 0) & this.#needed) === this.#needed;
  }

  /** The slot with the fewest words left goes first, and a long slot before a short one. */
  search(progress: Progress): CluedWord[] | null {
    if (this.#needed !== 0 && !this.#hasRoomForNeeded(progress)) return null;
    const open = range(this.#openSlots.length).filter((slot) => !progress.chosen[slot]);
    const lengthOf = (slot: number): number => this.#openSlots[slot]?.crossings.length ?? 0;
    const slot = bestOf(open, (one) => lengthOf(one) ** 3 / sizeOf(progress.words[one] as Int32Array));
    if (slot === undefined) return progress.chosen as CluedWord[];

    const left = membersOf(progress.words[slot] as Int32Array);
    const { bucket } = this.#openSlots[slot] as OpenSlot;
    while (left.length > 0 && this.#guesses++ < MOST_GUESSES) {
      const wanted = this.#mostWanted(progress, bucket, left);
      const sample = range(SAMPLE).map(() => pick(wanted, this.#rollDie));
      const index = bestOf(sample, (one) => bucket.ease[one] ?? 0) as number;
      left.splice(left.indexOf(index), 1);
      const next = this.#guess(progress, slot, index);
      const filled = next && this.search(next);
      if (filled) return filled;
    }
    return null;
  }
}

export interface FillTerms {
  list: readonly CluedWord[];
  /** The words that are settled already, by their slots. */
  fixed: Map<Slot, CluedWord>;
  /** Letters that the grid must have. */
  needed: string;
}

/** A word for each slot, which between them have all the needed letters. Null if none turned up soon. */
export function fill(
  slots: Slot[],
  squareCount: number,
  { list, fixed, needed }: FillTerms,
  rollDie: RollDie,
): CluedWord[] | null {
  const openSlots = slots.map((own) => ({
    bucket: bucketOf(fixed.has(own) ? [fixed.get(own) as CluedWord] : list, own.squares.length),
    isFixed: fixed.has(own),
    crossings: own.squares.map((square) => {
      const slot = slots.findIndex((other) => other !== own && other.squares.includes(square));
      return { square, slot, place: slots[slot]?.squares.indexOf(square) ?? 0 };
    }),
  }));
  const filler = new Filler(openSlots, lettersMask(needed), rollDie);
  const start = {
    words: openSlots.map(({ bucket }) => bucket.all.slice()),
    letters: range(squareCount).map(() => (1 << LETTER_COUNT) - 1),
    chosen: openSlots.map(() => undefined),
  };
  return filler.narrow(start, new Set(openSlots.keys())) ? filler.search(start) : null;
}
