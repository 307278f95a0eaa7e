// Where, in a clause that is not understood whole, the known part begins or ends.
import { governs, hasLogic } from "../grammar/description.js";
import { hasCreature, pattern } from "../grammar/words.js";
import type { Span } from "../text/spans.js";
import { isMechanics } from "./accounting.js";
import { FEELS, mayAvert, namesOthers, sparesSome } from "./leftovers.js";
import type { Phrase } from "./phrase.js";

const TIMES = /\b(?:while|until|as long as|for (?:\d|an?\b|one|the))/i;
/** The GM lifts a condition when it says. */
const ENDING = /^(?:until|while|(?:for )?as long as)\b/i;
const GOES_ON = /^(?:from|by|as|with|in|into|on|under|beneath|before)\b/i;
const VERB =
  /^(?:is|are|becomes?|has|have|can|can't|cannot|must|also|takes?|fall|slide|tumble|plummet|(?:suddenly|immediately|briefly|momentarily))$/i;
export const ONLY_FEELS = pattern(`^(?:\\w+ly )?${FEELS} `);
const AIMS: Phrase["kind"][] = [
  "roll",
  "strike",
  "template",
  "square",
  "step",
  "failing",
  "passing",
  "asDegree",
];

export function aims(phrase: Phrase): boolean {
  return phrase.kind === "target"
    ? phrase.target.who !== "same" && !phrase.isPossessive
    : AIMS.includes(phrase.kind);
}

/** How many of its first phrases say whom it befalls and when: "The creature", "must succeed at … or". */
export function openingOf(phrases: Phrase[]): number {
  const or = phrases.findIndex(({ kind }, at) => kind === "or" && phrases[at - 1]?.kind === "roll");
  if (or >= 0) return or + 1;
  const [first, next] = phrases;
  if (first?.kind === "asDegree") return 1;
  if (first?.kind !== "degree" && (first?.kind !== "target" || first.isPossessive)) return 0;
  const word = next?.span.text ?? "";
  const isOne = first.kind === "degree" || first.target.who === "same" || first.target.who === "cause";
  return VERB.test(word) || ONLY_FEELS.test(`${word} `) || (isOne && /[^s]s$/.test(word)) ? 1 : 0;
}

/** "The gust shoves each creature in the room": what it does is the GM's, but whom it strikes is known. */
export function endsWithVictims(phrases: Phrase[]): boolean {
  const [last, lead] = [phrases.at(-1), phrases.slice(0, -1)];
  const text = lead.map(({ span }) => span.text).join(" ");
  const isNamed =
    last?.kind === "template" ||
    (last !== undefined &&
      aims(last) &&
      /^(?:the|each|every|all|any)/i.test(last.span.text) &&
      last.kind === "target");
  return (
    isNamed &&
    last !== undefined &&
    !lead.some((one) => aims(one) || isMechanics(one)) &&
    !hasLogic(text) &&
    !hasCreature(text) &&
    !mayAvert(text) &&
    !sparesSome(`${text} ${last.span.text}`)
  );
}

/** "Is dazed and loses its way for 1 hour": the time may be the condition's too. */
export function sharesTime(kept: Phrase[], text: string): boolean {
  const last = kept.findLast(isMechanics);
  const isUntimed =
    last?.kind === "effect" &&
    last.effect.kind === "condition" &&
    last.effect.condition !== "prone" &&
    !/^frightened \d/i.test(last.span.text);
  return (
    isUntimed && TIMES.test(text) && !/^(?:is|are|it|they|the|takes?|can(?:'t|not)?|becomes?)\b/i.test(text)
  );
}

/** Where a clause, after an effect, goes on in words that are not known but cannot take it back. */
export function endingIn(phrases: Phrase[], sentence: Span): number {
  const at = phrases.findIndex(({ kind }) => kind === "word");
  const start =
    phrases.findLastIndex((one, place) => place < at && (one.kind === "effect" || one.kind === "lasting")) +
    1;
  const [effect, first] = [phrases[start - 1], phrases[start]];
  if (!effect || !first) return -1;
  const text = sentence.text.slice(first.span.from - sentence.from);
  if (ENDING.test(text)) return effect.kind === "effect" && effect.effect.kind === "condition" ? start : -1;
  const isFree = !phrases.slice(start).some((one) => isMechanics(one) || aims(one));
  return isFree &&
    GOES_ON.test(text) &&
    !governs(text.replace(/\b(?:before|after)(?= \w+ing)/gi, "")) &&
    !namesOthers(text)
    ? start
    : -1;
}
