// The boards that are filled in square by square.
import type {
  GridBoard,
  PassageBoard,
  PuzzleClue,
  PuzzleSquare,
  SymbolBoard,
} from "../../../core/puzzle/board.js";
import type { Glyph } from "../../../core/puzzle/glyph.js";
import type { Marks } from "../../../core/puzzle/kind.js";
import { isTypedAs } from "../../../core/puzzle/letters.js";
import { inRows, sum } from "../../../core/puzzle/lists.js";
import { entriesOf } from "../../../core/records.js";
import { localize } from "../../../text.js";
import { drawGlyph, type DrawnGlyph } from "./glyphs.js";

/** What has been written on a board, and whether more can be. */
export interface BoardMarks {
  marks: Marks;
  locked: ReadonlySet<string>;
  isLive: boolean;
  /** Begins the ids in a drawing. A board that is patched in place must keep its own. */
  scope?: string;
  /** For the GM: every clue, handed out or not. */
  allClues?: (string | null)[];
}

export function placeName(row: number, column: number): string {
  return localize("TRIALS.Puzzle.place", { row: row + 1, column: column + 1 });
}

export interface DrawnTile extends Omit<PuzzleSquare, "code">, Placing {
  code: DrawnGlyph | null;
  face: DrawnGlyph;
  isGiven: boolean;
  isLocked: boolean;
  isOpen: boolean;
}

/** What goes by where a square stands. */
interface Placing {
  name: string;
  across?: string;
  down?: string;
  takesSymbol?: boolean;
  endsWord?: boolean;
  endsBand?: boolean;
}

/** A large board keeps its squares from one move to the next, and most of them are drawn as they were. */
const lastDrawn = new WeakMap<PuzzleSquare, { shown: Glyph; tile: DrawnTile }>();

function tileOf(
  square: PuzzleSquare,
  { marks, locked, isLive }: BoardMarks,
  placing: () => Placing,
  face?: Glyph,
): DrawnTile {
  const { cell, printed } = square;
  const shown = printed ?? face ?? (cell === undefined ? "" : (marks[cell] ?? ""));
  const isLocked = cell !== undefined && locked.has(cell);
  const isOpen = isLive && cell !== undefined;
  const last = lastDrawn.get(square);
  if (last?.shown === shown && last.tile.isLocked === isLocked && last.tile.isOpen === isOpen)
    return last.tile;

  const code = square.code === undefined ? null : drawGlyph(square.code);
  const placed = placing();
  const name = [placed.name, code?.name].filter(Boolean).join(", ");
  const isGiven = printed !== undefined;
  const tile = { ...square, ...placed, code, name, face: drawGlyph(shown), isGiven, isLocked, isOpen };
  lastDrawn.set(square, { shown, tile });
  return tile;
}

export interface Paragraph {
  words: DrawnTile[][];
  squareCount: number;
}

/** In squares. A long message is cut up, at punctuation if it can be, so that the browser can pass over what is out of sight. */
const PARAGRAPH = { uncut: 300, least: 60, most: 150 };

function inParagraphs(words: DrawnTile[][]): Paragraph[] {
  const isLong = sum(words.map(({ length }) => length)) > PARAGRAPH.uncut;
  const paragraphs: Paragraph[] = [];
  let open: Paragraph | undefined;
  for (const word of words) {
    if (!open) paragraphs.push((open = { words: [], squareCount: 0 }));
    open.words.push(word);
    open.squareCount += word.length;
    const enough = word.at(-1)?.isGiven ? PARAGRAPH.least : PARAGRAPH.most;
    if (isLong && open.squareCount >= enough) open = undefined;
  }
  return paragraphs;
}

function paragraphsOf(words: PuzzleSquare[][], writing: BoardMarks): Paragraph[] {
  const drawn = words.map((squares, word) =>
    squares.map((square, letter) =>
      tileOf(square, writing, () => ({
        name: localize("TRIALS.Puzzle.letterOfWord", { word: word + 1, letter: letter + 1 }),
      })),
    ),
  );
  return inParagraphs(drawn);
}

export interface PassageContext {
  mirrored?: string;
  paragraphs: Paragraph[];
  entries: { label: string; text: string; tiles: DrawnTile[] }[];
}

export function passageContext(
  { words, entries, mirrored }: PassageBoard,
  writing: BoardMarks,
): PassageContext {
  return {
    mirrored,
    paragraphs: paragraphsOf(words, writing),
    entries: entries.map(({ label, text, squares }) => ({
      label,
      text,
      tiles: squares.map((square, letter) =>
        tileOf(square, writing, () => ({ name: `${label} ${letter + 1}: ${text}` })),
      ),
    })),
  };
}

interface DrawnPool {
  letters: { letter: string; isUsed: boolean }[];
}

const lastPools = new WeakMap<string[], { key: string; pool: DrawnPool }>();

/** A column's letters, with those that have been written in it struck off. */
function poolOf(letters: string[], written: string[]): DrawnPool {
  const [key, last] = [written.join(), lastPools.get(letters)];
  if (last?.key === key) return last.pool;
  const left = [...written];
  const drawn = letters.map((letter) => {
    const index = left.findIndex((typed) => isTypedAs(typed, letter));
    return { letter, isUsed: index >= 0 && left.splice(index, 1).length > 0 };
  });
  const pool = { letters: drawn };
  lastPools.set(letters, { key, pool });
  return pool;
}

/** A row is cut into stretches this long, so that the browser can pass over those that are out of sight. */
const STRETCH = 20;

export interface GridContext extends Omit<GridBoard, "pools" | "spelled"> {
  columns?: number;
  tiles: (DrawnTile | { isGap: true })[][];
  pools?: DrawnPool[][];
  clueLists: { way: string; label: string; clues?: (PuzzleClue & { first?: string; length: number })[] }[];
  spelled?: Paragraph[];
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
      inRows(
        squares.map((square, column) => {
          if (!square) return { isGap: true as const };
          return tileOf(square, writing, () => ({ name: placeName(row, column), ...wordsAt(row, column) }));
        }),
        STRETCH,
      ),
    ),
    pools:
      pools &&
      inRows(
        pools.map((letters, column) => poolOf(letters, writtenIn(column))),
        STRETCH,
      ),
    clueLists: entriesOf({ across, down })
      .filter(([, clues]) => clues?.length)
      .map(([way, clues]) => ({
        way,
        label: localize(`TRIALS.ClueWay.${way}`),
        clues: clues?.map((clue) => ({ ...clue, first: clue.cells[0], length: clue.cells.length })),
      })),
    spelled: board.spelled && paragraphsOf(board.spelled, writing),
  };
}

export interface SymbolsContext {
  clue?: string;
  tiles: DrawnTile[];
  palette: { value: number; face: DrawnGlyph; key: string }[];
  columns: number;
}

export function symbolsContext(
  { rows, box, symbols, clue }: SymbolBoard,
  writing: BoardMarks,
): SymbolsContext {
  const tiles = rows.flatMap((squares, row) =>
    squares.map((square, column) => {
      const placing = (): Placing => ({
        name: placeName(row, column),
        takesSymbol: true,
        endsWord: (column + 1) % box.columns === 0,
        endsBand: (row + 1) % box.rows === 0,
      });
      return tileOf(square, writing, placing, symbols[Number(writing.marks[square.cell ?? ""]) - 1]);
    }),
  );
  const palette = symbols.map((symbol, index) => ({
    value: index + 1,
    face: drawGlyph(symbol),
    key: typeof symbol === "string" ? symbol : String(index + 1),
  }));
  return { clue, tiles, palette, columns: symbols.length };
}
