// A plain lock: what it holds shut, and the ways past it.
import * as v from "valibot";
import { dcSchema, levelSchema } from "../rulesets/rule-set.js";
import { fields, flag, identifier, oneOf, text, wholeNumber } from "../schema.js";
import { outcomesSchema, targetsSchema } from "../trial/outcomes.js";
import { formatVersionSchema } from "../trial/storage.js";

/** The ways that take a roll. */
export const WAYS = ["pick", "force"] as const;
export type Way = (typeof WAYS)[number];

export const TRIES = { min: 1, max: 20 };

/** `rough` is a failed pick or any forcing, and `keyless` is any try without the key. */
export const TRAP_RULES = ["rough", "keyless"] as const;

const wayFields = {
  /** Null for no limit. */
  tries: v.optional(v.nullable(wholeNumber(TRIES.min, TRIES.max)), 3),
  needsTraining: v.optional(flag, false),
  onFail: outcomesSchema,
};
const pickSchema = fields({
  skill: v.optional(identifier, "thievery"),
  dc: v.optional(dcSchema, "moderate"),
  ...wayFields,
});
const forceSchema = fields({
  skill: v.optional(identifier, "athletics"),
  dc: v.optional(dcSchema, "hard"),
  ...wayFields,
});

const keySchema = fields({
  /** Any item of this name fits, and so does one of `items`, or a copy of it. */
  name: v.optional(text(200), ""),
  items: targetsSchema,
  isUsedUp: v.optional(flag, false),
});
export type Key = v.InferOutput<typeof keySchema>;

export const lockSchema = fields({
  formatVersion: formatVersionSchema,
  /** Doors and tokens. With none it is a pattern for other locks. */
  targets: targetsSchema,
  /** Null for the party's level at each try. */
  level: v.optional(v.nullable(levelSchema), null),
  /** Null where it cannot be opened that way. */
  pick: v.optional(v.nullable(pickSchema), {}),
  force: v.optional(v.nullable(forceSchema), {}),
  /** Otherwise each character has that many tries. */
  sharesTries: v.optional(flag, false),
  key: v.optional(keySchema, {}),
  trap: v.optional(fields({ targets: targetsSchema, springs: v.optional(oneOf(TRAP_RULES), "rough") }), {}),
  /** For when a character opens it. */
  onOpen: outcomesSchema,
});
export type LockDefinition = v.InferOutput<typeof lockSchema>;

export function defaultLock(): LockDefinition {
  return v.parse(lockSchema, {});
}
