import * as v from "valibot";
import { dcSchema, levelSchema } from "../rulesets/rule-set.js";
import { fields, list, oneOf, wholeNumber } from "../schema.js";
import { amountSchema } from "../trial/damage.js";
import { DAMAGE_TYPES, SAVES } from "../trial/names.js";
import { formatVersionSchema } from "../trial/storage.js";

/** A trap is built, starts hidden and catches only the party. A hazard is in plain view and spares nobody. */
export const HAZARD_KINDS = ["trap", "hazard"] as const;
export type HazardKind = (typeof HAZARD_KINDS)[number];

export const RANKS = ["minion", "standard", "elite", "solo"] as const;
export type Rank = (typeof RANKS)[number];

export const ROLES = ["blaster", "lurker", "obstacle", "warder"] as const;
export const RESETS = ["manual", "automatic"] as const;
export const ON_PASS = ["half", "none"] as const;

export const MAX_FEET = 200;

const damageEffectSchema = fields({
  kind: v.literal("damage", "must be damage"),
  type: v.optional(oneOf(DAMAGE_TYPES), "piercing"),
  amount: v.optional(amountSchema, "dangerous"),
  onPass: v.optional(oneOf(ON_PASS), "half"),
});
export type DamageEffect = v.InferOutput<typeof damageEffectSchema>;

/** In feet. A height of 0 lies on the floor, and anything that flies passes over it. */
const areaSchema = fields({
  width: v.optional(wholeNumber(1, MAX_FEET), 5),
  length: v.optional(wholeNumber(1, MAX_FEET), 5),
  height: v.optional(wholeNumber(0, MAX_FEET), 0),
});
export type Area = v.InferOutput<typeof areaSchema>;

const strikeSchema = fields({
  save: v.optional(oneOf(SAVES), "reflex"),
  dc: v.optional(dcSchema, "moderate"),
  effects: v.optional(list(damageEffectSchema, 1, 10), [{ kind: "damage" }]),
});

export const hazardSchema = fields({
  formatVersion: formatVersionSchema,
  kind: v.optional(oneOf(HAZARD_KINDS), "trap"),
  level: v.optional(levelSchema, 1),
  rank: v.optional(oneOf(RANKS), "standard"),
  role: v.optional(oneOf(ROLES), "blaster"),
  area: v.optional(areaSchema, {}),
  strike: v.optional(strikeSchema, {}),
  reset: v.optional(oneOf(RESETS), "manual"),
});
export type HazardDefinition = v.InferOutput<typeof hazardSchema>;

export function defaultHazard(kind: HazardKind, level: number): HazardDefinition {
  return v.parse(hazardSchema, { kind, level, reset: kind === "trap" ? "manual" : "automatic" });
}
