// One sentence, read whole if it can be, or else without the clauses that only add something.
import type { HarmDegree } from "../../fields/harms.js";
import { anyOf, pattern } from "../grammar/words.js";
import { matched, type Span, split } from "../text/spans.js";
import { isMechanics } from "./accounting.js";
import { type Extra, trim } from "./clauses.js";
import type { Draft } from "./draft.js";
import { readEdge } from "./edges.js";
import type { Phrase } from "./phrase.js";
import { phrasesOf } from "./phrases.js";
import { readRider } from "./riders.js";
import { type Context, readSentence } from "./sentence.js";

export interface ReadWords {
  /** What takes the place of the last draft. */
  drafts: Draft[];
  phrases: Phrase[];
  extras: Extra[];
  /** It only says how an earlier effect is avoided or ended. */
  isRider: boolean;
}

/** What follows is a sentence of its own. */
const NEXT_PART = pattern(
  String.raw`${anyOf(
    "; |—(?=(?:all|each|the) )",
    ",? (?:and )?then (?=(?:all|each|every) )",
    `,? (?:and |then |and then )?(?=(?:uses )?its (?:second|third|fourth|last) action to)(?<=, |and |then )`,
  )}(?![^()]{0,200}\))`,
  "g",
);
const MOST_PARTS = 4;
const EACH_THING = /^each (?!of\b|attack|strike)([a-z]+)\b/i;

/** Its phrases, as the rest of the text shows that they are meant. */
function phrasesInContext(words: Span, context: Context): Phrase[] {
  const phrases = phrasesOf(words).map((one): Phrase => {
    const isOnlyVerb = one.kind === "strike" && one.isVerb && !context.meansAttack(one.span);
    return isOnlyVerb ? { kind: "word", span: one.span } : one;
  });
  const [each, first] = [EACH_THING.exec(words.text), phrases[0]?.kind];
  const count =
    each && first !== "target" && !context.when.includes("turn") && context.countOf(each[1] ?? "");
  if (each && count)
    phrases.splice(0, first === "step" ? 1 : 2, { kind: "repeat", count, span: matched(words, each) });
  const isAimed =
    !context.degrees && !phrases.some(isMechanics) && phrases.some(({ kind }) => kind === "target");
  return isAimed && context.impliesAttack(words) ? [...phrases, { kind: "strike", span: words }] : phrases;
}

/** Null if it is not understood. */
export function readWords(last: Draft, words: Span, context: Context): ReadWords | null {
  const degree: HarmDegree | null = context.degrees?.at(-1) ?? null;
  const edge = degree ? null : readEdge(last, words);
  const rider = readRider(edge ?? last, words, degree) ?? edge;
  if (rider) return { drafts: [rider], phrases: [], extras: [], isRider: true };

  const written = phrasesInContext(words, context);
  const all = written.filter(({ kind }) => kind !== "caveat");
  const whole = readSentence(last, words, all, context);
  const { kept, extras } = (!whole && trim(words, all, degree !== null)) || { kept: all, extras: [] };
  const drafts = whole ?? (kept.length === all.length ? null : readSentence(last, words, kept, context));
  if (!drafts) return null;

  const isApart = ({ span }: Phrase): boolean =>
    extras.every((one) => one.span.to <= span.from || span.to <= one.span.from);
  const caveats = written.filter((one) => one.kind === "caveat" && isApart(one));
  // What the GM adds to a failure, she must add to what is "as failure".
  const same = kept.filter((one) => one.kind === "asDegree" && last.partlyRead.includes(one.degree));
  return {
    drafts,
    phrases: kept,
    extras: [
      ...same.map(({ span }) => ({ span, degree })),
      ...extras,
      ...caveats.map(({ span }) => ({ span, degree, isLead: true })),
    ],
    isRider: false,
  };
}

/** The sentences that one may be made of. None if it is but one. */
export function partsOf(sentence: Span): Span[] {
  const parts = split(sentence, NEXT_PART);
  return parts.length > 1 && parts.length <= MOST_PARTS ? parts : [];
}

/** Whether it has set anything. */
export function hasRules({ phrases, extras, isRider }: ReadWords): boolean {
  const sets = (one: Phrase): boolean =>
    isMechanics(one) || ["strike", "template", "step", "delay", "repeat"].includes(one.kind);
  return isRider || extras.some((extra) => !extra.isNarration) || phrases.some(sets);
}
