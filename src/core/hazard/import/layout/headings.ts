// The lines that name a hazard and give its level, and so part one from the next.
import { linesOf, slice, type Span, spanOf } from "../text/spans.js";
import { startsEntry } from "./labels.js";

const LONGEST_HEADING = 120;
const KINDS = "mechanical|magic(?:al)?|simple|complex|deadly|nuisance|dangerous|environmental";
/** 5e's line, which comes below the name. */
export const KIND_LINE = new RegExp(`^(?:(?:${KINDS}) )?(?:trap|hazard)(?: \\(.{0,100}\\))?\\.?$`, "i");
/** These two may have the name before them. */
export const PATHFINDER_LINE = /^(?<name>[^.]{0,80}?) ?\bHazard (?<level>-?\d{1,2})$/i;
export const FOURTH_EDITION_LINE =
  /^(?<name>[^.]{0,80}?) ?\bLevel (?<level>\d{1,2}) (?:(?<rank>minion|elite|solo) )?(?<role>blaster|lurker|obstacle|warder|trap|hazard)$/i;
const XP_LINE = /^(?:trap|hazard|object|terrain) XP [\d,]+$/i;
const SMALL_WORDS = /^(?:of|the|and|in|on|an?|to|from|with|for|at)$/;

function startsHazard(line: string): boolean {
  return (
    line.length <= LONGEST_HEADING &&
    [KIND_LINE, PATHFINDER_LINE, FOURTH_EDITION_LINE].some((pattern) => pattern.test(line))
  );
}

export function isHeading(line: string): boolean {
  return startsHazard(line) || XP_LINE.test(line);
}

/** A few words with capitals, and no full stop. Above 5e's line of its kind, it may begin like a label, as "Trigger Plate" does. */
export function isTitle(line: string, next = ""): boolean {
  const isLabelled = startsEntry(line) && !KIND_LINE.test(next);
  if (line.length > 60 || !/^\p{Lu}[^.:;|]*$/u.test(line.replace(/\b(St|Mr|Dr)\. /, "$1 ")) || isLabelled)
    return false;
  const words = line.split(" ");
  return words.length <= 3 || words.every((word) => !/^\p{Ll}/u.test(word) || SMALL_WORDS.test(word));
}

function hasName(line: string): boolean {
  return Boolean((PATHFINDER_LINE.exec(line) ?? FOURTH_EDITION_LINE.exec(line))?.groups?.name);
}

const HARMS = /\d ?d\d|\bsav(?:e|ing throw)\b/i;
/** These have titles within them. */
const HAS_ENTRIES = /^(?:Stealth|Routine|Active Elements?|Attack|Hit:)|\[reaction\]/im;

/** Where a hazard has no heading, its title begins it, if the text on both sides of that tells of some harm. */
function titlesIn(lines: Span[]): Span[] {
  if (lines.some(({ text }) => HAS_ENTRIES.test(text))) return [];
  const parts: { title: Span; hasHarm: boolean }[] = [];
  for (const line of lines) {
    const last = parts.at(-1);
    if (!last || (isTitle(line.text) && !/\d/.test(line.text) && !isHeading(line.text)))
      parts.push({ title: line, hasHarm: HARMS.test(line.text) });
    else last.hasHarm ||= HARMS.test(line.text);
  }
  return parts
    .filter(({ hasHarm }) => hasHarm)
    .slice(1)
    .map(({ title }) => title);
}

/** The text of each hazard. What comes before the first heading, such as a chapter's opening, is one more piece. */
export function splitHazards(text: string): string[] {
  const whole = spanOf(text);
  const lines = linesOf(whole);
  const headed = lines.flatMap((line, index) => {
    const above = lines[index - 1];
    if (!startsHazard(line.text)) return [];
    if (hasName(line.text)) return KIND_LINE.test(line.text) ? [] : line;
    if (above && startsHazard(above.text)) return [];
    return above && isTitle(above.text, line.text) ? above : line;
  });
  const cut = (span: Span, starts: Span[]): Span[] =>
    [span, ...starts].map(({ from }, index) => slice(whole, from, starts[index]?.from ?? span.to));
  return cut(whole, headed)
    .flatMap((piece) => cut(piece, titlesIn(linesOf(piece))))
    .flatMap((piece) => piece.text || []);
}
