// A finished riddle, read back as options, and kept true to its answer when that is edited.
import { say } from "../../../messages.js";
import { RIDDLES } from "./collection.js";
import { hintsFromSpelling, type Riddle, type RiddleOptions } from "./generate.js";

/** Whether its hints are those that the generator gives of an answer's spelling, whichever answer that was. */
function hasSpellingHints({ hints: [length = "", initial = "", ...more] }: Riddle): boolean {
  const count = /\d+/.exec(length)?.[0] ?? "";
  const isInitial = (letter: string): boolean => initial === say("TRIALS.PuzzleHint.firstLetter", { letter });
  return (
    more.length === 0 &&
    length === say("TRIALS.PuzzleHint.letterCount", { count }) &&
    [...initial].some(isInitial)
  );
}

export function optionsIn(riddle: Riddle): RiddleOptions {
  const { lines, answers, hints, secret } = riddle;
  const stock = RIDDLES.findIndex((one) => one.lines[0] === lines[0]);
  return {
    ...(stock >= 0 && { number: stock + 1 }),
    riddle: lines.join("\n"),
    answers: answers.join("; "),
    hints: hasSpellingHints(riddle) ? "" : hints.join("\n"),
    message: secret,
  };
}

export function afterEdit(riddle: Riddle): Riddle {
  const hints = hintsFromSpelling(riddle.answers[0] ?? "");
  return hasSpellingHints(riddle) && hints.join() !== riddle.hints.join() ? { ...riddle, hints } : riddle;
}
