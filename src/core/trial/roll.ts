import * as v from "valibot";
import { diceRulesSchema } from "../mechanics/dice-rules.js";
import { fields, figure, flag, identifier, oneOf, wholeNumber } from "../schema.js";

/** From worst to best. */
export const DEGREES = ["criticalFailure", "failure", "successAtCost", "success", "criticalSuccess"] as const;
export type Degree = (typeof DEGREES)[number];

/** A finished check or save. Systems roll; the core only judges. */
export const rollSchema = fields({
  total: wholeNumber(-9999, 9999),
  /** How much a trial added to it, such as a helper's +2. */
  bonus: v.optional(wholeNumber(-999, 999)),
  /** The mechanic that rolled it, unless that is a d20. */
  dice: v.optional(diceRulesSchema),
  /** The face of the d20, where there is one. */
  natural: v.optional(wholeNumber(1, 20)),
  /** In a roll-under game: the score to roll at or under. */
  talent: v.optional(figure),
  /** What the dice showed beside their total, such as doubles. */
  mark: v.optional(oneOf(["critical", "fumble", "hope", "fear", "doubleEdge", "doubleBane"])),
  /** The game system's own verdict, which knows of feats that we do not. It holds for that DC only. */
  judged: v.optional(fields({ dc: figure, degree: oneOf(DEGREES) })),
  /** The GM's verdict on a roll that we cannot judge. Its total then means nothing. */
  ruled: v.optional(oneOf(DEGREES)),
  /** It was rolled privately, so players are not shown its total. */
  secret: v.optional(flag),
  /** The id of its chat message. */
  message: v.optional(identifier),
  /** It was found in chat, and not rolled on request. */
  unasked: v.optional(flag),
});
export type RollResult = v.InferOutput<typeof rollSchema>;

export function isPass(degree: Degree): boolean {
  return degree !== "failure" && degree !== "criticalFailure";
}
