// The word list, indexed so that all the words with a letter in some place are one set of bits.
import { range, sum } from "../../lists.js";
import type { CluedWord } from "../../words/index.js";

export const LETTER_COUNT = 26;

/** The words of one length. In a set of them, bit n stands for `words[n]`. */
export interface WordBucket {
  words: CluedWord[];
  all: Int32Array;
  /** At `place * LETTER_COUNT + letter`. */
  having: Int32Array[];
  /** How common each word's letters are, which is how easy it is to cross. */
  ease: number[];
}

export function letterAt(answer: string, place: number): number {
  return answer.charCodeAt(place) - "A".charCodeAt(0);
}

/** A bit for each letter that the text has. */
export function lettersMask(text: string): number {
  let mask = 0;
  for (let place = 0; place < text.length; place++) mask |= 1 << letterAt(text, place);
  return mask;
}

/** CAT and CATS in one grid, or RIDE and RIDER, are as dull as CAT twice. */
export function areAlike(one: string, other: string): boolean {
  const [short, long] = one.length < other.length ? [one, other] : [other, one];
  return long.startsWith(short) || (short.length > 3 && long.endsWith(short));
}

export function include(set: Int32Array, index: number): void {
  set[index >> 5] = (set[index >> 5] ?? 0) | (1 << index);
}

export function membersOf(set: Int32Array): number[] {
  const members: number[] = [];
  for (let index = 0; index < set.length; index++)
    for (let bits = set[index] ?? 0; bits !== 0; bits &= bits - 1)
      members.push(index * 32 + 31 - Math.clz32(bits & -bits));
  return members;
}

export function sizeOf(set: Int32Array): number {
  let size = 0;
  for (let bits of set) for (; bits !== 0; bits &= bits - 1) size++;
  return size;
}

export function overlap(one: Int32Array, other: Int32Array): boolean {
  for (let index = 0; index < one.length; index++) if ((one[index] ?? 0) & (other[index] ?? 0)) return true;
  return false;
}

export function subtract(set: Int32Array, other: Int32Array): void {
  for (let index = 0; index < set.length; index++) set[index] = (set[index] ?? 0) & ~(other[index] ?? 0);
}

function shelve(words: CluedWord[], length: number): WordBucket {
  const emptySet = (): Int32Array => new Int32Array(Math.ceil(words.length / 32));
  const all = emptySet();
  const having = range(length * LETTER_COUNT).map(emptySet);
  const counts = range(LETTER_COUNT).map(() => 0);
  const places = range(length);
  for (const [index, { answer }] of words.entries()) {
    include(all, index);
    for (const place of places) {
      const letter = letterAt(answer, place);
      include(having[place * LETTER_COUNT + letter] as Int32Array, index);
      counts[letter] = (counts[letter] ?? 0) + 1;
    }
  }
  const ease = words.map(({ answer }) =>
    sum(places.map((place) => Math.log(counts[letterAt(answer, place)] ?? 1))),
  );
  return { words, all, having, ease };
}

const buckets = new WeakMap<readonly CluedWord[], Map<number, WordBucket>>();

export function bucketOf(words: readonly CluedWord[], length: number): WordBucket {
  const known = buckets.get(words) ?? new Map<number, WordBucket>();
  const bucket =
    known.get(length) ??
    shelve(
      words.filter(({ answer }) => answer.length === length),
      length,
    );
  buckets.set(words, known.set(length, bucket));
  return bucket;
}
