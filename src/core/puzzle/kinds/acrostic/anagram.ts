// Finds words that between them use some letters exactly.
import type { RollDie } from "../../../dice.js";
import { pick } from "../../../random.js";
import type { GeneratorRun } from "../../kind.js";
import { bestOf, range, sum } from "../../lists.js";
import type { CluedWord } from "../../words/index.js";

/** How many there are of each letter, from A. */
type Tally = number[];

interface Entry {
  word: CluedWord;
  letters: number[];
  /** For each of its letters, how many of that letter the word has. */
  needs: number[];
}

const ALPHABET = range(26);
/** With this many letters left, choices are few enough to be taken back one by one. */
const ENDGAME = 24;
const SAMPLE = 60;
const BRANCHES_PER_TRY = 300;
const MOST_TRIES = 60;
/** After so many tries, it settles for words of which over a third have three letters. */
const PATIENCE = 12;

function indexesOf(text: string): number[] {
  return [...text].map((letter) => letter.charCodeAt(0) - "A".charCodeAt(0));
}

function tallyOf(letters: number[]): Tally {
  const tally = ALPHABET.map(() => 0);
  for (const letter of letters) tally[letter] = (tally[letter] ?? 0) + 1;
  return tally;
}

const indexes = new WeakMap<readonly CluedWord[], { entries: Entry[]; usual: Tally }>();

function indexOf(words: readonly CluedWord[]): { entries: Entry[]; usual: Tally } {
  const known = indexes.get(words);
  if (known) return known;
  const entries = words.map((word) => {
    const letters = indexesOf(word.answer);
    return { word, letters, needs: letters.map((one) => letters.filter((other) => other === one).length) };
  });
  const index = { entries, usual: tallyOf(entries.flatMap(({ letters }) => letters)) };
  indexes.set(words, index);
  return index;
}

function fits({ letters, needs }: Entry, left: Tally): boolean {
  return letters.every((letter, index) => (left[letter] ?? 0) >= (needs[index] ?? 0));
}

function without(left: Tally, { letters }: Entry): Tally {
  const used = tallyOf(letters);
  return left.map((count, letter) => count - (used[letter] ?? 0));
}

class Search {
  #branches = 0;
  readonly #usual: Tally;
  readonly #rollDie: RollDie;

  constructor(usual: Tally, rollDie: RollDie) {
    this.#usual = usual;
    this.#rollDie = rollDie;
  }

  get isSpent(): boolean {
    return this.#branches > BRANCHES_PER_TRY;
  }

  /** How much more of a letter is left than words usually want. */
  #glut(left: Tally, letter: number): number {
    return (left[letter] ?? 0) / (this.#usual[letter] ?? 1);
  }

  /** Words that use the most awkward letter, which some word must. */
  #wanted(left: Tally, fitting: Entry[]): Entry[] {
    const awkward = bestOf(ALPHABET, (letter) => this.#glut(left, letter)) ?? 0;
    return fitting.filter(({ letters }) => letters.includes(awkward));
  }

  /** Of a few at random, the one that best eases the glut. Longer words win ties, and a gloss comes last. */
  #choose(left: Tally, entries: Entry[]): Entry {
    const preferred = entries.filter(({ word }) => !word.isGloss);
    const wanted = preferred.length > 0 ? preferred : entries;
    const sample = range(Math.min(SAMPLE, wanted.length)).map(() => pick(wanted, this.#rollDie));
    const reliefOf = ({ letters }: Entry): number =>
      sum(letters.map((letter) => Math.sqrt(this.#glut(left, letter)))) / (letters.length + 1);
    return bestOf(sample, reliefOf) as Entry;
  }

  #finish(left: Tally, entries: Entry[]): Entry[] | null {
    if (sum(left) === 0) return [];
    const fitting = entries.filter((entry) => fits(entry, left));
    let wanted = this.#wanted(left, fitting);
    while (wanted.length > 0 && this.#branches++ <= BRANCHES_PER_TRY) {
      const choice = this.#choose(left, wanted);
      const others = (entry: Entry): boolean => entry !== choice;
      const rest = this.#finish(without(left, choice), fitting.filter(others));
      if (rest) return [choice, ...rest];
      wanted = wanted.filter(others);
    }
    return null;
  }

  *run(letters: Tally, entries: Entry[], progress: number): GeneratorRun<Entry[] | null> {
    const chosen: Entry[] = [];
    let [left, fitting] = [letters, entries];
    while (sum(left) > ENDGAME) {
      const wanted = this.#wanted(left, fitting);
      if (wanted.length === 0) return null;
      const choice = this.#choose(left, wanted);
      chosen.push(choice);
      left = without(left, choice);
      fitting = fitting.filter((entry) => entry !== choice && fits(entry, left));
      yield progress;
    }
    const rest = this.#finish(left, fitting);
    return rest && [...chosen, ...rest];
  }
}

/** The words that can be spelled from these letters, A to Z. */
export function spellable(letters: string, words: readonly CluedWord[]): CluedWord[] {
  const tally = tallyOf(indexesOf(letters));
  return indexOf(words)
    .entries.filter((entry) => fits(entry, tally))
    .map(({ word }) => word);
}

/** No word comes twice, and none is one of `barred`. Null if it finds no such words. */
export function* anagramOf(
  letters: string,
  barred: Set<string>,
  { cluedWords, rollDie }: { cluedWords: readonly CluedWord[]; rollDie: RollDie },
): GeneratorRun<CluedWord[] | null> {
  const tally = tallyOf(indexesOf(letters));
  const { entries, usual } = indexOf(cluedWords);
  const fitting = entries.filter((entry) => fits(entry, tally) && !barred.has(entry.word.answer));
  // A long message costs more for each try, and gets fewer.
  const mostTries = Math.ceil(MOST_TRIES / Math.max(1, letters.length / 100));
  let dull: CluedWord[] | null = null;
  for (let tries = 0; tries < mostTries; tries++) {
    const search = new Search(usual, rollDie);
    const found = yield* search.run(tally, fitting, tries / mostTries);
    const words = found?.map(({ word }) => word);
    if (words && 3 * words.filter(({ answer }) => answer.length === 3).length <= words.length) return words;
    dull ??= words ?? null;
    if (dull && tries >= PATIENCE) break;
    const hasTriedAll = !found && letters.length <= ENDGAME && !search.isSpent;
    if (hasTriedAll) break;
    yield tries / mostTries;
  }
  return dull;
}
