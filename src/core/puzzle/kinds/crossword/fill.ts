// Fills a pattern: each word that is tried narrows its crossings, and they theirs, until nothing changes.
import { pick } from "../../../random.js";
import type { RollDie } from "../../../trial/dice.js";
import type { Tools } from "../../kind.js";
import { bestOf, range } from "../../lists.js";
import type { Slot } from "../../slots.js";
import type { CluedWord } from "../../words/index.js";
import {
  include,
  LETTER_COUNT,
  lettersMask,
  membersOf,
  overlap,
  type Shelf,
  shelfOf,
  sizeOf,
  subtract,
} from "./lexicon.js";

/** A fresh start does better than a long search from a bad one. */
const MOST_GUESSES = 150;
/** The easiest to cross of so many is tried. With more, every grid would have the same few words. */
const SAMPLE = 6;

interface Light {
  shelf: Shelf;
  /** For each of its places: the square, the slot that crosses there, and the place in that one. */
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
  readonly #lights: Light[];
  /** A bit for each letter that the grid must have. */
  readonly #needed: number;
  readonly #rollDie: RollDie;

  constructor(lights: Light[], needed: number, rollDie: RollDie) {
    this.#lights = lights;
    this.#needed = needed;
    this.#rollDie = rollDie;
  }

  /** False at a dead end. */
  narrow({ words, letters }: Progress, changed: Set<number>): boolean {
    for (const slot of changed) {
      changed.delete(slot);
      const { shelf, crossings } = this.#lights[slot] as Light;
      for (const [place, crossing] of crossings.entries()) {
        const crossShelf = (this.#lights[crossing.slot] as Light).shelf;
        let possible = letters[crossing.square] ?? 0;
        for (let letter = 0; letter < LETTER_COUNT; letter++) {
          if (!(possible & (1 << letter))) continue;
          if (overlap(words[slot] as Int32Array, shelf.having[place * LETTER_COUNT + letter] as Int32Array))
            continue;
          possible &= ~(1 << letter);
          const ruledOut = crossShelf.having[crossing.place * LETTER_COUNT + letter] as Int32Array;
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
    const word = this.#lights[slot]?.shelf.words[index] as CluedWord;
    // CAT and CATS in one grid are as dull as CAT twice.
    const isRepeat = ({ answer }: CluedWord): boolean =>
      [answer, `${answer}S`].includes(word.answer) || answer === `${word.answer}S`;
    if (progress.chosen.some((other) => other && isRepeat(other))) return null;

    const words = progress.words.map((set) => set.slice());
    include(words[slot]?.fill(0) as Int32Array, index);
    const next = { words, letters: [...progress.letters], chosen: progress.chosen.with(slot, word) };
    return this.narrow(next, new Set([slot])) ? next : null;
  }

  /** Of these words, those with the needed letter that fewest have. All, if none has a letter that is still needed. */
  #mostWanted({ chosen }: Progress, { words }: Shelf, left: number[]): number[] {
    const missing = this.#needed & ~lettersMask(chosen.map((word) => word?.answer ?? "").join(""));
    if (missing === 0) return left;
    const masks = left.map((index) => lettersMask(words[index]?.answer ?? "") & missing);
    const having = range(LETTER_COUNT)
      .map((letter) => left.filter((_, at) => (masks[at] ?? 0) & (1 << letter)))
      .filter((some) => some.length > 0);
    return bestOf(having, (some) => -some.length) ?? left;
  }

  #hasRoomForNeeded({ letters }: Progress): boolean {
    const squares = this.#lights.flatMap(({ crossings }) =>
      crossings.map(({ square }) => letters[square] ?? 0),
    );
    return (squares.reduce((all, some) => all | some, 0) & this.#needed) === this.#needed;
  }

  /** The slot with the fewest words left goes first, and a long slot before a short one. */
  search(progress: Progress): CluedWord[] | null {
    if (this.#needed !== 0 && !this.#hasRoomForNeeded(progress)) return null;
    const open = range(this.#lights.length).filter((slot) => !progress.chosen[slot]);
    const lengthOf = (slot: number): number => this.#lights[slot]?.crossings.length ?? 0;
    const slot = bestOf(open, (one) => lengthOf(one) ** 3 / sizeOf(progress.words[one] as Int32Array));
    if (slot === undefined) return progress.chosen as CluedWord[];

    const left = membersOf(progress.words[slot] as Int32Array);
    const { shelf } = this.#lights[slot] as Light;
    while (left.length > 0 && this.#guesses++ < MOST_GUESSES) {
      const wanted = this.#mostWanted(progress, shelf, left);
      const sample = range(SAMPLE).map(() => pick(wanted, this.#rollDie));
      const index = bestOf(sample, (one) => shelf.ease[one] ?? 0) as number;
      left.splice(left.indexOf(index), 1);
      const next = this.#guess(progress, slot, index);
      const filled = next && this.search(next);
      if (filled) return filled;
    }
    return null;
  }
}

/** A word for each slot, which between them have all the needed letters. Null if none turned up soon. */
export function fill(
  slots: Slot[],
  squareCount: number,
  needed: string,
  { cluedWords, rollDie }: Tools,
): CluedWord[] | null {
  const lights = slots.map(({ squares, way }) => ({
    shelf: shelfOf(cluedWords, squares.length),
    crossings: squares.map((square) => {
      const slot = slots.findIndex((other) => other.way !== way && other.squares.includes(square));
      return { square, slot, place: slots[slot]?.squares.indexOf(square) ?? 0 };
    }),
  }));
  const filler = new Filler(lights, lettersMask(needed), rollDie);
  const start = {
    words: lights.map(({ shelf }) => shelf.all.slice()),
    letters: range(squareCount).map(() => (1 << LETTER_COUNT) - 1),
    chosen: lights.map(() => undefined),
  };
  return filler.narrow(start, new Set(lights.keys())) ? filler.search(start) : null;
}
