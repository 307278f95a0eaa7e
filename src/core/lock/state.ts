// Only a lock's log is stored. Whether it is locked and what tries are left follow from that, so an undo is one flag.
import * as v from "valibot";
import { ruleSetFor, type Rules, rulesSchema } from "../rulesets/index.js";
import { type Dc, levelSchema } from "../rulesets/rule-set.js";
import { fields, figure, flag, identifier, oneOf } from "../schema.js";
import { effectSchema } from "../trial/effects.js";
import { DEGREES, isPass, rollSchema } from "../trial/roll.js";
import type { Trial } from "../trial/trial.js";
import { type LockDefinition, type Way, WAYS } from "./definition.js";

const standing = { id: identifier, isUndone: v.optional(flag) };

/** What a character did. It keeps what it set off, so that an edit does not reach back. */
const trySchema = fields({
  ...standing,
  kind: oneOf([...WAYS, "key"]),
  actor: identifier,
  name: v.string(),
  degree: oneOf(DEGREES),
  check: v.optional(fields({ roll: rollSchema, dc: figure })),
  level: levelSchema,
  rules: rulesSchema,
  effects: v.array(effectSchema),
});
export type Try = v.InferOutput<typeof trySchema>;

/** What the GM or an outcome did. */
const turnSchema = fields({ ...standing, kind: oneOf(["lock", "unlock"]) });

export const lockStateSchema = fields({ log: v.array(v.union([trySchema, turnSchema])) });
export type LockState = v.InferOutput<typeof lockStateSchema>;
export type Entry = LockState["log"][number];
export type Lock = Trial<LockDefinition, LockState>;

export function isTry(entry: Entry): entry is Try {
  return "actor" in entry;
}

function sinceLocked({ log }: LockState): Entry[] {
  const entries = log.filter(({ isUndone }) => !isUndone);
  return entries.slice(entries.findLastIndex(({ kind }) => kind === "lock") + 1);
}

export function isLocked(state: LockState): boolean {
  return sinceLocked(state).every((entry) => isTry(entry) && !isPass(entry.degree));
}

/** Null where there is no limit. Locking it again gives them all back. */
export function triesLeft({ definition, state }: Lock, way: Way, actor: string): number | null {
  const tries = definition[way]?.tries ?? null;
  const isCounted = (entry: Try): boolean =>
    entry.kind === way && (definition.sharesTries || entry.actor === actor);
  return tries === null
    ? null
    : Math.max(0, tries - sinceLocked(state).filter(isTry).filter(isCounted).length);
}

export function exactDc(dc: Dc, level: number, rules: Rules): number {
  return typeof dc === "number" ? dc : ruleSetFor(rules).checkDcs(level)[dc];
}
