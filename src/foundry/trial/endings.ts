// How a trial ended. The writer saves this beside its state, so that a finished trial need not be read to be set aside.
import * as v from "valibot";
import { hasWork, statusOf } from "../../core/trial/ledger.js";
import type { StoredTrial } from "../../core/trial/storage.js";
import { xpOwed } from "../../core/trial/xp.js";
import type { TrialHandle } from "./features.js";
import { openTrialOf } from "./reading.js";
import { savedEnding } from "./stored-text.js";

const endingSchema = v.object({
  /** A copy of the document has another, and may not have ended. */
  uuid: v.string(),
  /** By the GM's clock. It is 0 if nobody noted it. */
  at: v.number(),
  /** The language key of its result. */
  label: v.string(),
  owesXp: v.boolean(),
  /** Neither the acting tab nor the GM has anything left to do for it. */
  isSettled: v.boolean(),
  /** When the last of its effects was done, as its ledger counts time. */
  lastEffect: v.number(),
  locks: v.boolean(),
  isMinor: v.boolean(),
});
export type Ending = v.InferOutput<typeof endingSchema>;

function endingIn(
  { feature, document }: TrialHandle,
  trial: StoredTrial<unknown, unknown>,
  at: () => number,
): Ending | null {
  const { definition, state, ledger } = trial;
  const result = state ? feature.resultOf?.({ definition, state }, document) : null;
  if (!result) return null;
  const isHeld = ledger.effects.some((entry) => ["failed", "stuck"].includes(statusOf(entry)));
  return {
    uuid: document.uuid,
    at: at(),
    label: result.label,
    owesXp: xpOwed(feature.engine.reward?.(trial) ?? null, ledger) > 0,
    isSettled: !result.waitsOnGm && !isHeld && !hasWork(ledger),
    lastEffect: Math.max(0, ...ledger.effects.map(({ done }) => done?.at ?? 0)),
    locks: result.locks ?? false,
    isMinor: result.isMinor ?? false,
  };
}

/** For the save of a trial that is about to be written. One that had ended already keeps its time. */
export function endingText(handle: TrialHandle, trial: StoredTrial<unknown, unknown>): string {
  const ending = endingIn(handle, trial, () => endingOf(handle)?.at ?? Date.now());
  return ending ? JSON.stringify(ending) : "";
}

function parsed(text: string): Ending | undefined {
  try {
    return v.parse(endingSchema, JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** Null while it is prepared or running. The trial itself is read only if its save does not say. */
export function endingOf(handle: TrialHandle): Ending | null {
  const text = handle.feature.resultOf ? savedEnding(handle.document) : "";
  if (text === "") return null;
  const saved = text && parsed(text);
  if (saved && saved.uuid === handle.document.uuid) return saved;
  const opened = openTrialOf(handle);
  return opened.ok ? endingIn(handle, opened.value, () => 0) : null;
}
