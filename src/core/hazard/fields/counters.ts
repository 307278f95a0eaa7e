// What can be done about a hazard.
import * as v from "valibot";
import { fields, flag, identifier, list, oneOf, wholeNumber } from "../../schema.js";
import { targetsSchema } from "../../trial/outcomes.js";
import { changesSchema } from "./changes.js";
import {
  count,
  dc,
  distinctRows,
  feet,
  MAX_AMOUNT,
  MAX_COUNT,
  name,
  sentence,
  twin,
  unset,
} from "./common.js";

/** A plate can be wedged only while it is armed, and a boulder slowed only while it is active. */
export const WORKS = ["always", "armed", "active"] as const;
export type Works = (typeof WORKS)[number];

/** Which misses set it off. */
export const SPRINGS_ON = ["slip", "failure", "never"] as const;

const works = v.optional(oneOf(WORKS), "always");
const check = { skill: v.optional(identifier, "thievery"), dc, text: sentence };

const disableSchema = fields({
  ...check,
  successes: v.optional(count, 1),
  /** Other checks that count as well; or if they go in order, those that follow, each with as many successes. */
  others: v.optional(list(fields(check), 0, 5), []),
  inOrder: v.optional(flag, false),
  springsOn: v.optional(oneOf(SPRINGS_ON), "slip"),
  /** What each success does. */
  changes: changesSchema,
  works,
});
export type Disable = v.InferOutput<typeof disableSchema>;

/** Null numbers scale with the level. One that no action names, and that has no changes, stops the whole hazard. */
const partSchema = fields({
  name,
  breakable: v.optional(flag, true),
  ac: unset(count),
  hitPoints: unset(wholeNumber(1, MAX_AMOUNT)),
  hardness: v.optional(wholeNumber(0, MAX_COUNT), 0),
  /** A blow of less than this does nothing. */
  threshold: v.optional(wholeNumber(0, MAX_COUNT), 0),
  /** A blow that does not break it sets the hazard off. */
  retaliates: v.optional(flag, false),
  disable: unset(disableSchema),
  /** What stopping it does. */
  changes: changesSchema,
  works,
  twin,
});
export type HazardPart = v.InferOutput<typeof partSchema>;

/** It overcomes the hazard, unless it has changes or is a bypass. */
const trickSchema = fields({
  text: sentence,
  needsRoll: v.optional(flag, true),
  skill: v.optional(identifier, "athletics"),
  dc,
  /** It only gets that one character past. */
  bypass: v.optional(flag, false),
  /** What each success does. */
  changes: changesSchema,
  works,
  twin,
});
export type Trick = v.InferOutput<typeof trickSchema>;

export const countersSchema = fields({
  reach: feet(0, 5),
  disable: v.optional(v.nullable(disableSchema), {}),
  /** Whether the check to disable it can delay it instead. Null for the rule set's way. */
  delay: unset(flag),
  parts: v.optional(distinctRows(partSchema, 0, 10), []),
  /** Given when it takes so many stopped parts to stop it. */
  partsNeeded: unset(count),
  tricks: v.optional(distinctRows(trickSchema, 0, 10), []),
  /** The skill challenge that counters it. */
  challenge: targetsSchema,
});
export type Counters = v.InferOutput<typeof countersSchema>;
