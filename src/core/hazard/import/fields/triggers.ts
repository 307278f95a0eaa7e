// A hazard's triggers, from its Trigger entry or from a sentence of prose.
import { MAX_FEET } from "../../fields/common.js";
import { ANYONE, anyOf, CREATURE, pattern, sentencePattern, words } from "../grammar/words.js";
import { MOST_ENTRIES, type Reading } from "../reading.js";
import { after, matched, slice, type Span } from "../text/spans.js";
import { deedOf, SQUARE_FEET, type Trigger } from "./trigger-deeds.js";
import { exemptsSome, isUnderstood, triggersIn } from "./trigger-wordings.js";

export function addTrigger(reading: Reading, trigger: Trigger, span: Span): void {
  const { triggers } = reading;
  if (!triggers.some(({ kind }) => kind === trigger.kind) && triggers.length < MOST_ENTRIES)
    triggers.push(trigger);
  reading.mark(span, `triggers.${triggers.findIndex(({ kind }) => kind === trigger.kind)}.kind`);
}

/** Gives whether it is understood. If ours may come about when it does not, the GM is asked each time. */
export function readTrigger(reading: Reading, clause: Span): boolean {
  const found = triggersIn(clause.text);
  if (!found) return false;
  const { fields, mishaps } = reading;
  for (const { does, reach, isExact } of found.deeds) {
    if (typeof does === "object") addTrigger(reading, does, clause);
    else if (isExact) mishaps.set(does, clause);
    if (typeof does === "object" && !isExact) fields.approval = "ask";
    // What it is near is taken to fill one square.
    if (reach) fields.area = { shape: "circle", width: Math.min(2 * reach + SQUARE_FEET, MAX_FEET) };
  }
  const { kinds, names, items } = found;
  if (exemptsSome(found)) fields.exempt = { kinds, names, items };
  return isUnderstood(found);
}

/** Once its parts and its checks are known. With no part to break, the GM must spring it when it is attacked. */
export function settleMishaps(reading: Reading): void {
  const { mishaps, parts, disable } = reading;
  const [damage, breakable] = [mishaps.get("damage"), parts.filter((part) => part.breakable !== false)];
  if (damage) for (const part of breakable) part.retaliates = true;
  if (damage && breakable.length === 0) reading.leave(damage, "trigger");
  const checks = [disable, ...parts.map((part) => part.disable)].flatMap((one) => one ?? []);
  for (const [mishap, clause] of mishaps) {
    if (mishap === "damage") continue;
    for (const check of checks) check.springsOn = mishap;
    if (checks.length === 0) reading.leave(clause, "trigger");
  }
}

const IT = String.raw`(?:(?:the|this) (?:[\w-]+ )?(?:trap|hazard|glyph|rune|ward|snare|mechanism)|it|them)`;
const GOES_OFF = `${IT} ${words("activates triggers attacks goes_off springs fires is_(?:activated|triggered|sprung|set_off)")}`;
const SETS_OFF = `${words("triggers activates springs sets_off trips")} ${IT}`;
const ONLY_GOES_OFF = sentencePattern(
  anyOf(GOES_OFF, "it suffers the effects of the hazard", `(?:it |they |the ${CREATURE} )?${SETS_OFF}`),
);
const OPENING = pattern(`^(?:${GOES_OFF} )?(?:when(?:ever)?|if|as soon as|once(?= an?(?:yone)? )) `);

const WHO = String.raw`(?:(?:an?|any|each|the first) (?:[\w-]+ ){0,4}?(?:${CREATURE}|humanoid)|${ANYONE})`;
const BEFALLS = words("must takes makes suffers falls causes is_(?!in\\b|on\\b|within\\b)\\w+ has_to");
const DOES = String.raw`(?:(?:that|who|to) (?<deed>[^,.;]{1,120}?)|(?<doing>\w+ing\b[^,.;]{1,120}?))`;
/** "Triggers the crossbow, which …" */
const SETS_OFF_THING = String.raw`${words("triggers activates sets_off")} (?:the|an?) (?:\w+ )?\w+(?=, which )`;
const ONLY_SETS_OFF = String.raw`(?<sets>${SETS_OFF}|${SETS_OFF_THING})(?:\.?$|,? (?:which |and )?)`;
const LETS_LOOSE = words("triggers activates sets_off causes releases fires springs unleashes");
/** "A creature that opens the lid must …", or "Anyone stepping on the plate triggers the trap, which …" */
const AS_SUBJECT = pattern(String.raw`^(?<who>${WHO}) ${DOES} (?:${ONLY_SETS_OFF}|(?=${BEFALLS}\b))`);
/** "Opening the chest releases …" */
const AS_GERUND = pattern(
  String.raw`^(?<doing>\w+ing\b [^,.;]{1,100}?) (?:${ONLY_SETS_OFF}|(?=${LETS_LOOSE} ))`,
);

export interface Leading {
  /** It is worded as a Trigger entry would be. */
  clause: Span;
  /** What follows, which may be empty. */
  rest: Span;
  /** What follows befalls whoever did it. */
  isSubject?: boolean;
}

/** "Stepping on" as "steps on", or as near to it as our verbs need. */
function asDeed(doing: string): string {
  const [verb = "", ...rest] = doing.split(" ");
  const stem = verb.toLowerCase().replace(/ing$/, "");
  const forms = [`${stem}s`, `${stem}es`, `${stem.slice(0, -1)}s`, `${stem.slice(0, -1)}ies`];
  const deeds = forms.map((form) => [form, ...rest].join(" "));
  return deeds.find((deed) => deedOf(deed)) ?? doing;
}

function subjectTrigger(sentence: Span): Leading | null {
  const match = AS_SUBJECT.exec(sentence.text) ?? AS_GERUND.exec(sentence.text);
  if (!match) return null;
  const { who = "a creature", deed, doing = "", sets } = match.groups ?? {};
  const text = `${who.replace(/^each/i, "a")} ${deed ?? asDeed(doing)}`;
  const isSubject = match.groups?.who !== undefined && sets === undefined;
  return { clause: { ...matched(sentence, match), text }, rest: after(sentence, match), isSubject };
}

function clauseTrigger(sentence: Span): Leading | null {
  const opening = OPENING.exec(sentence.text);
  if (!opening) return null;
  const rest = after(sentence, opening);
  const comma = rest.text.search(/,(?! or )|$/);
  const then = slice(rest, Math.min(comma + 1, rest.text.length));
  return {
    clause: slice(rest, 0, comma),
    rest: ONLY_GOES_OFF.test(then.text) ? slice(then, then.text.length) : then,
  };
}

const TRAILING = pattern(
  String.raw` (?=when|as |if )(?<=^[^,;]{1,200} )(?:when(?:ever)?|as soon as|if) (?=(?:an?|any) (?:[\w-]+ ){0,3}${CREATURE} |${ANYONE} )(?![^]*[,;])`,
);

/** "A blade swings out when a creature crosses the sill." */
function trailingTrigger(sentence: Span): Leading | null {
  const match = TRAILING.exec(sentence.text);
  return match && { clause: after(sentence, match), rest: slice(sentence, 0, match.index) };
}

/** In prose, a sentence may begin or end with a trigger. */
export function leadingTrigger(sentence: Span): Leading | null {
  const leading = clauseTrigger(sentence) ?? subjectTrigger(sentence) ?? trailingTrigger(sentence);
  return leading && triggersIn(leading.clause.text) && leading;
}

const MECHANISM = /\b(?:trip ?wire|pressure plate)\b/i;

/** Text with no word on its trigger may still tell of a plate or a wire. */
export function readMechanism(reading: Reading, body: Span): void {
  const match = MECHANISM.exec(body.text);
  if (!match || reading.triggers.length + reading.mishaps.size > 0) return;
  if (reading.unread().every(({ what }) => what !== "trigger"))
    addTrigger(reading, { kind: "enter" }, matched(body, match));
}
