// A crossword's options, what a try at its grid is asked for, and the finished puzzle.
import type { WordGrid } from "../../word-grid.js";
import type { CluedWord } from "../../words/index.js";

export const SIZE = { min: 4, max: 15 };

/** An .ipuz file's text, or either format's bytes, which a recipe holds as a data URL. */
export type CrosswordFile = string | ArrayBuffer | Uint8Array;

export interface CrosswordOptions {
  size?: number;
  words?: string | string[];
  file?: CrosswordFile;
  message?: string;
}

export interface GridRequest {
  size: number;
  /** The GM's words, all of which must go in. */
  own: CluedWord[];
  /** What the rest are taken from. */
  list: readonly CluedWord[];
  /** Letters that the grid must have. */
  needed: string;
}

export interface GridTry {
  /** Null if the try failed. */
  rows: string[] | null;
  /** Those of the GM's words that it found no room for. */
  left: string[];
}

export interface Crossword extends WordGrid {
  kind: "crossword";
  /** The answers that the GM gave, if it was built around any. */
  words?: string[];
  isFromFile?: boolean;
}
