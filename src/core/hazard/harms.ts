// What a strike does to a victim, at once and over time.
import * as v from "valibot";
import { fields, flag, identifier, list, mustBeOneOf, oneOf, text, wholeNumber } from "../schema.js";
import { amountSchema } from "../trial/damage.js";
import { type Condition, DAMAGE_TYPES } from "../trial/names.js";

export const ON_PASS = ["half", "none"] as const;
/** How several damage types share one amount. */
export const MIXES = ["split", "rotate"] as const;
export const CONDITION_ENDS = ["lifted", "turn", "save"] as const;
export const ONGOING_ENDS = ["save", "leaving", "freed"] as const;
export const HOLD_SEVERITIES = ["minor", "moderate", "significant", "lasting"] as const;
export const HOLD_PLACES = ["area", "spot"] as const;
export const INTERVAL_UNITS = ["rounds", "minutes", "hours", "days"] as const;
export const SECONDS = { rounds: 6, minutes: 60, hours: 3600, days: 86_400 };
export const LAST_STAGE = 3;

/** Each affliction, and the condition that is nearest to it. */
export const AFFLICTION_CONDITIONS = {
  sinking: "slowed",
  poisoned: "poisoned",
  diseased: "diseased",
  confused: "confused",
  frightened: "frightened",
  "drained-might": "drained",
  enfeebled: "weakened",
  clumsy: "clumsy",
  sickened: "sickened",
  "drained-reflex": "clumsy",
} as const satisfies Record<string, Condition>;
export type Affliction = keyof typeof AFFLICTION_CONDITIONS;
export const AFFLICTIONS = Object.keys(AFFLICTION_CONDITIONS) as Affliction[];

const damageSchema = fields({
  kind: v.literal("damage"),
  type: v.optional(oneOf(DAMAGE_TYPES), "piercing"),
  amount: v.optional(amountSchema, "dangerous"),
  onPass: v.optional(oneOf(ON_PASS), "half"),
  otherTypes: v.optional(list(oneOf(DAMAGE_TYPES), 0, DAMAGE_TYPES.length), []),
  mix: v.optional(oneOf(MIXES), "split"),
});

/** These stay with a victim who fails. A pass avoids them. */
const lingering = [
  fields({
    kind: v.literal("condition"),
    condition: v.optional(identifier, "prone"),
    value: v.optional(wholeNumber(1, 10), 1),
    ends: v.optional(oneOf(CONDITION_ENDS), "lifted"),
  }),
  fields({
    kind: v.literal("ongoing"),
    type: v.optional(oneOf(DAMAGE_TYPES), "fire"),
    amount: v.optional(amountSchema, "setback"),
    ends: v.optional(oneOf(ONGOING_ENDS), "save"),
  }),
  fields({
    kind: v.literal("hold"),
    severity: v.optional(oneOf(HOLD_SEVERITIES), "moderate"),
    /** Kept within the trigger area, or to the very spot. */
    place: v.optional(oneOf(HOLD_PLACES), "spot"),
    conditions: v.optional(list(identifier, 0, 5), ["restrained"]),
    /** Hung 10 ft up until freed. */
    aloft: v.optional(flag, false),
  }),
  fields({
    kind: v.literal("affliction"),
    affliction: v.optional(oneOf(AFFLICTIONS), "poisoned"),
    every: v.optional(wholeNumber(1, 99), 1),
    unit: v.optional(oneOf(INTERVAL_UNITS), "rounds"),
  }),
  fields({ kind: v.literal("mark"), name: v.optional(text(200), "") }),
] as const;

const options = [damageSchema, ...lingering] as const;
export const HARM_KINDS = options.map(({ entries }) => entries.kind.literal);

export const harmSchema = v.variant("kind", options, mustBeOneOf(HARM_KINDS));
export const lingeringSchema = v.variant("kind", lingering);
export type Harm = v.InferOutput<typeof harmSchema>;
export type HarmOf<Kind extends Harm["kind"]> = Extract<Harm, { kind: Kind }>;
export type Lingering = v.InferOutput<typeof lingeringSchema>;
