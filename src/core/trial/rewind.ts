// Plays a trial's last command again, differently.
import { type Applied, applyCommand, settle, withSecrecy } from "./apply.js";
import { withdrawn } from "./effects.js";
import { refuse } from "./refusals.js";
import type { Context } from "./context.js";
import type { StoredTrial } from "./storage.js";
import type { Engine } from "./trial.js";

type AnyTrial = StoredTrial<unknown, unknown>;

/** `now` may differ from `after` only in its ledger. */
export function replayed(
  engine: Engine<unknown, unknown, { type: string }>,
  { before, after, now }: Record<"before" | "after" | "now", AnyTrial>,
  command: unknown,
  context: Context,
): Applied<AnyTrial> {
  const textOf = ({ definition, state }: AnyTrial): string => JSON.stringify([definition, state]);
  if (textOf(now) !== textOf(after)) return refuse("alreadySettled");
  const again = applyCommand(engine, before, command, context);
  if (!again.ok) return again;
  // A cause that only the first try had never happened.
  const added = after.ledger.effects.filter(({ id }) => id >= before.ledger.nextEffectId);
  const undone = added.flatMap(({ cause }) => (cause === null ? [] : withdrawn(cause)));
  const next = { ...again.trial, ledger: now.ledger };
  return { ok: true, trial: settle(engine, now, next, withSecrecy(context, command), undone) };
}
