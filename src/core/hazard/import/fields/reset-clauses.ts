// A Reset entry in freer words, clause by clause: when the hazard stops, and when it is ready again.
import { MAX_COUNT } from "../../fields/common.js";
import { countOf, NUMBER, TIME } from "../grammar/quantities.js";
import { anyOf, CREATURE, LIVING, pattern, words } from "../grammar/words.js";
import type { Reading } from "../reading.js";
import { type Span, split } from "../text/spans.js";
import { running, setTiming, type Timing, waiting } from "./reset.js";

const STOPS = pattern(
  `(?<!after )\\b${words(`deactivat(?:es?|ing) stops? shuts?_(?:down|off) ends?(?!_of|_it|_th) ceases?
    disperses? dissipates? subsides? fades? settles? disappears? calms?
    vanish(?:es)? (?:goes|falls|becomes)_(?:dormant|quiet|still|inert|inactive|silent) continues_(?:its_routine_)?until`)}\\b`,
);
const RESETS = pattern(
  `\\b${words(`reset(?:s|ting)? re-?forms? re-?arms? recharges? regrows? returns? reactivates? rejuvenates? replenish(?:es)? regenerates?
    (?:can|is_ready_to)_(?:\\w+_){1,4}again is_immediately_ready`)}\\b`,
);

const ANYBODY = `(?:(?:${LIVING}|visible|viable|valid|obvious|appropriate|conscious|potential|more|small or larger) )?(?:${CREATURE}|enemies|foes|one)`;
const NOBODY = anyOf(
  `(?:all|the last|the) ${ANYBODY} (?:leaves?|ha(?:ve|s) left|exits?|(?:are|is|move) out of)`,
  `(?:there (?:are|were) |it (?:has|perceives|detects|senses) )?no ${ANYBODY}(?: (?:are|is|remains?))?(?: present| left)?`,
  `${TIME} pass(?:es)? (?:without any|with no) ${ANYBODY}(?: moving)?`,
  `the \\w+ is (?:empty(?: of ${ANYBODY})?|left alone)`,
  `a round begins with no ${ANYBODY}`,
  "everyone leaves",
);
const PLACE = anyOf(
  String.raw`(?: (?:in|within|inside|on))?(?: \d+ feet of| sight of)? (?:(?:the|its|this) (?:[\w']+ )?(?!and|but|then|for|at)\w+|area \w+|range|nearby|it)`,
  String.raw` within (?:\d+ feet|reach|line of sight)| to attack| for its [a-z]+(?: (?!at|and)[a-z]+)?`,
  "",
);
const AT_ITS_TURN = " at the (?:start|beginning|end) of (?:a|the|its) (?:round|turn)";
const WHEN = `(?:(?<wait>${TIME}) )?after|when|once|if|as soon as|(?<=until )|at the end of (?:any|a) round (?:in which|with|where)`;
/** "1 minute after all creatures leave the room". */
const EMPTY = pattern(
  `(?:${WHEN}) ?${NOBODY}${PLACE}(?: to (?:attack|target))?(?: for ${TIME}|${AT_ITS_TURN})?`,
);

const SPRINGING =
  "(?:that|(?:it(?:'s| is)|being) (?:triggered|activated)|(?:it|the \\w+) (?:triggers|activates|deactivates)|triggering|activating|deactivating)";
const WAIT = pattern(
  anyOf(
    `(?<late>${TIME}) (?:later|after ${SPRINGING})`,
    `(?:after|in|over|over the course of|takes|spends|for) (?<early>${TIME})(?: ha(?:s|ve) passed)?`,
    `^(?<bare>${TIME})$`,
  ),
);
const AT_ONCE = pattern(
  `\\b${anyOf(
    "immediately(?: thereafter)?|instantly|automatically",
    `after ${SPRINGING}`,
    "(?:at the (?:start|beginning|end) of )?(?:the (?:very )?(?:next|following)|each|every) (?:round|turn)",
    "at the (?:start|end) of (?:the|a|its) (?:round|turn)|over the course of the round",
    "(?:if|when) triggered",
  )}\\b`,
  "g",
);
const STOPPED =
  "(?:been )?(?:successfully )?(?:disabled|destroyed|deactivated)(?: or (?:disabled|destroyed))?";
const UNLESS_DISABLED = pattern(
  `,? (?:unless (?:it(?:'s| is| has) |they are )?|(?:if|as long as|provided) (?:it(?:'s | is | was | has | ))?(?:not|isn't|wasn't|hasn't) |until it(?:'s| is) |and does(?:n't| not) reset if )${STOPPED}`,
);
/** What would end it for good is the story's business. */
const ENDED = "(?:entirely |completely )?(?:destroyed|eradicated|slain|(?:put|laid) to (?:permanent )?rest)";
const UNLESS_ENDED = pattern(
  anyOf(
    String.raw`^(?:unless (?:[\w' ]{1,40} (?:is|are) )?|if [\w' ]{1,40} (?:is|are)(?:n't| not) )${ENDED}(?: \(typically [a-z ]{1,40}\))?, `,
    String.raw`,? unless [\w' ]{1,40} (?:is|are) ${ENDED}$`,
  ),
);
/** Why it takes so long. */
const REASON = pattern(
  String.raw`(?<=${TIME}),? (?:when|once|as) the [a-z ]{1,30} ha(?:s|ve) re[a-z ]{1,40}$`,
);
/** How it comes back once it has been beaten, or is ended for good, is the story's business. */
const AFTERMATH = pattern(
  anyOf(
    String.raw`\b(?:permanently|forever|for good)\b`,
    String.raw`^if (?:(?:it|the \w+)(?:'s| is) )?${STOPPED}, .*\b(?:hours?|days?|weeks?)\b`,
    String.raw`\b(?:recovers|regains|restores) [\w ]{1,30}Hit Points\b[a-z ]{0,30} (?:per|each|every) (?:hour|day)\b`,
    String.raw`\b(?:hours?|days?|weeks?) after (?:being|it(?:'s| is)) ${STOPPED}`,
  ),
);
const NEXT_CLAUSE =
  /(?:, (?:and |but )?|,? (?:and|but) )(?:then |after which(?: point)?,? |at which point,? )?/i;
const BY_HAND =
  /\b(?:manual(?:ly)?|by hand|be reset|(?:must|needs? to|has to) be (?:re\w+|cranked|wound))\b|^re\w+ing\b/i;
/** With none of these, the sentence tells of a reset that comes with the story. */
const BY_RULE = pattern(
  anyOf(
    String.raw`\b${TIME}\b|\dd\d`,
    String.raw`\b${words(`immediately instant(?:ly)? automatic(?:ally)? continuously runs_out no_(?:\\w+_)?\\w+s \\w+n't_(?:activate|trigger)_until leaves? rounds? turns? times twice DC
      damage hit_points hours? daily dawn dusk midnight sunset sunrise day night active (?:functions?|acts?|works?)_as`)}\b`,
  ),
);
const AT_TIMES = /^ *(?:each|every|with|upon|on|in|during(?! *$)|daily|nightly|weekly|yearly)\b/i;
const LIMITED = /\b(?:after|times|twice|rounds?|automatically|runs out)\b/i;
/** A clause with one of these waits for something, or tells of another rule. */
const UNKNOWN = pattern(
  String.raw`\d|n't\b|\b${words(`if unless when whenever once until while after before as_soon_as as_long_as other_than or not no never only
    at by times checks? DC damage rounds? minutes? hours? days? dawn dusk midnight disabled destroyed`)}\b`,
);

/** `wait` is a time that came in a clause of its own, as in "After 1 minute, it stops". */
function timingIn(clause: string, isEmptied: boolean, wait: string | undefined): Timing | null {
  const { early, late, bare } = WAIT.exec(clause)?.groups ?? {};
  const time = early ?? late ?? bare ?? wait;
  const rest = clause.replace(WAIT, "").replaceAll(AT_ONCE, "").replace(STOPS, "").replace(RESETS, "");
  if (UNKNOWN.test(rest)) return null;
  // What returns to its place may only be stopping.
  if (/\breturns? to\b/i.test(clause)) return time ? null : {};
  if ((RESETS.test(clause) || bare) && time) return waiting({ wait: time });
  // "It re-forms with the new moon" is not at once.
  const [, tail] = clause.split(RESETS);
  if (tail !== undefined) return AT_TIMES.test(tail.replaceAll(AT_ONCE, "")) ? null : { reset: "automatic" };
  if (!STOPS.test(clause)) return time ? null : {};
  return time ? running({ runs: time }, {}) : isEmptied ? {} : null;
}

/** Null unless every clause is known. */
function timingOf(text: string, isComplex: boolean): Timing | null {
  const emptied = EMPTY.exec(text);
  // In "resets 1 hour after all creatures leave", the time is the reset's.
  const wait = emptied?.groups?.wait;
  const isWait = wait && RESETS.test(text.slice(0, emptied.index).split(NEXT_CLAUSE).at(-1) ?? "");
  const clauses = text.replace(EMPTY, isWait ? `after ${wait}` : "").split(NEXT_CLAUSE);
  const timings: (Timing | null)[] = [];
  let carried: string | undefined;
  for (const [index, clause] of clauses.entries()) {
    const { early, late, bare } = WAIT.exec(clause)?.groups ?? {};
    const [time, next] = [early ?? late, clauses[index + 1] ?? ""];
    // "It takes an hour to refill, after which it can trigger again", or "falls quiet for a day, and then resets".
    const isLull = /\b(?:for|takes|spends|over) /i.test(clause) || !isComplex;
    const isCarried =
      time &&
      !bare &&
      !RESETS.test(clause) &&
      !WAIT.test(next) &&
      next !== "" &&
      (!STOPS.test(clause) || isLull);
    timings.push(
      isCarried
        ? timingIn(clause.replace(WAIT, "").replace(STOPS, ""), true, undefined)
        : timingIn(clause, emptied !== null, carried),
    );
    carried = isCarried ? time : RESETS.test(clause) || STOPS.test(clause) ? undefined : carried;
    if (carried && !isCarried && index < clauses.length - 1)
      timings[index] = timingIn(clause, emptied !== null, undefined);
  }
  // "Can trigger again", after a wait, does not take the wait back.
  const waits = timings.filter((timing) => timing?.resetAfter);
  if (!timings.every(Boolean) || waits.length > 1) return null;
  return Object.assign({}, ...timings, ...waits, emptied && { stopsWhenEmpty: true }) as Timing;
}

function readClauses(reading: Reading, half: Span): boolean {
  const text = half.text.replace(/\.$|^unless (?:disabled|deactivated), /gi, "").replace(UNLESS_DISABLED, "");
  const isComplex = reading.fields.initiative !== undefined;
  const plain = text.replace(UNLESS_ENDED, "").replace(REASON, "");
  const timing = restOf(plain) ?? usesOf(plain) ?? (BY_HAND.test(text) ? null : timingOf(plain, isComplex));
  if (timing && Object.keys(timing).length > 0) {
    // So many uses say nothing of how it is ready for the next.
    if (timing.uses && !reading.fields.reset) return false;
    if (timing.reset && (reading.fields.reset ?? timing.reset) !== timing.reset) return false;
    setTiming(reading, timing, half);
    return true;
  }
  if (AFTERMATH.test(text) && !STOPS.test(text) && !/\bDC \d/.test(text)) return true;
  return !STOPS.test(text) && (!BY_RULE.test(text) || (BY_HAND.test(text) && !LIMITED.test(text)));
}

const IT = String.raw`(?:it|they|th(?:e|is) [\w ]{1,30}?)`;
const WENT_OFF = words("triggered activated sprung");
const ONCE_SPRUNG = `(?:once|after) (?:${IT} (?:is|has been) |being )?${WENT_OFF}, `;
const RESTS = pattern(
  `^(?:${ONCE_SPRUNG})?${IT} ${anyOf(
    `(?:can't|cannot|won't|doesn't) [a-z ]{1,40} again for (?<wait>${TIME})`,
    `must (?:rest|wait|recharge) (?:for )?(?<rest>${TIME}) before [a-z ]{1,60}`,
    `replenish(?:es)? (?:its|their) [a-z ]{1,40} after (?<refill>${TIME})`,
  )}$`,
);
const RUNS_OUT = pattern(
  `^${IT} ${anyOf(
    "has enough [a-z ]{1,20} to (?:trigger|activate|fire)",
    "can (?:be triggered|trigger|activate|fire)(?: up to)?",
  )} (?<uses>twice|${NUMBER}(?= times))(?: times)?(?:,? (?:after which,?|before) it (?:must be|needs to be) (?:manually )?(?:reloaded|refilled)(?: with \\d+ \\w+)?(?: before it can reset again)?)?$`,
);

function restOf(text: string): Timing | null {
  const { rest, refill, wait = rest ?? refill } = RESTS.exec(text)?.groups ?? {};
  return wait ? waiting({ wait }) : null;
}

function usesOf(text: string): Timing | null {
  const uses = countOf(RUNS_OUT.exec(text)?.groups?.uses, MAX_COUNT);
  return uses ? { uses } : null;
}

const THE_TRAP = `(?:it|th(?:e|is) ${words("trap glyph rune ward sigil symbol")})`;
const IS_SPENT = pattern(
  `^${anyOf(
    `${THE_TRAP} (?:can )?(?:only )?(?:be ${WENT_OFF}|triggers?|activates?|works?|functions?) (?:only )?once`,
    `${ONCE_SPRUNG}${THE_TRAP} (?:disappears|vanishes|fades|is (?:spent|expended)|(?:doesn't|does not) reset)`,
  )}$`,
);

/** In prose, only a sentence that gives the time, or says that it is spent, counts. */
export function readProseReset(reading: Reading, sentence: Span): boolean {
  const text = sentence.text.replace(/\.$/, "");
  const isReset = /\b(?:reset(?:s|ting)?|re-?arms|recharges)\b/i.test(text) && !BY_HAND.test(text);
  const waits = restOf(text) ?? (isReset ? timingOf(text, false) : null);
  const timing: Timing | null = IS_SPENT.test(text) ? { reset: "never" } : waits?.resetAfter ? waits : null;
  if (!timing || reading.fields.reset) return false;
  setTiming(reading, timing, sentence);
  return true;
}

/** Gives whether the GM need not be told of it. What is done by hand, or by the story, is in the notes. */
export function readResetClauses(reading: Reading, sentence: Span): boolean {
  return split(sentence, /; /g).every((half) => readClauses(reading, half));
}
