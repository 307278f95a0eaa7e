import * as v from "valibot";
import { fields, flag, identifier, oneOf } from "../../schema.js";
import { effectSchema } from "../../trial/effects.js";
import { DAMAGE_TYPES } from "../../trial/names.js";
import { rollSchema } from "../../trial/roll.js";
import { throwSchema, throwsSchema } from "../../trial/throw-format.js";
import { pairingSchema, REACTIONS } from "../fields/action.js";
import { degreesSchema, HARM_DEGREES, lingeringSchema, ON_PASS } from "../fields/harms.js";
import { audience, number, orNull, chain } from "./common.js";

export const SAVE_RESULTS = ["choosing", "waiting", "passed", "failed", "spared"] as const;

const victimSchema = fields({
  actor: identifier,
  name: v.string(),
  /** Players do not know that this one is there. */
  isHidden: flag,
  result: oneOf(SAVE_RESULTS),
  reaction: v.nullable(oneOf(REACTIONS)),
  /** Null until they have passed or failed. */
  degree: v.nullable(oneOf(HARM_DEGREES)),
  /** By the game's own rule, a critical failure deals the critical amount, and a critical success avoids it all. */
  critical: flag,
  /** Their save, or the hazard's attack on them. */
  roll: v.nullable(rollSchema),
  attacked: flag,
  attackDice: v.optional(throwSchema),
  /** They take half on a failure, or only nothing on a pass, where others would take half on a pass. */
  evasion: v.optional(oneOf(["none", "pass", "full"]), "none"),
  hits: orNull,
  damage: v.array(
    fields({
      type: oneOf(DAMAGE_TYPES),
      rolled: number,
      critical: number,
      onPass: oneOf(ON_PASS),
      degrees: degreesSchema,
      dice: throwsSchema,
      /** Those behind the critical amount, where they differ. A maximum needs none. */
      criticalDice: throwsSchema,
    }),
  ),
  /** The damage of the stage that a further dose has taken them to, by the place of its harm. */
  doses: v.optional(v.array(fields({ harm: number, effects: v.array(effectSchema) }))),
  /** Where they face the action that comes after a hit. */
  followUp: v.optional(fields({ strike: identifier, victim: number })),
});
export type Victim = v.InferOutput<typeof victimSchema>;

/** One use of an action, with its numbers fixed, so that an edit cannot change a save that is being rolled. */
export const strikeSchema = fields({
  id: identifier,
  /** Whether it struck the party. Players hear nothing of what befalls a monster. */
  witnessed: flag,
  audience,
  /** Its place among the hazard's actions. Null for one that the GM called for. */
  action: orNull,
  name: v.string(),
  /** For the GM alone. */
  text: v.string(),
  /** "ac", "none", or the name of the save or the skill. */
  save: identifier,
  isCheck: flag,
  dc: number,
  bonus: number,
  criticalBy: orNull,
  /** Victims above this level save one degree better. */
  easedAbove: v.optional(number),
  reaction: v.nullable(pairingSchema),
  /** False if it does nothing to anyone, as when it only raises an alarm. */
  hasVictims: flag,
  victims: v.array(victimSchema),
  harms: v.array(lingeringSchema),
  /** `harm` is the place of the affliction whose first stage it is. */
  outcomes: v.array(
    fields({ degrees: degreesSchema, effects: v.array(effectSchema), harm: v.optional(number) }),
  ),
  onUse: v.array(effectSchema),
  /** It is the first that the hazard sprang with. Then come those who set it off, and what befalls them. */
  isOpening: flag,
  sprungBy: v.optional(v.array(identifier), []),
  onSprung: v.array(effectSchema),
  chain,
});
export type Strike = v.InferOutput<typeof strikeSchema>;

export function isUnsettled({ result }: Victim): boolean {
  return result === "choosing" || result === "waiting";
}

/** An ailment may outlast the record of its strike, so it has a cause of its own. */
export function lingeringOf(failure: string): string {
  return `${failure}.lingering`;
}

export function causeOf(strike: Strike, victim: Victim): string {
  return `${strike.id}.victim${strike.victims.indexOf(victim)}`;
}

/** The cause of all that befalls a victim besides damage. */
export function failureOf(strike: Strike, victim: Victim): string {
  return `${causeOf(strike, victim)}.failure`;
}
