import { type Change, type Consequence, isDamage } from "./effects.js";
import { isReversible, type Ledger, type LedgerEntry } from "./ledger.js";
import { duesOf, type Identity, subjectOf, keyOf, pair, newEntry, makeFinal } from "./dues.js";

/**
 * For a ledger that was not kept beside these consequences: a copy's, or that of an earlier format.
 * Whatever should stand and has no entry is taken to have been done, with these changes.
 */
export function adopt(ledger: Ledger, consequences: Consequence[], changes: Change[]): Ledger {
  const key = (one: Identity): string => (isDamage(one.effect) ? `${subjectOf(one)} damage` : keyOf(one));
  const pairs = pair(duesOf(consequences), ledger.effects, key);
  const dues = new Map(pairs.map(([due, entry]) => [entry, due]));
  const kept = ledger.effects.flatMap((entry): LedgerEntry | [] => {
    const due = dues.get(entry);
    if (due) return { ...entry, effect: due.effect };
    const listed = consequences.filter(({ cause }) => cause === entry.cause);
    const isUndone =
      listed.length > 0 && listed.every(({ actors, effects }) => actors.length + effects.length === 0);
    if (!entry.done && (isUndone || entry.isTemporary)) return [];
    // What cannot be taken back stays with its cause, so that a correction does not do it again.
    const isSpent = listed.length > 0 && entry.done !== null && !isReversible(entry);
    return isUndone || isSpent
      ? { ...entry, goal: "undo", done: entry.done && { ...entry.done, isNoted: true } }
      : makeFinal(entry);
  });
  const assumed = pairs
    .filter(([, entry]) => !entry)
    .map(([due], index) => ({ ...newEntry(ledger.nextEffectId + index, due), done: { changes, at: 0 } }));
  return { ...ledger, effects: [...assumed, ...kept], nextEffectId: ledger.nextEffectId + assumed.length };
}
