// Penalties, and immunity to the hazard itself.
import { MAX_COUNT } from "../../fields/common.js";
import { HARM_DEGREES, PENALTY_CATEGORIES } from "../../fields/harms.js";
import { checkOf, countOf, durationOf, SKILL, TIME } from "../grammar/quantities.js";
import { anyOf, CREATURE, pattern, WORD } from "../grammar/words.js";
import type { Groups, Meaning, PhraseRule } from "./phrase.js";

const SAVES = "(?:saves|saving throws)";
const GROUPS: [name: string, wording: string][] = [
  ["speed", "speeds?"],
  ["ac", "AC"],
  ["attacks", "attack rolls"],
  ["saves", SAVES],
  ["skills", "skill checks"],
];
const WHOSE = pattern(`^(?:all (?:of )?)?(?:its |their |the ${CREATURE}'s )?`);
const ONE_SAVE = pattern(`^(fortitude|reflex|will)(?: ${SAVES})?$`);
const ONE_SKILL = pattern(`^(${SKILL})(?: checks)?$`);
const MOST_TARGETS = 10;

function penalised(words: string): string | undefined {
  const text = words.replace(WHOSE, "");
  const [[, save] = [], [, skill] = []] = [ONE_SAVE.exec(text) ?? [], ONE_SKILL.exec(text) ?? []];
  const [group] = GROUPS.find(([, wording]) => pattern(`^${wording}$`).test(text)) ?? [];
  return group ?? save?.toLowerCase() ?? (skill && checkOf(`DC 10 ${skill}`)?.skill);
}

/** Null for one that holds only against something, or for anything that a sheet cannot tell. */
function penaltyOf({ by: digits, foot, category: written, list = "" }: Groups): Meaning | null {
  const names = list.split(/,? and |, /i);
  const [by, to] = [countOf(digits, MAX_COUNT), names.flatMap((name) => penalised(name) ?? [])];
  const category = PENALTY_CATEGORIES.find((one) => one === written?.toLowerCase()) ?? "untyped";
  const isKnown = to.length === names.length && to.length <= MOST_TARGETS;
  return by && isKnown && to.every((one) => (one === "speed") === Boolean(foot))
    ? { kind: "effect", effect: { kind: "penalty", by, to, category } }
    : null;
}

function immunityOf({ temporarily, time, object = "" }: Groups): Meaning | null {
  const lasts = time ? durationOf(time) : null;
  if ((time ?? temporarily) && !lasts) return null;
  return { kind: "effect", effect: { kind: "immunity", lasts }, immuneTo: object };
}

const THE_ROLL = "(?:the|its|their) (?:save|saving throw)";
const REGARDLESS = anyOf(
  `regardless of (?:the (?:result|outcome)(?: of ${THE_ROLL})?|${THE_ROLL}(?:'s)? (?:result|outcome))`,
  "(?:whatever|no matter) the (?:result|outcome)",
);
const IMMUNE = "(?:(?:then|thereafter|afterwards?) )?(?<temporarily>temporarily )?immune";

export const STATUS_RULES: PhraseRule[] = [
  [
    String.raw`(?:its|their|the ${CREATURE}'s) speeds? (?:is|are) reduced by (?<by>\d{1,2}) feet(?= for ${TIME})`,
    ({ by }) => penaltyOf({ by, foot: "feet", list: "speed" }),
  ],
  [
    String.raw`an? -?(?<by>\d{1,2})(?<foot>[ -]foot)? (?:(?<category>status|circumstance) )?penalty (?:to|on) (?<list>[a-z', ]{2,80}?)(?= for ${TIME}|\.?$)`,
    penaltyOf,
  ],
  [
    `^${REGARDLESS},(?= (?:an?|the|each) ${CREATURE} (?:is|becomes) [a-z ]{0,25}immune)`,
    () => ({ kind: "degree", covers: [...HARM_DEGREES], mayTrail: false }),
  ],
  [
    `${IMMUNE}(?: to (?<object>${WORD}(?: ${WORD}){0,9}?))?(?: for (?:the next )?(?<time>${TIME}))?(?=\\.?$)`,
    immunityOf,
  ],
];

const THIS = /^(?:|(?:this|the|these|its|further) (?:effects?|ability))$/i;
const OWN = /^(?:(?:the|further) effects of )?(?:its|this|the [\w' -]{1,40}'s?) (routine|reaction)$/i;

/** Whether what a creature becomes immune to is this very action. */
export function isOwnAction(object: string, isTurn: boolean, name: string): boolean {
  const [, moment] = OWN.exec(object) ?? [];
  if (moment) return (moment.toLowerCase() === "routine") === isTurn;
  return THIS.test(object) || object.replace(/^the /i, "").toLowerCase() === name.toLowerCase();
}
