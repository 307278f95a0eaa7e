// Which dice a trial's cards show, and which of them a change has brought.
import type { LedgerEntry } from "./ledger.js";
import type { CardThrow } from "./throw-format.js";
import type { Engine, Trial, WithLedger } from "./trial.js";

function ofEntry(entry: LedgerEntry): CardThrow[] {
  const { card, name, effect, isSecret, goal, isBeforeReset } = entry;
  const throws = entry.dice ?? (effect.kind === "rolledDamage" ? effect.dice : undefined) ?? [];
  return throws.map((dice) => ({ card, name, dice, isSecret, isUndone: goal === "undo" || isBeforeReset }));
}

/** One that serves several characters is listed for each. */
export function throwsOf<D, S, C extends { type: string }>(
  engine: Engine<D, S, C, never>,
  trial: WithLedger<Trial<D, S>>,
): CardThrow[] {
  return [...(engine.throws?.(trial) ?? []), ...trial.ledger.effects.flatMap(ofEntry)];
}

/** A command that is played again with a bonus keeps its dice, though what is added to them may differ. */
function keyOf({ dice: { command, id, faces } }: CardThrow): string {
  return `${command} ${id} ${faces.join()}`;
}

/** Those that stand, each once. One that serves several characters bears no name. */
export function standingThrows(throws: CardThrow[], isGm: boolean): CardThrow[] {
  const byKey = new Map<string, CardThrow>();
  for (const one of throws.filter(({ isSecret, isUndone }) => !isUndone && (isGm || !isSecret))) {
    const first = byKey.get(keyOf(one)) ?? one;
    byKey.set(keyOf(one), first.name === one.name ? first : { ...first, name: "" });
  }
  return [...byKey.values()];
}

/** Those that this viewer has yet to see thrown. */
export function newThrows(before: CardThrow[], after: CardThrow[], isGm: boolean): CardThrow[] {
  const seen = new Set(before.filter(({ isSecret }) => isGm || !isSecret).map(keyOf));
  return standingThrows(after, isGm).filter((one) => !seen.has(keyOf(one)));
}
