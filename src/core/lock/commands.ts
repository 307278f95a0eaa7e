import * as v from "valibot";
import { fields, flag, identifier, oneOf } from "../schema.js";
import { takeBackSchema } from "../trial/effects.js";
import { rollSchema } from "../trial/roll.js";
import { lockSchema, WAYS } from "./definition.js";

export const lockCommandSchema = v.variant("type", [
  fields({ type: v.literal("try"), way: oneOf(WAYS), actor: identifier, roll: rollSchema }),
  fields({ type: v.literal("useKey"), actor: identifier }),

  /** As `lock`, but it is no fault if it is locked already. */
  fields({ type: v.literal("start") }),
  fields({ type: v.literal("lock") }),
  fields({ type: v.literal("unlock") }),
  /** With no entry, the latest. */
  fields({ type: v.literal("undo"), entry: v.optional(identifier) }),
  fields({ type: v.literal("correct"), entry: identifier, passed: flag }),
  fields({ type: v.literal("revise"), definition: lockSchema }),
  takeBackSchema,
]);
export type LockCommand = v.InferOutput<typeof lockCommandSchema>;
export type LockCommandInput = v.InferInput<typeof lockCommandSchema>;
export type CommandOf<Type extends LockCommand["type"]> = Extract<LockCommand, { type: Type }>;
