// Reads a trap from a book's text or from a game system's document. See docs/pasting.md.
import { say } from "../../messages.js";
import { ArgumentError } from "../../schema.js";
import { printDocument, readDocument } from "./documents/index.js";
import { takePatterns } from "./grammar/words.js";
import { splitHazards } from "./layout/headings.js";
import { readText, whyNoHazard } from "./read-text.js";
import type { ReadHazard } from "./result.js";
import { clean } from "./text/clean.js";

export * from "./result.js";

export const LONGEST_TEXT = 50_000;

const PATTERNS = takePatterns();
/** V8 compiles a pattern once for Latin-1 and once for other text, and goes straight to machine code for a long one. */
const SAMPLES = ["#", "—"].map((character) => character.repeat(1000));

/** Compiles one pattern at each step, which the first reading would otherwise do all at once. */
export function* compileEachPattern(): Generator<void> {
  for (const sample of SAMPLES) for (const one of PATTERNS) yield void sample.search(one);
}

function refuse(caller: string, message: string): never {
  throw new ArgumentError(caller, [{ path: "", message }]);
}

function checkLength(caller: string, { length }: string): void {
  const [count, max] = [length, LONGEST_TEXT].map((number) => number.toLocaleString("en"));
  if (length > LONGEST_TEXT)
    refuse(caller, say("TRIALS.Reader.tooLong", { count: count ?? "", max: max ?? "" }));
}

function textsIn(caller: string, source: unknown): string[] {
  if (typeof source !== "string") refuse(caller, say("TRIALS.Reader.notText"));
  checkLength(caller, source);
  const text = clean(source);
  const texts = splitHazards(text).filter((one) => whyNoHazard(one) === null);
  return texts.length > 0 ? texts : refuse(caller, whyNoHazard(text) ?? say("TRIALS.Reader.noRules"));
}

/** Reads each as it is asked for, so that a page can draw between them. */
export function* eachHazardIn(text: string): Generator<ReadHazard> {
  for (const one of textsIn("readHazards", text)) yield readText(one);
}

/** One for each hazard in the text. Throws an `ArgumentError` with the cause if there is none. */
export function readHazards(text: string): ReadHazard[] {
  return [...eachHazardIn(text)];
}

/** `source` is a document's `toObject()`. Null when it is not a trap or a hazard, or is too long to be one. */
export function importHazard(source: unknown): ReadHazard | null {
  const text = printDocument(source);
  return text === null || text.length > LONGEST_TEXT ? null : readDocument(source, text);
}

/** Throws an `ArgumentError` with the cause unless it holds exactly one hazard. */
export function readHazard(source: unknown): ReadHazard {
  if (typeof source === "object" && source !== null) {
    const text = printDocument(source) ?? refuse("readHazard", say("TRIALS.Reader.notATrap"));
    checkLength("readHazard", text);
    return readDocument(source, text);
  }
  const [text = "", ...others] = textsIn("readHazard", source);
  if (others.length > 0)
    refuse("readHazard", say("TRIALS.Reader.several", { count: others.length + 1, plural: "readHazards" }));
  return readText(text);
}
