// What players see of a puzzle. A kind describes its board in these terms, and the interface draws it.
import type { MazeDirection } from "./directions.js";
import type { Glyph } from "./glyph.js";
import type { MechanismBoard } from "./mechanism-board.js";

export interface PuzzleSquare {
  /** Where players write. Squares with the same cell share their letter. */
  cell?: string;
  /** What stands there from the start. */
  printed?: Glyph;
  /** A small number in its corner. */
  label?: string;
  /** The cipher's symbol, drawn beneath it. */
  code?: Glyph;
  isShaded?: boolean;
  endsWord?: boolean;
}

export interface PuzzleClue {
  label: string;
  text: string;
  cells: string[];
}

/** Lines to read, and an answer to type. */
export interface RiddleBoard {
  type: "riddle";
  lines: string[];
}

/** A message in a square for each letter, which wraps between its words. */
export interface PassageBoard {
  type: "passage";
  /** Text to draw as a mirror would show it. */
  mirrored?: string;
  words: PuzzleSquare[][];
  /** Clued words, whose squares share their cells with the message. */
  entries: { label: string; text: string; squares: PuzzleSquare[] }[];
}

export interface GridBoard {
  type: "grid";
  rows: (PuzzleSquare | null)[][];
  /** How a place with no square is drawn. */
  gaps: "black" | "blank";
  /** The letters to be put in order, for each column. */
  pools?: string[][];
  across?: PuzzleClue[];
  down?: PuzzleClue[];
  /** The words to be fitted, where there are no clues. */
  words?: string[];
  /** A message that the shaded squares spell, word by word. It shares their cells. */
  spelled?: PuzzleSquare[][];
}

/** A cell holds the number of a symbol, from "1". */
export interface SymbolBoard {
  type: "symbols";
  rows: PuzzleSquare[][];
  box: { columns: number; rows: number };
  symbols: Glyph[];
  clue?: string;
}

/** Its squares are numbered row by row, from 0. */
export interface SearchBoard {
  type: "search";
  rows: string[][];
  theme: string;
  /** The text is null while it is not listed and not found. */
  words: { text: string | null; isFound: boolean }[];
  found: { from: number; to: number }[];
  /** How many of the leftover letters spell a message. */
  messageLength: number;
  /** Squares that a hint has pointed out. */
  circled: number[];
}

/** The cell for each pair of things is named by `linkCell`, and holds one of `TICKS`. */
export interface LogicBoard {
  type: "logic";
  story: string;
  categories: { name: string; things: string[] }[];
  /** Null for one that has not been handed out. */
  clues: (string | null)[];
  /** Given if one of these answers ends it, and the grid is only for notes. */
  question?: { text: string; answers: string[] };
}

export const TICKS = ["no", "yes"] as const;

/** A category's index, and a thing's within it. */
export type Thing = readonly [category: number, thing: number];

export function linkCell(one: Thing, other: Thing): string {
  const [first, second] = one[0] < other[0] ? [one, other] : [other, one];
  return `${first.join("-")}:${second.join("-")}`;
}

/** Its rooms are numbered row by row, from 0. */
export interface MazeBoard {
  type: "maze";
  columns: number;
  /** Null in the fog. `open` includes the way in at the entrance, and the way out at the exit. */
  rooms: ({ open: MazeDirection[]; isVisited: boolean } | null)[];
  at: number;
  entrance: number;
  /** Null in the fog. */
  exit: number | null;
  /** Rooms in order: a stretch that a hint has shown, or in the solution the whole way. */
  route: number[];
}

export type Board =
  | RiddleBoard
  | PassageBoard
  | GridBoard
  | SymbolBoard
  | SearchBoard
  | LogicBoard
  | MazeBoard
  | MechanismBoard;

export interface Room {
  column: number;
  row: number;
}

/** Measured in rooms. The way in is on the west side of its room, and the way out on the east. */
export interface FloorPlan {
  columns: number;
  rows: number;
  walls: [x1: number, y1: number, x2: number, y2: number][];
  entrance: Room;
  exit: Room;
  /** The deepest first. */
  deadEnds: Room[];
}
