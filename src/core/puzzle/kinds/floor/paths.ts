// Ways across a floor, from its south row to its north row. Tiles are numbered row by row, from the north-west.
import type { RollDie } from "../../../dice.js";
import { shuffled } from "../../../random.js";
import { range } from "../../lists.js";
import { type Search, shortestWay } from "../../mechanism/search.js";

export interface Size {
  columns: number;
  rows: number;
}

/** How many tiles are tried before a path of some length is given up. */
const EFFORT = 2000;

export function firstRow({ columns, rows }: Size): number[] {
  return range(columns).map((column) => (rows - 1) * columns + column);
}

export function neighbours({ columns, rows }: Size, tile: number, withCorners = false): number[] {
  const column = tile % columns;
  const sideways = [...(column > 0 ? [-1] : []), ...(column < columns - 1 ? [1] : [])];
  const corners = withCorners ? sideways.flatMap((side) => [side - columns, side + columns]) : [];
  return [-columns, ...sideways, columns, ...corners]
    .map((offset) => tile + offset)
    .filter((other) => other >= 0 && other < columns * rows);
}

/** A position is the tile that is stood on, and is empty before the first step. */
export function walkingOn(size: Size, tiles: number[], withCorners = false): Search<number> {
  return {
    start: [],
    stepsFrom: ([at]) =>
      (at === undefined ? firstRow(size) : neighbours(size, at, withCorners))
        .filter((tile) => tiles.includes(tile))
        .map((tile) => [tile, [tile]]),
  };
}

/** The shortest that keeps to those tiles. Null if they do not join the two rows. */
export function wayAcross(size: Size, tiles: number[], withCorners = false): number[] | null {
  return shortestWay(walkingOn(size, tiles, withCorners), ([at]) => at !== undefined && at < size.columns);
}

/** Of just that length, and never beside itself, so that it has no short cut. Null if none was found. */
export function windingPath(size: Size, length: number, rollDie: RollDie): number[] | null {
  let effort = EFFORT;
  const rowOf = (tile: number): number => Math.floor(tile / size.columns);
  const extend = (path: number[]): number[] | null => {
    const [last, left] = [path.at(-1), length - path.length];
    if (left === 0) return path;
    const fits = (tile: number): boolean =>
      rowOf(tile) < Math.min(left, size.rows - 1) &&
      (rowOf(tile) > 0 || left === 1) &&
      !path.includes(tile) &&
      neighbours(size, tile).every((other) => other === last || !path.includes(other));
    const onward = last === undefined ? firstRow(size) : neighbours(size, last).filter(fits);
    for (const tile of shuffled(onward, rollDie)) {
      const whole = effort-- > 0 && extend([...path, tile]);
      if (whole) return whole;
    }
    return null;
  };
  return length < size.rows ? null : extend([]);
}
