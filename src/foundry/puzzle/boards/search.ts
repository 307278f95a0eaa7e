import type { Point } from "../../../core/geometry/points.js";
import type { SearchBoard } from "../../../core/puzzle/board.js";
import { placeName } from "./tiles.js";

/** The middle of a square, in squares from the grid's corner. */
export function centreOf(square: number, columns: number): Point {
  return { x: (square % columns) + 0.5, y: Math.floor(square / columns) + 0.5 };
}

export interface SearchContext extends Omit<SearchBoard, "found" | "circled"> {
  columns: number;
  height: number;
  letters: { letter: string; square: number; name: string }[][];
  found: { from: Point; to: Point }[];
  circled: Point[];
}

export function searchContext(board: SearchBoard): SearchContext {
  const columns = board.rows[0]?.length ?? 1;
  return {
    ...board,
    columns,
    height: board.rows.length,
    letters: board.rows.map((letters, row) =>
      letters.map((letter, column) => ({
        letter,
        square: row * columns + column,
        name: `${letter}, ${placeName(row, column)}`,
      })),
    ),
    found: board.found.map(({ from, to }) => ({ from: centreOf(from, columns), to: centreOf(to, columns) })),
    circled: board.circled.map((square) => centreOf(square, columns)),
  };
}
