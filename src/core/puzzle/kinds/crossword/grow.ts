// One try at a crossword that grows from the GM's words, for when they suit no stock grid.
import type { RollDie } from "../../../dice.js";
import { pick } from "../../../random.js";
import { range } from "../../lists.js";
import { BLOCK } from "../../slots.js";
import { ACROSS, CrisscrossLayout, DOWN, MIDDLE, type WordPlacement } from "../../words/layout.js";
import { areAlike } from "./lexicon.js";
import type { GridRequest, GridTry } from "./puzzle.js";

/** Each word that is added is the best of so many from the list. */
const SAMPLE = 400;
/** The grid is full when so many samples have had no word that fits. */
const MOST_MISSES = 6;
const WORTH = { crossing: 6, neededLetter: 12, onLattice: 8 };

interface Choice {
  answer: string;
  spot: WordPlacement;
  score: number;
}

/** Words on every other line leave the most room for more. */
function isOnLattice({ start, step }: WordPlacement): boolean {
  return (step === ACROSS ? Math.floor(start / DOWN) : start) % 2 === 0;
}

class GrowingGrid {
  readonly layout = new CrisscrossLayout();
  readonly #answers: string[];
  readonly #request: GridRequest;
  readonly #rollDie: RollDie;

  constructor(request: GridRequest, rollDie: RollDie) {
    this.#answers = request.own.map(({ answer }) => answer);
    this.#request = request;
    this.#rollDie = rollDie;
  }

  get lacking(): string[] {
    const letters = this.#answers.join("");
    return [...new Set(this.#request.needed)].filter((letter) => !letters.includes(letter));
  }

  #bestSpot(answer: string, isPacked = false): Choice | undefined {
    const letters = [...answer];
    let best: Choice | undefined;
    for (const spot of this.layout.spotsFor(letters)) {
      const crossings = this.layout.crossingsAt(letters, spot);
      if (crossings === 0 || this.layout.sideWith(letters, spot) > this.#request.size) continue;
      const room = isPacked
        ? -this.layout.costWith(letters, spot) / 4
        : Number(isOnLattice(spot)) * WORTH.onLattice;
      const score = crossings * WORTH.crossing + room + this.#rollDie(3);
      if (!best || score > best.score) best = { answer, spot, score };
    }
    return best;
  }

  /** False if it has nowhere to cross. */
  addOwn(answer: string, isPacked: boolean): boolean {
    const choice = this.#bestSpot(answer, isPacked);
    if (choice) this.layout.place([...answer], choice.spot);
    return choice !== undefined;
  }

  /** False if none of a sample fits. */
  addFromList(): boolean {
    const { lacking } = this;
    const shortCount = this.#answers.filter(({ length }) => length <= 3).length;
    const shortest = 3 * (shortCount + 1) <= this.#answers.length ? 3 : 4;
    let best: Choice | undefined;
    for (const { answer } of range(SAMPLE).map(() => pick(this.#request.list, this.#rollDie))) {
      const choice = answer.length >= shortest && this.#bestSpot(answer);
      if (!choice) continue;
      const gained = lacking.filter((letter) => answer.includes(letter)).length;
      const score = choice.score + answer.length + gained * WORTH.neededLetter;
      if (score > (best?.score ?? 0) && !this.#answers.some((other) => areAlike(answer, other)))
        best = { ...choice, score };
    }
    if (!best) return false;
    this.layout.place([...best.answer], best.spot);
    this.#answers.push(best.answer);
    return true;
  }
}

/** Blocks make up whatever the words leave of the square. */
function squared(rows: string[], size: number): string[] {
  return range(size).map((row) => (rows[row] ?? "").padEnd(size, BLOCK));
}

/** With `isPacked` the GM's words are set close together, which holds more of them and looks less like a lattice. */
export function growGrid(request: GridRequest, isPacked: boolean, rollDie: RollDie): GridTry {
  const [first = "", ...others] = request.own
    .map(({ answer }) => ({ answer, rank: answer.length + rollDie(4) }))
    .sort((one, other) => other.rank - one.rank)
    .map(({ answer }) => answer);
  const grid = new GrowingGrid(request, rollDie);
  grid.layout.place([...first], { start: MIDDLE, step: ACROSS });

  // A word from the list may give one of hers somewhere to cross.
  let left = others;
  for (let misses = 0; misses < MOST_MISSES;) {
    const before = left.length;
    left = left.filter((answer) => !grid.addOwn(answer, isPacked));
    if (left.length === before && !grid.addFromList()) misses++;
  }
  const isWhole = left.length === 0 && grid.lacking.length === 0;
  return { rows: isWhole ? squared(grid.layout.rows, request.size) : null, left };
}
