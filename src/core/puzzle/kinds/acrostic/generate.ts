import type { RollDie } from "../../../dice.js";
import { say } from "../../../messages.js";
import { shuffled } from "../../../random.js";
import { PuzzleError } from "../../errors.js";
import type { GeneratorTools, GeneratorRun } from "../../kind.js";
import { lettersOf, plain } from "../../letters.js";
import { listed } from "../../lists.js";
import { refuseNonLetters } from "../../passage.js";
import { messageOf, type MessageOptions } from "../../themes.js";
import { type CluedWord, withoutGlosses } from "../../words/index.js";
import { anagramOf, spellable } from "./anagram.js";

export interface Acrostic {
  kind: "acrostic";
  message: string;
  /** `places` is the key: where each letter of the answer stands among the message's letters, from 1. */
  words: (CluedWord & { places: number[] })[];
}

/** The word list has no accents, so É is used as E. */
export function lettersToUse(message: string): string[] {
  return lettersOf(plain(message));
}

function adviceFor(letters: string[], cluedWords: readonly CluedWord[]): string {
  const usable = spellable(letters.join(""), cluedWords);
  const stuck = [...new Set(letters)].filter(
    (letter) => !usable.some(({ answer }) => answer.includes(letter)),
  );
  return stuck.length > 0
    ? say("TRIALS.PuzzleRefusal.stuckLetters", { letters: listed(stuck, "or") })
    : say("TRIALS.PuzzleRefusal.noAnagram");
}

function withPlaces(words: CluedWord[], letters: string[], rollDie: RollDie): Acrostic["words"] {
  const free = shuffled([...letters.entries()], rollDie);
  const take = (letter: string): number[] => {
    const index = free.findIndex(([, one]) => one === letter);
    return free.splice(index, 1).map(([place]) => place + 1);
  };
  return words.map(({ answer, clue }) => ({ answer, clue, places: [...answer].flatMap(take) }));
}

export function* generate(options: MessageOptions, tools: GeneratorTools): GeneratorRun<Acrostic> {
  const message = messageOf(options, tools.rollDie);
  const letters = lettersToUse(message);
  if (letters.length === 0) throw new PuzzleError("message", say("TRIALS.PuzzleRefusal.noLetters"));
  refuseNonLetters(message);
  const foreign = letters.find((letter) => !/^[A-Z]$/.test(letter));
  if (foreign)
    throw new PuzzleError("message", say("TRIALS.PuzzleRefusal.foreignToAcrostic", { letter: foreign }));

  // A word of the message would give itself away, but a very short message may have no other anagram.
  const own = new Set(plain(message).match(/[A-Z]+/g));
  const words =
    (yield* anagramOf(letters.join(""), own, { ...tools, cluedWords: withoutGlosses(tools.cluedWords) })) ??
    (yield* anagramOf(letters.join(""), own, tools)) ??
    (yield* anagramOf(letters.join(""), new Set(), tools));
  if (!words) throw new PuzzleError("message", adviceFor(letters, tools.cluedWords));
  return {
    kind: "acrostic",
    message,
    words: withPlaces(shuffled(words, tools.rollDie), letters, tools.rollDie),
  };
}
