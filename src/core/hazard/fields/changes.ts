// How a hazard worsens as it goes on, and weakens as it is worked on.
import * as v from "valibot";
import { signedFormulaSchema } from "../../dice.js";
import { fields, list, oneOf, wholeNumber } from "../../schema.js";
import { outcomesSchema } from "../../trial/outcomes.js";
import { MOST_TIMES } from "./action.js";
import { count, feet, MAX_COUNT, MAX_FEET, modifier, name, sentence, twin, unset } from "./common.js";

/** An action that anything starts waits until then. */
export const SWITCHES = ["start", "stop", "once"] as const;
/** Rounds that it has finished, parts that have been stopped, or feet of depth. */
export const THRESHOLDS = ["rounds", "parts", "depth"] as const;

/** Each number is added, and may be negative. */
const changeSchema = fields({
  /** The name of the action that it changes. Blank for all. */
  action: name,
  does: unset(oneOf(SWITCHES)),
  /** To its DC, or to its attack. */
  dc: v.optional(modifier, 0),
  /** To the first damage that it deals. */
  damage: unset(signedFormulaSchema),
  /** To the size of its blast. */
  size: feet(-MAX_FEET, 0),
  times: v.optional(wholeNumber(-MOST_TIMES, MOST_TIMES), 0),
  /** These two are the whole hazard's: its speed, and how far its area reaches past its edge. */
  speed: feet(-MAX_FEET, 0),
  spread: feet(-MAX_FEET, 0),
});
export type HazardChange = v.InferOutput<typeof changeSchema>;

export const changesSchema = v.optional(list(changeSchema, 0, 10), []);

export const escalationSchema = fields({
  after: v.optional(oneOf(THRESHOLDS), "rounds"),
  count: v.optional(count, 1),
  /** It comes again after so many more, `most` times in all. */
  every: unset(count),
  most: v.optional(count, MAX_COUNT),
  /** The table is told this. */
  text: sentence,
  changes: changesSchema,
  outcomes: outcomesSchema,
  twin,
});
export type Escalation = v.InferOutput<typeof escalationSchema>;
