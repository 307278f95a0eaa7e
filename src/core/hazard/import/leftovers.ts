// Sentences with rules in them that no field has taken.
import { CONDITIONS } from "../../trial/names.js";
import type { UnreadKind, UnreadList } from "./unread.js";

const OTHER_CONDITIONS =
  `charmed controlled dazzled doomed enfeebled exhaustion fascinated fatigued fleeing grappled
  incapacitated off-guard petrified stupefied`.split(/\s+/);
const CONDITION = new RegExp(`\\b(?:${[...CONDITIONS, ...OTHER_CONDITIONS].join("|")})\\b`, "gi");
const POISONED_THING = /\bpoisoned (?!condition|for|until|and|or|by|while)(?=[a-z])/g;
const DAMAGE = /\b\d{1,5}(?:d\d{1,4}(?: ?[+-] ?\d{1,5})?)?\)?(?: [a-z]{1,20}){1,2} damage/gi;
const OTHER_RULE = new RegExp(
  [
    String.raw`\bDC \d|\dd\d`,
    String.raw`\b(?:(?:who|that) (?:critically )?fail|on a critical|penalty|terrain)`,
    String.raw`\b(?:push|pull|knock|teleport|falls? (?:in|\d))`,
    String.raw`\b(?:summon|curse|expos|suffocat|drown|counteract|casts?\b|dies\b)`,
  ].join("|"),
  "i",
);

export function conditionsNamedIn(text: string): string[] {
  return text.replaceAll(POISONED_THING, "").match(CONDITION) ?? [];
}

function kindOf(rest: string): UnreadKind | null {
  if (rest.match(DAMAGE)) return "damage";
  if (conditionsNamedIn(rest).length > 0) return "condition";
  return OTHER_RULE.test(rest) ? "effect" : null;
}

/** In lower case, with the phrases that were read struck out. */
export function without(sentence: string, read: string[]): string {
  return read.reduce((rest, phrase) => rest.replace(phrase.toLowerCase(), "_"), sentence.toLowerCase());
}

/** Lists the sentence, and gives true, if it has a rule in it besides the phrases that were read. */
export function listLeftover(sentence: string, read: string[], unread: UnreadList): boolean {
  const kind = kindOf(without(sentence, read));
  if (kind) unread.add(kind, sentence);
  return kind !== null;
}
