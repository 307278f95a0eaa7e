// A trial is stored as two pieces of JSON text, because Foundry merges object fields:
// removed keys would come back, and keys with dots in them would be expanded.
import * as v from "valibot";
import { say } from "../messages.js";
import { check, type Checked, fields, type Problem, type Schema, wholeNumber } from "../schema.js";
import { withTodaysLedger } from "./ledger-migration.js";
import { EMPTY_LEDGER, type Ledger, ledgerSchema } from "./ledger.js";
import { FORMAT_VERSION, isEarlierFormat, isNewerFormat, migrate, type StoredData } from "./migrations.js";
import { withTodaysRolls } from "./roll-migration.js";
import type { Trial, TrialFormat } from "./trial.js";

/** An earlier number is accepted, since a command or a setting may hold a definition that has one. */
export const formatVersionSchema = v.optional(
  v.pipe(
    wholeNumber(1, FORMAT_VERSION),
    v.transform(() => FORMAT_VERSION),
  ),
  FORMAT_VERSION,
);

export interface TrialText {
  definition: string;
  state: string;
}

export interface StoredTrial<Definition, State> extends Trial<Definition, State> {
  ledger: Ledger;
}

export interface Unreadable {
  ok: false;
  /** A later release wrote it; it is not broken. */
  newer: boolean;
  problems: Problem[];
}

export type Opened<T> = { ok: true; value: T } | Unreadable;

/** The ledger of a copy or of a migrated trial is not fit to use until `withLedgerAdopted` has seen it. */
export type Parsed<Definition, State> =
  { ok: true; value: StoredTrial<Definition, State>; isCopy?: boolean; isMigrated?: boolean } | Unreadable;

/** Reads the text of the document with this UUID. Blank text stands for the defaults. `known` is its definition, if that has been read. */
export function parseTrial<Definition, State>(
  format: TrialFormat<Definition, State>,
  stored: TrialText,
  uuid: string,
  known?: Definition,
): Parsed<Definition, State> {
  const opened: Opened<Definition> = known
    ? { ok: true, value: known }
    : open("definition", format.definitionSchema, stored.definition || "{}", (data) =>
        migrate(data, "definition", format.migrations),
      );
  if (!opened.ok) return opened;
  const definition = opened.value;
  if (!stored.state) {
    return { ok: true, value: { definition, state: format.initialState(definition), ledger: EMPTY_LEDGER } };
  }

  const recordSchema = fields({
    formatVersion: formatVersionSchema,
    uuid: v.string(),
    state: format.stateSchema,
    ledger: ledgerSchema,
  });
  let isMigrated = false;
  const record = open("state", recordSchema, stored.state, (data) => {
    isMigrated = isEarlierFormat(data);
    return migrate(withSharedSteps(data), "state", format.migrations, { definition });
  });
  if (!record.ok) return record;

  const { state, ledger } = record.value as { state: State; ledger: Ledger };
  if (record.value.uuid !== uuid) {
    // The text names another document, so this is a copy. What has been done, or is unfinished, is the original's.
    const copy = { definition, state: format.copyState(state, definition) };
    return { ok: true, value: { ...copy, ledger: { ...EMPTY_LEDGER, xp: ledger.xp } }, isCopy: true };
  }
  return { ok: true, value: { definition, state, ledger }, isMigrated };
}

/** Every feature's ledger and rolls take the same steps. */
function withSharedSteps(record: unknown): unknown {
  return isEarlierFormat(record) ? withTodaysLedger(withTodaysRolls(record as StoredData)) : record;
}

/** The ledger alone, whatever feature wrote it. A copy's is empty, as is one that cannot be read. */
export function ledgerIn(state: string, uuid: string): Ledger {
  const record = open(
    "state",
    v.object({ uuid: v.literal(uuid), ledger: ledgerSchema }),
    state,
    withSharedSteps,
  );
  return record.ok ? record.value.ledger : EMPTY_LEDGER;
}

export function storeTrial(
  { definition, state, ledger }: StoredTrial<unknown, unknown>,
  uuid: string,
): TrialText {
  return {
    definition: JSON.stringify(definition),
    state: JSON.stringify({ formatVersion: FORMAT_VERSION, uuid, state, ledger }),
  };
}

type Upgrade = (data: unknown) => unknown;

function open<T>(field: keyof TrialText, schema: Schema<T>, json: string, upgrade: Upgrade): Opened<T> {
  const parsed = parseJson(json);
  const current = parsed.ok ? bringUpToDate(parsed.value, upgrade) : parsed;
  const checked = current.ok ? check(schema, current.value) : current;
  if (checked.ok) return checked;
  const problems = checked.problems.map(({ path, message }) => {
    return { path: path ? `${field}.${path}` : field, message };
  });
  return { ok: false, newer: parsed.ok && isNewerFormat(parsed.value), problems };
}

function parseJson(json: string): Checked<unknown> {
  try {
    return { ok: true, value: JSON.parse(json) };
  } catch {
    return { ok: false, problems: [{ path: "", message: say("TRIALS.Problem.json") }] };
  }
}

function bringUpToDate(data: unknown, upgrade: Upgrade): Checked<unknown> {
  try {
    return { ok: true, value: upgrade(data) };
  } catch {
    return { ok: false, problems: [{ path: "", message: say("TRIALS.Problem.shape") }] };
  }
}
