import * as v from "valibot";
import { fields, flag, identifier, oneOf } from "../schema.js";
import { DAMAGE_TYPES, SAVES } from "../trial/names.js";
import { rollSchema } from "../trial/roll.js";
import type { Trial } from "../trial/trial.js";
import { type HazardDefinition, ON_PASS } from "./definition.js";

export const HAZARD_STATUSES = ["armed", "spent", "disabled"] as const;
export const SAVE_RESULTS = ["waiting", "passed", "failed", "spared"] as const;

const victimSchema = fields({
  actor: identifier,
  name: v.string(),
  result: oneOf(SAVE_RESULTS),
  /** A critical failure doubles the damage, or for an attack maximises it. A critical success avoids it all. */
  critical: flag,
  /** Their save, or the hazard's attack on them. */
  roll: v.nullable(rollSchema),
  attacked: flag,
});
export type Victim = v.InferOutput<typeof victimSchema>;

/** One springing, with its numbers fixed, so that an edit cannot change a save that is being rolled. */
const strikeSchema = fields({
  id: identifier,
  /** Whether it struck the party. Players hear nothing of what befalls a monster. */
  witnessed: flag,
  save: oneOf(SAVES),
  dc: v.number(),
  hasDegrees: flag,
  damage: v.array(
    fields({ type: oneOf(DAMAGE_TYPES), dice: v.string(), rolled: v.number(), onPass: oneOf(ON_PASS) }),
  ),
  victims: v.array(victimSchema),
});
export type Strike = v.InferOutput<typeof strikeSchema>;

export const hazardStateSchema = fields({
  status: oneOf(HAZARD_STATUSES),
  revealed: flag,
  strikes: v.array(strikeSchema),
});
export type HazardState = v.InferOutput<typeof hazardStateSchema>;

export type Hazard = Trial<HazardDefinition, HazardState>;
