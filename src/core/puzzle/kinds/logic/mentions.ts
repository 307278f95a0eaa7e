// Finds the things that a line names.
import pluralize from "pluralize";
import type { Thing } from "../../board.js";
import { charactersOf, plain } from "../../letters.js";
import { type Category, nameOf, thingsOf } from "./puzzle.js";

const TOKEN = /[\p{L}\p{N}][\p{L}\p{M}\p{N}]*|\S\p{M}*/gu;

/** Words and signs, with one spelling for each sign and for "not". */
function tokensOf(text: string): string[] {
  const spelledOut = text
    .replace(/!\s?==?|=?\/=|<>|~=/g, "≠")
    .replace(/n't\b|\bany(?:thing|one|where) but\b/gi, " not");
  return spelledOut.match(TOKEN) ?? [];
}

function folded(token: string): string {
  // Taking the accents off "≠" would leave "=".
  return /^\p{L}/u.test(token) ? plain(token) : token;
}

/** In capitals, without accents. */
export function wordsOf(text: string): string[] {
  return tokensOf(text).map(folded);
}

/** The words by which a clue calls a thing. Two names with the same words cannot be told apart. */
export function callOf(name: string): string[] {
  return wordsOf(name.replace(/^(?:the|an?) +(?=\S)/i, ""));
}

/** Its words in capitals, with a space between each two, and each thing as a tag such as "#1:2". */
export type TaggedSentence = string;

export const TAG = "#\\d:\\d";

export function tagOf(thing: Thing): string {
  return `#${thing.join(":")}`;
}

export function thingsIn(sentence: TaggedSentence): Thing[] {
  return [...sentence.matchAll(/#(\d):(\d)/g)].map(([, category, index]) => [
    Number(category),
    Number(index),
  ]);
}

export function sentencesOf(line: string, categories: Category[]): TaggedSentence[] {
  const calls = thingsOf(categories)
    .map((thing) => ({ thing, name: nameOf(categories, thing), call: callOf(nameOf(categories, thing)) }))
    .sort((one, other) => other.call.length - one.call.length);
  const tokens = tokensOf(line);
  const words = tokens.map(folded);
  const isOneCase = line === line.toLowerCase() || line === line.toUpperCase();

  function isNamedAt(at: number, { name, call }: (typeof calls)[number]): boolean {
    if (!call.every((word, offset) => words[at + offset] === word)) return false;
    // A lone letter is often a word too, such as "a", and then only its case sets the name apart.
    return charactersOf(name).length > 1 || tokens[at] === name || isOneCase || at === 0;
  }

  const sentences: string[][] = [[]];
  for (let at = 0; at < words.length;) {
    const word = words[at] ?? "";
    const named =
      calls.find((call) => isNamedAt(at, call)) ??
      calls.find(({ call }) => call.length === 1 && word.length > 3 && word === `${call[0]}S`);
    if (named) sentences.at(-1)?.push(tagOf(named.thing));
    else if (/^[.!。]$/.test(word)) sentences.push([]);
    else if (!/^["'()…]$/.test(word)) sentences.at(-1)?.push(word);
    at += named?.call.length ?? 1;
  }
  return sentences.map((sentence) => sentence.join(" ")).filter(Boolean);
}

export interface Sentence {
  /** Each thing, with the words between it and the one before. */
  mentions: { before: string[]; thing: Thing }[];
  tail: string[];
}

export function mentionsIn(sentence: TaggedSentence): Sentence {
  const gaps = sentence.split(new RegExp(TAG)).map((gap) => gap.split(" ").filter(Boolean));
  const mentions = thingsIn(sentence).map((thing, index) => ({ before: gaps[index] ?? [], thing }));
  return { mentions, tail: gaps.at(-1) ?? [] };
}

/** The words of a category's name, and their singulars. */
export function nounsOf({ name }: Category): string[] {
  return wordsOf(name).flatMap((word) => [word, pluralize.singular(word), word.replace(/S$/, "")]);
}
