// One try at a crossword in a stock grid.
import type { RollDie } from "../../../dice.js";
import { pick, shuffled } from "../../../random.js";
import { inRows } from "../../lists.js";
import { type Slot, slotsOf } from "../../slots.js";
import type { CluedWord } from "../../words/index.js";
import { fill } from "./fill.js";
import type { GridRequest } from "./puzzle.js";

/** A slot for each word, in which they agree wherever they cross. Null if one found none. */
function seat(words: CluedWord[], slots: Slot[], rollDie: RollDie): Map<Slot, CluedWord> | null {
  const [seated, letters] = [new Map<Slot, CluedWord>(), new Map<number, string | undefined>()];
  for (const word of words) {
    const { answer } = word;
    const agrees = (square: number, place: number): boolean =>
      !letters.has(square) || letters.get(square) === answer[place];
    const slot = shuffled(slots, rollDie).find(
      (one) => !seated.has(one) && one.squares.length === answer.length && one.squares.every(agrees),
    );
    if (!slot) return null;
    seated.set(slot, word);
    for (const [place, square] of slot.squares.entries()) letters.set(square, answer[place]);
  }
  return seated;
}

/** The filled rows, or null. */
export function fillStockGrid(
  patterns: string[][],
  { size, own, list, needed }: GridRequest,
  rollDie: RollDie,
): string[] | null {
  const pattern = pick(patterns, rollDie);
  const slots = slotsOf(pattern);
  const fixed = seat(own, slots, rollDie);
  const words = fixed && fill(slots, size * size, { list, fixed, needed }, rollDie);
  if (!words) return null;

  const letters = [...pattern.join("")];
  for (const [index, { squares }] of slots.entries())
    for (const [place, square] of squares.entries()) letters[square] = words[index]?.answer[place] ?? "";
  return inRows(letters, size).map((row) => row.join(""));
}
