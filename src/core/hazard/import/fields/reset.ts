// When a hazard stops, and when it is ready again.
import type { HazardInput } from "../../definition.js";
import { MAX_AMOUNT, MAX_COUNT, SECONDS } from "../../fields/common.js";
import { countOf, durationOf, NUMBER, TIME } from "../grammar/quantities.js";
import { isDescription } from "../grammar/description.js";
import { anyOf, sentencePattern, WORD, words } from "../grammar/words.js";
import type { Reading } from "../reading.js";
import type { Span } from "../text/spans.js";

type Groups = Partial<Record<string, string>>;
export type Timing = Pick<HazardInput, "reset" | "resetAfter" | "rounds" | "uses" | "stopsWhenEmpty">;

const IT = `(?:(?:the|this|each) (?<subject>${WORD}(?: ${WORD}){0,3}?)|it)`;
const BY_ITSELF = "(?: (?:automatically|itself|on its own)){0,2}";
const COMES_BACK =
  words(`resets? re-?forms? re-?arms? recharges? regrows? returns? reloads? reactivates? is_ready_again
  can_trigger_again`);
const RESETS = `${BY_ITSELF} ${COMES_BACK}${BY_ITSELF}`;
const SINCE = anyOf(
  "later",
  "after (?:it(?:'s| is)|being) (?:triggered|activated)",
  "after (?:triggering|activating)",
);
const WAIT = `(?:(?:after|in|over|over the course of) )?(?<wait>${TIME})(?: ${SINCE})?`;
const BY_HAND = anyOf("manually (?:reset|reloaded)", "(?:reset|reloaded) (?:manually|by hand)");
const HOW = anyOf("by (?<rest>.{1,100}?)", "for the trap to become hidden again");
const AT_ONCE = "(?:immediately|instantly|automatically|the instant after it(?:'s| is) triggered)";
const STOPS = `${IT} (?:deactivates|stops|shuts down|ends)`;
const OPENING = "(?:instantaneous,? and )?";

function secondsOf(time = ""): number | null {
  const duration = durationOf(time);
  return duration && /^\d+$/.test(duration.count) ? Number(duration.count) * SECONDS[duration.unit] : null;
}

export function waiting({ wait }: Groups): Timing | null {
  const seconds = secondsOf(wait);
  const [reset, unit] = /round/i.test(wait ?? "")
    ? (["rounds", SECONDS.rounds] as const)
    : (["time", SECONDS.minutes] as const);
  return seconds && seconds / unit <= MAX_AMOUNT ? { reset, resetAfter: seconds / unit } : null;
}

export function running({ runs }: Groups, then: Timing | null): Timing | null {
  const rounds = (secondsOf(runs) ?? Infinity) / SECONDS.rounds;
  return then && rounds <= MAX_COUNT ? { ...then, rounds } : null;
}

const WORDINGS: [string, (groups: Groups) => Timing | null][] = [
  [`(?<wait>${TIME})(?:, as (?<rest>.{1,100}?))?`, waiting],
  [`${OPENING}${IT}${RESETS} ${WAIT}(?:,? as (?<rest>.{1,100}?))?${BY_ITSELF}`, waiting],
  [`after (?<wait>${TIME}), ${IT}${RESETS}`, waiting],
  [
    `${OPENING}${IT}(?: ${AT_ONCE}${RESETS}|${RESETS} ${AT_ONCE})|${AT_ONCE}|immediate|automatic`,
    () => ({ reset: "automatic" }),
  ],
  [
    `${OPENING}${IT}${RESETS} at the (?:start|beginning) of the next turn(?: if it has activated fewer than (?<uses>${NUMBER}) times)?`,
    ({ uses }) =>
      uses && !countOf(uses, MAX_COUNT) ? null : { reset: "turn", uses: countOf(uses, MAX_COUNT) },
  ],
  [
    `(?:creatures can still fall into the \\w+, but )?${IT} (?:must|can|has to|needs to) be ${BY_HAND}(?: ${HOW})?|manual|instantaneous`,
    () => ({ reset: "manual" }),
  ],
  [`${IT} (?:doesn't|does not|never) resets?|none`, () => ({ reset: "never" })],
  [`${STOPS} and resets after (?<runs>${TIME})`, (groups) => running(groups, { reset: "automatic" })],
  [
    `${STOPS} after (?<runs>${TIME}),? and (?:must|can) be ${BY_HAND}`,
    (groups) => running(groups, { reset: "manual" }),
  ],
  [`until the ${WORD} stops (?:rolling|moving)`, () => ({})],
];
const PATTERNS = WORDINGS.map(([source, timing]) => [sentencePattern(source), timing] as const);

export function setTiming(reading: Reading, timing: Timing, sentence: Span): void {
  Object.assign(reading.fields, timing);
  const field = ["resetAfter", "rounds", "reset", "stopsWhenEmpty", "uses"].find((one) => one in timing);
  if (field) reading.mark(sentence, field);
}

/** Gives whether it is understood. */
export function readReset(reading: Reading, sentence: Span): boolean {
  for (const [wording, timingOf] of PATTERNS) {
    const match = wording.exec(sentence.text);
    const groups = match?.groups ?? {};
    const how = groups.rest?.replace(/^\w+ing /i, "") ?? "";
    const timing = match && isDescription(`${groups.subject ?? ""} ${how}`) && timingOf(groups);
    if (!timing) continue;
    setTiming(reading, timing, sentence);
    return true;
  }
  return false;
}

const ONCE_PER = sentencePattern(
  String.raw`once (?:per|an?|every) (?<count>\d+ )?(?<unit>round|minute|hour|day)s?`,
);

/** How often it can go off is how soon it resets. Gives whether it is understood. */
export function readFrequency(reading: Reading, body: Span): boolean {
  const { count = "1 ", unit } = ONCE_PER.exec(body.text)?.groups ?? {};
  const timing = unit && waiting({ wait: count + unit });
  if (timing) setTiming(reading, timing, body);
  return Boolean(timing);
}
