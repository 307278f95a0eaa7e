// A crossword that the GM already has, in a file.
import type { RollDie } from "../../../dice.js";
import { say } from "../../../messages.js";
import { readText } from "../../input.js";
import { capitals, charactersOf } from "../../letters.js";
import { listed } from "../../lists.js";
import { BLOCK, type Slot, slotsOf } from "../../slots.js";
import { faultsOfGrid, nameOf, readShadedMessage, refuseUnspellable, shade } from "../../word-grid.js";
import { readFile, refuse } from "./formats.js";
import type { Crossword, CrosswordFile, CrosswordOptions } from "./puzzle.js";

const LONGEST_SIDE = 30;
const MOST_NAMED = 5;

function rowsOf(squares: string[][]): string[] {
  if (Math.max(squares.length, squares[0]?.length ?? 0) > LONGEST_SIDE)
    refuse(say("TRIALS.PuzzleRefusal.largeCrossword", { most: LONGEST_SIDE }));
  const letterAt = (square: string, row: number, column: number): string => {
    const [letter, place] = [capitals(square.trim()), { row: row + 1, column: column + 1 }];
    if (charactersOf(letter).length > 1)
      refuse(say("TRIALS.PuzzleRefusal.rebus", { ...place, letters: letter }));
    if (letter !== BLOCK && !/^[\p{L}\p{N}]/u.test(letter))
      refuse(say("TRIALS.PuzzleRefusal.noAnswerInFile", place));
    return letter;
  };
  return squares.map((line, row) => line.map((square, column) => letterAt(square, row, column)).join(""));
}

/** On one line, and without the answer's length, which the board adds. */
function tidyClue(text: string, { squares }: Slot): string {
  const clue = readText("file", text.replace(/[\s\p{Cc}]+/gu, " "));
  return clue.replace(new RegExp(` \\(${squares.length}\\)$`), "");
}

export async function fromFile(
  file: CrosswordFile,
  options: CrosswordOptions,
  rollDie: RollDie,
): Promise<Crossword> {
  if (options.words !== undefined || options.size !== undefined)
    refuse(say("TRIALS.PuzzleRefusal.fileAndWords"));
  const message = readShadedMessage(options.message);
  const contents = await readFile(file);
  const rows = rowsOf(contents.squares);
  const [fault] = faultsOfGrid({ rows, clues: [], message: "", shaded: [] });
  if (fault) refuse(fault);

  const slots = slotsOf(rows);
  const clues = slots.map((slot) => tidyClue(contents.clueFor(slot, slots) ?? "", slot));
  const unclued = slots.filter((_, index) => clues[index] === "").map(nameOf);
  if (unclued.length > 0)
    refuse(say("TRIALS.PuzzleRefusal.noClueInFile", { slots: listed(unclued.slice(0, MOST_NAMED), "or") }));
  if (contents.clueCount > slots.length)
    refuse(say("TRIALS.PuzzleRefusal.spareCluesInFile", { clues: contents.clueCount, words: slots.length }));
  refuseUnspellable(rows, message);
  return { kind: "crossword", rows, clues, message, shaded: shade(rows, message, rollDie), isFromFile: true };
}

/** The text of an .ipuz file that would be read as this grid and these clues. */
export function ipuzOf({ rows, clues }: Crossword): string {
  const [solution, slots] = [rows.map(charactersOf), slotsOf(rows)];
  const escaped = clues.map((clue) => clue.replaceAll("&", "&amp;").replaceAll("<", "&lt;"));
  const listFor = (way: Slot["way"]): unknown[] =>
    slots.flatMap((slot, index) => (slot.way === way ? [[slot.number, escaped[index] ?? ""]] : []));
  return JSON.stringify({
    kind: ["http://ipuz.org/crossword#1"],
    dimensions: { width: solution[0]?.length, height: solution.length },
    puzzle: solution.map((row) => row.map((square) => (square === BLOCK ? BLOCK : 0))),
    solution,
    clues: { Across: listFor("across"), Down: listFor("down") },
  });
}
