// Foundry has no transactions, so a trial keeps a ledger: the commands that it has taken, and for each effect,
// whether it should stand and what has been done about it.
import * as v from "valibot";
import { fields, figure, flag, identifier, madeId, oneOf } from "../schema.js";
import { type Damage, damageSchema } from "./damage.js";
import { changeSchema, effectSchema } from "./effects.js";
import { throwsSchema } from "./throw-format.js";

const maybe = v.optional(flag);

const entrySchema = fields({
  id: figure,
  /** The command that first called for it. A document that is imported again has its old UUID, and counts from 1. */
  command: v.optional(identifier),
  /** Null once no correction can reach it. */
  cause: v.nullable(madeId),
  card: identifier,
  /** One that befalls characters has a separate entry for each, with their name. */
  actors: v.array(identifier),
  name: v.string(),
  effect: effectSchema,
  /** Rolled once, so that a retry or a redo deals the same. */
  damage: v.optional(v.array(damageSchema)),
  /** What was thrown for an outcome. Damage that the rules rolled has its dice in the effect. */
  dice: throwsSchema,
  /** Only the GM is shown its dice. */
  isSecret: maybe,
  chain: v.optional(v.array(identifier)),
  isTemporary: maybe,
  isBeforeReset: maybe,
  /** What the trial calls for. What ends leaves its lasting changes, and what is undone leaves nothing. */
  goal: oneOf(["apply", "end", "undo"]),
  /** These two are the GM's word, which outlasts an undo and a redo. */
  isWaived: maybe,
  isHalved: maybe,
  done: v.nullable(
    fields({
      /** Null when the system could not apply it, and the GM was asked to. */
      changes: v.nullable(v.array(changeSchema)),
      /** Puts the effects of every trial in order. */
      at: figure,
      isHalved: maybe,
      /** It was done on top of something that has changed since, and must be done again. */
      isStale: maybe,
      /** The GM has seen that it could not be taken back. */
      isNoted: maybe,
    }),
  ),
  /** Counts its finished jobs, so that each has an id of its own. */
  runs: figure,
  /** A tab that is gone may have begun its job. */
  isInterrupted: maybe,
  /** It was called off while its job may have been running, and that batch has yet to be recorded. */
  isCalledOff: maybe,
  /** Its job waits for the GM. The error is null when nobody knows whether the job was done. */
  failure: v.optional(fields({ error: v.nullable(v.string()) })),
});
export type LedgerEntry = v.InferOutput<typeof entrySchema>;

/** A card may be named after a command, and `v.record` would drop one that was called "constructor". */
const cardsSchema = v.custom<Record<string, string>>((cards) =>
  v.is(v.record(v.string(), v.string()), cards),
);

export const ledgerSchema = fields({
  commandIds: v.array(identifier),
  /** In the order in which they came to stand. */
  effects: v.array(entrySchema),
  nextEffectId: figure,
  /** The chat cards that have yet to be drawn, each with the command that last changed it. */
  cards: cardsSchema,
  /** Whether the GM has awarded XP for this playing, and what each actor was paid for earlier ones. */
  xp: fields({ isAwarded: flag, earlier: v.record(v.string(), figure) }),
});
export type Ledger = v.InferOutput<typeof ledgerSchema>;

export const EMPTY_LEDGER: Ledger = {
  commandIds: [],
  effects: [],
  nextEffectId: 1,
  cards: {},
  xp: { isAwarded: false, earlier: {} },
};

// Retries come within seconds, so older ids can go.
const COMMANDS_KEPT = 100;

export function rememberCommand(ledger: Ledger, commandId: string): Ledger {
  return { ...ledger, commandIds: [...ledger.commandIds, commandId].slice(-COMMANDS_KEPT) };
}

export function mapEntries(ledger: Ledger, change: (entry: LedgerEntry) => LedgerEntry): Ledger {
  return { ...ledger, effects: ledger.effects.map(change) };
}

export function shouldStand({ goal, isWaived }: LedgerEntry): boolean {
  return goal === "apply" && !isWaived;
}

export function isReversible({ done }: LedgerEntry): boolean {
  return done?.changes?.every((change) => !("irreversible" in change)) ?? false;
}

export function needsUndoing(entry: LedgerEntry): boolean {
  const { done, isHalved } = entry;
  if (!done || !isReversible(entry)) return false;
  return !shouldStand(entry) || !!done.isStale || !!done.isHalved !== !!isHalved;
}

export function needsApplying(entry: LedgerEntry): boolean {
  // What a lost tab may have done must be found out, even if only to take it back.
  // That goes for one that it was taking back too, as it may have gone on to do it again.
  return (shouldStand(entry) || !!entry.isInterrupted) && (!entry.done || needsUndoing(entry));
}

/** Its damage, after the GM's ruling. */
export function damageOf({ damage = [], isWaived, isHalved }: LedgerEntry): Damage[] {
  if (isWaived) return [];
  return isHalved ? damage.map((part) => ({ ...part, amount: Math.floor(part.amount / 2) })) : damage;
}

export const EFFECT_STATUSES = [
  "applying",
  "undoing",
  "applied",
  /** The system cannot apply it, so the GM does. */
  "manual",
  /** It failed or was interrupted, and waits for the GM to apply or skip it. */
  "failed",
  "waived",
  "ended",
  "undone",
  /** It should no longer stand, and only the GM can take it back. */
  "stuck",
  /** The same, once she has seen that. */
  "kept",
] as const;
export type EffectStatus = (typeof EFFECT_STATUSES)[number];

export function statusOf(entry: LedgerEntry): EffectStatus {
  const { goal, done, failure } = entry;
  if (needsApplying(entry) || needsUndoing(entry))
    return failure ? "failed" : shouldStand(entry) ? "applying" : "undoing";
  if (!done) return goal === "apply" ? "waived" : goal === "end" ? "ended" : "undone";
  if (shouldStand(entry)) return done.changes ? "applied" : "manual";
  return done.isNoted ? "kept" : "stuck";
}

export function isUnderWay(entry: LedgerEntry): boolean {
  return !entry.failure && (needsApplying(entry) || needsUndoing(entry));
}

/** Whether the acting tab has anything left to do for it. */
export function hasWork({ effects, cards }: Ledger): boolean {
  return Object.keys(cards).length > 0 || effects.some(isUnderWay);
}
