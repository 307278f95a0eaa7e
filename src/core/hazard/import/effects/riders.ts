// Whole sentences that say how the last effect ends.
import { FAILURES, type HarmDegree } from "../../fields/harms.js";
import { dcOf } from "../documents/source.js";
import { isUnqualified } from "../grammar/description.js";
import { CHECK, checkOf } from "../grammar/quantities.js";
import {
  anyOf,
  CONDITION,
  conditionOf,
  CREATURE,
  pattern,
  sentencePattern,
  WORD,
  words,
} from "../grammar/words.js";
import type { Span } from "../text/spans.js";
import { copyOf } from "./copy.js";
import { type Draft, effectsOf, isDamage, keyOf } from "./draft.js";
import { holdWith } from "./harms.js";

const ONE_CHECK = pattern(CHECK, "g");
const FREES = pattern(
  String.raw`\b${words("free(?:s|d|ing)? escap\\w+ extricat\\w+ break(?:s|ing)?_out end(?:s|ing)_the_(?:\\w+_)?condition")}\b`,
);
const CLIMBS =
  /\bclimb(?:s|ing)? (?:back )?(?:out|up)\b|\b(?:climb|scal)\w* (?:its|the) (?:[\w']+ ){0,2}(?:walls|sides)\b/i;
const CLIMB_DC = sentencePattern(String.raw`the DC to Climb (?:out|the walls)[\w' ]{0,20} is (\d{1,3})`);
/** These come with any hold. */
const OF_HOLDS = /\b(?:can't move until|another|(?:each|every) (?:round|turn)|on (?:its|their) turn)\b/gi;
/** Its victim may try it too. */
const BY_OTHERS_ONLY = /^(?:an adjacent|another|other|an ally)\b/i;

const WHO = `(?:(?:an?|the|each) (?:(?:${CONDITION}|trapped|affected) )?${CREATURE}|it|they)`;
const EACH_TURN = "at the end of each of (?:its|their|the creature's) turns";
const AGAIN = `(?:can repeat|repeats?|(?:can|may) (?:attempt|make)) (?:the|this|a new|another) (?:(?:Reflex|Fortitude|Will) )?(?:saving throw|save)`;
const ENDING = anyOf(
  ", ending (?:the|this) (?:effect|condition)(?: on itself)? on a success(?:ful (?:one|save))?",
  ` to end (?:the|this) ${WORD}(?: early)?`,
);
const REPEAT = sentencePattern(
  anyOf(`${WHO} ${AGAIN} ${EACH_TURN}${ENDING}`, `${EACH_TURN}, ${WHO} ${AGAIN}${ENDING}`),
);

const ALONG_WITH = sentencePattern(
  `while (?<first>${CONDITION}) in this way, ${WHO} (?:is|has the) (?:also )?(?<second>${CONDITION})(?: condition)?`,
);

/** "While poisoned in this way, the creature is blinded." With a save to end it, it would be two saves. */
function withSecond(last: Draft, span: Span): Draft | null {
  const { first = "", second = "" } = ALONG_WITH.exec(span.text)?.groups ?? {};
  const draft = first ? copyOf(last) : null;
  const [effect, ...others] = new Set(
    draft ? effectsOf(draft).filter((one) => keyOf(one) === conditionOf(first)) : [],
  );
  if (!draft || effect?.result.kind !== "condition" || others.length > 0 || effect.result.ends === "save")
    return null;
  const added = { result: { ...effect.result, condition: conditionOf(second) }, spans: { condition: span } };
  for (const list of [draft.shared, ...Object.values(draft.own)]) if (list.includes(effect)) list.push(added);
  return draft;
}

interface Way {
  dc: number;
  skills: string[];
}

/** The check that it asks for, or the choice of skills at one DC, if it puts no terms on it. */
function onlyCheckIn({ text }: Span): Way | null {
  const checks = (text.match(ONE_CHECK) ?? []).map(checkOf);
  const rest = text.replaceAll(ONE_CHECK, "§").replaceAll(OF_HOLDS, "");
  const dc = checks[0]?.dc;
  const isChoice = checks.every((one) => one?.dc === dc) && !/§(?! or §).*§/.test(rest);
  return dc && isChoice && isUnqualified(rest) && !BY_OTHERS_ONLY.test(text)
    ? { dc, skills: [...new Set(checks.flatMap((one) => one?.skill ?? []))] }
    : null;
}

function withEscape(draft: Draft, { dc, skills }: Way, span: Span, degree: HarmDegree | null): boolean {
  const effects = [...new Set(degree ? draft.own[degree] : effectsOf(draft))];
  // What passes in a round is not what the check is against.
  const lasting = effects.filter(
    ({ result }) => !("lasts" in result && result.lasts?.unit === "rounds" && result.lasts.count === "1"),
  );
  return lasting.filter((effect) => holdWith(effect, { kind: "escape", dc, skills, span })).length > 0;
}

/** Whoever has fallen in is kept to its area until they climb out. */
function withClimb(draft: Draft, { dc, skills }: Way, span: Span): boolean {
  const climb = {
    result: { kind: "hold" as const, place: "area" as const, conditions: [], skills, dc },
    spans: { dc: span },
  };
  const lists = draft.shared.length > 0 ? [draft.shared] : FAILURES.map((degree) => draft.own[degree]);
  const fell = lists.filter((list) => list.some((effect) => isDamage(effect) || keyOf(effect) === "fall"));
  for (const list of fell) list.push(climb);
  return fell.length > 0;
}

function withRepeat(draft: Draft, span: Span, degree: HarmDegree | null): boolean {
  const { roll } = draft;
  const [effect, ...others] = [...new Set(degree ? draft.own[degree] : effectsOf(draft))].filter(
    ({ result }) => result.kind === "condition" && result.condition !== "prone",
  );
  if (!effect || !roll || roll.isAttack || roll.save === "check") return false;
  const isOne = others.every((other) => keyOf(other) === keyOf(effect));
  if (!isOne || !FAILURES.some((one) => draft.own[one].includes(effect))) return false;
  for (const { result } of [effect, ...others])
    Object.assign(result, { ends: "save", save: roll.save, dc: roll.dc });
  effect.spans.ends = span;
  return true;
}

/** Gives the changed draft, or null if the sentence is no such thing. */
export function readRider(last: Draft, sentence: Span, degree: HarmDegree | null): Draft | null {
  const { text } = sentence;
  const climbDc = dcOf(CLIMB_DC.exec(text)?.[1]);
  const isClimb = climbDc !== null || CLIMBS.test(text);
  const check = climbDc
    ? { skills: ["athletics"], dc: climbDc }
    : (isClimb || FREES.test(text)) && onlyCheckIn(sentence);
  if (!check && !REPEAT.test(text)) return withSecond(last, sentence);
  const draft = copyOf(last);
  if (!check) return withRepeat(draft, sentence, degree) ? draft : null;
  return (isClimb ? !degree && withClimb(draft, check, sentence) : withEscape(draft, check, sentence, degree))
    ? draft
    : null;
}
