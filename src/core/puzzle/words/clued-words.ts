// Reads words that may each have a clue: "RAVEN: a bird of ill omen".
import { say } from "../../messages.js";
import { PuzzleError } from "../errors.js";
import { readLines, readWords, tidy, type Word } from "../input.js";
import { listed } from "../lists.js";
import type { CluedWord } from "./index.js";

const WORD_AND_CLUE = /^([^:=]+?)\s*(?:[:=]|\s[-–—]\s)\s*(\S.*)$/;
const BEFORE_NEXT_WORD = /[;,] *(?=[^;,:=\n]+[:=] *\S)/g;
const ONE_WORD_ENTRIES = /^\S+(?:[,;] *\S+)+$/;

export interface WordList {
  words: Word[];
  /** By the word's letters. */
  clues: Map<string, string>;
}

/** A line for each word, even where they came on one line or as two columns of a spreadsheet. */
function linesOf(input: string | string[]): string {
  const lines = tidy([input].flat().join("\n"))
    .split("\n")
    .filter((line) => line.trim());
  const areColumns = lines.length > 1 && lines.every((line) => /^[^\t]+\t[^\t]+$/.test(line.trim()));
  if (areColumns && lines.some((line) => /\t.*\S \S/.test(line.trim())))
    return lines.map((line) => line.trim().replace("\t", ": ")).join("\n");
  return lines.length === 1 ? lines.join().replace(BEFORE_NEXT_WORD, "\n") : lines.join("\n");
}

/** With `mayBeOne`, a lone line is a word and its clue, unless it reads as a heading and a list. */
export function readCluedWords(input: string | string[], { mayBeOne = false } = {}): WordList {
  const text = linesOf(input);
  if (!/\p{L} *(?:[:=]| [-–—] ) *\S/u.test(text)) return { words: readWords(input), clues: new Map() };

  const lines = readLines("words", text).map((line) => {
    const [, entry = line, clue = ""] = WORD_AND_CLUE.exec(line) ?? [];
    return { entry, clue };
  });
  const clues = new Map<string, string>();
  for (const { entry, clue } of lines.filter((line) => line.clue !== "")) {
    const [word, second] = readWords([entry]);
    if (second) throw new PuzzleError("words", say("TRIALS.PuzzleRefusal.sharedClue", { entry }));
    if (lines.length === 1 && (!mayBeOne || ONE_WORD_ENTRIES.test(clue)))
      throw new PuzzleError("words", say("TRIALS.PuzzleRefusal.oneWordAndClue", { word: word?.text ?? "" }));
    if (word && !clues.has(word.letters)) clues.set(word.letters, clue);
  }
  return { words: readWords(lines.map(({ entry }) => entry)), clues };
}

/** A clue for each word, by its letters: the GM's, or else one that is known. `refusal` is the language key for where there is none. */
export function cluesFor(
  { words, clues }: WordList,
  known: readonly CluedWord[],
  refusal: string,
): Map<string, string> {
  const all = new Map([...known.map(({ answer, clue }) => [answer, clue] as const), ...clues]);
  const unclued = words.filter(({ letters }) => !all.has(letters)).map(({ text }) => text);
  if (unclued.length === 0) return all;
  const parts = { words: listed(unclued, "or"), first: unclued[0] ?? "" };
  throw new PuzzleError("words", say(refusal, parts));
}

/** A word and its clue, as `readCluedWords` takes them. */
export function lineFor(word: string, clue: string | undefined): string {
  return clue ? `${word}: ${clue.replace(/\s+/g, " ")}` : word;
}
