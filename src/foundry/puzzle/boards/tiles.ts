// The boards that are filled in square by square.
import type {
  Glyph,
  GridBoard,
  PassageBoard,
  PuzzleClue,
  PuzzleSquare,
  SymbolBoard,
} from "../../../core/puzzle/board.js";
import type { Marks } from "../../../core/puzzle/kind.js";
import { isTypedAs } from "../../../core/puzzle/letters.js";
import { entriesOf } from "../../../core/records.js";
import { localize } from "../../../text.js";
import { drawGlyph, type DrawnGlyph } from "./glyphs.js";

/** What has been written on a board, and whether more can be. */
export interface BoardMarks {
  marks: Marks;
  locked: string[];
  isLive: boolean;
  /** Begins the ids in a drawing. A board that is patched in place must keep its own. */
  scope?: string;
  /** For the GM: every clue, handed out or not. */
  allClues?: (string | null)[];
}

export function placeName(row: number, column: number): string {
  return localize("TRIALS.Puzzle.place", { row: row + 1, column: column + 1 });
}

interface DrawnTile extends Omit<PuzzleSquare, "code"> {
  code: DrawnGlyph | null;
  name: string;
  face: DrawnGlyph;
  isGiven: boolean;
  isLocked: boolean;
  isOpen: boolean;
}

function tileOf(
  square: PuzzleSquare,
  { marks, locked, isLive }: BoardMarks,
  name: string,
  face?: Glyph,
): DrawnTile {
  const { cell, printed } = square;
  const shown = printed ?? face ?? (cell === undefined ? "" : (marks[cell] ?? ""));
  const code = square.code === undefined ? null : drawGlyph(square.code);
  return {
    ...square,
    code,
    name: [name, code?.name].filter(Boolean).join(", "),
    face: drawGlyph(shown),
    isGiven: printed !== undefined,
    isLocked: cell !== undefined && locked.includes(cell),
    isOpen: isLive && cell !== undefined,
  };
}

function wordsOf(words: PuzzleSquare[][], writing: BoardMarks): DrawnTile[][] {
  return words.map((squares, word) =>
    squares.map((square, letter) =>
      tileOf(square, writing, localize("TRIALS.Puzzle.letterOfWord", { word: word + 1, letter: letter + 1 })),
    ),
  );
}

export interface PassageContext {
  mirrored?: string;
  words: DrawnTile[][];
  entries: { label: string; text: string; tiles: DrawnTile[] }[];
}

export function passageContext(
  { words, entries, mirrored }: PassageBoard,
  writing: BoardMarks,
): PassageContext {
  return {
    mirrored,
    words: wordsOf(words, writing),
    entries: entries.map(({ label, text, squares }) => ({
      label,
      text,
      tiles: squares.map((square, letter) => tileOf(square, writing, `${label} ${letter + 1}: ${text}`)),
    })),
  };
}

/** A column's letters, with those that have been written in it struck off. */
function poolOf(letters: string[], written: string[]): { letter: string; isUsed: boolean }[] {
  const left = [...written];
  return letters.map((letter) => {
    const index = left.findIndex((typed) => isTypedAs(typed, letter));
    return { letter, isUsed: index >= 0 && left.splice(index, 1).length > 0 };
  });
}

export interface GridContext extends Omit<GridBoard, "pools" | "spelled"> {
  columns?: number;
  tiles: (Partial<DrawnTile> & { isGap?: boolean; across?: string; down?: string })[];
  pools?: { letter: string; isUsed: boolean }[][];
  clueLists: { way: string; label: string; clues?: (PuzzleClue & { first?: string; length: number })[] }[];
  spelled?: DrawnTile[][];
}

export function gridContext(board: GridBoard, writing: BoardMarks): GridContext {
  const { rows, pools, across, down } = board;
  /** A word is known by its first cell. */
  function wordAt(row: number, column: number, way: { down: number; right: number }): string | undefined {
    if (rows[row - way.down]?.[column - way.right]) {
      let [y, x] = [row, column];
      while (rows[y - way.down]?.[x - way.right]) [y, x] = [y - way.down, x - way.right];
      return rows[y]?.[x]?.cell;
    }
    return rows[row + way.down]?.[column + way.right] ? rows[row]?.[column]?.cell : undefined;
  }
  const wordsAt = (row: number, column: number): { across?: string; down?: string } =>
    pools
      ? {}
      : {
          across: wordAt(row, column, { down: 0, right: 1 }),
          down: wordAt(row, column, { down: 1, right: 0 }),
        };
  const writtenIn = (column: number): string[] =>
    rows.map((row) => writing.marks[row[column]?.cell ?? ""] ?? "");

  return {
    ...board,
    columns: rows[0]?.length,
    tiles: rows.flatMap((squares, row) =>
      squares.map((square, column) => {
        if (!square) return { isGap: true };
        return { ...tileOf(square, writing, placeName(row, column)), ...wordsAt(row, column) };
      }),
    ),
    pools: pools?.map((letters, column) => poolOf(letters, writtenIn(column))),
    clueLists: entriesOf({ across, down })
      .filter(([, clues]) => clues?.length)
      .map(([way, clues]) => ({
        way,
        label: localize(`TRIALS.ClueWay.${way}`),
        clues: clues?.map((clue) => ({ ...clue, first: clue.cells[0], length: clue.cells.length })),
      })),
    spelled: board.spelled && wordsOf(board.spelled, writing),
  };
}

export interface SymbolsContext {
  clue?: string;
  tiles: (DrawnTile & { takesSymbol: boolean; endsBand: boolean })[];
  palette: { value: number; face: DrawnGlyph; key: string }[];
  columns: number;
}

export function symbolsContext(
  { rows, box, symbols, clue }: SymbolBoard,
  writing: BoardMarks,
): SymbolsContext {
  const tiles = rows.flatMap((squares, row) =>
    squares.map((square, column) => ({
      ...tileOf(
        square,
        writing,
        placeName(row, column),
        symbols[Number(writing.marks[square.cell ?? ""]) - 1],
      ),
      takesSymbol: true,
      endsWord: (column + 1) % box.columns === 0,
      endsBand: (row + 1) % box.rows === 0,
    })),
  );
  const palette = symbols.map((symbol, index) => ({
    value: index + 1,
    face: drawGlyph(symbol),
    key: typeof symbol === "string" ? symbol : String(index + 1),
  }));
  return { clue, tiles, palette, columns: symbols.length };
}
