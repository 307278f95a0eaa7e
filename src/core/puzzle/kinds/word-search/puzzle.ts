// A finished word search, as it is stored, and what can be wrong with one.
import * as v from "valibot";
import { say } from "../../../messages.js";
import { fields, flag, list, type Schema, wholeNumber } from "../../../schema.js";
import { MAX_WORDS, storedText, withoutJoiners } from "../../input.js";
import { charactersOf } from "../../letters.js";
import { listed, range } from "../../lists.js";
import type { Ends } from "./letter-grid.js";

export interface WordSearch {
  kind: "word-search";
  rows: string[];
  words: ({ text: string } & Ends)[];
  isListed: boolean;
  /** Shown with the list, or in its place. */
  theme: string;
  message: string;
  /** Whether the leftover letters spell the message. If not, the words are the message's own. */
  isInLeftovers: boolean;
  /** Whether the grid is the GM's own, which is kept when her words change. */
  isPasted?: boolean;
}

const square = wholeNumber(0, 9999);

export const puzzleSchema: Schema<WordSearch> = fields({
  kind: v.literal("word-search"),
  rows: list(storedText, 1, 100),
  words: list(fields({ text: storedText, from: square, to: square }), 1, MAX_WORDS),
  isListed: flag,
  theme: storedText,
  message: storedText,
  isInLeftovers: flag,
  isPasted: v.optional(flag),
});

/** Letters and digits take a square each. */
export function tilesOf(message: string): string[] {
  return charactersOf(message).filter((character) => /^[\p{L}\p{N}]/u.test(character));
}

/** Each word's tiles. An apostrophe or a hyphen joins a word, and so does a mark between digits. */
export function tilesByWord(message: string): string[][] {
  const words = message.match(/(?:[\p{L}\p{M}\p{N}']|-(?!-)|(?<=\d)[.,:](?=\d))+/gu) ?? [];
  return words.map(tilesOf);
}

/** Empty if the ends are not in a line. */
export function squaresBetween({ rows }: WordSearch, { from, to }: Ends): number[] {
  const width = charactersOf(rows[0] ?? "").length;
  const [right, down] = [(to % width) - (from % width), Math.floor(to / width) - Math.floor(from / width)];
  if (right !== 0 && down !== 0 && Math.abs(right) !== Math.abs(down)) return [];
  const step = Math.sign(down) * width + Math.sign(right);
  return range(Math.max(Math.abs(right), Math.abs(down)) + 1).map((place) => from + place * step);
}

export function lettersIn({ rows }: WordSearch, squares: number[]): string {
  const letters = rows.flatMap(charactersOf);
  return squares.map((at) => letters[at]).join("");
}

export function leftoversOf(puzzle: WordSearch): string[] {
  const used = new Set(puzzle.words.flatMap((word) => squaresBetween(puzzle, word)));
  return puzzle.rows.flatMap(charactersOf).filter((_, at) => !used.has(at));
}

export function validate(puzzle: WordSearch): string[] {
  const { rows, words, message, isInLeftovers } = puzzle;
  if (rows[0] === "" || new Set(rows.map((row) => charactersOf(row).length)).size !== 1)
    return [say("TRIALS.PuzzleFault.raggedRows")];
  const lost = words.filter(
    (word) => lettersIn(puzzle, squaresBetween(puzzle, word)) !== withoutJoiners(word.text),
  );
  if (lost.length > 0) return lost.map(({ text }) => say("TRIALS.PuzzleFault.wordLost", { word: text }));
  const isSpelled = !isInLeftovers || leftoversOf(puzzle).join("").startsWith(tilesOf(message).join(""));
  return isSpelled ? [] : [say("TRIALS.PuzzleFault.leftovers")];
}

export function notes(puzzle: WordSearch): string[] {
  const notes: string[] = [];
  const squares = puzzle.words.map((word) => squaresBetween(puzzle, word));
  for (const [index, { text }] of puzzle.words.entries()) {
    const isOuterWord = (others: number[], at: number): boolean =>
      at !== index && (squares[index] ?? []).every((one) => others.includes(one));
    const outerWord = puzzle.words[squares.findIndex(isOuterWord)];
    if (outerWord) notes.push(say("TRIALS.PuzzleNote.within", { word: text, outerWord: outerWord.text }));
  }
  if (puzzle.isInLeftovers && leftoversOf(puzzle).length > tilesOf(puzzle.message).length)
    notes.push(say("TRIALS.PuzzleNote.filler"));
  const single = tilesByWord(puzzle.message).filter((word) => word.length === 1);
  if (!puzzle.isInLeftovers && single.length > 0)
    notes.push(say("TRIALS.PuzzleNote.singleLetters", { letters: listed([...new Set(single.flat())]) }));
  return notes;
}
