import * as v from "valibot";
import { fields, oneOf } from "../../schema.js";
import { lingeringSchema } from "../fields/harms.js";
import { orNull } from "./common.js";

export const NOTE_KINDS = [
  "heard",
  "pointedOut",
  "stoppedShort",
  "started",
  "withdrew",
  "stopped",
  "reset",
  "readied",
  "progress",
  "missed",
  "slipped",
  "disabled",
  "delayed",
  "woke",
  "glanced",
  "struck",
  "broken",
  "outsmarted",
  "challenged",
  "overcome",
  "hurt",
  "stillHeld",
  "persists",
  "worsened",
  "eased",
  "freed",
  "left",
  "takenBack",
  "atCost",
  "escalated",
  "rose",
  "moved",
  "halted",
  "partBroken",
  "partDisabled",
  "weakened",
  "bypassed",
] as const;

export const noteSchema = fields({
  kind: oneOf(NOTE_KINDS),
  name: v.string(),
  /** A count, a stage or an amount of damage. */
  amount: orNull,
  harm: v.nullable(lingeringSchema),
  /** A part's name, or the author's own words. */
  text: v.optional(v.string()),
});
export type Note = v.InferOutput<typeof noteSchema>;
