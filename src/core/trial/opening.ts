// A stored trial, made ready to play.
import { IRREVERSIBLE } from "./effects.js";
import { withEarlierXp } from "./ledger-migration.js";
import { adopt } from "./adopting.js";
import { type Opened, type Parsed, parseTrial, type StoredTrial, type TrialText } from "./storage.js";
import { consequencesOf, type Engine } from "./trial.js";

/** Brings the ledger of a copy, or of an earlier format, into line with what should stand. */
export function withLedgerAdopted<Definition, State>(
  engine: Engine<Definition, State, { type: string }, never>,
  parsed: Parsed<Definition, State>,
): Opened<StoredTrial<Definition, State>> {
  if (!parsed.ok) return parsed;
  const { value: trial, isCopy, isMigrated } = parsed;
  if (!isCopy && !isMigrated) return { ok: true, value: trial };
  const paid = isCopy
    ? trial
    : { ...trial, ledger: withEarlierXp(trial.ledger, engine.reward?.(trial) ?? null) };
  const ledger = adopt(paid.ledger, consequencesOf(engine, paid), isCopy ? [] : [IRREVERSIBLE]);
  return { ok: true, value: { ...trial, ledger } };
}

export function openTrial<Definition, State>(
  engine: Engine<Definition, State, { type: string }, never>,
  stored: TrialText,
  uuid: string,
): Opened<StoredTrial<Definition, State>> {
  return withLedgerAdopted(engine, parseTrial(engine, stored, uuid));
}
