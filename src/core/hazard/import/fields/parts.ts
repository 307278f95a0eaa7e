// What it takes to break a hazard, or a part of one.
import { MAX_AMOUNT, MAX_COUNT } from "../../fields/common.js";
import { whole } from "../documents/source.js";
import { anyOf, pattern, sentencePattern, WORD } from "../grammar/words.js";
import { MOST_ENTRIES, type Reading } from "../reading.js";
import { slice, type Span, split, titleCase } from "../text/spans.js";
import type { Pieces } from "./pieces.js";

const RANGES = {
  ac: [1, MAX_COUNT],
  hitPoints: [1, MAX_AMOUNT],
  hardness: [0, MAX_COUNT],
  threshold: [0, MAX_COUNT],
} as const;
type Statistic = keyof typeof RANGES;
type Numbers = Partial<Record<Statistic, { value: number; span: Span }>>;

const NAME = `(?<name>(?:${WORD} ){0,3}?)`;
const STATISTICS: [Statistic, RegExp][] = [
  ["ac", sentencePattern(String.raw`${NAME}(?:an )?(?:AC|armor class(?: of)?) (?<value>\d{1,3})`)],
  ["hardness", sentencePattern(String.raw`${NAME}hardness (?<value>\d{1,3})`)],
  [
    "hitPoints",
    sentencePattern(String.raw`${NAME}HP (?<value>\d{1,6})(?: \(?BT \d{1,5}\)?)?(?<note> .{1,100}?)?`),
  ],
  ["hitPoints", sentencePattern(String.raw`(?<value>\d{1,6}) (?:hit points|HP)`)],
  ["threshold", sentencePattern(String.raw`(?:an? )?damage threshold (?:of )?(?<value>\d{1,3})`)],
];
/** Its saves are never rolled, and every object has these immunities. */
const USUAL = sentencePattern(
  anyOf(
    String.raw`(?:Fort(?:itude)?|Ref(?:lex)?|Will|other defenses) [+-]?\d{1,2}`,
    String.raw`BT \d+`,
    "(?:immunities )?(?:critical hits|object immunities|precision(?: damage)?)",
    "disable the trap|(?:immunity|it is immune) to poison|psychic damage",
  ),
);
/** Whoever deals it damage allows for these, as they do for a creature's. They are in the notes. */
const BY_TYPE = /^(?:immunities|weakness(?:es)?|resistances?)\b/i;
/** A wiki may part them with semicolons too. */
const ONE_TYPE = /^[a-z]+(?: [a-z]+)?(?: \d{1,2})?$/i;
/** A note on its Hit Points that does not make them those of one piece. */
const WHOLE = sentencePattern(
  String.raw`|(?:void|negative) healing|(?:\(BT \d+\) )?to (?:destroy|break|cut|smash|sever) the (?!.*\b(?:each|one|per)\b)[\w' ]+`,
);
const THING = `${WORD}(?: ${WORD})?`;
const OBJECT = pattern(
  `^(?:the (?<name>${THING}) (?:is an? \\w+ object that )?ha(?:s|ve) |an? character can attack the (?<attacked>${THING}) \\()(?=(?:an )?(?:AC|armor class)|\\d+ hit points)`,
);
const BREAKING_ENDS_IT = sentencePattern(
  `(?:destroying|breaking|smashing) (?:it|the ${THING}) (?:disables|destroys|ends|deactivates) the trap`,
);
const SEPARATOR = /(?:[,;]|\n)(?: and)? ?| and /gi;

function statisticIn(span: Span): { name: string; note: string; numbers: Numbers } | null {
  for (const [statistic, wording] of STATISTICS) {
    const { name = "", note = "", value: digits } = wording.exec(span.text)?.groups ?? {};
    const value = whole(digits, RANGES[statistic][0], RANGES[statistic][1]);
    if (value !== null)
      return { name: name.trim(), note: note.trim(), numbers: { [statistic]: { value, span } } };
  }
  return null;
}

function setNumbers(reading: Reading, index: number, numbers: Numbers): void {
  for (const [statistic, { value, span }] of Object.entries(numbers)) {
    Object.assign(reading.parts[index] ?? {}, { [statistic]: value, breakable: true });
    reading.mark(span, `counters.parts.${index}.${statistic}`);
  }
}

/** Pathfinder's lines of defences. With several components, it is not said which of them stops it. */
export function readDefences(
  reading: Reading,
  lines: Span[],
  pieces: Pieces | null,
  isSeveral: boolean,
): void {
  const entries = lines.flatMap((line) => split(line, SEPARATOR)).filter(({ text }) => !USUAL.test(text));
  const found = entries.map(statisticIn);
  const numbers: Numbers = Object.assign({}, ...found.map((one) => one?.numbers));
  const [body, ...others] = found.filter((one) => one?.numbers.hitPoints);
  const hasMore = others.length > 0 || lines.flatMap(({ text }) => text.match(/\bHP \d/gi) ?? []).length > 1;
  if (!body) return;
  const isPiece =
    pieces?.isNamedIn(/^(?:each)?$/i.test(body.note) ? `each ${body.name}` : body.note) === true;
  const isWhole = !pieces && !isSeveral && WHOLE.test(body.note);
  // Nothing can be aimed at it.
  if (lines.some(({ text }) => /^AC 0\b/i.test(text))) return;
  if (hasMore || !numbers.ac || !(isPiece || isWhole))
    return void lines.map((line) => reading.leave(line, "part"));

  if (isWhole) reading.parts.push({ name: titleCase(body.name) });
  for (const index of reading.parts.keys()) setNumbers(reading, index, numbers);
  for (const line of lines) {
    let isByType = false;
    for (const entry of split(line, /; /g)) {
      isByType = BY_TYPE.test(entry.text) || (isByType && ONE_TYPE.test(entry.text));
      if (!isByType && split(entry, SEPARATOR).some((one) => !USUAL.test(one.text) && !statisticIn(one)))
        reading.leave(entry, "part");
    }
  }
}

/** "The net has AC 10 and 20 hit points." `part` is the one that its paragraph is about. Gives whether it is understood. */
export function readObject(reading: Reading, sentence: Span, part: number | null): boolean {
  if (BREAKING_ENDS_IT.test(sentence.text)) return part === null && reading.parts.length > 0;
  const match = OBJECT.exec(sentence.text);
  if (!match || reading.parts.length >= MOST_ENTRIES) return false;
  const list = slice(sentence, match[0].length, sentence.text.replace(/\)?\.?$/, "").length);
  const found = split(list, SEPARATOR)
    .filter(({ text }) => !USUAL.test(text))
    .map(statisticIn);
  const numbers: Numbers = Object.assign({}, ...found.map((one) => one?.numbers));
  if (!numbers.hitPoints || found.some((one) => !one || one.name || one.note)) return false;
  const { name, attacked = name ?? "" } = match.groups ?? {};
  setNumbers(reading, part ?? reading.parts.push({ name: titleCase(attacked) }) - 1, numbers);
  return true;
}
