// How a puzzle of an earlier format is brought up to date.
import * as v from "valibot";
import { ENDING } from "../../trial/effects.js";
import { withCauses } from "../../trial/ledger-migration.js";
import type { Migrations, StoredData } from "../../trial/migrations.js";

const runningSchema = v.looseObject({ clock: v.looseObject({ since: v.number() }) });

/** Format 1 dated a running clock by the server's, which has since started again. It goes on from what was left. */
function withoutDate(record: StoredData): StoredData {
  const { state } = record;
  if (!v.is(runningSchema, state)) return record;
  return { ...record, state: { ...state, clock: { ...state.clock, since: 0 } } };
}

/** Format 1 named an ending after its playing's card. */
function withEnding(record: StoredData): StoredData {
  const { card } = (record.state ?? {}) as { card?: string };
  return withCauses(record, (cause) => (cause.startsWith(`${card} `) ? ENDING : cause));
}

/** Options that a kind has taken only since format 1. */
const NEW_OPTIONS: Record<string, string> = { crossword: "words", "word-search": "grid" };
const madeSchema = v.looseObject({
  puzzle: v.looseObject({}),
  recipe: v.looseObject({ kind: v.string(), options: v.record(v.string(), v.unknown()) }),
});

/** A recipe keeps what was typed for another kind, which must not now be taken for part of this puzzle. */
function withoutLeftovers(definition: StoredData): StoredData {
  if (!v.is(madeSchema, definition)) return definition;
  const { recipe } = definition;
  const kept = Object.entries(recipe.options).filter(([name]) => name !== NEW_OPTIONS[recipe.kind]);
  return { ...definition, recipe: { ...recipe, options: Object.fromEntries(kept) } };
}

export const PUZZLE_MIGRATIONS: Migrations = {
  2: { definition: withoutLeftovers, state: (record) => withEnding(withoutDate(record)) },
};
