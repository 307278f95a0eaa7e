// When a hazard takes its turns, and how it moves on them.
import { MAX_COUNT } from "../../fields/common.js";
import { whole } from "../documents/source.js";
import { CHECK, checkOf, feetOf } from "../grammar/quantities.js";
import { anyOf, CREATURE, pattern, sentencePattern, WORD } from "../grammar/words.js";
import { MOST_ENTRIES, type Reading } from "../reading.js";
import { after, type Span } from "../text/spans.js";

const IT = `(?:the ${WORD}|it)`;
const BONUS = String.raw`([+-]\d{1,2})`;
const INITIATIVE = sentencePattern(
  anyOf(
    BONUS,
    `${IT} rolls initiative with an? ${BONUS} (?:bonus|modifier)`,
    `${IT} and all creatures nearby roll initiative; ${IT} gets an? ${BONUS} bonus on its initiative roll`,
  ),
);
const COUNT = String.raw`(?:initiative )?(?:counts? )?\d{1,2}`;
const COUNTS = sentencePattern(
  `${IT} acts on ${COUNT}(?:,? (?:and )?(?:on )?${COUNT}){0,4}(?: \\(losing (?:initiative )?ties\\))?`,
);
const MOVES = sentencePattern(
  String.raw`on its turn, ${IT} (?:moves|rolls) (\d{1,3}) feet in (?:a straight line|one direction)(?:, changing course if redirected by an obstacle)?`,
);
/** Every hazard that moves does these. */
const USUAL = sentencePattern(
  anyOf(
    `${IT} stops when it hits a wall(?: or similar barrier)?`,
    `if (?:that distance|the ${WORD} speed) drops to 0, it stops moving and is no longer a threat`,
    `${IT} can move through creatures' spaces, and creatures can move through [\\w' ]{1,20}(?:, treating it as difficult terrain)?`,
    "it can't go around corners(?:, but [\\w ]{0,20}dungeon builders [a-z, ]{1,160})?",
  ),
);
const ALL_ROLL = sentencePattern("[\\w ]{1,40} requires all creatures (?:present|nearby) to roll initiative");
const TRIES_TO_SLOW = sentencePattern(
  `as an action, an? ${CREATURE}(?: within 5 feet of ${IT})? can (?:try|attempt) to slow (?:it down|down ${IT}|${IT}) with an? (${CHECK})`,
);
const SLOWS = sentencePattern(
  `(?:on a successful check|if the check is successful), (?:the ${WORD} speed|the distance ${IT} moves on its turn) is reduced by (\\d{1,3}) feet`,
);
const IS_ENTERED = `a creature enters (?:its|the ${WORD}) space while (?:it's|${IT} is) (?:rolling|moving)`;
const MEETS = pattern(
  `^whenever ${IT} enters a creature's space(?: for the first time on a turn)?(?: or ${IS_ENTERED})?, `,
);

/** The initiative counts that the sentence gives, if that is all that it says. */
export function countsIn({ text }: Span): number[] | null {
  return COUNTS.test(text) ? (text.match(/\d+/g) ?? []).map(Number) : null;
}

/** What befalls those whom it runs into. */
export function onMeeting(sentence: Span): Span | null {
  const match = MEETS.exec(sentence.text);
  return match && after(sentence, match);
}

/** Two sentences, which mean nothing apart. */
export function readSlowing(reading: Reading, attempt: Span, result: Span | undefined): boolean {
  const check = checkOf(TRIES_TO_SLOW.exec(attempt.text)?.[1] ?? "");
  const feet = feetOf(SLOWS.exec(result?.text ?? "")?.[1]);
  if (!check || !feet || !result || !reading.fields.movement || reading.tricks.length >= MOST_ENTRIES)
    return false;
  const index =
    reading.tricks.push({ ...check, text: attempt.text, changes: [{ speed: -feet }], works: "active" }) - 1;
  reading.mark(attempt, `counters.tricks.${index}.dc`);
  reading.mark(result, `counters.tricks.${index}.changes.0.speed`);
  return true;
}

/** Gives whether it is understood. */
export function readMotion(reading: Reading, sentence: Span): boolean {
  const { fields } = reading;
  const bonus = whole(INITIATIVE.exec(sentence.text)?.slice(1).find(Boolean), -MAX_COUNT, MAX_COUNT);
  const speed = feetOf(MOVES.exec(sentence.text)?.[1]);
  if (bonus !== null) fields.initiative = bonus;
  else if (speed !== null) fields.movement = { way: "straight", speed };
  else return ALL_ROLL.test(sentence.text) || (Boolean(fields.movement) && USUAL.test(sentence.text));
  reading.mark(sentence, speed ? "movement.speed" : "initiative");
  return true;
}
