import * as v from "valibot";
import { dcSchema, DIFFICULTIES, levelSchema } from "../rulesets/rule-set.js";
import { fields, flag, identifier, list, oneOf, text, wholeNumber } from "../schema.js";
import { formatVersionSchema } from "../trial/storage.js";

export const COMPLEXITIES = [1, 2, 3, 4, 5] as const;
export const ENDINGS = ["victory", "defeat"] as const;
export type Ending = (typeof ENDINGS)[number];

function areDistinct(values: string[]): boolean {
  return new Set(values).size === values.length;
}

const approachSchema = fields({
  id: identifier,
  /** Any one of these. With none listed, any skill that no other approach names. */
  skills: v.optional(list(identifier, 0, 50), []),
  /** Null for the challenge's own difficulty. */
  dc: v.optional(v.nullable(dcSchema), null),
});
export type Approach = v.InferOutput<typeof approachSchema>;

const approachesSchema = v.pipe(
  list(approachSchema, 1, 50),
  v.check((approaches) => areDistinct(approaches.map(({ id }) => id)), "must each have an id of their own"),
);

const participantsSchema = v.pipe(list(identifier, 0, 50), v.check(areDistinct, "must name each actor once"));

const endingSchema = v.optional(fields({ text: v.optional(text(5000), "") }), {});

export const challengeSchema = fields({
  formatVersion: formatVersionSchema,
  goal: v.optional(text(1000), ""),
  level: v.optional(levelSchema, 1),
  complexity: v.optional(wholeNumber(1, COMPLEXITIES.length), 1),
  difficulty: v.optional(oneOf(DIFFICULTIES), "moderate"),
  halveFailures: v.optional(flag, false),
  /** Actor UUIDs. Null for whoever is in the party when it starts. */
  participants: v.optional(v.nullable(participantsSchema), null),
  approaches: v.optional(approachesSchema, [{ id: "any" }]),
  showDcs: v.optional(flag, false),
  endings: v.optional(fields({ victory: endingSchema, defeat: endingSchema }), {}),
});
export type ChallengeDefinition = v.InferOutput<typeof challengeSchema>;

export function defaultChallenge(level: number): ChallengeDefinition {
  return v.parse(challengeSchema, { level });
}

export function allowsSkill({ approaches }: ChallengeDefinition, approach: Approach, skill: string): boolean {
  if (approach.skills.length > 0) return approach.skills.includes(skill);
  return approaches.every((other) => !other.skills.includes(skill));
}
