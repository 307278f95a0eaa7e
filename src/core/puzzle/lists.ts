import { say } from "../messages.js";

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function inRows<T>(entries: readonly T[], width: number): T[][] {
  return range(Math.ceil(entries.length / width)).map((row) => entries.slice(row * width, (row + 1) * width));
}

/** The first of those that score highest. */
export function bestOf<T>(entries: readonly T[], scoreOf: (entry: T) => number): T | undefined {
  const scores = entries.map(scoreOf);
  return entries[scores.indexOf(Math.max(...scores))];
}

/** "Ada, Bram or Cora". */
export function listed(names: string[], conjunction: "and" | "or" = "and"): string {
  if (names.length < 2) return names.join("");
  const parts = { others: names.slice(0, -1).join(", "), last: names.at(-1) ?? "" };
  return say(conjunction === "and" ? "TRIALS.PuzzleText.and" : "TRIALS.PuzzleText.or", parts);
}
