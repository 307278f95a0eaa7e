// Unfolds the stock grids.
import { range } from "../../lists.js";
import { TOP_HALVES } from "./stock-grids.js";

function mirrored(row: string): string {
  return [...row].reverse().join("");
}

function transposed(rows: string[]): string[] {
  return range(rows.length).map((column) => rows.map((row) => row[column]).join(""));
}

/** Rows of "." and "#": each stock grid of that size, and its reflections. */
export function patternsOf(size: number): string[][] {
  return (TOP_HALVES[size] ?? []).flatMap((half) => {
    const top = half.split(" ");
    const rows = [
      ...top,
      ...top
        .slice(0, Math.floor(size / 2))
        .map(mirrored)
        .reverse(),
    ];
    return [rows, transposed(rows)].flatMap((one) => [one, one.map(mirrored)]);
  });
}
