// Reads what a GM types or pastes, so that the same words give the same puzzle however they arrive.
import * as v from "valibot";
import { say, saying } from "../messages.js";
import { text } from "../schema.js";
import { PuzzleError } from "./errors.js";
import { capitals, charactersOf } from "./letters.js";

export const MAX_CHARACTERS = 2000;
export const MAX_WORDS = 200;

/** Its length is checked as it is read, when the count can be named. */
export const textOption = v.optional(v.string(saying("TRIALS.PuzzleProblem.text")));

/** A list, or the text of one. */
export const listOption = v.optional(
  v.union([v.string(), v.array(v.string())], saying("TRIALS.PuzzleProblem.texts")),
);

const LINE_BREAK = /\r\n?|[\n\v\f\u0085\u2028\u2029]/g;
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g;
const BULLET =
  /^(?:[-*+>#–—]+\s*|[•◦▪▫‣·●○■□☐\uf0b7]\s*|\[[ xX]?\]\s*|\(?\d{1,3}[.):](?!\d)\s*|\(?[a-zA-Z][.)]\s+)+/;
/** Numbering that could also be the start of an entry, so that it counts only when every entry has it. */
const LOOSE_NUMBER = /^(?:\d{1,3}(?:\s*[-–—]\s*|\s+)|[ivxIVX]+[.)]\s*)(?=\S)/;
const HEADING = /^[^:]*:\s*$/;
const SEPARATOR = /[,;\t|•·，；、]|\s\/\s|\s(?=\d{1,3}[.)]\s)/;

/** Composed accents, straight quotes, one kind of line break, and nothing invisible. */
export function tidy(text: string): string {
  return text
    .normalize("NFC")
    .replace(INVISIBLE, "")
    .replace(LINE_BREAK, "\n")
    .replace(/[‘’‚‛ʼ´`]/g, "'")
    .replace(/[“”„‟«»]/g, '"')
    .replace(/[‐‑]/g, "-")
    .replace(/[^\S\n\t]/g, " ")
    .trim();
}

function refuseLong(option: string, text: string): void {
  // Counting a pasted book would take a while, and its length in code units says enough.
  const count = text.length > 10 * MAX_CHARACTERS ? text.length : charactersOf(text).length;
  if (count > MAX_CHARACTERS)
    throw new PuzzleError(option, say("TRIALS.PuzzleRefusal.longText", { count, most: MAX_CHARACTERS }));
}

/** Text in the GM's own case. */
export function readText(option: string, input: string): string {
  const text = tidy(input);
  refuseLong(option, text);
  return text;
}

/** A letter with accents may take several code units. */
export const storedText = text(10 * MAX_CHARACTERS);

/** What solving a puzzle tells the table, where the puzzle does not spell it. */
export function readSecret(message: string | undefined): string {
  if (message === undefined) return "";
  readMessage(message);
  return readText("message", message);
}

/** In capitals, on one line, with its punctuation. */
export function readMessage(input: string, option = "message"): string {
  const message = capitals(readText(option, input)).replace(/\s+/g, " ");
  if (message === "") throw new PuzzleError(option, say("TRIALS.PuzzleRefusal.emptyMessage"));
  if (!/[\p{L}\p{N}]/u.test(message)) throw new PuzzleError(option, say("TRIALS.PuzzleRefusal.noLetters"));
  refuseLong(option, message);
  return message;
}

/** Whether a stored message is as `readMessage` leaves one. It may not be after an edit by hand. */
export function isAsRead(message: string): boolean {
  return message === capitals(tidy(message)).replace(/\s+/g, " ");
}

function joined(input: string | string[]): string {
  return typeof input === "string" ? input : input.join("\n");
}

function unlisted(entry: string): string {
  return entry.trim().replace(BULLET, "").replace(/\s+/g, " ").trim();
}

/** One entry to a line, without bullets or numbers, in the GM's own case. */
export function readLines(option: string, input: string | string[]): string[] {
  return readText(option, joined(input)).split("\n").map(unlisted).filter(Boolean);
}

/** As `readLines`, and commas and the like part entries too. Quotes around one go, as do headings. */
export function readEntries(option: string, input: string | string[]): string[] {
  const parts = tidy(joined(input))
    .split("\n")
    .filter((line) => !HEADING.test(line))
    .flatMap((line) => line.replace(/[,;] *(?:and|or) +(?=[^,;]+$)/i, ",").split(SEPARATOR))
    .filter((part) => part.trim());
  const isNumbered = parts.length > 1 && parts.every((part) => LOOSE_NUMBER.test(part.trim()));
  const entries = parts
    .map((part) => (isNumbered ? part.trim().replace(LOOSE_NUMBER, "") : part))
    .map((part) => unlisted(part).replace(/^["'([_\s]+|["')\].!?…*_\s]+$/g, ""))
    .filter(Boolean);
  const distinct = new Set(entries.map(capitals));
  if (distinct.size > MAX_WORDS)
    throw new PuzzleError(
      option,
      say("TRIALS.PuzzleRefusal.longList", { count: distinct.size, most: MAX_WORDS }),
    );
  refuseLong(option, [...distinct].join(""));
  return entries;
}

export interface Word {
  /** As it is listed: "DRAGON'S HOARD". */
  text: string;
  /** As it stands in a grid: "DRAGONSHOARD". */
  letters: string;
}

/** A word may hold spaces, apostrophes, stops and hyphens, but they take no square. */
export function withoutJoiners(text: string): string {
  return text.replace(/[\s'.-]/g, "");
}

/** Each word once, in the order given. One line with nothing but spaces in it is a list too. */
export function readWords(input: string | string[], option = "words"): Word[] {
  const entries = readEntries(option, input);
  const isSpaced = typeof input === "string" && entries.length === 1;
  const texts = isSpaced ? readEntries(option, entries.join().split(" ")) : entries;
  if (texts.length === 0) throw new PuzzleError(option, say("TRIALS.PuzzleRefusal.emptyList"));

  const words = new Map<string, Word>();
  for (const text of texts.map(capitals)) {
    const letters = withoutJoiners(text);
    const [stray] = /[^\p{L}\p{M}\p{N}]/u.exec(letters) ?? [];
    if (stray)
      throw new PuzzleError(option, say("TRIALS.PuzzleRefusal.strayCharacter", { word: text, stray }));
    if (charactersOf(letters).length < 2)
      throw new PuzzleError(option, say("TRIALS.PuzzleRefusal.shortWord", { word: text }));
    if (!words.has(letters)) words.set(letters, { text, letters });
  }
  return [...words.values()];
}
