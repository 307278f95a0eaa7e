// A board's squares: rows of symbols, and a legend that says what each symbol is.
import * as v from "valibot";
import { say, saying } from "../messages.js";
import { fields, flag, identifier, list, oneOf, text, wholeNumber } from "../schema.js";
import { boardDcSchema } from "./dcs.js";

export const MAX_SIDE = 50;

/** A hold takes a check to leave, and ground does not. A rope leads down an impassable square, but not an empty one. */
export const SQUARE_KINDS = ["hold", "ground", "impassable", "empty"] as const;

/** What is drawn over a square. It changes no rule. */
export const COVERS = ["water", "plants"] as const;

export const squareSchema = fields({
  kind: v.optional(oneOf(SQUARE_KINDS), "hold"),
  /** Any one of these is rolled to leave it. */
  skills: v.optional(list(identifier, 1, 10), ["athletics"]),
  dc: v.optional(boardDcSchema, "moderate"),
  start: v.optional(flag, false),
  /** Whoever reaches it is across. */
  exit: v.optional(flag, false),
  /** There is no step between two named walls. */
  wall: v.optional(text(100), ""),
  /** A step between two named routes is a change of route. */
  route: v.optional(text(100), ""),
  colour: v.optional(v.pipe(text(7), v.regex(/^(#[\da-f]{6})?$/i, saying("TRIALS.Board.colourProblem"))), ""),
  /** How many feet one falls from it. Null leaves that to the board. */
  height: v.optional(v.nullable(wholeNumber(0, 5000)), null),
  label: v.optional(text(100), ""),
  cover: v.optional(v.nullable(oneOf(COVERS)), null),
});
export type Square = v.InferOutput<typeof squareSchema>;

export interface RouteGrid {
  rows: string[];
  legend: Record<string, Square>;
}

/** Counted from 0, from the top left. */
export interface GridPosition {
  column: number;
  row: number;
}

export interface GridSize {
  columns: number;
  rows: number;
}

export function newSquare(parts: Partial<Square> = {}): Square {
  return v.parse(squareSchema, parts);
}

export const EMPTY_SQUARE: Square = newSquare({ kind: "empty" });

/** Unless the legend says otherwise, this symbol is an empty square. */
const BLANK = ".";

export function sizeOf({ rows }: RouteGrid): GridSize {
  return { columns: rows[0]?.length ?? 0, rows: rows.length };
}

function faultOf(grid: RouteGrid): string | undefined {
  const { columns, rows } = sizeOf(grid);
  if (columns > MAX_SIDE || rows > MAX_SIDE) {
    return say("TRIALS.Board.gridTooLarge", { most: MAX_SIDE, columns, rows });
  }
  if (columns === 0) return say("TRIALS.Board.gridEmpty");
  for (const [index, row] of grid.rows.entries()) {
    if (row.length !== columns)
      return say("TRIALS.Board.gridUneven", { count: row.length, row: index + 1, columns });
    const unknown = row.split("").find((symbol) => symbol !== BLANK && !grid.legend[symbol]);
    if (unknown !== undefined) return say("TRIALS.Board.gridSymbol", { symbol: unknown, row: index + 1 });
  }
  return undefined;
}

const symbolSchema = v.pipe(v.string(), v.length(1, saying("TRIALS.Board.symbolProblem")));

export const gridSchema = v.pipe(
  fields({
    rows: v.array(v.string(), saying("TRIALS.Board.rowsProblem")),
    legend: v.record(symbolSchema, squareSchema, saying("TRIALS.Problem.object")),
  }),
  v.check(
    (grid) => faultOf(grid) === undefined,
    ({ input }) => faultOf(input) ?? "",
  ),
);

/** Commands and views name a square by its number in reading order. */
export function idOf(grid: RouteGrid, { column, row }: GridPosition): number {
  return row * sizeOf(grid).columns + column;
}

export function positionOf(grid: RouteGrid, id: number): GridPosition {
  const { columns } = sizeOf(grid);
  return { column: id % columns, row: Math.floor(id / columns) };
}

export function allSquares(grid: RouteGrid): number[] {
  const { columns, rows } = sizeOf(grid);
  return Array.from({ length: columns * rows }, (_, id) => id);
}

export function squaresWhere({ rows, legend }: RouteGrid, matches: (square: Square) => boolean): number[] {
  const symbols = rows.join("");
  const found: number[] = [];
  for (let id = 0; id < symbols.length; id++)
    if (matches(legend[symbols.charAt(id)] ?? EMPTY_SQUARE)) found.push(id);
  return found;
}

/** Off the board, everything is empty. */
export function squareAt({ rows, legend }: RouteGrid, { column, row }: GridPosition): Square {
  return legend[rows[row]?.[column] ?? ""] ?? EMPTY_SQUARE;
}

const PLAIN_SYMBOLS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
/** The start of a run of printable characters that is long enough to give every square its own. */
const FIRST_SPARE_SYMBOL = 0x4e00;

/** Builds a grid from each of its squares. Squares that are alike share a symbol. */
export function gridOf({ columns, rows }: GridSize, squareFor: (spot: GridPosition) => Square): RouteGrid {
  const legend: RouteGrid["legend"] = {};
  const symbols = new Map([[keyOf(EMPTY_SQUARE), BLANK]]);
  const symbolOf = (square: Square): string => {
    const key = keyOf(square);
    const known = symbols.get(key);
    if (known) return known;
    const count = symbols.size - 1;
    const symbol = PLAIN_SYMBOLS[count] ?? String.fromCharCode(FIRST_SPARE_SYMBOL + count);
    symbols.set(key, symbol);
    legend[symbol] = square;
    return symbol;
  };
  const rowOf = (row: number): string =>
    Array.from({ length: columns }, (_, column) => symbolOf(squareFor({ column, row }))).join("");
  return { rows: Array.from({ length: rows }, (_, row) => rowOf(row)), legend };
}

const keys = new WeakMap<Square, string>();

function keyOf(square: Square): string {
  const key = keys.get(square) ?? JSON.stringify(square, Object.keys(EMPTY_SQUARE));
  keys.set(square, key);
  return key;
}

export function withSquare(grid: RouteGrid, { column, row }: GridPosition, square: Square): RouteGrid {
  const isPainted = (spot: GridPosition): boolean => spot.column === column && spot.row === row;
  return gridOf(sizeOf(grid), (spot) => (isPainted(spot) ? square : squareAt(grid, spot)));
}

/** Keeps the top left corner. New squares are empty. */
export function resized(grid: RouteGrid, size: GridSize): RouteGrid {
  return gridOf(size, (spot) => squareAt(grid, spot));
}
