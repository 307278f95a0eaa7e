// One thing that a hazard does: when, to whom, against what, and with what effects.
import * as v from "valibot";
import { formulaSchema } from "../../dice.js";
import { saying } from "../../messages.js";
import { DCS, levelSchema } from "../../rulesets/rule-set.js";
import { fields, flag, identifier, list, oneOf, text, wholeNumber } from "../../schema.js";
import { type Outcome, outcomesSchema } from "../../trial/outcomes.js";
import {
  count,
  dc,
  degrees,
  durationSchema,
  feet,
  MAX_COUNT,
  MAX_FEET,
  modifier,
  name,
  names,
  twin,
  unset,
} from "./common.js";
import { ANY_SAVE, harmSchema } from "./harms.js";
import { lookFields } from "./look.js";

/**
 * All but the first and the last come once it has been sprung. `turn` is its own, `enter` is also its moving onto
 * someone, and `afterHit` befalls whoever fails against the action above.
 */
export const ACTION_TIMES = ["sprung", "turn", "enter", "startTurn", "endTurn", "delay", "afterHit"] as const;
export type ActionTime = (typeof ACTION_TIMES)[number];

/** Of those that are due together, all that say `always` are done, one of those `inTurn`, and one of those `byDie`. */
export const PICKS = ["always", "inTurn", "byDie"] as const;
export const AIMS = ["random", "nearest"] as const;

/** What stands between a victim and the action: a save, their armour, a skill check, or nothing. */
export const DEFENCES = [...ANY_SAVE, "ac", "check", "none"] as const;
export type Defence = (typeof DEFENCES)[number];

export const BLAST_SHAPES = ["target", "area", "burst", "line", "cone"] as const;
export const REACTIONS = ["brace", "jump", "duck"] as const;
export type Reaction = (typeof REACTIONS)[number];

export const MOST_TIMES = 10;

const blastSchema = fields({
  shape: v.optional(oneOf(BLAST_SHAPES), "target"),
  /** A burst's radius, the length of a line or a cone, or how far away one target may be. */
  size: feet(0, 15),
  /** Of a line. */
  width: feet(1, 5),
  /** Degrees clockwise from east. Null until it is placed, when it faces the longest clear way. */
  direction: unset(degrees),
  /** Where it starts, in feet from the middle of the trigger area: along its direction, and to the right. */
  ahead: feet(-MAX_FEET, 0),
  aside: feet(-MAX_FEET, 0),
  /** It starts from its target instead. */
  onTarget: v.optional(flag, false),
});
export type Blast = v.InferOutput<typeof blastSchema>;

/** Each victim is hit `dice` times, less their instinct, which unless given is their Dexterity modifier. */
const hitsSchema = fields({
  dice: v.optional(formulaSchema, "1d4"),
  least: v.optional(count, 1),
  most: v.optional(count, MAX_COUNT),
  instinct: unset(modifier),
});
export type Hits = v.InferOutput<typeof hitsSchema>;

export const pairingSchema = v.pipe(
  fields({
    fortune: v.optional(oneOf(REACTIONS), "jump"),
    misfortune: v.optional(oneOf(REACTIONS), "brace"),
  }),
  v.forward(
    v.check(({ fortune, misfortune }) => fortune !== misfortune, saying("TRIALS.Problem.sameAsFortune")),
    ["misfortune"],
  ),
);

const exactDc = unset(wholeNumber(DCS.min, DCS.max));

/** Its numbers for a party of these levels. What is left out stays the action's own. */
const tierSchema = fields({
  from: v.optional(levelSchema, 5),
  to: v.optional(levelSchema, 10),
  dc: exactDc,
  bonus: unset(modifier),
  /** For each effect that deals damage, in their order. */
  damage: v.optional(list(formulaSchema, 0, 10), []),
  /** Of its blast. */
  size: unset(wholeNumber(0, MAX_FEET)),
  /** Of a fall. */
  feet: unset(wholeNumber(1, 5000)),
  /** To escape or to shake off what it leaves. */
  escapeDc: exactDc,
});
export type Tier = v.InferOutput<typeof tierSchema>;

export const actionSchema = fields({
  name,
  when: v.optional(list(oneOf(ACTION_TIMES), 0, ACTION_TIMES.length), ["sprung"]),
  /** The initiative counts of its turns. With none, it goes on the hazard's rolled initiative. */
  counts: v.optional(list(wholeNumber(0, MAX_COUNT), 0, 5), []),
  /** From the springing. In a fight it runs out as a turn starts for whoever sprang it. */
  delay: v.optional(durationSchema, {}),
  pick: v.optional(oneOf(PICKS), "always"),
  /** How often it is done each time that it is due. */
  times: v.optional(wholeNumber(1, MOST_TIMES), 1),
  /** The name of the part that it stops with. */
  part: name,
  /** For the GM, who is shown it when the action is due. */
  text: v.optional(text(5000), ""),
  /** Whom it chooses, when nobody in particular has brought it on. */
  aim: v.optional(oneOf(AIMS), "random"),
  /** How many different creatures it chooses, whoever has brought it on. */
  chooses: unset(wholeNumber(1, MOST_TIMES)),
  /** The types, traits or sizes of the creatures that it does nothing to. */
  spares: names,
  save: v.optional(oneOf(DEFENCES), "reflex"),
  /** Rolled when `save` is a check. */
  skill: v.optional(identifier, "athletics"),
  dc,
  /** An exact bonus for an attack on AC. */
  bonus: unset(modifier),
  /** False if a critical failure deals no more damage than a failure. */
  basic: v.optional(flag, true),
  /** A miss by so much is a critical failure, in place of the game's own rule. */
  criticalBy: unset(count),
  /** A victim of a higher level than the hazard's saves one degree better. */
  incapacitation: v.optional(flag, false),
  blast: v.optional(blastSchema, {}),
  effects: v.optional(list(harmSchema, 0, 10), []),
  /** What else befalls each victim who fails, each who does so critically, and each who only just passes. */
  onFail: outcomesSchema,
  onCriticalFail: outcomesSchema,
  onSuccess: outcomesSchema,
  /** What happens each time, however the victims fare. */
  onUse: outcomesSchema,
  /** Feet by which water, sand or the like rises, up to the height of the area if that has one. */
  rise: feet(0, 0),
  /** Missiles that are dealt out among the victims, each with its own save. */
  shots: v.optional(wholeNumber(1, 20), 1),
  hits: unset(hitsSchema),
  reaction: unset(pairingSchema),
  tiers: v.optional(list(tierSchema, 0, 10), []),
  ...lookFields,
  twin,
});
export type Action = v.InferOutput<typeof actionSchema>;
export type ActionInput = v.InferInput<typeof actionSchema>;

/** Those that befall its victims, however they fare. */
export function outcomesOf({ onFail, onCriticalFail, onSuccess }: Action): Outcome[] {
  return [...onFail, ...onCriticalFail, ...onSuccess];
}

/** The same action, with each of its outcomes changed. */
export function withOutcomes<T extends Action>(action: T, change: (outcome: Outcome) => Outcome): T {
  const [onFail, onCriticalFail, onSuccess, onUse] = [
    action.onFail,
    action.onCriticalFail,
    action.onSuccess,
    action.onUse,
  ].map((outcomes) => outcomes.map(change));
  return { ...action, onFail, onCriticalFail, onSuccess, onUse };
}

export function happens({ when }: Pick<Action, "when">, ...times: ActionTime[]): boolean {
  return when.some((time) => times.includes(time));
}
