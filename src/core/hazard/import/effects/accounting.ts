// Whether every word of a sentence is accounted for. How a hazard looks may be put in any words, so long as none is
// a rule. What befalls a creature must be put in the grammar's own.
import { isNarration } from "../grammar/description.js";
import { hasCreature, LIVING, pattern, words } from "../grammar/words.js";
import type { Phrase } from "./phrase.js";

const MECHANICS: Phrase["kind"][] = [
  "effect",
  "roll",
  "degree",
  "asDegree",
  "share",
  "lasting",
  "escape",
  "feet",
  "hits",
  "exposure",
];
/** "Each creature is scorched by flame, taking …" */
const BLOW = pattern(
  `^${words(`scorched blasted struck hit showered burned battered pelted slashed seared shocked sprayed assailed bombarded
    buffeted crushed wracked raked splashed splattered pummeled peppered stung bitten overwhelmed overcome lashed singed
    drenched doused coated covered filled`)}$`,
);
/** After "the creature", these may begin to say which. */
const NARROWS = pattern(
  `^${words("\\w+ing \\w+ed \\w+est that which who whose near next at on under of other")}$`,
);
/** What a hazard strikes with: "lashes each creature in the room with thorns, dealing …" */
const WITH_MEANS =
  /^with (?!an? \w+ (?:score|trait)|the \w+ trait|\w+ healing|blood\b)[^,]{1,80}, (?:dealing|inflicting|forcing)\b/i;
const BARE_TARGET = pattern(`^(?:${LIVING} )?(?:creatures|characters|PCs|targets|intruders)\\b`);
const BEFORE_TARGET = pattern(
  `^${words(`on at of over into onto upon toward around through from across forcing causing striking hitting affecting
    targeting knocking exposing catching spraying engulfing showering burning blasting crushing battering`)}$`,
);

/** Beside a rule these may say how often it is dealt, and beside an attack so may a number. */
const REPEATS = /\b(?:each|every|both)\b(?! (?:direction|surface|side|corner|other|doors))/i;
const SEVERAL = pattern(
  String.raw`\b${words("two three four five six seven eight nine ten twelve dozen pair several")}\b`,
);
/** Which way they are moved says nothing of who they are. */
const DIRECTION = /^(?:towards?|into|onto|away)$/i;

export function isMechanics({ kind }: Phrase): boolean {
  return MECHANICS.includes(kind);
}

function isSubject(phrases: Phrase[], index: number): boolean {
  const [before, next] = [phrases[index - 1], phrases[index + 1]];
  const startsClause =
    !before || (before.kind === "joint" && !phrases.slice(0, index).some(({ kind }) => kind === "target"));
  return startsClause || /^(?:is|are|becomes?|has|have)$/i.test(next?.span.text ?? "");
}

/** A word beside a creature may say which creatures: "evil creatures", "each creature wearing metal". */
function isNarrowed(phrases: Phrase[], index: number): boolean {
  const [before, phrase, next] = [phrases[index - 1], phrases[index], phrases[index + 1]];
  if (phrase?.kind !== "target" || phrase.isPossessive) return false;
  if (BARE_TARGET.test(phrase.span.text) && before?.kind === "effect") return true;
  if (BARE_TARGET.test(phrase.span.text) && before?.kind === "word" && !BEFORE_TARGET.test(before.span.text))
    return true;
  if (
    (next?.kind === "or" && phrases[index - 1]?.kind !== "roll") ||
    (next?.kind === "filler" && /^who$/i.test(next.span.text) && phrases[index + 2]?.kind !== "roll")
  )
    return true;
  const isOne = phrase.target.who === "cause" || phrase.target.who === "same";
  // "Targets a random creature with a spear Strike."
  if (
    /^with$/i.test(next?.span.text ?? "") &&
    phrases.slice(Math.max(0, index - 1), index + 7).some(({ kind }) => kind === "strike")
  )
    return false;
  if (index > 0 && DIRECTION.test(next?.span.text ?? "")) return false;
  const rest = phrases.slice(index + 1, index + 16).map(({ span }) => span.text);
  if (index > 0 && WITH_MEANS.test(rest.join(" ").replaceAll(" ,", ","))) return false;
  if (next?.kind !== "word" || phrase.target.who === "cause") return false;
  return !isOne || NARROWS.test(next.span.text);
}

/** "The tallest wizard takes …" names a victim in words that are not known. */
function befallsStranger(phrases: Phrase[], index: number): boolean {
  const isHis =
    /^(?:must|takes?|suffers?)\b/i.test(phrases[index]?.span.text ?? "") && phrases[index]?.kind !== "step";
  const before = phrases.slice(0, index);
  return (
    isHis &&
    before.at(-1)?.kind === "word" &&
    before.every(({ kind }) => kind !== "target" && kind !== "degree")
  );
}

/** `isAllRules` is for a sentence that cannot be mere description, as under a degree of success. */
export function isAccountedFor(phrases: Phrase[], isAllRules: boolean): boolean {
  let isFree = !isAllRules;
  const loose = [];
  for (const [index, phrase] of phrases.entries()) {
    if (isNarrowed(phrases, index) || befallsStranger(phrases, index)) return false;
    const isAfterAttack =
      /^then$/i.test(phrase.span.text) && phrases.slice(0, index).some(({ kind }) => kind === "strike");
    if (isMechanics(phrase) || isAfterAttack) isFree = false;
    else if (phrase.kind === "target" && isSubject(phrases, index))
      isFree =
        !isAllRules &&
        !phrase.isPossessive &&
        (BLOW.test(phrases[index + 2]?.span.text ?? "") ||
          /^causes?$/i.test(phrases[index + 1]?.span.text ?? ""));
    else if (phrase.kind === "word" && !isFree) return false;
    // Fillers are kept so that a rule of several words is seen whole.
    loose.push(phrase.kind === "word" || /^(?:the|to)$/i.test(phrase.span.text) ? phrase.span.text : "|");
  }
  const text = loose.join(" ");
  const has = (wanted: Phrase["kind"]): boolean => phrases.some(({ kind }) => kind === wanted);
  const isCounted = has("step") || has("repeat") || phrases.some((one) => one.kind === "strike" && one.count);
  const isAttack = has("strike") || phrases.some((one) => one.kind === "roll" && one.roll.isAttack);
  if ((isAttack || has("effect")) && !has("step") && REPEATS.test(text)) return false;
  return isNarration(text) && !hasCreature(text) && !(isAttack && !isCounted && SEVERAL.test(text));
}
