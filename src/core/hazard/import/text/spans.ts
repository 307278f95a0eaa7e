// Pieces of the cleaned text that know where they came from.
import type { TextRange } from "../result.js";

export interface Span extends TextRange {
  text: string;
}

/** A full stop, unless it ends an abbreviation. */
const SENTENCE_END = /(?<=[.!?]["')]?)(?<!\b(?:vs|e\.g|i\.e|mr|mrs|st|dr|p|pg|lbs?)\.) (?=["(+]?[a-z\d])/gi;

export function spanOf(text: string): Span {
  return { from: 0, to: text.length, text };
}

/** `start` and `end` count from the span's own beginning. Spaces at its edges are left out. */
export function slice({ from, text }: Span, start: number, end = text.length): Span {
  const piece = text.slice(start, end);
  const first = from + start + piece.length - piece.trimStart().length;
  return { from: first, to: first + piece.trim().length, text: piece.trim() };
}

export function matched(span: Span, match: RegExpExecArray): Span {
  return slice(span, match.index, match.index + match[0].length);
}

export function after(span: Span, match: RegExpExecArray): Span {
  return slice(span, match.index + match[0].length);
}

/** The separator must be a global pattern. */
export function split(span: Span, separator: RegExp): Span[] {
  const pieces = [];
  let start = 0;
  for (const match of span.text.matchAll(separator)) {
    pieces.push(slice(span, start, match.index));
    start = match.index + match[0].length;
  }
  return [...pieces, slice(span, start)].filter(({ text }) => text !== "");
}

export function linesOf(span: Span): Span[] {
  return split(span, /\n/g);
}

export function sentencesOf(span: Span): Span[] {
  return linesOf(span).flatMap((line) => split(line, SENTENCE_END));
}

export function shorten(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1)}…` : text;
}

export function titleCase(words: string): string {
  return words.toLowerCase().replaceAll(/(?<![\p{L}'])\p{L}/gu, (letter) => letter.toUpperCase());
}
