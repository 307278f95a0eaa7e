// Counts, dice, lengths of time and checks, as prose gives them.
import * as v from "valibot";
import { formulaSchema } from "../../../dice.js";
import { ABILITIES } from "../../../trial/names.js";
import { type Duration, type IntervalUnit, MAX_FEET } from "../../fields/common.js";
import { dcOf, whole } from "../documents/source.js";
import { OTHER_SKILL_NAMES, WITH_TOOLS } from "./skills.js";
import { ABILITY, anyOf, pattern, words } from "./words.js";

const NAMES = "one two three four five six seven eight nine ten eleven twelve".split(" ");
const OTHER_NAMES: Record<string, number> = { a: 1, an: 1, once: 1, twice: 2, thrice: 3 };

export const NUMBER = `(?:\\d{1,5}|${NAMES.join("|")})`;
export const DICE = String.raw`\d{1,4}(?:d\d{1,3})?(?: ?[+-] ?\d{1,4}(?:d\d{1,3})?){0,2}`;
export const TIME = String.raw`(?:\d{1,2}d\d{1,3}(?:\+\d{1,2})?|${NUMBER}|an?) (?:round|minute|hour|day|week)s?`;

/** Null unless it is from 1 to `max`. */
export function countOf(word: string | undefined, max: number): number | null {
  const name = word?.toLowerCase() ?? "";
  const named = NAMES.indexOf(name) + 1 || (Object.hasOwn(OTHER_NAMES, name) ? OTHER_NAMES[name] : name);
  return whole(named, 1, max);
}

export function feetOf(word: string | undefined): number | null {
  return countOf(word, MAX_FEET);
}

/** Null unless it is a plain sum of dice and numbers. */
export function formulaOf(text: string | undefined): string | null {
  const result = v.safeParse(formulaSchema, text);
  return result.success ? result.output : null;
}

/** Takes what `TIME` matches. */
export function durationOf(time: string): Duration | null {
  const [amount = "", name = ""] = time.toLowerCase().replace(/s$/, "").split(" ");
  const number = countOf(amount, 9999);
  if (name === "week") return number === null ? null : { count: String(number * 7), unit: "days" };
  const count = number === null ? formulaOf(amount) : String(number);
  return count === null || count === "0" ? null : { count, unit: `${name}s` as IntervalUnit };
}

export const SKILL =
  words(`Acrobatics Animal_Handling Arcana Athletics Computers Crafting Craft Deception Diplomacy Dungeoneering
  Endurance History Insight Intimidation Intimidate Investigation Medicine Nature Occultism Occult Perception Performance Perform Persuasion
  Piloting Religion Sleight_of_Hand Society Stealth Streetwise Survival Thievery Thieves'_Tools (?:[a-z]{1,20}_){1,2}Lore`);
const SKILL_NAMES = new Map(
  Object.entries({
    ...OTHER_SKILL_NAMES,
    "thieves' tools": "thievery",
    ...Object.fromEntries(ABILITIES.map((name) => [name.slice(0, 3), name])),
    craft: "crafting",
    intimidate: "intimidation",
    occult: "occultism",
    perform: "performance",
  }),
);

/** In full, or by its first three letters. */
const ANY_ABILITY = anyOf(ABILITY, ...ABILITIES.map((name) => name.slice(0, 3)));
export const CHECK = String.raw`DC \d{1,3} (?:${ANY_ABILITY} \(${SKILL}\)|${SKILL}|${ANY_ABILITY}(?= check))(?: checks?)?(?: ${WITH_TOOLS})?`;
const CHECK_PARTS = pattern(String.raw`^DC (\d+) (?:\w+ \()?(${SKILL}|${ANY_ABILITY})`);

export interface Check {
  skill: string;
  dc: number;
}

/** Takes what `CHECK` matches. */
export function checkOf(text: string): Check | null {
  const [, digits, written = ""] = CHECK_PARTS.exec(text) ?? [];
  const [dc, name] = [dcOf(digits), /thieves/i.test(text) ? "thieves' tools" : written.toLowerCase()];
  return dc === null ? null : { skill: SKILL_NAMES.get(name) ?? name.replaceAll(" ", "-"), dc };
}
