// Reads .ipuz and .puz files through a library, which loads only when there is one to read.
import type { IpuzPuzzle, PuzPuzzle } from "@xwordly/xword-parser";
import { withoutHtml } from "../../../html.js";
import { say } from "../../../messages.js";
import { PuzzleError } from "../../errors.js";
import { BLOCK, type Slot } from "../../slots.js";
import type { CrosswordFile } from "./puzzle.js";

// Browsers, workers and Node all have these, though the core's typings do not.
declare const atob: (base64: string) => string;
declare const TextDecoder: new (encoding: string) => { decode(bytes: Uint8Array): string };

export interface FileContents {
  /** What goes in each square: `BLOCK`, or empty where the file does not say. */
  squares: string[][];
  clueCount: number;
  clueFor(slot: Slot, slots: Slot[]): string | undefined;
}

const MOST_KILOBYTES = 300;
const PUZ_MARK = "ACROSS&DOWN";
const DATA_URL = /^data:[^,]*;base64,/;

export function refuse(message: string): never {
  throw new PuzzleError("file", message);
}

function bytesOf(latin1: string): Uint8Array {
  return Uint8Array.from(latin1, (character) => character.charCodeAt(0));
}

/** The library reads every .puz as Latin-1, but older ones are in Windows' encoding and newer ones in UTF-8. */
function decoded(latin1: string): string {
  const text = new TextDecoder("utf-8").decode(bytesOf(latin1));
  return text.includes("\uFFFD") ? new TextDecoder("windows-1252").decode(bytesOf(latin1)) : text;
}

function fromPuz({ grid, across, down, isScrambled, rebusTable }: PuzPuzzle): FileContents {
  if (isScrambled) refuse(say("TRIALS.PuzzleRefusal.lockedFile"));
  // The file has its clues by number, with across before down. The library deals them out as if all those across came first.
  const clues = [...across, ...down].map(({ text }) => decoded(text));
  return {
    squares: grid.map((row) =>
      row.map(({ isBlack, solution, rebusKey }) =>
        isBlack ? BLOCK : (rebusTable?.get(rebusKey ?? -1) ?? solution ?? ""),
      ),
    ),
    clueCount: clues.length,
    clueFor: (slot, slots) => clues[slots.toSorted((one, other) => one.number - other.number).indexOf(slot)],
  };
}

function fromIpuz({ puzzle, solution, clues, block = BLOCK }: IpuzPuzzle): FileContents {
  const cells = puzzle.flat();
  if (cells.some(({ style }) => style?.barred)) refuse(say("TRIALS.PuzzleRefusal.barredFile"));
  const squareAt = (row: number, column: number): string => {
    // A solution's square is a letter, or an object that holds one.
    const given = solution?.[row]?.[column] as string | number | { value?: string } | null | undefined;
    const value = String((typeof given === "object" ? given?.value : given) ?? "");
    return value === block || puzzle[row]?.[column]?.type !== "normal" ? BLOCK : value;
  };
  // A list's name may have a label after a colon.
  const listFor = (way: Slot["way"]): IpuzPuzzle["clues"][string] =>
    Object.entries(clues).find(([name]) => name.toLowerCase().split(":")[0] === way)?.[1] ?? [];
  return {
    squares: puzzle.map((cellsInRow, row) => cellsInRow.map((_, column) => squareAt(row, column))),
    clueCount: Object.values(clues).flat().length,
    clueFor({ way, number, squares: [first = 0] }) {
      const label = parseInt(String(cells[first]?.number ?? number));
      const clue = listFor(way).find((one) => parseInt(String(one.number)) === label);
      return clue && withoutHtml(String(clue.text ?? ""));
    },
  };
}

function refuseLargeFile(bytes: number): void {
  if (bytes > MOST_KILOBYTES * 1024) refuse(say("TRIALS.PuzzleRefusal.largeFile", { most: MOST_KILOBYTES }));
}

function contentsOf(file: CrosswordFile): string | Uint8Array {
  if (typeof file !== "string") return new Uint8Array(file);
  return DATA_URL.test(file) ? bytesOf(atob(file.replace(DATA_URL, ""))) : file;
}

export async function readFile(file: CrosswordFile): Promise<FileContents> {
  const { parseIpuz, parsePuz, UnsupportedPuzzleTypeError } = await import("@xwordly/xword-parser");
  try {
    const contents = contentsOf(file);
    refuseLargeFile(contents.length);
    const text = typeof contents === "string" ? contents : new TextDecoder("utf-8").decode(contents);
    if (text.includes(`${PUZ_MARK}\0`))
      return typeof contents === "string"
        ? refuse(say("TRIALS.PuzzleRefusal.puzAsText"))
        : fromPuz(parsePuz(contents));
    if (text.includes("\uFFFD") && /i\0?p\0?u\0?z/.test(text))
      refuse(say("TRIALS.PuzzleRefusal.fileEncoding"));
    if (!/^\s*(?:ipuz\(\s*)?\{/.test(text)) refuse(say("TRIALS.PuzzleRefusal.otherFile"));
    return fromIpuz(parseIpuz(text));
  } catch (error) {
    if (error instanceof PuzzleError) throw error;
    if (error instanceof UnsupportedPuzzleTypeError) refuse(say("TRIALS.PuzzleRefusal.otherPuzzleInFile"));
    return refuse(
      say("TRIALS.PuzzleRefusal.damagedFile", { cause: error instanceof Error ? error.message : "" }),
    );
  }
}
