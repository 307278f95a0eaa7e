// The small schemas that a hazard's definition is made of.
import * as v from "valibot";
import { formulaSchema } from "../../dice.js";
import { dcSchema } from "../../rulesets/rule-set.js";
import { fields, list, oneOf, text, wholeNumber } from "../../schema.js";

export const MAX_FEET = 200;
export const MAX_COUNT = 99;
export const MAX_AMOUNT = 100_000;

export const INTERVAL_UNITS = ["rounds", "minutes", "hours", "days"] as const;
export type IntervalUnit = (typeof INTERVAL_UNITS)[number];
export const SECONDS = { rounds: 6, minutes: 60, hours: 3600, days: 86_400 };

export const feet = (least: number, usual: number): v.OptionalSchema<v.GenericSchema<number>, number> =>
  v.optional(wholeNumber(least, MAX_FEET), usual);
export const count = wholeNumber(1, MAX_COUNT);
export const modifier = wholeNumber(-MAX_COUNT, MAX_COUNT);
export const degrees = wholeNumber(0, 359);
export const dc = v.optional(dcSchema, "moderate");
export const name = v.optional(text(200), "");
export const names = v.optional(list(text(200), 0, 50), []);
export const sentence = v.optional(text(1000), "");
export const unit = v.optional(oneOf(INTERVAL_UNITS), "rounds");

/** It tells a row from another that is alike in every other field. */
export const twin = v.optional(wholeNumber(1, MAX_COUNT));

function numberTwins<Row extends object>(all: Row[]): Row[] {
  if (all.length < 2) return all;
  const seen = new Set<string>();
  return all.map((row) => {
    let own = row;
    for (let twin = 2; seen.has(JSON.stringify(own)); twin++) own = { ...row, twin };
    seen.add(JSON.stringify(own));
    return own;
  });
}

/** A list whose rows a hazard's state keeps count of. No two are the same, so an edit can follow each. */
export function distinctRows<T extends v.GenericSchema<unknown, object>>(
  ...[row, min, max]: Parameters<typeof list<T>>
): ReturnType<typeof list<T>> {
  return v.pipe(list(row, min, max), v.transform(numberTwins));
}

/** Null unless it is given. */
export function unset<T extends v.GenericSchema>(
  schema: T,
): v.OptionalSchema<v.NullableSchema<T, undefined>, null> {
  return v.optional(v.nullable(schema), null);
}

/** Its count may be dice, as in "1d4 rounds". */
export const durationSchema = fields({ count: v.optional(formulaSchema, "1"), unit });
export type Duration = v.InferOutput<typeof durationSchema>;

/** Parts and actions are known by their names, as people type them. */
export function isSameName(one: string, other: string): boolean {
  return one.trim().toLowerCase() === other.trim().toLowerCase();
}
