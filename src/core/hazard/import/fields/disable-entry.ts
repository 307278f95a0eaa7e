// Pathfinder's Disable entry, as checks, parts and tricks. What a check is for is shown with it, in the book's words.
import { MAX_COUNT } from "../../fields/common.js";
import { type Check, countOf, NUMBER } from "../grammar/quantities.js";
import { anyOf, pattern, sentencePattern, words } from "../grammar/words.js";
import { type DisableInput, MOST_ENTRIES, type Reading } from "../reading.js";
import { matched, sentencesOf, slice, type Span, titleCase } from "../text/spans.js";
import { isAboutOnePiece, type Pieces } from "./pieces.js";
import { readResetClauses } from "./reset-clauses.js";
import { isWay, type Way, waysIn } from "./ways.js";

const MOST_OTHERS = 5;
const ORDINALS = "first second third fourth fifth sixth seventh eighth".split(" ");

const GETS_PAST = words(
  "creep_by sneak_(?:by|past) step_over slip_past squeeze_(?:through|past) jump_(?:over|through) leap_over shimmy_past",
);
const BYPASS = pattern(String.raw`^to (?:\w+ly )?${GETS_PAST} (?!and\b)[^,;\d]*$`);
/** "Three successes, of either skill, are needed to disable it", or "on the third success it stops". */
const SUCCESSES = anyOf(
  String.raw`(?:[a-z' ]{0,40}(?:requires?|takes|needs) )?(?:a total of )?(?<count>${NUMBER}) (?:total |cumulative )?success(?:es|ful (?:checks|attempts))`,
  `(?:on|after) the (?<ordinal>${ORDINALS.join("|")}) success(?:ful check|(?!ful))`,
);
const REMARK = String.raw`(?:(?!\b(?:DC|if|unless|but|instead|row|consecutive|before|within|rounds?|damage|each(?! check| attempt))\b)[^.;]){0,160}?`;
const IN_ALL = pattern(String.raw`(?:[;,] | \()${SUCCESSES}${REMARK}\.?$`);
const TAKES_ACTIONS = String.raw`each (?:check|attempt)(?: to disable the \w+)? (?:takes|requires) \w+ actions?`;
const ONLY_IN_ALL = sentencePattern(`(?:${TAKES_ACTIONS}, and )?${SUCCESSES}${REMARK}`);
const IS_ENDED = String.raw`[\w ()]{1,60}(?:, the \w+ is| to) (?:disabled?|deactivated?|destroyed)[\w ]{0,20}`;
/** "(3rd rank; counteract DC 20)". */
const COUNTERACT = String.raw`\((?:(?:\d{1,2}\w\w[ -](?:rank|level)|(?:rank|level) \d{1,2})[;,] )?(?:counteract )?DC \d{1,3}\)`;
/** What follows from there being several pieces. */
const ALL_PIECES = String.raw`(?:(?:when|once|after|if) )?(?:all|both) [\w ]{1,40} (?:are|must be|have been) ${IS_ENDED}`;
const [ENDS_WITH_ALL, ONLY_ALL] = [pattern(`; ${ALL_PIECES}\\.?$`), sentencePattern(ALL_PIECES)];
const DISPELS = sentencePattern(
  `(?:an? (?:successful )?)?dispel magic(?: spell)? ${COUNTERACT}(?: once)?(?<purpose>[^.;]{0,200})`,
);
const CANNOT = sentencePattern(
  String.raw`(?:this|the) \w+ can(?:'t|not) be disabled(?:(?:, |[—-])(?:merely|only) \w+)?|none|-|—`,
);
/** These make every check mean something else. */
const TANGLED = /\b(?:simultaneous\w*|and (?:\w+ ){0,3}DC|first|both(?! \w+s\b))\b|(?<!\ba )\bsuccess/i;
/** A further sentence with one of these may change what the checks come to. */
const CAVEAT = /\b(?:successes|successful checks|all \w+|both(?! ?\))|must|only|until|temporar)/i;
/** What a check is for may be put in any words but these, which limit when, where or how well it works. */
const LIMITS = pattern(
  anyOf(
    String.raw`[\d;]|[,;] or (?!to )`,
    String.raw`\b${words(`twice times if unless only while when after afterwards? instead otherwise except other_than but though
      must may might rounds? up_to at_least half different once(?!_it's_in_range)(?<!at_once) DC damage`)}\b`,
  ),
);
const HARMLESS = pattern(
  anyOf(
    String.raw`\b(?:areas? )?[A-Z]\d{1,2}[a-z]?\b`,
    // It is over for this visit.
    `for (?:${NUMBER}|an?) (?:hours?|days?|weeks?)`,
    String.raw`\((?:with|using|this (?:takes|is an activity that takes)|as|requires) (?:an? )?${NUMBER}[ -](?:actions?|minutes?|hours?)[a-z ]{0,20}\)`,
    String.raw`\((?:this activity (?:takes|requires) )?${NUMBER} (?:actions?|minutes?)(?: of work)?\)`,
    // These tell which thing it is.
    String.raw`(?<=\bthat),? (?:\w+s )?when \w+(?:ed|ing)\b`,
    String.raw`\(this doesn't (?:disarm|disable) the trap[^()]{0,60}\)`,
  ),
  "g",
);
/** It only finds something, helps one character, or deals with some of it. */
const PARTIAL = pattern(
  String.raw`\b${words(`escape force_open avoid\\w* dodge weather squeeze sneak slip_past step_over pass_through jump_through
    notice climb (?<!its_)balance delay cover_for segment section portion foot.square patch alleviate find_a each one_of`)}\b`,
);
const BEFOREHAND =
  /\bbefore (?:it|they|the [\w' ]{1,30}?) (?:can |is )?(?:trigger|activate|form|react|take|go|manifest)/i;

function hasLimits(purpose: string): boolean {
  return LIMITS.test(purpose.replaceAll(HARMLESS, ""));
}

/** Whether so many successes at it put an end to the hazard. */
function isWhole(purpose: string, successes: number): boolean {
  const isPurpose =
    /^(?:$|\(|(?:to|on|at|with|for|by|from|within the \w+ to) |(?:can )?(?:disables?|deactivates?|disarms?) )/i.test(
      purpose,
    );
  const isPartial = successes === 1 && (PARTIAL.test(purpose) || isAboutOnePiece(purpose));
  return isPurpose && !hasLimits(purpose) && !isPartial;
}

function checkFor({ skill, dc, rank, purpose }: Way): Check & { text: string } {
  return { skill, dc, text: `${rank} ${purpose}`.trim() };
}

/** Adds the way to the checks that disable something, if they take as many successes. Gives its path within them. */
function join(holder: { disable?: DisableInput | null }, way: Way, successes: number): string | null {
  const { disable } = holder;
  if (!disable) {
    holder.disable = { ...checkFor(way), successes, others: [] };
    return "disable.dc";
  }
  const { others = [], inOrder = false } = disable;
  const fits = others.length === 0 || inOrder === way.isNext;
  if (disable.successes !== successes || !fits || others.length >= MOST_OTHERS) return null;
  disable.inOrder = way.isNext;
  return `disable.others.${others.push(checkFor(way)) - 1}.dc`;
}

function addWay(reading: Reading, way: Way, needed: number | null, pieces: Pieces | null): string | null {
  const [{ parts, tricks }, successes] = [reading, way.successes ?? needed ?? 1];
  if (pieces?.isNamedIn(way.purpose) && needed === null) {
    const isKnown = !hasLimits(pieces.without(way.purpose)) && successes < parts.length;
    const [path] = isKnown ? parts.map((part) => join(part, way, successes)) : [];
    if (path) return `parts.0.${path}`;
    if (successes < parts.length) return null;
  }
  const hasRoom = tricks.length < MOST_ENTRIES;
  if (BYPASS.test(way.purpose.replaceAll(HARMLESS, "")) && hasRoom)
    return `tricks.${tricks.push({ ...checkFor(way), bypass: true }) - 1}.dc`;
  if (!isWhole(way.purpose, successes)) return null;
  const path = join(reading, way, successes);
  if (path || way.isNext) return path;
  if (successes === 1) return hasRoom ? `tricks.${tricks.push(checkFor(way)) - 1}.dc` : null;
  // A way with a count of its own is kept apart as a part, which stops the whole.
  if (pieces || parts.length >= MOST_ENTRIES) return null;
  const disable = { ...checkFor(way), successes };
  return `parts.${parts.push({ name: titleCase(way.span.text.replace(/ ?DC \d+ ?| checks?/gi, "")), breakable: false, disable }) - 1}.disable.dc`;
}

/** Its counteract check is the caster's own, so it needs no roll of ours. */
function addDispelling(reading: Reading, { text }: Span): string | null {
  const purpose = DISPELS.exec(text)?.groups?.purpose?.trim();
  // Of two, it is not said which one ends it.
  const isSecond = reading.tricks.some(({ needsRoll }) => needsRoll === false);
  if (purpose === undefined || isSecond || !isWhole(purpose, 1) || reading.tricks.length >= MOST_ENTRIES)
    return null;
  const trick = { text: text.replace(/^./, (letter) => letter.toUpperCase()), needsRoll: false };
  return `tricks.${reading.tricks.push(trick) - 1}.text`;
}

function neededBy(match: RegExpExecArray | null): number | null {
  const { count, ordinal = "" } = match?.groups ?? {};
  return countOf(count ?? String(ORDINALS.indexOf(ordinal.toLowerCase()) + 1), MAX_COUNT);
}

/** A sequence is known only as the first of its ways, with one check for each step. */
function isSequenceKnown(ways: (Way | Span)[]): boolean {
  const last = ways.findLastIndex((way) => isWay(way) && way.isNext);
  const [steps, step, next] = [ways.slice(0, last + 1), ways[last], ways[last + 1]];
  if (isWay(step) && isWay(next) && step.purpose === next.purpose) return false;
  const [first] = steps;
  return steps.every(
    (way, at) =>
      isWay(way) &&
      isWay(first) &&
      way.isNext === at > 0 &&
      way.successes === first.successes &&
      isWhole(way.purpose, way.successes ?? 1),
  );
}

export function readDisableEntry(reading: Reading, body: Span, pieces: Pieces | null): void {
  const [first, ...others] = sentencesOf(body);
  if (!first || CANNOT.test(body.text)) return;
  const ending = IN_ALL.exec(first.text);
  const alone = others.find(({ text }) => ONLY_IN_ALL.test(text));
  const needed = neededBy(ending ?? ONLY_IN_ALL.exec(alone?.text ?? ""));
  const list = slice(first, 0, (ending ?? (pieces && ENDS_WITH_ALL.exec(first.text)))?.index);
  const isList = (one: Span): boolean => isWay(waysIn(one)[0]) && !IN_ALL.test(one.text);
  const more = others.slice(0, MOST_ENTRIES).filter(isList);
  const ways = [list, ...more].flatMap(waysIn);
  const isStop = (one: Span): boolean =>
    /\bdeactivates after\b/i.test(one.text) && readResetClauses(reading, one);
  const rest = others.filter(
    (one) => one !== alone && !more.includes(one) && !(pieces && ONLY_ALL.test(one.text)) && !isStop(one),
  );
  for (const sentence of rest) reading.leave(sentence, "disable");

  const isTangled =
    ways.some((way) => TANGLED.test(isWay(way) ? way.purpose : way.text)) ||
    !isSequenceKnown(ways) ||
    rest.some(({ text }) => CAVEAT.test(text) && !/^(?:an? )?dispel|critical/i.test(text));
  if (isTangled)
    return void [first, ...more, alone].map((sentence) => sentence && reading.leave(sentence, "disable"));

  for (const way of ways) {
    const path = isWay(way)
      ? addWay(reading, way, needed, pieces)
      : needed === null && addDispelling(reading, way);
    if (path) reading.mark(isWay(way) ? way.span : way, `counters.${path}`);
    else reading.leave(isWay(way) ? way.whole : way, "disable");
  }
  if (reading.disable && ways.every((way) => !isWay(way) || BEFOREHAND.test(way.purpose)))
    reading.disable.works = "armed";
  const count = ending ? matched(first, ending) : alone;
  if (count && reading.disable) reading.mark(count, "counters.disable.successes");
  else if (count) reading.leave(count, "disable");
}
