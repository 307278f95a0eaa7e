// What sets a trigger off: "steps on the plate", "the door is opened", "the statue takes damage".
import { MAX_COUNT, MAX_FEET } from "../../fields/common.js";
import { countOf, feetOf, NUMBER } from "../grammar/quantities.js";
import { anyOf, hasCreature, pattern, sentencePattern, words } from "../grammar/words.js";
import type { Input } from "../reading.js";

export type Trigger = Input<"triggers">[number];
/** These set it off through its parts and its checks, and have no trigger of their own. */
export type Mishap = "damage" | "failure" | "slip";

export interface Deed {
  does: Trigger | Mishap;
  /** It goes off so many feet from something. */
  reach?: number;
  /** False if ours also comes about at other times, so that the GM must judge. */
  isExact: boolean;
}

export const SQUARE_FEET = 5;
/** Any character weighs more than this. */
const LIGHTEST_POUNDS = 50;

const TRIES = "(?:attempts?|tries|try|begins?|starts?) to";
const MOVES = anyOf(
  words(`enters? steps? walks? moves?(?!_(?:the|an?)_) cross(?:es)? pass(?:es)? approach(?:es)? comes? stands? reach(?:es)? treads?
    trips? climbs? swims? strides? travels? descends? ascends? appears? ventures? sets?_foot flies proceeds? wades? runs? gets?
    crawls? arrives? falls?(?=_in) jumps?(?=_(?:in|on)) sails? rides?
    places?_(?:pressure|weight) (?:is|are)(?=_(?:placed_)?(?:in|within|on|inside)_)`),
  `${TRIES} (?:enter|cross|climb|pass|walk|move(?! (?:the|an?) ))`,
);
const HANDLING =
  words(`open touch unlock remove take(?!s?_(?:\\w+_){0,3}damage) move force_open force break_open lift steal pull push press pick_up pick
  turn handle jostle disturb grasp grab interact_with interact_to tamper_with manipulate throw sit_(?:on|in) lie_down_on activate use
  read examine inspect search study studies look_(?:over|through) contact(?!_with) physically_(?:contact|touch)s?`);
const HANDLES = anyOf(HANDLING.replaceAll(/(?<=[|:])([a-z]+)/g, "$1(?:e?s)?"), `${TRIES} ${HANDLING}`);
/** Only the GM can tell when a character does these, which need no hand on it. */
const STUDIES = words("views? looks?_(?:at|into|in) seeks?");
const HURTS = anyOf(
  words("damages? attacks? hits? strikes? deals?_damage_to"),
  `${TRIES} (?:damage|destroy)`,
);
const TAMPERING = `(?:an? |one of the |the )?(?:\\w+ )?(?:attempt |checks? )?(?:to )?(?:disable|disarm)`;
const FAILS = `(?:critically |attempts (?:and|but) )?fails?|unsuccessfully attempts`;
const TURNS = "(?:starts?|begins?|ends?) (?:its|their|his or her|a) turns?";
const HALTS = "ends? (?:its|their|a) (?:move(?:ment| action)?|stride)";
const STAYS = words("stays? remains? lingers? spends? ha(?:s|ve)_been");
/** The verb with which what a creature does begins. */
export const VERB = anyOf(
  TURNS,
  HALTS,
  MOVES,
  HURTS,
  HANDLES,
  STUDIES,
  FAILS,
  STAYS,
  `${TRIES} (?:disable|disarm)`,
);

const STAY = pattern(
  `(?:for )?((?:more|longer) than )?(?:at least )?(?:(${NUMBER}|a) (?:full |consecutive )?rounds?|6 seconds)(?: or (?:longer|more))?`,
);
const WITHIN = /\bwithin (\d{1,3}) feet\b|\badjacent to\b/i;
/** Words about a place that hold at all times, and for everyone. */
const LASTING = String.raw`(?:(?!\b${words(`without while unless if when after before until and or but not currently still already
  active lit open closed raised lowered occupied \\w+n't it they`)}\b)[a-z' -]){1,100}`;
/** These only say where to draw it, or say nothing. */
const WHERE = pattern(
  anyOf(
    String.raw` \((?:[^()]{0,60}\b(?:marked|map|indicated)\b|typically |such as |area |see )[^()]{0,80}\)`,
    String.raw`\b(?:marked|labeled) (?:with )?(?:an? )?"?\w"?(?: on the map)?`,
    String.raw`\b(?:more than |at least )?\d+ feet(?= into| onto| down| past| along| inside)`,
    String.raw`\b(?:more than|at least) halfway|\b\d+-foot[\w-]*`,
    String.raw`\b[A-Z]{1,2}\d{1,2}[a-z]?\b|\bbetween .{1,40}? and\b`,
    "for the first time(?: on a turn)?|directly(?: or with a (?:held )?tool)?|in any way",
    String.raw`(?<=the (?:square|space|area) )(?:with|in which) [\w' ]+$|\bwhere [\w' ]+$|,? typically [\w' ]+$`,
    // Those who have noticed it go round it, and what is disabled does not go off.
    String.raw`(?:without (?:first )?(?:disarming|disabling)|before \w+ (?:disarms|disables)) (?:it|the (?:trap|trip ?wire|hazard))`,
    String.raw`without taking care to avoid (?:it|the (?:hidden )?(?:trigger|pressure) plate|the trip ?wire)$`,
    // More of which place it is.
    String.raw`(?<=\w )(?:(?:from|in|on|through|under) which|(?:that|which) (?=is |are |leads? |contains? |holds? |connects? ))${LASTING}$`,
    String.raw`(?:either )?(?:fully or partially |directly |partially )?(?:covered|filled|lined|strewn|enclosed|surrounded|contained|bounded) (?:with|by)`,
    String.raw`(?<=remains|body|corpse|bones) of an? victim| and (?=(?:steps|stands) on(?:to)? )`,
    "(?<=^)by\\b|^to a space |at (?:the same time|once)",
  ),
  "g",
);
/** A way of doing it, a condition, or something else that happens. */
const PROVISO = pattern(
  anyOf(
    String.raw`[;()\d]|n't\b`,
    String.raw`\b${words(`without while unless if when whenever after before until and but not no only except other_than that which who
      with by using carrying wearing holding aloud speed action check is are becomes? \\w{4,}ly`)}\b`,
    String.raw`\bor (?!the\b|an?\b|its\b)\w+s \w|\bor the \w+ \w+s (?:an?|the)\b`,
  ),
);
const ELSEWHERE = /^(?:out|away|off|from)\b|(?<!the )\b(?:leaves?|exits?|miles?)\b/i;
const IS_DOOR = /^(?:the|an?|either|any|this|one of the)? ?(?:[\w'-]+ ){0,3}(?<!trap )(?:door|gate)s?\b/i;
/** No token stands for it. */
const IS_ROOM = /^(?:(?:the|this) (?:\w+ )?(?:room|area|hall|chamber)(?![\w']| \w)|area \w+$)/i;
const IS_UNDERFOOT = /\b(?:(?:trip ?)?wire|trip ?line|(?:pressure|trigger|floor) (?:plate|tile))s?\b/i;

function isPlain(rest: string): boolean {
  const text = rest.replace(WITHIN, "").replaceAll(WHERE, "");
  return !PROVISO.test(text) && !hasCreature(text);
}

function near(kind: Trigger["kind"], rest: string, count?: number): Deed | null {
  const [written, feet = String(SQUARE_FEET)] = WITHIN.exec(rest) ?? [];
  const reach = written && !/^(?:on|in|the)\b|^into|^onto/i.test(rest) ? feetOf(feet) : undefined;
  if (reach === null || 2 * (reach ?? 0) > MAX_FEET || ELSEWHERE.test(rest)) return null;
  return { does: { kind, ...(count && { count }) }, reach, isExact: isPlain(rest) };
}

function handled(thing: string, isExact = isPlain(thing)): Deed {
  const [head = ""] = thing.split(PROVISO);
  const kind = IS_UNDERFOOT.test(head) ? "enter" : IS_DOOR.test(thing) ? "door" : "object";
  return { does: { kind }, isExact: isExact && !IS_ROOM.test(thing) };
}

function lingering(rest: string): Deed | null {
  const [time = "", over, rounds = "1"] = STAY.exec(rest) ?? [];
  const turns = time ? countOf(rounds, MAX_COUNT - 1) : null;
  return turns === null ? null : near("linger", rest.replace(time, ""), turns + Number(over !== undefined));
}
function inexact(deed: Deed | null): Deed | null {
  return deed && { ...deed, isExact: false };
}

function failing(verb: string, rest: string): Deed | null {
  const [tampering] = pattern(`^${TAMPERING}`).exec(rest) ?? [];
  if (!tampering || !isPlain(rest.slice(tampering.length).replace(/^ checks?/i, ""))) return null;
  return { does: /critically/i.test(verb) ? "slip" : "failure", isExact: true };
}

const DEEDS: [verb: string, deed: (rest: string, verb: string) => Deed | null][] = [
  [TURNS, (rest, verb) => near(/^end/i.test(verb) ? "endTurn" : "startTurn", rest)],
  [HALTS, (rest) => inexact(near("enter", rest))],
  [STAYS, lingering],
  [MOVES, (rest) => lingering(rest) ?? near("enter", rest)],
  [
    HURTS,
    (rest) =>
      IS_UNDERFOOT.test(rest) ? handled(rest) : isPlain(rest) ? { does: "damage", isExact: true } : null,
  ],
  [HANDLES, (rest) => (/\baction\b/i.test(rest) ? null : handled(rest))],
  [STUDIES, (rest) => handled(rest, false)],
  [FAILS, (rest, verb) => failing(verb, rest)],
];
const PATTERNS = DEEDS.map(([verb, deed]) => [pattern(`^(${verb})(?: (.+))?$`), deed] as const);

/** What a creature does. */
export function deedOf(text: string): Deed | null {
  for (const [wording, deed] of PATTERNS) {
    const [, verb, rest = ""] = wording.exec(text) ?? [];
    if (verb) return deed(rest, verb);
  }
  return null;
}

const POUNDS = String.raw`(?:more than |at least )?(?<pounds>\d{1,3}) (?:or more )?pounds(?: or more)?`;
const PRESSURE = sentencePattern(
  `(?:${POUNDS} of )?(?:pressure|weight) (?:is|are) (?:applied|placed) (?:to|on) (?<rest>.+?)`,
);
const THING = "(?<thing>(?:the|an?|either|any|one of) .{1,80}?)";
const HANDLED =
  words(`opened touched moved lifted removed disturbed unlocked picked_up forced_open jostled pulled pushed pressed
  depressed turned tripped stepped_on taken severed cut untied read searched manipulated tampered_with`);
const HURT = words("damaged attacked struck(?:_hard_enough_to_take_damage)? hit broken");
const DONE = `(?:fully |otherwise |physically )?(?:${HANDLED}|${HURT})`;
const PASSIVE = sentencePattern(
  `${THING} (?:(?:is|are) (?<done>${DONE}(?:(?:,|,? or) ${DONE}){0,3})|(?<=door.{0,40})opens|(?<hurt>takes? (?:any )?damage))(?<rest> .+?)?`,
);
const ONLY_UNDERFOOT = sentencePattern(`(?:an? )?(?:hidden )?${IS_UNDERFOOT.source}`);
const FAILED_ATTEMPT = sentencePattern(
  `(?:an|any) attempt to (?:disable|disarm) [\\w ]{1,30}? (critically )?fails`,
);

/** What is done, where it is not said by whom. */
export function eventsIn(text: string): Deed[] {
  const pressure = PRESSURE.exec(text)?.groups;
  if (pressure)
    return Number(pressure.pounds ?? 0) <= LIGHTEST_POUNDS
      ? [near("enter", pressure.rest ?? "") ?? []].flat()
      : [];
  if (ONLY_UNDERFOOT.test(text)) return [{ does: { kind: "enter" }, isExact: true }];
  const failed = FAILED_ATTEMPT.exec(text);
  if (failed) return [{ does: failed[1] ? "slip" : "failure", isExact: true }];
  const {
    thing,
    done = "",
    hurt,
    rest,
  } = PASSIVE.exec(text.replace(/,? \(?typically .*/i, ""))?.groups ?? {};
  if (!thing || hasCreature(thing)) return [];
  const isHurt = hurt !== undefined || pattern(`\\b${HURT}`).test(done);
  const isHandled = !hurt && (done === "" || pattern(HANDLED).test(done));
  const isExact = isPlain(thing) && (rest ?? "").replaceAll(WHERE, "").trim() === "";
  return [
    ...(isHandled ? [handled(thing, isExact)] : []),
    ...(isHurt ? [{ does: "damage" as const, isExact }] : []),
  ];
}
