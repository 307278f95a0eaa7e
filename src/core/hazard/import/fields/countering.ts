// Countermeasures, as the prose of 5e and 4e gives them.
import { MAX_COUNT } from "../../fields/common.js";
import { isUnqualified } from "../grammar/description.js";
import { CHECK, checkOf, countOf, NUMBER } from "../grammar/quantities.js";
import { anyOf, CREATURE, pattern, sentencePattern, WORD, words } from "../grammar/words.js";
import { type DisableInput, LONGEST_SENTENCE, MOST_ENTRIES, type Reading } from "../reading.js";
import { matched, type Span } from "../text/spans.js";

const MOST_OTHERS = 5;
/** A miss by so much is a slip. */
const SLIP = 5;
const ANY_CHECK = pattern(CHECK, "g");
const GOING_OFF = words(
  "triggering activating firing launching opening going_off falling escaping springing working functioning",
);
const PREVENTS = String.raw`(?:prevents?|keeps?|stops?) (?:it|the(?: [\w-]+){1,3}) from ${GOING_OFF}`;
const DISABLES = pattern(
  `\\b${anyOf(
    words(`disabl(?:es?|ed|ing) disarm(?:s|ed|ing)? deactivat(?:es?|ed|ing) jam(?:s|med|ming)? plug(?:s|ged|ging)? neutraliz\\w+ wedged?s?
      unhook\\w* disconnect\\w* dismantl\\w+ removed render\\w*_(?:\\w+_){0,3}(?:harmless|inert|safe)`),
    String.raw`(?:breaks?|cuts?|removes?|destroys?|erases?) the (?:\w+ )?(?:(?:trip)?wire|needle|vial|glyph|rune|trap)`,
    "can be (?:safely |carefully )?(?:cut|snipped|severed|defaced|erased)",
    PREVENTS,
  )}\\b`,
);
const ONCE_FOUND = String.raw`(?:once|after|if) (?:(?:it|the(?: ${WORD}){1,3}) (?:is|has been) )?(?:detected|found|spotted|noticed|discovered),`;
const HARMLESS = pattern(
  `${ONCE_FOUND}|without (?:triggering|setting off|activating)|or an? dispel magic spell`,
  "g",
);
const SUCCESSES = pattern(`\\b(${NUMBER}) successful(?= DC)`);
const OTHER_BUSINESS = /\b(?:one|single|each|triggers|activates|notic|spot|reveal|detects|frees?\b|escap)/i;

const THE_CHECK = "(?:(?:the|this|that|such an?) (?:check|attempt)|it|they)";
const BY = "(?<slip> by 5 or more)?";
const FAILED = anyOf(
  `on a (?:failed check|failure)`,
  `(?:an? )?(?:failed (?:check|attempt)|failure|failing)(?: (?:on )?${THE_CHECK})?`,
  `if (?:${THE_CHECK}|(?:the|an?) ${CREATURE}) fails?(?: ${THE_CHECK}| an? check to (?:disarm|disable) (?:it|the trap))?`,
  "(?:an?|any) (?:check|attempt) that fails",
  String.raw`(?:an?|any) check with a total of (?<total>\d{1,2}) or (?:lower|less)`,
  "unsuccessfully attempting to (?:pick|disarm|disable) the \\w+",
);
const GOES_OFF = anyOf(
  "(?:the trap|it) (?:triggers|activates|springs|is (?:triggered|activated|sprung)|goes off)",
  `(?:the ${CREATURE} )?(?:triggers|sets off|activates|springs) (?:the \\w+|it)(?: off)?`,
  "sets (?:it|the trap) off",
);
const SPRINGS = sentencePattern(`${FAILED}${BY},? ${GOES_OFF}`);

const ENDS_IT = `${words("destroys disables disarms ends deactivates removes")} (?:it|the ${words("trap glyph rune ward effect magic poison")})`;
const NO_ROLL = [
  `(?:${WORD}ing) (?<how>.{1,120}?) (?:${PREVENTS}|${ENDS_IT})`,
  `${ONCE_FOUND} (?<how>.{1,60}?) can be (?:easily )?(?:cut(?: or avoided)?|jammed)(?: \\(no (?:ability )?check required\\))?`,
  `${ONCE_FOUND} (?<how>.{1,60}? can be wedged .{1,120}?) (?:in such a way as )?to ${PREVENTS}(?:, thereby making it safe to cross)?`,
  `(?<how>(?:it|the(?: ${WORD}){1,2}) can be (?:wedged|spiked) (?:shut|closed)(?: (?:with|using) .{1,60})?)`,
  `as an action, an? ${CREATURE} can (?<how>.{1,120}?), which ${ENDS_IT}`,
].map(sentencePattern);
const SPELL_DC = String.raw`(?: \(DC \d{1,2}\))?`;
const CAST_ON = `(?: (?:cast )?on (?:it|the(?: ${WORD}){1,2}))?`;
const DISPELLING = `(?:an? (?:successful )?(?:casting of )?|casting )?dispel magic(?: spell)?${SPELL_DC}${CAST_ON}${SPELL_DC}`;
const BY_SPELL = [
  `(?:[a-z ]{1,40} reveals an aura [a-z ]{1,60}, and )?${DISPELLING} ${ENDS_IT}`,
  `the ${WORD} can (?:also )?be (?:magically )?held shut (?:using|with) [\\w ]{1,60}`,
].map(sentencePattern);
/** It says more of the check before, and is shown with it. */
const REMARK = sentencePattern(
  `an? ${CREATURE} without thieves' tools can (?:attempt|make) th(?:is|e) check [\\w ]{1,100}`,
);
/** Players can walk around whatever they have found. */
const OBVIOUS = sentencePattern(
  `${ONCE_FOUND} (?:it|the(?: ${WORD}){1,3}) (?:is|can be) (?:easily |simply )?(?:avoided|stepped over|walked around)`,
);

/** A titled paragraph may be about one part. */
type Holder = { disable?: DisableInput | null };

function readCheck(reading: Reading, sentence: Span, holder: Holder, path: string): boolean {
  const { text } = sentence;
  const matches = [...text.matchAll(ANY_CHECK)];
  const successes = countOf(SUCCESSES.exec(text)?.[1] ?? "1", MAX_COUNT);
  const rest = text.replace(SUCCESSES, "").replaceAll(ANY_CHECK, "§").replaceAll(HARMLESS, "");
  const isChoice = !/§(?! *,? ?or (?:an? )?(?:successful )? *§).*§/.test(rest);
  const isMeant = DISABLES.test(rest) || (/^§\.?$/.test(rest) && !/perception|investigation/i.test(text));
  if (!isMeant || !isUnqualified(rest) || OTHER_BUSINESS.test(rest) || !isChoice || successes === null)
    return false;
  // "Requires thieves' tools and a DC 15 Dexterity check".
  const hasTools = matches.length === 1 && /thieves' tools/i.test(rest);
  const checks = matches
    .flatMap((match) => checkOf(match[0]) ?? [])
    .map((check) => (hasTools && check.skill === "dexterity" ? { ...check, skill: "thievery" } : check));
  const room = holder.disable ? MOST_OTHERS - (holder.disable.others?.length ?? 0) : MOST_OTHERS + 1;
  if (checks.length === 0 || checks.length < matches.length || checks.length > room) return false;
  if (holder.disable && holder.disable.successes !== successes) return false;
  for (const [index, check] of checks.entries()) {
    const place = holder.disable?.others?.push(check);
    holder.disable ??= { ...check, successes, others: [], springsOn: "never" };
    reading.mark(
      matched(sentence, matches[index] as RegExpExecArray),
      `${path}.${place ? `others.${place - 1}.` : ""}dc`,
    );
  }
  if (/or an? dispel magic spell/i.test(text) && reading.tricks.length < MOST_ENTRIES)
    reading.tricks.push({ text: "Dispel magic", needsRoll: false });
  return true;
}

function readTrick(reading: Reading, sentence: Span): boolean {
  const how = NO_ROLL.map((wording) => wording.exec(sentence.text)?.groups?.how).find(Boolean);
  const isPlain = how !== undefined && isUnqualified(how) && !/\b(?:check|spell|magic|one|each)/i.test(how);
  const isKnown = isPlain || BY_SPELL.some((wording) => wording.test(sentence.text));
  if (!isKnown || reading.tricks.length >= MOST_ENTRIES) return false;
  const trick = { text: sentence.text, needsRoll: false, works: "armed" } as const;
  reading.mark(sentence, `counters.tricks.${reading.tricks.push(trick) - 1}.text`);
  return true;
}

/** What a miss does, or another remark on the check that has been read. Gives the field that it sets. */
function readRemark(disable: DisableInput, { text }: Span): string | null {
  if (REMARK.test(text) && text.length <= LONGEST_SENTENCE && !disable.text)
    return (disable.text = text) && "text";
  const groups = SPRINGS.exec(text)?.groups;
  if (!groups) return null;
  const margin = groups.total ? Number(disable.dc) - Number(groups.total) : groups.slip ? SLIP : 1;
  if (margin !== 1 && margin !== SLIP) return null;
  disable.springsOn = margin === SLIP ? "slip" : "failure";
  return "springsOn";
}

/** `part` is the place of the part that the paragraph is about. Gives whether it is understood. */
export function readCountering(reading: Reading, sentence: Span, part: number | null): boolean {
  const holder: Holder = reading.parts[part ?? -1] ?? reading;
  const path = part === null ? "counters.disable" : `counters.parts.${part}.disable`;
  const field = holder.disable && readRemark(holder.disable, sentence);
  if (field) reading.mark(sentence, `${path}.${field}`);
  if (field || OBVIOUS.test(sentence.text)) return true;
  return readCheck(reading, sentence, holder, path) || (part === null && readTrick(reading, sentence));
}
