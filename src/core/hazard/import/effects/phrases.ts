// A sentence, cut into phrases. Every character of it is in one.
import { LETTER, pattern } from "../grammar/words.js";
import { matched, type Span } from "../text/spans.js";
import { FILLER_RULES } from "./filler-phrases.js";
import { HARM_RULES } from "./harm-phrases.js";
import type { Phrase } from "./phrase.js";
import { ROLL_RULES } from "./roll-phrases.js";
import { SPELL_RULES } from "./spell-phrases.js";
import { STATUS_RULES } from "./status-phrases.js";
import { TARGET_RULES } from "./target-phrases.js";
import { TURN_RULES } from "./turn-phrases.js";

/** A phrase that ends in a letter or a digit ends with its word. */
const WORD_END = `(?:(?<!${LETTER})|(?!${LETTER}|['-]))`;
// With the `u` flag as well as `i`, these take seconds to compile. So does a long group that repeats 3 times at most,
// which V8 writes out in full.
const RULES = [
  ...SPELL_RULES,
  ...STATUS_RULES,
  ...ROLL_RULES,
  ...TARGET_RULES,
  ...HARM_RULES,
  ...TURN_RULES,
  ...FILLER_RULES,
].map(([source, meaning]) => [pattern(`(?:${source})${WORD_END}`, "y"), meaning] as const);

function phraseAt(sentence: Span, at: number): Phrase | null {
  for (const [rule, meaningOf] of RULES) {
    rule.lastIndex = at;
    const match = rule.exec(sentence.text);
    const meaning = match?.[0].trim() && meaningOf({ ...match.groups, whole: match[0] });
    if (match && meaning) return { ...meaning, span: matched(sentence, match) };
  }
  return null;
}

export function phrasesOf(sentence: Span): Phrase[] {
  const phrases: Phrase[] = [];
  for (let at = 0; at < sentence.text.length;) {
    const phrase = sentence.text[at] === " " ? null : phraseAt(sentence, at);
    if (phrase?.kind === "several")
      phrases.push(...phrase.meanings.map((one) => ({ ...one, span: phrase.span })));
    else if (phrase) phrases.push(phrase);
    at = phrase ? phrase.span.to - sentence.from : at + 1;
  }
  return phrases;
}
