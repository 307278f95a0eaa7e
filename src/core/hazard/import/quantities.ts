// Counts, as prose gives them.
import { whole } from "./source.js";

const WORDS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/** A pattern for digits or a number's name. */
export const NUMBER = `(?:\\d{1,6}|${WORDS.join("|")})`;

/** Null unless it is from 1 to `max`. */
export function countOf(word: string | undefined, max: number): number | null {
  const name = word?.toLowerCase().replace(/^an?$/, "one") ?? "";
  return whole(WORDS.includes(name) ? WORDS.indexOf(name) + 1 : name, 1, max);
}
