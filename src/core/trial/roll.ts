import type * as v from "valibot";
import { fields, wholeNumber } from "../schema.js";

/** A finished check or save. Systems roll; the core only judges. */
export const rollSchema = fields({ total: wholeNumber(-999, 999) });
export type RollResult = v.InferOutput<typeof rollSchema>;

export function passes(roll: RollResult, dc: number): boolean {
  return roll.total >= dc;
}
