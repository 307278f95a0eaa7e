// A layout is a grid with a character for each square. The maker paints it, and files and macros write it.
import { say } from "../../messages.js";
import { PuzzleError } from "../errors.js";
import { readText } from "../input.js";
import { inRows } from "../lists.js";
import type { Place } from "../mechanism-board.js";

export const EMPTY = ".";

export type BrushId =
  "empty" | "dark" | "lit" | "safe" | "unsafe" | "mirror" | "fixedMirror" | "lamp" | "mark" | "block";

/** Something that can stand on a square. */
export interface Brush {
  id: BrushId;
  /** One for each way that it can be turned. */
  characters: string;
  /** Whether a layout has only one. */
  isSingle?: boolean;
}

export interface LayoutFormat {
  brushes: Brush[];
  /** Other ways of writing a character. */
  aliases: Record<string, string>;
  mostSide: number;
}

/** Its squares are numbered row by row, from 0. */
export interface Layout {
  columns: number;
  squares: string[];
}

const EMPTY_ALIASES = /[-_·–—⬜□]/gu;

export function placeOf(square: number, columns: number): Place {
  return { column: square % columns, row: Math.floor(square / columns) };
}

/** "row 2, column 3". */
export function placeName({ column, row }: Place): string {
  return say("TRIALS.Puzzle.place", { row: row + 1, column: column + 1 });
}

export function writeLayout({ columns, squares }: Layout): string {
  return inRows(squares, columns)
    .map((row) => row.join(""))
    .join("\n");
}

function rowsIn(option: string, input: string | string[]): string[][] {
  const text = [input].flat().join("\n");
  // A spreadsheet gives nothing at all for an empty cell.
  const filled = text.replace(/^.*\t.*$/gm, (line) => (/\S/.test(line) ? filledCells(line) : line));
  return readText(option, filled.replace(/^\s*```.*$/gm, ""))
    .replaceAll("…", "...")
    .replace(EMPTY_ALIASES, EMPTY)
    .split(/[\n;]/)
    .map((line) => [...line.replace(/[\s|,"]|\ufe0f/g, "")])
    .filter((row) => row.length > 0);
}

function filledCells(line: string): string {
  const cells = line.split("\t").map((cell) => cell.trim());
  // A cell of several characters is a whole row, and its tab is only an indent.
  return cells.some((cell) => cell.length > 1) ? line : cells.map((cell) => cell || EMPTY).join("");
}

/** A short row is filled out with empty squares. */
export function readLayout(option: string, input: string | string[], format: LayoutFormat): Layout {
  const rows = rowsIn(option, input);
  const columns = Math.max(0, ...rows.map((row) => row.length));
  if (columns === 0) throw new PuzzleError(option, say("TRIALS.PuzzleRefusal.emptyLayout"));
  if (Math.max(columns, rows.length) > format.mostSide) {
    const size = { columns, rows: rows.length, most: format.mostSide };
    throw new PuzzleError(option, say("TRIALS.PuzzleRefusal.largeLayout", size));
  }
  const known = format.brushes.flatMap(({ characters }) => [...characters]);
  const typed = rows.flatMap((row) => [...row, ...EMPTY.repeat(columns - row.length)]);
  const squares = typed.map((stray, square) => {
    const lower = stray.toLowerCase();
    const character = format.aliases[lower] ?? known.find((one) => one.toLowerCase() === lower);
    if (character) return character;
    const values = { stray, place: placeName(placeOf(square, columns)), known: known.join(" ") };
    throw new PuzzleError(option, say("TRIALS.PuzzleRefusal.straySquare", values));
  });
  return { columns, squares };
}

/** The numbers of the squares that hold any of those characters. */
export function squaresWith({ squares }: Layout, characters: string): number[] {
  return squares.flatMap((character, square) => (characters.includes(character) ? [square] : []));
}
