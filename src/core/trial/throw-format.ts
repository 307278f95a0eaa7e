// Dice that the rules threw, kept beside what they came to, so that what is shown is what was used.
import * as v from "valibot";
import { fields, figure, flag, identifier, oneOf } from "../schema.js";
import { DAMAGE_TYPES } from "./names.js";

export const throwSchema = fields({
  /** The command that threw it. `id` tells it from that command's others. */
  command: identifier,
  id: identifier,
  /** Damage of several types is plain "damage". "critical" is the extra dice of a critical hit. */
  of: oneOf(["attack", "mishap", "fall", "critical", "damage", ...DAMAGE_TYPES]),
  formula: v.string(),
  /** What each of the formula's dice terms showed. */
  faces: v.array(v.array(figure)),
  total: figure,
  /** Dice explode, or keep the highest or the lowest, in Foundry's notation. */
  modifier: v.optional(oneOf(["x", "kh", "kl"])),
});
export type Throw = v.InferOutput<typeof throwSchema>;

/** Left out where there were no dice, or where an earlier format kept only the number. */
export const throwsSchema = v.optional(v.array(throwSchema));

/** With whom it was thrown for or at. */
export const namedThrowsSchema = v.optional(
  v.array(fields({ name: v.string(), dice: throwSchema, isSecret: v.optional(flag) })),
);
export type NamedThrow = NonNullable<v.InferOutput<typeof namedThrowsSchema>>[number];

/** A throw as a card reports it. One that is undone is not shown, and is no news when it is redone. */
export interface CardThrow extends NamedThrow {
  card: string;
  isUndone?: boolean;
}
