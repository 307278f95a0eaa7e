import * as v from "valibot";
import { fields, identifier, oneOf } from "../schema.js";
import { rollSchema } from "../trial/roll.js";
import { challengeSchema } from "./definition.js";
import { RESULTS } from "./state.js";

export const challengeCommandSchema = v.variant("type", [
  fields({ type: v.literal("start") }),
  fields({ type: v.literal("revise"), definition: challengeSchema }),
  fields({
    type: v.literal("check"),
    actor: identifier,
    approach: identifier,
    skill: identifier,
    roll: rollSchema,
  }),
  fields({ type: v.literal("reroll"), entry: identifier, roll: rollSchema }),
  fields({ type: v.literal("skip"), actor: identifier }),
  fields({ type: v.literal("rule"), result: oneOf(RESULTS) }),
  fields({ type: v.literal("undo"), entry: identifier }),
  fields({ type: v.literal("awardXp") }),
]);
export type ChallengeCommand = v.InferOutput<typeof challengeCommandSchema>;
