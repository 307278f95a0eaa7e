// Whom a sentence is about, and the shape that catches them.
import { MOST_TIMES } from "../../fields/action.js";
import { kindsLeftOut, knowsEachKind, LEAST_SIZE, NOT_OF_KIND } from "../grammar/kinds.js";
import { countOf, feetOf, NUMBER } from "../grammar/quantities.js";
import { ANYONE, anyOf, CREATURE, LIVING, pattern, words } from "../grammar/words.js";
import type { Groups, Meaning, PhraseRule, Target } from "./phrase.js";
import {
  blastOf,
  isPlace,
  NAMED,
  NEAR,
  PLACE,
  RECTANGLE,
  SHAPE,
  shapeOf,
  SQUARE_FEET,
  VICTIM,
} from "./places.js";

const FIREBALL_FEET = 20;

const BEING = `(?:(?:${LIVING}|${NOT_OF_KIND}|${LEAST_SIZE}),? ){0,4}${CREATURE}`;
const AND_OBJECTS = "(?: (?:and|or) (?:unattended )?objects?)?";
const EVERY = "(?:each|every|all|any)(?: of)?(?: the)?(?: other(?= \\S+ ))?";
const ALL = anyOf(`${EVERY} ${BEING}${AND_OBJECTS}`, `${ANYONE}(?: else)?`, "everything|those");
/** It may have a word before it that narrows it, which the sentence must check. */
const BARE = `(?:(?:${LIVING}|${NOT_OF_KIND}) )?(?:creatures|characters|PCs|targets|intruders)${AND_OBJECTS}`;
const SOME = anyOf(
  `(?:${words("each every all any an? the_first the")} )?(?:living )?${CREATURE}`,
  ANYONE,
  "those",
);
/** As the subject of a sentence, "a creature in the room" is each of them. */
const EVERYONE = anyOf(ALL, `(?:the )?${BARE}`, `(?<=^|[,;] )an? ${BEING}`);
const THAT_IS = "(?:(?:that|who)(?: is| are|'s) )?";
/** Each has a rule of its own, as one pattern for all is slow to compile. */
const WHERE = [`(?:with)?in (?:(?:an?|the) )?${SHAPE}`, NEAR, PLACE];

const INSIDE = anyOf("(?:within|inside|underneath|beneath|below)(?: it)?", "(?:in|on|under) it", "present");

const RANDOM = "random(?:ly (?:determined|chosen|selected))?";
const HOW_MANY = `(?:up to )?(?:an?|${NUMBER})(?: single)?(?: different)?`;
const AIMED_AT = `(?<=${words("against at attacks? targets? strikes? on toward hits")} )`;
const PICKS = anyOf(
  `${HOW_MANY} ${RANDOM}(?:,? different)?`,
  `the (?:${NUMBER} )?(?<nearest>nearest|closest)`,
  `${AIMED_AT}(?:${HOW_MANY}|random)`,
  `up to ${NUMBER}`,
  String.raw`(?<=against )any(?= (?:\S+ )?(?:creature|character|target|PC)\b)`,
  String.raw`one(?= (?:\S+ )?${CREATURE} (?:within|in|on) )`,
  String.raw`(?<!^|[,;] )an?(?= (?:\S+ )?${CREATURE} (?:within \d|in the \w+[.,]?$))`,
);
const COUNT = pattern(String.raw`^(?:up to |the )?(${NUMBER})\b`);
const AT_RANDOM = `(?:,? \\(?(?:(?:chosen|determined|selected) )?(?:at random|randomly)\\)?)?`;
const IN_RANGE = `(?: ${THAT_IS}${anyOf(NEAR, "(?:with)?in (?:its )?(?:range|reach)", PLACE)})?${AT_RANDOM}`;

const MOVES = words(
  "enters? entering steps?_on(?:to)? stepping_on(?:to)? moves?_(?:onto|into|across|through) moving_(?:across|through) crosses walks?_(?:onto|into|on)",
);
const TURN = "(?<moment>start|begin|end)s? (?:its|their|his or her) turns?";
const DID = words("triggered opened touched stepped_on disturbed activated tripped set_off sprung");
const DOING = words("triggering opening touching holding attempting_to_open");
const CAUSE = anyOf(
  `triggering ${CREATURE}(?: or object)?(?:\\(s\\))?`,
  `${CREATURE}(?: or object)? on the (?:floor tile|pressure plate)`,
  `${CREATURE}(?: or object)? (?:(?:that|who) ${DID}|${DOING}) (?:it|the (?:trip ?wire|pressure plate|\\w+))`,
);

function target(one: Target, whole = ""): Meaning | null {
  if (!knowsEachKind(whole)) return null;
  const spares = kindsLeftOut(whole);
  return { kind: "target", target: one, isPossessive: whole.endsWith("'s"), spares };
}

function everyone(groups: Groups): Meaning | null {
  const blast = blastOf(groups);
  return blast && target({ who: "all", blast }, groups.whole);
}

function picked({ nearest, adjacent, feet, near, beside, place, whole = "" }: Groups): Meaning | null {
  const count = countOf(COUNT.exec(whole)?.[1] ?? "1", MOST_TIMES);
  const range = feet ? feetOf(feet) : (adjacent ?? beside) ? SQUARE_FEET : 0;
  if (count === null || range === null || !isPlace(near ?? beside ?? place)) return null;
  const isDifferent = /\bdifferent\b/i.test(whole);
  return target({ who: "picked", range, count, isDifferent, aim: nearest ? "nearest" : "random" }, whole);
}

function waiting({ moment, entering, place, whole }: Groups): Meaning | null {
  const turn = moment && (/end/i.test(moment) ? "endTurn" : "startTurn");
  const when = [...(entering ? (["enter"] as const) : []), ...(turn ? ([turn] as const) : [])];
  return isPlace(entering ?? place) ? target({ who: "cause", when }, whole) : null;
}

function rectangle({ width: across, length: along = across }: Groups): Meaning | null {
  const [width, length] = [feetOf(across), feetOf(along)];
  return width && length ? { kind: "square", width, length } : null;
}

function template(groups: Groups): Meaning | null {
  const blast = shapeOf(groups);
  return blast && { kind: "template", blast };
}

export const TARGET_RULES: PhraseRule[] = [
  [String.raw`${ALL} (?:with)?in the (?:trap|hazard|haunt)'s \d{1,3}-foot[ -]square(?: area)?`, everyone],
  // "A creature that enters the cloud or starts its turn there".
  [
    `${SOME} (?:(?:that|who) )?${MOVES} (?<entering>${NAMED})(?: for the first time on a turn)?(?: or ${TURN} (?:there|(?:in|inside|within) it|${PLACE}))?`,
    waiting,
  ],
  [`${SOME} (?:that|who) ${TURN} ${PLACE}`, waiting],
  [
    `${SOME} (?:(?:that|who) falls?|falling)(?: in(?:to)? the pit| in| to the bottom)(?: lands at the bottom)?`,
    () => target({ who: "same", isOne: true }),
  ],
  [`(?<!against |at )(?:an?|the) ${CREATURE} (?:with)?in range`, () => target({ who: "cause" })],

  [`${PICKS} (?<adjacent>adjacent )?${BEING}${IN_RANGE}`, picked],

  // "Each living creature within 10 feet of the urn".
  ...WHERE.map((where): PhraseRule => [`${EVERYONE} ${THAT_IS}${where}`, everyone]),
  [`${EVERYONE}(?= (?:with)?in an? ${RECTANGLE})`, ({ whole }) => everyone({ whole })],
  [
    `(?<=${VICTIM},? and (?:to )?)(?:(?:all|each|any) (?:adjacent ${CREATURE}|${CREATURE} adjacent(?! to)))`,
    () => target({ who: "all", blast: { shape: "burst", size: SQUARE_FEET, onTarget: true } }),
  ],
  [`(?:all|each|any) adjacent ${BEING}`, (groups) => everyone({ ...groups, beside: "it" })],
  [String.raw`${anyOf(ALL, BARE)} ${INSIDE}(?= (?:must|takes?|is|are|and|to)\b|[,.(]| \(|$)`, everyone],
  ["the triggering creatures", everyone],
  [`the ${CAUSE}(?:'s)?`, ({ whole }) => target({ who: "cause" }, whole)],

  // Those who have been spoken of.
  [
    `(?:they )?(?:each|all)(?: of (?:them|which|whom))?(?= must| take)|each (?:one(?= must| takes)|(?:of those|such) ${CREATURE})`,
    () => target({ who: "same", isOne: false }),
  ],
  [
    `(?:each|every|all(?: of)?(?: the)?) ${BEING}${AND_OBJECTS}|everyone|the party|${BARE}(?= must| take | prone)`,
    ({ whole }) => target({ who: "same", isOne: false, isEveryone: true }, whole),
  ],
  [
    `(?<words>${anyOf(
      `(?:the|that|this|these|those|(?:each |an? |all |the )?(?:affected|targeted)) ${CREATURE}(?: affected| targeted)?`,
      `(?<=^|[,;] )an? ${CREATURE}`,
      "it(?= must| takes)|^it(?= falls| is )",
    )})(?:'s)?`,
    ({ words = "", whole }) => target({ who: "same", isOne: !/^each|s(?: \w+ed)?$/i.test(words) }, whole),
  ],
  [
    String.raw`(?:(?:that|who) can (?:see|hear)(?: or (?:see|hear))?|(?:that|who) (?:sees?|hears?|witness(?:es)?))(?: (?:it|this|them|${NAMED}))?`,
    () => ({ kind: "caveat" }),
  ],

  [`(?:(?:with)?in an? )?${SHAPE}`, template],
  [
    `an? fireball(?: spell)? centered on (?<centre>${VICTIM}(?:'s (?:square|space))?|${NAMED})`,
    ({ centre }) => template({ centre, size: String(FIREBALL_FEET) }),
  ],
  // 4e counts in squares.
  [
    String.raw`^close burst (?<squares>\d{1,2})$`,
    ({ squares }) => template({ size: String(Number(squares) * SQUARE_FEET) }),
  ],
  [`^melee(?: 1)?$`, () => ({ kind: "filler" })],
  [String.raw`(?<shape>line|cone) (?<size>\d{1,3}) feet long`, template],
  [`(?:in an? )?${RECTANGLE}`, rectangle],
];
