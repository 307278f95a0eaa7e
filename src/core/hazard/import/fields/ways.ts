// The ways that a Disable entry lists: "DC 20 Arcana or Religion twice to calm it, or DC 22 Thievery to jam it".
import { MAX_COUNT } from "../../fields/common.js";
import { CHECK, type Check, checkOf, countOf, NUMBER, SKILL } from "../grammar/quantities.js";
import { anyOf, CREATURE, pattern } from "../grammar/words.js";
import { LONGEST_SENTENCE } from "../reading.js";
import { slice, type Span, split } from "../text/spans.js";

export interface Way extends Check {
  /** From its check to the next way. */
  whole: Span;
  span: Span;
  rank: string;
  purpose: string;
  successes: number | null;
  /** It is the step after the way before, and no way by itself. */
  isNext: boolean;
}

const RANK = String.raw`\((?:untrained|trained|expert|master|legendary)\)`;
const COST = String.raw`(?:\[\w+-actions?\] )?`;
const HOW_MANY = `${COST}(?:(?:an?|${NUMBER}) (?:successful )?)?`;
const THEN = "(?:followed by|(?:and )?then)";
const OUTSIDE_BRACKETS = String.raw`(?![^()]{0,120}\))`;
const BEGINS_WAY = anyOf(
  String.raw`${HOW_MANY}DC \d+ [a-z]`,
  `${HOW_MANY}(?:castings? of )?dispel magic`,
  String.raw`${SKILL}(?: \(| to | DC \d|,| or )`,
);
const NEXT_WAY = pattern(
  anyOf(
    String.raw`[,;] or ${OUTSIDE_BRACKETS}(?=[A-Za-z]+ (?:to|the|an?|with) )(?!to )`,
    String.raw`[,;] or (?=deal (?:any|\d)|\d+ (?:points of )?\w+ damage|(?:\[\w+-actions?\] )?Interact\b)${OUTSIDE_BRACKETS}`,
    String.raw`(?:[,;] or|,|;| or) (?=${BEGINS_WAY})${OUTSIDE_BRACKETS}`,
    String.raw`,? (?=${THEN} ${HOW_MANY}(?:DC \d+ [a-z]|${SKILL} DC))`,
  ),
  "g",
);
const OPENING = `(?:(?<next>${THEN}) |an? ${CREATURE} (?:must succeed at|can attempt) )?`;
const WRITTEN = anyOf(
  `(?<check>${CHECK})`,
  String.raw`(?<skill>${SKILL})(?: (?<early>${RANK}))?(?: \(?DC (?<dc>\d{1,3})(?:(?<=\(DC \d+)\))?)?`,
  String.raw`(?<bare>DC (?<bareDc>\d{1,3}))`,
);
const TIMES = `(?: \\(?(?<times>once|twice|${NUMBER}(?= times| checks))(?: times| checks)?\\)?)?`;
const BEFORE = `(?:(?:an?|(?<before>${NUMBER})) (?:successful )?)?`;
const AFTER = `(?: checks?)?(?: (?<rank>${RANK}))?(?: checks?)?`;
const WAY = pattern(`^${OPENING}${COST}${BEFORE}${WRITTEN}${AFTER}${TIMES}(?<purpose>(?: .*?)?)[,;.]?$`, "d");
const OWN_COUNT = pattern(
  String.raw` \((?:requires |requiring )?(${NUMBER}) successes(?: (?:are )?(?:required|needed))?\)`,
);

/** Its DC is 0 if it shares another's. `usual` is the skill of the way before, for one that gives only a DC. */
function wayIn(whole: Span, usual: string | undefined): Way | null {
  const match = whole.text.length <= LONGEST_SENTENCE ? WAY.exec(whole.text) : null;
  if (!match) return null;
  const { next, before, times, purpose = "", early, rank = early ?? "" } = match.groups ?? {};
  const { check: written, skill, bareDc, dc = bareDc } = match.groups ?? {};
  const check = checkOf(written ?? `DC ${dc ?? 10} ${skill ?? "Thievery"}`);
  if (!check || (bareDc && (!usual || !/^ to /i.test(purpose)))) return null;
  const places = match.indices?.groups ?? {};
  const [start = 0] = places.check ?? places.skill ?? places.bare ?? [];
  const [, end] = places.check ?? places.dc ?? places.skill ?? places.bare ?? [];
  const [own = "", count = before ?? times] = OWN_COUNT.exec(purpose) ?? [];
  return {
    skill: bareDc && usual ? usual : check.skill,
    dc: (written ?? dc) ? check.dc : 0,
    ...{ whole, span: slice(whole, start, end), rank, isNext: next !== undefined },
    purpose: purpose
      .replace(own, "")
      .trim()
      .replace(/^\((to [^()]+)\)$/i, "$1"),
    successes: count ? countOf(count, MAX_COUNT) : null,
  };
}

export function isWay(way: Way | Span | undefined): way is Way {
  return way !== undefined && "skill" in way;
}

/** Those that come before one purpose share it, their count, and a DC that only one of them has. */
export function waysIn(sentence: Span): (Way | Span)[] {
  const ways: (Way | Span)[] = [];
  for (const piece of split(sentence, NEXT_WAY))
    ways.push(wayIn(piece, ways.slice(-1).find(isWay)?.skill) ?? piece);
  const groups: Way[][] = [[]];
  for (const [index, way] of ways.entries()) {
    if (isWay(way)) groups.at(-1)?.push(way);
    const next = ways[index + 1];
    const isOpen = isWay(way) && !way.purpose && isWay(next) && !next.isNext;
    const purpose =
      isWay(way) && (way.purpose || (!isWay(next) && /\bto [^.]{1,200}/i.exec(next?.text ?? "")?.[0]));
    if (isOpen) continue;
    const group = groups.at(-1) ?? [];
    for (const [place, one] of group.entries()) {
      one.purpose ||= purpose || "";
      one.successes ??= group[0]?.successes ?? group.at(-1)?.successes ?? null;
      one.dc ||= group[place - 1]?.dc || (group.find(({ dc }) => dc > 0)?.dc ?? 0);
    }
    groups.push([]);
  }
  return ways.map((way) => (isWay(way) && way.dc === 0 ? way.whole : way));
}
