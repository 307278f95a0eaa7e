// Prose may be about anything, so each of its sentences is offered to every reader in turn.
import { isSameName } from "../fields/common.js";
import { readCountering } from "./fields/countering.js";
import { readSetting } from "./fields/gear.js";
import { readTraits, TRAITS } from "./fields/heading.js";
import { onMeeting, readMotion, readSlowing } from "./fields/motion.js";
import { readNoticing } from "./fields/noticing.js";
import { readObject } from "./fields/parts.js";
import { readReset } from "./fields/reset.js";
import { readProseReset } from "./fields/reset-clauses.js";
import { isUnderstood, triggersIn } from "./fields/trigger-wordings.js";
import { leadingTrigger, readTrigger } from "./fields/triggers.js";
import { isAside, isOnlyTrigger, isScenery, topicOf } from "./grammar/topics.js";
import type { Section } from "./layout/sections.js";
import type { Moments } from "./moments.js";
import { LONGEST_SENTENCE, MOST_ENTRIES, type Reading } from "./reading.js";
import { linesOf, sentencesOf, slice, type Span, split } from "./text/spans.js";

const HAS_SHAPE = /\d-foot[ -](?:cone|line|radius(?! orb| ball| boulder)|square area)/i;
/** Before a second check, or before what a miss does. */
const NEXT_CLAUSE =
  /(?:,? (?:and|but|while)|;|,(?= which can be )) (?=(?![^;]* (?:and|but) [^;]*\bDC \d)[^;]*(?:\bDC \d|\b(?:fail|with a total of)))/gi;
const MOST_CLAUSES = 3;

/** The place of the part that a paragraph of countermeasures is about, if it has the name of an element. */
function partFor({ parts }: Reading, moments: Moments, { label, name }: Section): number | null {
  if (label !== "counters" || name === "" || parts.length >= MOST_ENTRIES) return null;
  const elements = moments.all.slice(0, 2 * MOST_ENTRIES).filter((moment) => isSameName(moment.name, name));
  for (const element of elements) element.part = name;
  return elements.length > 0 ? parts.push({ name, breakable: false }) - 1 : null;
}

function readField(reading: Reading, { whole }: Section, sentence: Span, part: number | null): boolean {
  const skill = /^additional skill: (\w{1,30})/i.exec(whole.text)?.[1]?.toLowerCase();
  return (
    readNoticing(reading, sentence, skill) ||
    readObject(reading, sentence, part) ||
    readCountering(reading, sentence, part) ||
    readMotion(reading, sentence) ||
    readSetting(reading, sentence) ||
    (/\bresets?\b/i.test(sentence.text) && readReset(reading, sentence)) ||
    readProseReset(reading, sentence)
  );
}

/** "It can be found with a DC 14 Perception check and removed with a …, but a failure sets it off." */
function readClauses(reading: Reading, section: Section, sentence: Span, part: number | null): boolean {
  const start = sentence.text.search(/\bDC \d/);
  const [end, ...others] = start < 0 ? [] : split(slice(sentence, start), NEXT_CLAUSE);
  if (!end || others.length === 0 || others.length >= MOST_CLAUSES) return false;
  const first = slice(sentence, 0, end.to - sentence.from);
  if (!readNoticing(reading, first) && !readCountering(reading, first, part)) return false;
  for (const clause of others)
    if (!readField(reading, section, clause, part)) reading.leave(clause, "disable");
  return true;
}

/** A sentence about what it does, which may begin with what sets it off. */
function readEffect(reading: Reading, moments: Moments, { label }: Section, sentence: Span): void {
  const { passage } = moments.opening;
  const found = leadingTrigger(sentence);
  // Once it has a trigger or an effect, an "if" that is not understood is a proviso, and a deed is another matter.
  const isFirst = passage.isBlank && reading.triggers.length === 0;
  const isAgain = found && isUnderstood(triggersIn(found.clause.text)) && passage.isBlank;
  const leading = isFirst || isAgain ? found : null;
  if (!leading && passage.isBlank && isOnlyTrigger(sentence.text)) return reading.leave(sentence, "trigger");
  const words = leading?.rest ?? sentence;
  const isOnlyLooks =
    words.text === "" || (label === "prose" && isScenery(words.text) && !HAS_SHAPE.test(words.text));
  if (leading?.isSubject) passage.aimAtCause();
  const isRead = isOnlyLooks || passage.add(sentence, words);
  // If the rest was not understood, the whole sentence is listed already.
  if (!leading || readTrigger(reading, leading.clause) || !isRead) return;
  const { from, to } = leading.clause;
  reading.leave(slice(sentence, from - sentence.from, to - sentence.from), "trigger");
}

function readOther(reading: Reading, moments: Moments, section: Section, sentence: Span): void {
  const met = reading.fields.movement && onMeeting(sentence);
  const topic = topicOf(sentence.text, section.label, section.name);
  if (met) moments.open(["enter"], { isLabelled: false }).passage.add(sentence, met);
  else if (!topic || (section.label === "prose" && leadingTrigger(sentence)))
    readEffect(reading, moments, section, sentence);
  else if (!isScenery(sentence.text)) reading.leave(sentence, topic);
}

export function readProse(reading: Reading, moments: Moments, section: Section): void {
  // Setting it is what placing it on the map stands for.
  if (/^set(?:ting)? the trap$/i.test(section.name)) return;
  const { passage } = moments.opening;
  const part = partFor(reading, moments, section);
  for (const line of linesOf(section.body)) {
    const isTraits = TRAITS.test(line.text);
    if (isTraits) readTraits(reading, line);
    passage.startLine(section.label === "prose" || line.from === section.body.from);
    const sentences = isTraits ? [] : sentencesOf(line);
    for (let index = 0; index < sentences.length; index++) {
      const sentence = sentences[index] as Span;
      if (sentence.text.length > LONGEST_SENTENCE) passage.leave(sentence);
      else if (readSlowing(reading, sentence, sentences[index + 1])) index++;
      else if (isAside(sentence.text) || readField(reading, section, sentence, part)) continue;
      else if (!readClauses(reading, section, sentence, part)) readOther(reading, moments, section, sentence);
    }
  }
}
