// How a hazard is noticed.
import { DCS } from "../../../rulesets/rule-set.js";
import { MAX_COUNT } from "../../fields/common.js";
import { dcOf, whole } from "../documents/source.js";
import { CHECK, type Check, checkOf, SKILL } from "../grammar/quantities.js";
import { isUnqualified } from "../grammar/description.js";
import { anyOf, CREATURE, pattern, sentencePattern, words } from "../grammar/words.js";
import { MOST_ENTRIES, type Reading } from "../reading.js";
import { matched, slice, type Span, split } from "../text/spans.js";

const RANKS = ["untrained", "trained", "expert", "master", "legendary"];
/** Pathfinder's complex hazards give a modifier, which is also their initiative. */
const STEALTH_TO_DC = 10;
const STEALTH = sentencePattern(
  String.raw`(?<number>DC \d{1,3}|[+-]?\d{1,2})(?: \((?<rank>${RANKS.join("|")})\))?(?<rest>.*?)`,
);
const RANK_AND_MORE = pattern(String.raw`^ \((${RANKS.join("|")})[;,]`);
const NOTICES = words(`notic(?:es?|ing) noticed spot(?:s|ting|ted)? detect(?:s|ing|ed)? finds? finding found
  seen notes revealed discover(?:ed|ing) uncovers? discerns? deduc(?:es?|ing) reveals?
  sees? hears? smells? senses? feels? realizes? distinguish note recogniz(?:es?|ing) discovers? ascertaining confirm locates? identif(?:y|ies)`);
const SAYS_NOTICES = pattern(`\\b${NOTICES}\\b`);
const IN_PLAIN_SIGHT = pattern(
  anyOf(
    "^Perception(?: check)?",
    String.raw`\(noticing [^()]{1,80} DC of 0\)`,
    String.raw`\(?(?:or )?(?:DC )?\b0(?: Perception)? (?:if|to|after|once) [^()]{1,100}\)?`,
    String.raw`\b[A-Z]\d{1,2}[a-z]?\b|\b\d{1,4}-foot`,
  ),
  "g",
);
const QUALIFIES = pattern(String.raw`\d|\b${words("if unless only while when initiative check lore DC")}\b`);
const NEXT_CLUE = /(?:^|,? )(?:or|but) (?=DC \d)(?![^(]{0,100}\))|, (?=DC \d)(?![^(]{0,100}\))/g;
const OTHER_CLUE = sentencePattern(
  String.raw`(?:or )?DC (?<dc>\d{1,3})(?: (?<skill>${SKILL}))?(?: check)?(?: \((?<rank>${RANKS.join("|")})\))?(?<rest> to .+?)?`,
);
const UNSEEN = /\b(?:hears?|smells?|feels?|senses?)\b/i;
/** That it can be seen, or has an aura, asks nothing of the GM. */
const OBVIOUS = sentencePattern(
  anyOf(
    "no check is (?:necessary|needed|required) to notice .{1,80}",
    "DC 0 to .{1,80}",
    "noticing .{1,80} (?:has a DC of|is DC|is) 0",
    String.raw`[\w ,]{0,80}\bdetect magic(?: spell)?,? reveals an? (?:\w+ )?aura\b[\w ]{0,80}`,
    "the same check made [a-z ]{1,120}",
    String.raw`[\w ,]{0,80}\banyone who (?:inspects|examines|can see) [\w ]{1,30} can (?:easily )?(?:tell|determine|see) [\w' ]{1,100}`,
  ),
);
const PASSIVE = String.raw`passive (?:Wisdom \(Perception\)|Perception)(?: scores?)? of (?<passive>\d{1,2})(?: or (?:higher|more))?`;
const DC_TO_SPOT = sentencePattern(
  anyOf(
    String.raw`the DC is (?<early>\d{1,3}) to ${NOTICES} (?<thing>.+?)`,
    String.raw`the DC to ${NOTICES} (?<what>.+?) is (?<late>\d{1,3})`,
    `(?:(?:an? |any )?${CREATURE}|anyone) (?:with|who ha(?:s|ve)) (?:an? )?${PASSIVE} (?:automatically )?${NOTICES} (?<shown>.+)`,
    `[a-z ]{1,60} (?:is|are) ${NOTICES} by (?:any |an? )?(?:${CREATURE}|anyone) with an? ${PASSIVE.replace("<passive>", "<seenAt>")}`,
    String.raw`DC (?<bare>\d{1,3}): (?<told>.+)`,
  ),
);
const ONE_CHECK = pattern(CHECK, "g");
const OTHER_BUSINESS = /\b(?:disarm(?:s|ed)?|disabl(?:es?|ed)|triggers|activates|escap\w+|frees?)\b/i;
const ONCE_FOUND = /^once the [\w ]{1,30} is found, /i;

function addClue(
  reading: Reading,
  check: Check,
  span: Span,
  more: { training?: number; needsSight: boolean },
): boolean {
  const { clues } = reading;
  const same = clues.findIndex(({ skill, dc }) => skill === check.skill && dc === check.dc);
  if (same < 0 && clues.length >= MOST_ENTRIES) return false;
  reading.mark(span, `notice.clues.${same < 0 ? clues.push({ ...check, ...more }) - 1 : same}.dc`);
  return true;
}

/** Pathfinder's entry. A clause that qualifies its DC is listed, and the DC is kept as the usual one. */
export function readStealth(reading: Reading, body: Span): void {
  const [first, ...others] = split(body, /; (?![^(]{0,200}\))|\n|(?<=\.) /g);
  const { number = "", rank = "", rest = "" } = STEALTH.exec(first?.text ?? "")?.groups ?? {};
  const modifier = whole(number, -MAX_COUNT, MAX_COUNT);
  const dc = modifier === null ? dcOf(number.slice("DC ".length)) : dcOf(modifier + STEALTH_TO_DC);
  if (!first) return;
  if (/^(?:DC 0|-10)\b/i.test(first.text))
    return addClue(reading, { skill: "perception", dc: DCS.min }, first, { needsSight: true })
      ? undefined
      : reading.leave(body, "detection");
  if (dc === null) return reading.leave(body, "detection");
  if (modifier !== null) reading.fields.initiative = modifier;
  // A document may give its DC, or its modifier, again.
  const again = pattern(
    `^ (?:DC ${dc}|\\+${dc - STEALTH_TO_DC})(?: Perception| Stealth)?(?: \\((${RANKS.join("|")})\\))?(?!\\d)`,
  ).exec(rest);
  const numbers = { ...first, to: first.to - rest.length - Number(/[.;]$/.test(first.text)) };
  const note = slice(first, numbers.to - first.from + (again?.[0].length ?? 0));
  const [own, ...more] =
    note.text.search(NEXT_CLUE) === 0 ? [undefined, ...split(note, NEXT_CLUE)] : split(note, NEXT_CLUE);
  const training = Math.max(
    0,
    RANKS.indexOf((again?.[1] ?? RANK_AND_MORE.exec(rest)?.[1] ?? rank).toLowerCase()),
  );
  addClue(reading, { skill: "perception", dc }, numbers, {
    training,
    needsSight: !UNSEEN.test(own?.text ?? ""),
  });
  if (own && !isRemark(own.text)) reading.leave(own, "detection");
  for (const other of [...more, ...others])
    if (other && !readOtherClue(reading, other) && !OBVIOUS.test(other.text) && !isRemark(other.text))
      reading.leave(other, "detection");
}

/** It says what is noticed, and not when or how easily. */
function isRemark(text: string): boolean {
  return !QUALIFIES.test(text.replaceAll(IN_PLAIN_SIGHT, ""));
}

/** "DC 31 (master) to notice the control panel". */
function readOtherClue(reading: Reading, span: Span): boolean {
  const { dc: digits, skill = "Perception", rank = "", rest = "" } = OTHER_CLUE.exec(span.text)?.groups ?? {};
  const check = checkOf(`DC ${digits} ${skill}`);
  if (!check || !isRemark(rest)) return false;
  const training = Math.max(0, RANKS.indexOf(rank.toLowerCase()));
  return addClue(reading, check, span, { training, needsSight: !UNSEEN.test(rest) });
}

/** A sentence of prose. `skill` is for a DC that names none. Gives whether it is understood. */
export function readNoticing(reading: Reading, sentence: Span, skill = "perception"): boolean {
  const { text } = sentence;
  const needsSight = !UNSEEN.test(text);
  if (OBVIOUS.test(text)) return true;
  const {
    early,
    late,
    seenAt,
    passive = seenAt,
    bare,
    thing,
    what,
    shown,
    told = shown,
  } = DC_TO_SPOT.exec(text)?.groups ?? {};
  const dc = dcOf(early ?? late ?? passive ?? bare);
  if (dc !== null) {
    return (
      isUnqualified(thing ?? what ?? told ?? "") && addClue(reading, { skill, dc }, sentence, { needsSight })
    );
  }
  const matches = [...text.matchAll(ONE_CHECK)];
  const rest = text.replaceAll(ONE_CHECK, "").replace(ONCE_FOUND, "");
  const isChoice =
    matches.length === 1 || (matches.length === 2 && /check or (?:an? )?DC|\) or (?:an? )?DC/i.test(text));
  const isMeant = SAYS_NOTICES.test(rest) || (/^\.?$/.test(rest) && /perception|investigation/i.test(text));
  if (!isChoice || !isMeant || !isUnqualified(rest) || OTHER_BUSINESS.test(rest)) return false;
  return matches.every((match) => {
    const check = checkOf(match[0]);
    return check !== null && addClue(reading, check, matched(sentence, match), { needsSight });
  });
}
