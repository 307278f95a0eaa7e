// What an action does to a victim, at once and over time.
import * as v from "valibot";
import { dcSchema } from "../../rulesets/rule-set.js";
import { fields, flag, identifier, list, mustBeOneOf, oneOf, wholeNumber } from "../../schema.js";
import { amountSchema } from "../../trial/damage.js";
import { ABILITIES, type Condition, DAMAGE_TYPES, SAVES } from "../../trial/names.js";
import { count, durationSchema, INTERVAL_UNITS, name, sentence, unit, unset } from "./common.js";

export const ANY_SAVE = [...SAVES, ...ABILITIES] as const;
export type AnySave = (typeof ANY_SAVE)[number];

/** How a victim fared, from worst to best. A hit is their failure, and a critical hit their critical failure. */
export const HARM_DEGREES = ["criticalFailure", "failure", "success", "criticalSuccess"] as const;
export type HarmDegree = (typeof HARM_DEGREES)[number];
export const FAILURES: HarmDegree[] = ["criticalFailure", "failure"];

export const ON_PASS = ["half", "none"] as const;
/** How several damage types share one amount. */
export const MIXES = ["split", "rotate"] as const;
export const CONDITION_ENDS = ["lifted", "turn", "save", "shortRest", "longRest"] as const;
export const ONGOING_ENDS = ["save", "leaving", "freed", "lifted"] as const;
/** How much of its dice it deals. `byDegree` is half after a success, and double after a critical failure where the game doubles damage. */
export const ONGOING_SHARES = ["full", "byDegree", "half", "double"] as const;
export const HOLD_SEVERITIES = ["minor", "moderate", "significant", "lasting"] as const;
/** In Pathfinder only the worst of each category counts, but untyped ones add up. */
export const PENALTY_CATEGORIES = ["status", "circumstance", "untyped"] as const;
export const HOLD_PLACES = ["area", "spot"] as const;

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

export const degreesSchema = v.optional(list(oneOf(HARM_DEGREES), 1, HARM_DEGREES.length), () => [
  ...FAILURES,
]);
const degrees = degreesSchema;
const conditionValue = v.optional(wholeNumber(1, 10), 1);
/** Null for the action's own. */
const [save, dc] = [unset(oneOf(ANY_SAVE)), unset(dcSchema)];
/** It ends after this, if nothing has ended it sooner. */
const lasts = unset(durationSchema);

export const damageSchema = fields({
  kind: v.literal("damage"),
  type: v.optional(oneOf(DAMAGE_TYPES), "piercing"),
  amount: v.optional(amountSchema, "dangerous"),
  onPass: v.optional(oneOf(ON_PASS), "half"),
  otherTypes: v.optional(list(oneOf(DAMAGE_TYPES), 0, DAMAGE_TYPES.length), []),
  mix: v.optional(oneOf(MIXES), "split"),
  degrees,
});

const afflictionStageSchema = fields({
  /** Dealt each time that a save leaves the victim at this stage. */
  amount: unset(amountSchema),
  type: v.optional(oneOf(DAMAGE_TYPES), "poison"),
  conditions: v.optional(list(identifier, 0, 5), []),
  value: conditionValue,
  /** Null for the affliction's own. */
  every: unset(count),
  unit: unset(oneOf(INTERVAL_UNITS)),
  text: sentence,
});
export type AfflictionStage = v.InferOutput<typeof afflictionStageSchema>;

/** These stay with a victim. */
const lingering = [
  fields({
    kind: v.literal("condition"),
    condition: v.optional(identifier, "prone"),
    value: conditionValue,
    ends: v.optional(oneOf(CONDITION_ENDS), "lifted"),
    save,
    dc,
    lasts,
    degrees,
  }),
  fields({
    kind: v.literal("ongoing"),
    type: v.optional(oneOf(DAMAGE_TYPES), "fire"),
    amount: v.optional(amountSchema, "setback"),
    share: v.optional(oneOf(ONGOING_SHARES), "full"),
    ends: v.optional(oneOf(ONGOING_ENDS), "save"),
    save,
    dc,
    lasts,
    degrees,
  }),
  fields({
    kind: v.literal("hold"),
    severity: v.optional(oneOf(HOLD_SEVERITIES), "moderate"),
    /** Kept within the trigger area, or to the very spot. */
    place: v.optional(oneOf(HOLD_PLACES), "spot"),
    conditions: v.optional(list(identifier, 0, 5), ["restrained"]),
    /** Hung 10 ft up until freed. */
    aloft: v.optional(flag, false),
    /** Any of these escapes it. */
    skills: v.optional(list(identifier, 1, 5), ["athletics", "acrobatics"]),
    dc,
    lasts,
    degrees,
  }),
  fields({
    kind: v.literal("affliction"),
    affliction: v.optional(oneOf(AFFLICTIONS), "poisoned"),
    name,
    every: v.optional(count, 1),
    unit,
    /** How long it lies hidden in one who has failed against it. */
    onset: unset(fields({ every: v.optional(count, 1), unit })),
    /** With none, it has three, each of which is one more of its condition. */
    stages: v.optional(list(afflictionStageSchema, 0, 10), []),
    save,
    dc,
    lasts,
    degrees,
  }),
  fields({
    kind: v.literal("penalty"),
    /** Points, or feet of speed. */
    by: v.optional(count, 1),
    /** `speed`, `ac`, `attacks`, `saves`, `skills`, or one save or skill. */
    to: v.optional(list(identifier, 1, 10), ["saves"]),
    category: v.optional(oneOf(PENALTY_CATEGORIES), "status"),
    lasts,
    degrees,
  }),
  /** To the action that gives it. */
  fields({ kind: v.literal("immunity"), lasts, degrees }),
  fields({ kind: v.literal("mark"), name, lasts, degrees }),
] as const;

const options = [damageSchema, ...lingering] as const;
export const HARM_KINDS = options.map(({ entries }) => entries.kind.literal);

export const harmSchema = v.variant("kind", options, mustBeOneOf(HARM_KINDS));
export const lingeringSchema = v.variant("kind", lingering);
export type Harm = v.InferOutput<typeof harmSchema>;
export type HarmInput = v.InferInput<typeof harmSchema>;
export type HarmOf<Kind extends Harm["kind"]> = Extract<Harm, { kind: Kind }>;
export type Lingering = v.InferOutput<typeof lingeringSchema>;

/** A condition that only the GM can lift is not the hazard's to follow. */
export function isLeftToGm(harm: Harm): harm is HarmOf<"condition"> & { ends: "lifted"; lasts: null } {
  return harm.kind === "condition" && harm.ends === "lifted" && harm.lasts === null;
}

/** Nobody could dodge their way out of these. */
const HELPLESS = ["paralyzed", "petrified", "stunned", "unconscious"];

/** For a harm that names no save of its own. */
export function usualSaveAgainst(
  harm: Lingering,
  { save, isCheck }: { save: string; isCheck: boolean },
): string {
  const isHelpless = harm.kind === "condition" && HELPLESS.includes(harm.condition);
  const isSave = !isCheck && save !== "ac" && save !== "none" && !(save === "reflex" && isHelpless);
  return isSave && (harm.kind === "condition" || harm.kind === "ongoing") ? save : "fortitude";
}

/** As players may be told of it. */
export function withoutDc(harm: Lingering): Lingering {
  return "dc" in harm ? { ...harm, dc: null } : harm;
}
