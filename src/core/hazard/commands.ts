import * as v from "valibot";
import { fields, flag, identifier, list } from "../schema.js";
import { rollSchema } from "../trial/roll.js";

export const hazardCommandSchema = v.variant("type", [
  fields({ type: v.literal("spring"), actor: identifier, token: identifier }),
  /** On the GM's word, or another trial's outcome. */
  fields({ type: v.literal("strike"), actors: list(identifier, 0, 50) }),
  fields({ type: v.literal("save"), strike: identifier, actor: identifier, roll: rollSchema }),
  fields({ type: v.literal("spare"), strike: identifier, actor: identifier }),
  fields({ type: v.literal("arm") }),
  fields({ type: v.literal("disable") }),
  fields({ type: v.literal("reveal"), revealed: flag }),
]);
export type HazardCommand = v.InferOutput<typeof hazardCommandSchema>;
