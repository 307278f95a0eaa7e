// A Pathfinder attack's own line: "Melee spear +14 (deadly d10), Damage 2d6+6 piercing plus venom".
import { MAX_COUNT } from "../../fields/common.js";
import { FAILURES } from "../../fields/harms.js";
import { whole } from "../documents/source.js";
import { formulaOf } from "../grammar/quantities.js";
import { anyOf, pattern, sentencePattern } from "../grammar/words.js";
import { matched, sentencesOf, slice, type Span, split } from "../text/spans.js";
import { LONGEST_SENTENCE, MOST_ENTRIES } from "../reading.js";
import { isMechanics } from "./accounting.js";
import { readWords } from "./clause-reading.js";
import { type Draft, isDamage, newDraft } from "./draft.js";
import { effectOf } from "./harms.js";
import type { PhraseOf } from "./phrase.js";
import { phrasesOf } from "./phrases.js";
import { SQUARE_FEET } from "./places.js";
import { type Context, NO_CONTEXT } from "./sentence.js";

export interface Weapon {
  name: string;
  whole: Span;
  isAgile: boolean;
  /** The attack, and any save that a hit calls for. */
  drafts: Draft[];
  /** What else a hit does, which is left to the GM. */
  riders: Span[];
}

const COST = String.raw`(?:\[[\w -]{1,20}\] )?`;
const LATER_BONUSES = String.raw`(?: \[[^\]]{1,20}\])?`;
const TRAITS = String.raw`(?: \([^()]{1,200}\))?`;
const LINE = pattern(
  String.raw`^(?:Melee|Ranged) ${COST}(?<name>[^+]{1,60}?) (?<bonus>[+-]\d{1,2})${LATER_BONUSES}${TRAITS}[,;]? (?:Damage|Effect):? `,
);
const PENALTY = String.raw`(?:multiple attack penalt(?:y|ies)|MAP\b(?: penalty)?)`;
const LACKS = anyOf(
  "no",
  String.raw`(?:does|do)(?:n't| not) (?:\w+ ){1,2}?(?:an? |the |any )?`,
  "(?:is|are)(?:n't| not) (?:subject to|affected by) (?:an? |the )?",
  "(?:ignores?|(?:is|are) unaffected by|without) (?:an? |the |any )?",
);
export const NO_PENALTY = pattern(
  String.raw`\b${LACKS} ?${PENALTY}|${PENALTY} (?:does|do)(?:n't| not) apply`,
);
const ONLY_NO_PENALTY = sentencePattern(
  String.raw`(?:(?!if |when |and |can)[\w'-]+ ){0,6}?(?:${NO_PENALTY.source})(?: (?:applies to|on|to|for|with|when) [^,;]{1,60})?`,
);
const MOST_PIECES = 20;
const RIDER = /(?:,| and| plus)? plus |; /gi;

export function saysOnlyNoPenalty(text: string): boolean {
  return ONLY_NO_PENALTY.test(text);
}

/** False unless it is nothing but damage. */
function addDamage(draft: Draft, piece: Span): boolean {
  const phrases = phrasesOf(piece).filter(({ kind }) => kind !== "joint");
  const effects = phrases.flatMap((phrase) =>
    phrase.kind === "effect" && "amount" in phrase.effect && !phrase.isSplash
      ? effectOf({ ...phrase, degrees: null, isAdded: false, isInstead: false })
      : [],
  );
  const hasRoom = draft.shared.length + effects.length <= MOST_ENTRIES;
  return hasRoom && effects.length === phrases.length && draft.shared.push(...effects) > 0;
}

/** A hit splashes everyone within 5 feet, and a miss only its target. */
function withSplash(attack: Draft, phrase: PhraseOf<"effect">): Draft[] {
  const effect = effectOf({ ...phrase, degrees: null, isAdded: false, isInstead: false });
  const around = newDraft(["afterHit"], {
    who: "all",
    blast: { shape: "burst", size: SQUARE_FEET, onTarget: true },
  });
  return [
    { ...attack, own: { ...attack.own, success: [{ ...effect, spans: {} }] } },
    { ...around, shared: [effect] },
  ];
}

/** One more thing that a hit does. Null if it is not understood, and any clause that is not goes to `riders`. */
function withPiece(
  drafts: Draft[],
  piece: Span,
  afflictionNamed: Context["afflictionNamed"],
  riders: Span[],
): Draft[] | null {
  const [attack, ...followers] = drafts;
  if (!attack || piece.text.length > LONGEST_SENTENCE) return null;
  const affliction = afflictionNamed(piece.text.replace(/\.$/, ""));
  if (affliction) return followers.length === 0 ? [attack, affliction] : null;
  if (addDamage(attack, piece)) return drafts;
  const phrases = phrasesOf(piece);
  const [splash, ...rest] = phrases.filter(({ kind }) => kind !== "joint");
  if (splash?.kind === "effect" && splash.isSplash && rest.length === 0)
    return followers.length === 0 ? withSplash(attack, splash) : null;
  const read =
    phrases.some(isMechanics) &&
    readWords(attack, piece, { ...NO_CONTEXT, degrees: FAILURES, afflictionNamed });
  const [changed, ...more] = read ? read.drafts : [];
  if (!read || !changed || (more.length > 0 && followers.length > 0)) return null;
  riders.push(...read.extras.filter((extra) => !extra.isNarration).map(({ span }) => span));
  return [changed, ...more, ...followers];
}

/** `afflictionNamed` gives the save against a poison that has an entry of its own. */
export function readWeapon(line: Span, afflictionNamed: (name: string) => Draft | undefined): Weapon | null {
  const match = LINE.exec(line.text);
  const { name = "", bonus: digits = "" } = match?.groups ?? {};
  const bonus = whole(digits, -MAX_COUNT, MAX_COUNT);
  if (!match || bonus === null) return null;
  const draft: Draft = { ...newDraft([]), roll: { save: "ac", bonus, isAttack: true } };
  const place = line.text.indexOf(` ${digits}`);
  draft.marks.push(["bonus", slice(line, place, place + digits.length + 1)]);

  let drafts = [draft];
  const riders: Span[] = [];
  const pieces = sentencesOf(slice(line, match[0].length)).flatMap((one) => split(one, RIDER));
  for (const [index, piece] of pieces.entries()) {
    if (saysOnlyNoPenalty(piece.text)) continue;
    const more = index < MOST_PIECES && withPiece(drafts, piece, afflictionNamed, riders);
    if (more) drafts = more;
    else riders.push(piece);
  }
  const [attack = draft] = drafts;
  const first = attack.shared.find(isDamage);
  const critical = /\b(deadly|fatal) (\d?d\d+)/i.exec(line.text.slice(0, match[0].length));
  const amount = critical?.[1]?.toLowerCase() === "deadly" && formulaOf(critical[2]?.replace(/^d/i, "1d"));
  if (critical && amount && first?.result.kind === "damage")
    attack.own.criticalFailure.push({
      result: { ...first.result, amount },
      spans: { amount: matched(line, critical) },
    });
  else if (critical) riders.push(matched(line, critical));
  return { name, whole: line, isAgile: /\bagile\b/i.test(match[0]), drafts, riders };
}
