// Words on an endless grid, which cross and never merely touch.
import { range } from "../lists.js";
import { BLOCK } from "../slots.js";

/** No list is long enough to reach this far from the middle. A square is `y * WIDTH + x`. */
const WIDTH = 8192;
export const MIDDLE = (WIDTH * WIDTH + WIDTH) / 2;
export const ACROSS = 1;
export const DOWN = WIDTH;

export interface WordPlacement {
  start: number;
  /** `ACROSS` or `DOWN`: what is added to reach the next square. */
  step: number;
}

interface Bounds {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

export class CrisscrossLayout {
  readonly #letters = new Map<number, string>();
  /** The squares that only one word runs through, and the way that another could. */
  readonly #hooks = new Map<number, number>();
  readonly #squaresWith = new Map<string, number[]>();
  #bounds: Bounds = { left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity };

  #boundsWith(length: number, { start, step }: WordPlacement): Bounds {
    const end = start + (length - 1) * step;
    const { left, right, top, bottom } = this.#bounds;
    return {
      left: Math.min(left, start % WIDTH),
      right: Math.max(right, end % WIDTH),
      top: Math.min(top, Math.floor(start / WIDTH)),
      bottom: Math.max(bottom, Math.floor(end / WIDTH)),
    };
  }

  static #costOf({ left, right, top, bottom }: Bounds): number {
    const [width, height] = [right - left + 1, bottom - top + 1];
    return width * height + (width - height) ** 2 / 2;
  }

  /** Its area, and a little more if it is long and thin. */
  get cost(): number {
    return CrisscrossLayout.#costOf(this.#bounds);
  }

  costWith(word: string[], spot: WordPlacement): number {
    return CrisscrossLayout.#costOf(this.#boundsWith(word.length, spot));
  }

  /** The side of the smallest square that would hold the grid. */
  sideWith(word: string[], spot: WordPlacement): number {
    const { left, right, top, bottom } = this.#boundsWith(word.length, spot);
    return Math.max(right - left, bottom - top) + 1;
  }

  /** Everywhere that the word would cross another, whether or not it fits there. */
  spotsFor(word: string[]): WordPlacement[] {
    const spots: WordPlacement[] = [];
    for (const [place, letter] of word.entries())
      for (const square of this.#squaresWith.get(letter) ?? []) {
        const step = this.#hooks.get(square);
        if (step) spots.push({ start: square - place * step, step });
      }
    return spots;
  }

  /** How many words it would cross there, or 0 if it does not fit. */
  crossingsAt(word: string[], { start, step }: WordPlacement): number {
    const letters = this.#letters;
    if (letters.has(start - step) || letters.has(start + word.length * step)) return 0;
    const aside = ACROSS + DOWN - step;
    let crossings = 0;
    for (let place = 0, square = start; place < word.length; place++, square += step) {
      const letter = letters.get(square);
      if (letter === undefined) {
        if (letters.has(square - aside) || letters.has(square + aside)) return 0;
      } else if (letter === word[place] && this.#hooks.get(square) === step) crossings++;
      else return 0;
    }
    return crossings;
  }

  place(word: string[], spot: WordPlacement): void {
    this.#bounds = this.#boundsWith(word.length, spot);
    for (const [place, letter] of word.entries()) {
      const square = spot.start + place * spot.step;
      if (this.#hooks.delete(square)) continue;
      this.#letters.set(square, letter);
      this.#hooks.set(square, ACROSS + DOWN - spot.step);
      this.#squaresWith.set(letter, [...(this.#squaresWith.get(letter) ?? []), square]);
    }
  }

  get rows(): string[] {
    const { left, right, top, bottom } = this.#bounds;
    return range(bottom - top + 1).map((y) =>
      range(right - left + 1)
        .map((x) => this.#letters.get((top + y) * WIDTH + left + x) ?? BLOCK)
        .join(""),
    );
  }
}
