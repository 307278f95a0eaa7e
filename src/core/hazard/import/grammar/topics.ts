// What a sentence of prose is about, when it has not been understood.
import type { Section } from "../layout/sections.js";
import type { UnreadKind } from "../result.js";
import { after, type Span } from "../text/spans.js";
import { isDescription } from "./description.js";
import { TIME } from "./quantities.js";
import { anyOf, pattern, words } from "./words.js";

/** Sizes, and what a trap is built to do. */
const BUILD = pattern(
  anyOf(
    String.raw`\b\d{1,3}(?: (?:or|to) \d{1,3})?(?:-foot(?:-(?:deep|wide|long|tall|high|square|diameter|radius(?= orb| ball| boulder)))?| inch(?:es)?)`,
    String.raw`\b\d{1,3}(?: (?:or|to) \d{1,3})? feet (?:deep|wide|long|tall|high|square|across|in diameter|off|above)`,
    String.raw`\b${words("(?:can|might)_(?:be|look|include) obscured remains_open_thereafter when_the_trip_?wire_is_pulled")}\b`,
  ),
  "g",
);
const OWN_TURN = String.raw`(?:its|the [\w ]{1,30}'s) (?:turn|initiative)`;
/** These only repeat the moment that a passage is about. */
export const MOMENT = pattern(
  `^${anyOf(
    "(?:when|once|if) (?:(?:the|this) (?:trap|hazard) is |it is |it's )?(?:triggered|activated|sprung)",
    "when (?:(?:the|this) (?:trap|hazard)|it) (?:triggers|activates|goes off)",
    `on ${OWN_TURN}(?: each (?:turn|round))?`,
    `each round(?=, the|, it )|each round on ${OWN_TURN}`,
  )},? `,
);
/** "(2 actions; fire)", or the bare number that a symbol for so many actions is copied as. */
export const ACTIONS = pattern(
  anyOf(
    String.raw`^\((\w{1,5}) actions?(?:[;,][a-z, ]{0,100})?\):? ?(?:\([a-z, ]{1,100}\) )?`,
    String.raw`^([1-3]) (?!actions?\b)`,
    String.raw`^\[(one|two|three)[- ]actions?\]:? (?:\([a-z, ]{1,100}\) )?`,
  ),
);
/** What a book tells its reader about building the trap, and what only tells how it fades. */
const ASIDE = pattern(
  anyOf(
    String.raw`^this (?:kind of )?trap (?:can also be used to represent|is most often found)\b[^\d]*$`,
    String.raw`^an? [\w ]{1,30} can typically \w+ only once, permanently ending the trap\b[^\d]*$`,
    String.raw`^(?:you can|an? \w+ might|some versions|in some cases)\b[^\d]*$|\bcan be of anything\b|\bsomething else that a creature might\b`,
    String.raw`^the [\w ]{1,30} (?:disperses|dissipates|fades|clears|settles) after ${TIME}\.?$`,
    String.raw`^(?:this|the|these) attacks? can't (?:gain|have) advantage or disadvantage\.?$`,
  ),
);
const SUMMARY = /\b(?:elements?|includes?|features?|consists?|affects?|grows?|becomes?|threat)\b/i;
const HARMS = /\bsaving throw|\bsave\b|\bdamage\b|\battack/i;
const NOTICING = /\b(?:perception|investigation|notic|spot|detect|reveal|inspect|search|examin)/i;
const COUNTERING = /\bcheck\b|\b(?:disarm|disabl|dispel|prevent|destroy|wedg|held shut|hit points)/i;

/** It tells how the trap is built, and nothing that it does to anyone. */
export function isScenery(sentence: string): boolean {
  return isDescription(sentence.replace(MOMENT, "").replaceAll(BUILD, ""));
}

/** The GM need do nothing about it. */
export function isAside(sentence: string): boolean {
  return ASIDE.test(sentence);
}

/** Null for one that belongs to what the hazard does. */
export function topicOf(sentence: string, label: Section["label"], title: string): UnreadKind | null {
  if (label === "detect") return "detection";
  if (label === "counters" || /^(?:set|avoid|destroy|slow)\b/i.test(title))
    return NOTICING.test(sentence) && !/disarm|disabl/i.test(sentence) ? "detection" : "disable";
  if (
    label !== "prose" ||
    HARMS.test(sentence) ||
    /\bfree(?:s|d|ing)?\b|\bescap|\bclimb|\bending the/i.test(sentence)
  )
    return null;
  if (NOTICING.test(sentence)) return "detection";
  return COUNTERING.test(sentence) ? "disable" : null;
}

/** A line of a 4e power, without the label or the kind of action that it begins with. */
export function fourthEditionWords(sentence: Span): Span {
  const match =
    /^(?:Targets?: |(?:Standard|Opportunity|Free|Immediate) (?:Action|Reaction|Interrupt)\b ?)/i.exec(
      sentence.text,
    );
  return match ? after(sentence, match) : sentence;
}

/** It tells what sets the trap off, and then only how that looks. */
export function isOnlyTrigger(sentence: string): boolean {
  const [, rest] = /^when(?:ever)? [^,]{1,200}, (.+)/i.exec(sentence) ?? [];
  return rest !== undefined && !MOMENT.test(sentence) && isDescription(rest.replace(/\bthe creature\b/i, ""));
}

/** The opening of a complex trap's section, which only sums up the titled paragraphs below it. */
export function isSummary(text: string): boolean {
  return SUMMARY.test(text) && !/\d|\. |\b(?:not|no|never|immune|unless|except|only|if)\b|n't/i.test(text);
}
