// The word that rings or tiles spell: the GM's own, or a riddle's answer.
import * as v from "valibot";
import { say, saying } from "../../messages.js";
import { PuzzleError } from "../errors.js";
import { readText, withoutJoiners } from "../input.js";
import { RIDDLES } from "../kinds/riddle/collection.js";
import { capitals, charactersOf } from "../letters.js";

export const wordOption = v.optional(
  v.union([v.string(), v.pipe(v.number(), v.transform(String))], saying("TRIALS.PuzzleProblem.text")),
);

export interface RiddledWord {
  letters: string[];
  lines: string[];
}

export function riddledWords(): RiddledWord[] {
  return RIDDLES.map(({ answers: [answer = ""], lines }) => ({ letters: [...capitals(answer)], lines }));
}

export function riddleOf(letters: string[]): string[] | undefined {
  return riddledWords().find((word) => word.letters.join() === letters.join())?.lines;
}

export function opensWithRiddleOf(letters: string[], verse: string[]): boolean {
  return riddleOf(letters)?.every((line, index) => line === verse[index]) ?? false;
}

/** Its letters and digits, in capitals. Spaces, and what parts or surrounds them, take no place. */
export function readWord(input: string, { min, max }: { min: number; max: number }): string[] {
  const word = capitals(readText("word", input));
  const letters = charactersOf(withoutJoiners(word).replace(/[",!?*_–—…]/g, ""));
  const stray = letters.find((letter) => !/^[\p{L}\p{N}]/u.test(letter));
  if (stray) throw new PuzzleError("word", say("TRIALS.PuzzleRefusal.strayCharacter", { word, stray }));
  if (letters.length >= min && letters.length <= max) return letters;
  throw new PuzzleError("word", say("TRIALS.PuzzleRefusal.wordSize", { count: letters.length, min, max }));
}
