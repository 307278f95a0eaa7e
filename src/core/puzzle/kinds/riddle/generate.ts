import type { RollDie } from "../../../dice.js";
import { say } from "../../../messages.js";
import { pick } from "../../../random.js";
import { PuzzleError } from "../../errors.js";
import { readLines, readSecret, readText } from "../../input.js";
import type { GeneratorTools } from "../../kind.js";
import { lettersOf } from "../../letters.js";
import { RIDDLES, type StockRiddle } from "./collection.js";
import { gistOf, mentions } from "./judge.js";
import { verseFrom } from "./verse.js";

export interface RiddleOptions {
  /** Its place in the collection, from 1. */
  number?: number;
  riddle?: string;
  qualities?: string | string[];
  answers?: string | string[];
  hints?: string | string[];
  message?: string;
}

export interface Riddle extends StockRiddle {
  kind: "riddle";
  secret: string;
}

export function isOwn({ riddle, qualities, answers }: RiddleOptions): boolean {
  return [riddle, qualities, answers].some((option) => option !== undefined);
}

/** An entry to a line. A single line is parted at `separator`, and what looks like a bullet there is its own. */
function readList(option: string, input: string | string[], separator: RegExp): string[] {
  const text = readText(option, [input].flat().join("\n"));
  const entries = text.includes("\n")
    ? readLines(option, text)
    : text.split(Array.isArray(input) ? "\n" : separator);
  return entries.map((entry) => entry.trim()).filter(Boolean);
}

function readAnswers(input: RiddleOptions["answers"]): string[] {
  const answers = [...new Set(readList("answers", input ?? "", /;|(?<!\d),|,(?!\d{3})/))];
  if (answers.length === 0) throw new PuzzleError("answers", say("TRIALS.PuzzleRefusal.noAnswer"));
  const blank = answers.find((answer) => gistOf(answer).length === 0);
  if (blank) throw new PuzzleError("answers", say("TRIALS.PuzzleRefusal.blankAnswer", { answer: blank }));
  return answers;
}

function linesOf(options: RiddleOptions, answers: string[], rollDie: RollDie): string[] {
  if (options.riddle !== undefined && options.qualities !== undefined)
    throw new PuzzleError("qualities", say("TRIALS.PuzzleRefusal.riddleAndQualities"));
  const typed = readText("riddle", options.riddle ?? "").split("\n");
  const qualities = readList("qualities", options.qualities ?? "", /[;,](?! *(?:but|yet|and) )/);
  const telling = qualities.find((quality) => answers.some((answer) => mentions(quality, answer)));
  if (telling)
    throw new PuzzleError("qualities", say("TRIALS.PuzzleRefusal.namesAnswer", { quality: telling }));

  const lines =
    qualities.length > 0 ? verseFrom(qualities, answers, rollDie) : typed.map((line) => line.trim());
  if (lines.join("") === "") throw new PuzzleError("riddle", say("TRIALS.PuzzleRefusal.emptyRiddle"));
  return lines.filter(Boolean);
}

export function hintsFromSpelling(answer: string): string[] {
  const letters = lettersOf(answer.replace(/^(?:an?|the) /i, "").toUpperCase());
  return letters.length < 2
    ? []
    : [
        say("TRIALS.PuzzleHint.letterCount", { count: letters.length }),
        say("TRIALS.PuzzleHint.firstLetter", { letter: letters[0] ?? "" }),
      ];
}

function ownRiddle(options: RiddleOptions, rollDie: RollDie): StockRiddle {
  const answers = readAnswers(options.answers);
  return { lines: linesOf(options, answers, rollDie), answers, hints: hintsFromSpelling(answers[0] ?? "") };
}

export function generate(options: RiddleOptions, { rollDie }: GeneratorTools): Riddle {
  const { lines, answers, hints } = isOwn(options)
    ? ownRiddle(options, rollDie)
    : (RIDDLES[(options.number ?? 0) - 1] ?? pick(RIDDLES, rollDie));
  return {
    kind: "riddle",
    lines: [...lines],
    answers: [...answers],
    hints: options.hints === undefined ? [...hints] : readLines("hints", options.hints),
    secret: readSecret(options.message),
  };
}
