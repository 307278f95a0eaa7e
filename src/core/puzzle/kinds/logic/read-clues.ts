// Reads the GM's own clues.
import { say } from "../../../messages.js";
import { PuzzleError } from "../../errors.js";
import { readLines, readText } from "../../input.js";
import { listed } from "../../lists.js";
import { sentencesOf } from "./mentions.js";
import { splitMeaning } from "./notation.js";
import { UnclearClueError } from "./parse-links.js";
import { parseSentence } from "./parse-sentence.js";
import {
  type Category,
  type Fact,
  isLinkFact,
  type LogicClue,
  MAX_CLUE,
  MAX_FACTS,
  MAX_OWN_CLUES,
  nameOf,
} from "./puzzle.js";
import { COMMAS } from "./vocabulary.js";

/** Without its bullet or number, unless that is the start of a name, as in "J. Smith". */
function unlisted(line: string, categories: Category[]): string {
  const [bare = ""] = readLines("clues", line);
  const cut = line.length - bare.length;
  const isName = categories.some(({ things }) =>
    things.some((name) => name.length > cut && line.startsWith(name)),
  );
  return isName ? line : bare;
}

function readFacts(text: string, categories: Category[]): Fact[] {
  const sentences = text.split(/[;；]/).flatMap((part) => sentencesOf(part, categories));
  const facts = sentences.flatMap((sentence) => parseSentence(sentence, categories));
  if (facts.length === 0) throw new UnclearClueError(say("TRIALS.PuzzleUnclear.nothing"));
  if (facts.length > MAX_FACTS) throw new UnclearClueError(say("TRIALS.PuzzleUnclear.tangled"));

  for (const { others } of facts.filter(isLinkFact)) {
    const names = others.map((other) => nameOf(categories, other));
    const repeated = names.find((name, index) => names.indexOf(name) < index);
    if (repeated) throw new UnclearClueError(say("TRIALS.PuzzleUnclear.repeats", { name: repeated }));
  }
  return facts;
}

/** One that is not understood has no facts, and the cause. */
export interface ClueReading extends LogicClue {
  /** As it was typed, with any meaning in brackets. */
  line: string;
  cause?: string;
}

function readClue(line: string, categories: Category[]): ClueReading {
  const { text, meaning } = splitMeaning(line);
  try {
    if (text.length > MAX_CLUE)
      throw new UnclearClueError(say("TRIALS.PuzzleUnclear.long", { most: MAX_CLUE }));
    return { line, text, facts: readFacts(meaning, categories) };
  } catch (error) {
    if (!(error instanceof UnclearClueError)) throw error;
    return { line, text, facts: [], cause: error.message };
  }
}

/** One to a line, or parted by semicolons. A line that ends with its meaning is one clue, whatever it holds. */
export function readingsOf(input: string | string[], categories: Category[]): ClueReading[] {
  return readText("clues", [input].flat().join("\n"))
    .split("\n")
    .flatMap((line) => (line.trim().endsWith("]") ? [line] : line.split(/[;；]/)))
    .map((line) => unlisted(line.replace(/\s+/g, " ").trim(), categories))
    .map((line) => (COMMAS.has(line.slice(-1)) ? line.slice(0, -1).trim() : line))
    .filter(Boolean)
    .map((line) => readClue(line, categories));
}

/** Every clue that cannot be understood is named. */
export function readClues(input: string | string[], categories: Category[]): LogicClue[] {
  const readings = readingsOf(input, categories);
  if (readings.length === 0) throw new PuzzleError("clues", say("TRIALS.PuzzleRefusal.noClues"));
  if (readings.length > MAX_OWN_CLUES)
    throw new PuzzleError(
      "clues",
      say("TRIALS.PuzzleRefusal.manyClues", { count: readings.length, most: MAX_OWN_CLUES }),
    );

  const complaints = readings.flatMap(({ line, cause }) =>
    cause ? [say("TRIALS.PuzzleRefusal.unclearClue", { clue: line, cause })] : [],
  );
  if (complaints.length > 0)
    throw new PuzzleError("clues", [...complaints, say("TRIALS.PuzzleRefusal.clueAdvice")].join(" "));
  return readings.map(({ text, facts }) => ({ text, facts }));
}

export function quoted(clues: LogicClue[]): string {
  return listed(
    clues.map(({ text }) => `"${text}"`),
    "and",
  );
}
