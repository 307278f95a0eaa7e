// What crosswords and crisscrosses share: a grid of crossing words, with clues and perhaps a shaded message.
import type { RollDie } from "../dice.js";
import { say } from "../messages.js";
import { shuffled } from "../random.js";
import { list, wholeNumber } from "../schema.js";
import * as v from "valibot";
import type { PuzzleClue, GridBoard, PuzzleSquare } from "./board.js";
import { PuzzleError } from "./errors.js";
import { cellsAmiss, reveal } from "./fill-in.js";
import { isAsRead, MAX_CHARACTERS, readMessage, storedText } from "./input.js";
import type { Hint, Marks, EditableText } from "./kind.js";
import { charactersOf, lettersOf, plain } from "./letters.js";
import { bestOf, listed } from "./lists.js";
import { notesOnWithheld, passageOf, refuseNonLetters, WITHHELD } from "./passage.js";
import { BLOCK, type Slot, slotsOf } from "./slots.js";

export interface WordGrid {
  /** The filled grid, with "#" for a block. Its squares are numbered row by row, from 0. */
  rows: string[];
  /** One for each of `slotsOf`: across and then down. */
  clues: string[];
  message: string;
  /** The square that gives each letter of the message. Format 1 has null where the grid lacks the letter. */
  shaded: (number | null)[];
}

export const wordGridFields = {
  rows: list(storedText, 1, MAX_CHARACTERS),
  clues: list(storedText, 0, MAX_CHARACTERS),
  message: storedText,
  shaded: list(v.nullable(wholeNumber(0, MAX_CHARACTERS ** 2)), 0, MAX_CHARACTERS),
};

function squaresOf({ rows }: Pick<WordGrid, "rows">): string[] {
  return rows.flatMap(charactersOf);
}

/** Empty where there is none. */
export function readShadedMessage(input: string | undefined): string {
  const message = input === undefined ? "" : readMessage(input);
  refuseNonLetters(message);
  return message;
}

/** The letters of a message that none of these texts has, each once. An accent makes no difference. */
export function lackedBy(texts: string[], message: string): string[] {
  const had = new Set(lettersOf(texts.join("")).map(plain));
  return [...new Set(lettersOf(message))].filter((letter) => !had.has(plain(letter)));
}

export function refuseUnspellable(texts: string[], message: string): void {
  const lacking = lackedBy(texts, message);
  if (lacking.length > 0)
    throw new PuzzleError(
      "message",
      say("TRIALS.PuzzleRefusal.cannotSpell", { letters: listed(lacking, "or") }),
    );
}

/** The grid must have every letter. A square gives a second one only when no fresh square has that letter. */
export function shade(rows: string[], message: string, rollDie: RollDie): WordGrid["shaded"] {
  const squares = shuffled([...squaresOf({ rows }).entries()], rollDie);
  const used = new Set<number | null>();
  return lettersOf(message).map((letter) => {
    const fitting = squares.filter(([, one]) => plain(one) === plain(letter)).map(([square]) => square);
    const square = fitting.find((one) => !used.has(one)) ?? fitting[0] ?? null;
    used.add(square);
    return square;
  });
}

export function notes({ message, shaded }: WordGrid): string[] {
  return notesOnWithheld(message, [
    ...new Set(lettersOf(message).filter((_, place) => shaded[place] === null)),
  ]);
}

function spellsMessage(grid: WordGrid): boolean {
  const [squares, letters] = [squaresOf(grid), lettersOf(grid.message)];
  const gives = (square: number | null, place: number): boolean =>
    square === null || plain(squares[square] ?? "") === plain(letters[place] ?? BLOCK);
  return grid.shaded.length === letters.length && grid.shaded.every(gives);
}

/** A new message is shaded in the same grid, which keeps its clues, if that has the letters. */
export function afterEdit<Grid extends WordGrid>(grid: Grid, rollDie: RollDie): Grid | null {
  if (spellsMessage(grid) && isAsRead(grid.message)) return grid;
  const message = readShadedMessage(grid.message || undefined);
  if (lackedBy(grid.rows, message).length > 0) return null;
  return { ...grid, message, shaded: shade(grid.rows, message, rollDie) };
}

export function faultsOfGrid(grid: WordGrid): string[] {
  if (new Set(grid.rows.map((row) => charactersOf(row).length)).size !== 1)
    return [say("TRIALS.PuzzleFault.raggedRows")];
  const [slots, squares] = [slotsOf(grid.rows), squaresOf(grid)];
  const covered = new Set(slots.flatMap((slot) => slot.squares));
  if (slots.length === 0 || squares.some((letter, square) => letter !== BLOCK && !covered.has(square)))
    return [say("TRIALS.PuzzleFault.looseLetter")];
  return spellsMessage(grid) ? [] : [say("TRIALS.PuzzleFault.shading")];
}

export function faultsOfClues({ rows, clues }: WordGrid): string[] {
  return slotsOf(rows).flatMap((slot, index) =>
    clues[index]?.trim() ? [] : [say("TRIALS.PuzzleFault.noClue", { answer: slot.answer })],
  );
}

export function nameOf({ number, way }: Slot): string {
  return say(way === "across" ? "TRIALS.PuzzleText.across" : "TRIALS.PuzzleText.down", { number });
}

export function wording({ rows, clues }: WordGrid): EditableText[] {
  return slotsOf(rows)
    .slice(0, clues.length)
    .map((slot, index) => ({ path: `clues.${index}`, caption: `${nameOf(slot)}: ${slot.answer}` }));
}

/** A cell is named by the number of its square. */
export function solution(grid: WordGrid): Marks {
  return Object.fromEntries([...squaresOf(grid).entries()].filter(([, letter]) => letter !== BLOCK));
}

/** The word that the table is furthest from. */
export function hint(grid: WordGrid, marks: Marks): Hint | null {
  const answers = solution(grid);
  const amiss = new Set(cellsAmiss(answers, marks).map(Number));
  const slot = bestOf(
    slotsOf(grid.rows),
    ({ squares }) => squares.filter((square) => amiss.has(square)).length,
  );
  if (!slot || amiss.size === 0) return null;
  return {
    text: say("TRIALS.PuzzleHint.slotIs", { slot: nameOf(slot), word: slot.answer }),
    marks: reveal(answers, slot.squares.map(String)),
  };
}

export function board(grid: WordGrid, gaps: GridBoard["gaps"]): GridBoard {
  const slots = slotsOf(grid.rows);
  const numbers = new Map(slots.map(({ squares, number }) => [squares[0], String(number)]));
  // Shaded squares are numbered in reading order, which tells nothing of the message.
  const shaded = [...new Set(grid.shaded.filter((square) => square !== null))].sort(
    (one, other) => one - other,
  );
  const shading = (square: number): PuzzleSquare =>
    shaded.includes(square) ? { isShaded: true, code: String(shaded.indexOf(square) + 1) } : {};
  const cluesFor = (way: Slot["way"]): PuzzleClue[] =>
    slots.flatMap((slot, index) =>
      slot.way === way
        ? [{ label: String(slot.number), text: grid.clues[index] ?? "", cells: slot.squares.map(String) }]
        : [],
    );

  const rows = grid.rows.map(charactersOf).map((letters, row) =>
    letters.map((letter, column): PuzzleSquare | null => {
      const square = row * letters.length + column;
      return letter === BLOCK
        ? null
        : { cell: String(square), label: numbers.get(square), ...shading(square) };
    }),
  );
  const spelled = passageOf(grid.message, (_letter, place) => {
    const square = grid.shaded[place] ?? null;
    return square === null ? WITHHELD : { cell: String(square), ...shading(square) };
  });
  return {
    type: "grid",
    rows,
    gaps,
    ...(grid.clues.length > 0 && { across: cluesFor("across"), down: cluesFor("down") }),
    ...(grid.message !== "" && { spelled }),
  };
}
