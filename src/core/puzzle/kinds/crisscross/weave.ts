// Weaves all the words into one grid, many times over, and keeps the smallest.
import type { RollDie } from "../../../dice.js";
import { say } from "../../../messages.js";
import { PuzzleError } from "../../errors.js";
import type { Word } from "../../input.js";
import type { GeneratorRun } from "../../kind.js";
import { charactersOf } from "../../letters.js";
import { bestOf, listed } from "../../lists.js";
import { ACROSS, CrisscrossLayout, MIDDLE, type WordPlacement } from "../../words/layout.js";

/** A try costs about the square of the number of words, so a long list gets fewer. */
const EFFORT = 12_000;
const TRIES = { min: 3, max: 150 };
/** It goes on so many times as long while no try has placed every word. */
const PATIENCE = 10;
/** A second crossing is worth this many squares, since it leaves room for the words to come. */
const CROSSING_WORTH = 12;

function namesOf(words: Word[]): string {
  return listed(words.map(({ text }) => text));
}

/** The words that no chain of shared letters joins to the largest group. */
function strandedIn(words: Word[]): Word[] {
  const groups: Word[][] = [];
  let rest = words;
  for (let [first] = rest; first; [first] = rest) {
    const letters = new Set(charactersOf(first.letters));
    const group = new Set([first]);
    for (const letter of letters)
      for (const word of rest.filter((one) => charactersOf(one.letters).includes(letter))) {
        group.add(word);
        for (const other of charactersOf(word.letters)) letters.add(other);
      }
    groups.push([...group]);
    rest = rest.filter((word) => !group.has(word));
  }
  const largest = bestOf(groups, (group) => group.length);
  return groups.filter((group) => group !== largest).flat();
}

function bestSpot(layout: CrisscrossLayout, letters: string[], rollDie: RollDie): WordPlacement | undefined {
  let best: { spot: WordPlacement; cost: number } | undefined;
  for (const spot of layout.spotsFor(letters)) {
    const crossings = layout.crossingsAt(letters, spot);
    if (crossings === 0) continue;
    const cost = layout.costWith(letters, spot) - crossings * CROSSING_WORTH + rollDie(8);
    if (!best || cost < best.cost) best = { spot, cost };
  }
  return best?.spot;
}

/** Roughly the longest first. A word that has nowhere to go waits for the others. */
function tryOnce(
  words: Word[],
  disorder: number,
  rollDie: RollDie,
): { layout: CrisscrossLayout; left: Word[] } {
  const [first, ...others] = words
    .map((word) => ({ word, letters: charactersOf(word.letters), luck: rollDie(disorder) }))
    .sort((one, other) => other.letters.length + other.luck - one.letters.length - one.luck);
  const layout = new CrisscrossLayout();
  layout.place(first?.letters ?? [], { start: MIDDLE, step: ACROSS });

  let waiting = others;
  for (let before = Infinity; waiting.length < before;) {
    before = waiting.length;
    waiting = waiting.filter(({ letters }) => {
      const spot = bestSpot(layout, letters, rollDie);
      if (spot) layout.place(letters, spot);
      return !spot;
    });
  }
  return { layout, left: waiting.map(({ word }) => word) };
}

export function* weave(words: Word[], rollDie: RollDie): GeneratorRun<string[]> {
  const stranded = strandedIn(words);
  if (stranded.length > 0)
    throw new PuzzleError("words", say("TRIALS.PuzzleRefusal.stranded", { words: namesOf(stranded) }));

  const planned = Math.max(TRIES.min, Math.min(TRIES.max, Math.ceil(EFFORT / words.length ** 2)));
  let smallest: CrisscrossLayout | undefined;
  let fewestLeft = words;
  for (let tries = 0; tries < (smallest ? planned : planned * PATIENCE); tries++) {
    const { layout, left } = tryOnce(words, tries < planned ? 4 : 20, rollDie);
    if (left.length < fewestLeft.length) fewestLeft = left;
    if (left.length === 0 && (!smallest || layout.cost < smallest.cost)) smallest = layout;
    yield Math.min(1, tries / planned);
  }
  if (smallest) return smallest.rows;
  throw new PuzzleError("words", say("TRIALS.PuzzleRefusal.nowhereToCross", { words: namesOf(fewestLeft) }));
}
