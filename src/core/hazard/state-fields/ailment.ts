import * as v from "valibot";
import { fields, flag, identifier, madeId } from "../../schema.js";
import { lingeringSchema } from "../fields/harms.js";
import { audience, number, orNull, timer } from "./common.js";

/** A harm that stays with its victim. */
export const ailmentSchema = fields({
  id: identifier,
  /** Which victim of which strike it came from, so that it goes if their save is rerolled. */
  cause: madeId,
  /** Later ones that gave the same harm, and keep it there if the first goes. */
  laterCauses: v.optional(v.array(madeId), []),
  actor: identifier,
  name: v.string(),
  /** Its victim is in the party. */
  isWitnessed: flag,
  audience,
  action: orNull,
  harm: lingeringSchema,
  /** The name of the save against it. */
  save: identifier,
  dc: number,
  /** The turn in which it began does not count. */
  timer: v.nullable(fields({ ...timer, hasTurnBegun: flag })),
  /** An affliction's. At 0 the victim has been exposed, and has yet to resist. */
  stage: number,
  /** The stage that an affliction comes to when its onset is over. */
  awaited: v.optional(number),
  /** The stages that each dose of a poison has added, where they add up. */
  doses: v.optional(v.array(fields({ cause: madeId, stages: number }))),
  /** How many of the victim's turns have begun since it did, or since their last save against it. */
  turns: number,
  /** The game time up to which it has run its course. */
  since: number,
  /** The game time at which its victim died, while they stay dead. */
  diedAt: v.optional(orNull, null),
  saveDue: flag,
  /** It has lifted their token off the ground. */
  isAloft: flag,
});
export type Ailment = v.InferOutput<typeof ailmentSchema>;

export function lastsWhileHeld({ harm }: Pick<Ailment, "harm">): boolean {
  return harm.kind === "hold" || (harm.kind === "ongoing" && harm.ends === "freed");
}
