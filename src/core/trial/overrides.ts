// The GM's last word on an effect.
import type * as v from "valibot";
import { fields, figure, oneOf } from "../schema.js";
import { changesAnything } from "./effects.js";
import { isReversible, type LedgerEntry, statusOf } from "./ledger.js";

export const EFFECT_OVERRIDES = [
  "applyEffect",
  "skipEffect",
  "halveEffect",
  "undoEffect",
  "noteEffect",
] as const;
export type Override = (typeof EFFECT_OVERRIDES)[number];

export const effectCommandSchema = fields({ type: oneOf(EFFECT_OVERRIDES), effect: figure });
export type EffectCommand = v.InferOutput<typeof effectCommandSchema>;

/** What she may do about it now. */
export function overridesFor(entry: LedgerEntry): Override[] {
  const status = statusOf(entry);
  const half: Override[] = entry.damage && !entry.isHalved ? ["halveEffect"] : [];
  if (status === "failed") return ["applyEffect", "skipEffect"];
  if (status === "stuck") return ["noteEffect"];
  if (status === "waived") return ["applyEffect", ...half];
  return status === "applied" && isReversible(entry) && changesAnything(entry.done?.changes)
    ? [...half, "undoEffect"]
    : [];
}

export function override(entry: LedgerEntry, type: Override): LedgerEntry {
  const { done, failure } = entry;
  switch (type) {
    case "applyEffect":
      return failure ? { ...entry, failure: undefined } : { ...entry, isWaived: undefined };
    case "skipEffect":
      // An interrupted undo keeps its id when it fails, and no other job may have that.
      return done
        ? { ...entry, failure: undefined, done: null, runs: entry.runs + Number(!!entry.isInterrupted) }
        : { ...entry, failure: undefined, isWaived: true };
    case "halveEffect":
      return { ...entry, isWaived: undefined, isHalved: true };
    case "undoEffect":
      return { ...entry, isWaived: true };
    case "noteEffect":
      // What she applied by hand she takes back by hand, and a redo asks her to apply it again.
      return { ...entry, done: done?.changes ? { ...done, isNoted: true } : null };
  }
}
