// How a board of an earlier format is brought up to date.
import * as v from "valibot";
import type { Migrations, StoredData } from "../trial/migrations.js";
import type { RouteDefinition } from "./definition.js";
import { type Mishap, mishapSchema, STANDARD_MISHAPS } from "./mishaps.js";

/** The rows of format 1's standard table that have changed since, by their first total. */
const FIRST_STANDARD_ROWS = [
  { from: 5, text: "A poor hold comes to hand.", effects: [{ kind: "hold", bonus: 2, catchDc: 17 }] },
  { from: 6, text: "A root juts from the rock.", effects: [{ kind: "hold", bonus: 3, catchDc: 18 }] },
].map((row) => v.parse(mishapSchema, row));

const tableSchema = v.looseObject({ rows: v.array(v.unknown()) });

function meaningOf({ text, effects }: Mishap): string {
  return JSON.stringify([text, effects]);
}

/** A row whose words or numbers the GM has changed is her own, and keeps its meaning. */
function correctedRow(stored: unknown): unknown {
  const row = v.safeParse(mishapSchema, stored);
  if (!row.success) return stored;
  const first = FIRST_STANDARD_ROWS.find((one) => meaningOf(one) === meaningOf(row.output));
  const current = STANDARD_MISHAPS.rows.find(({ from }) => from === first?.from);
  return current ? { ...row.output, effects: current.effects } : stored;
}

function correctedBoard(board: StoredData): StoredData {
  // Every stored or exported board has its format's number. One without was written by hand, and means what it says.
  if (board.formatVersion === undefined || !v.is(tableSchema, board.mishaps)) return board;
  return { ...board, mishaps: { ...board.mishaps, rows: board.mishaps.rows.map(correctedRow) } };
}

const climbersSchema = v.looseObject({ climbers: v.array(v.looseObject({ hold: v.number() })) });
const runSchema = v.looseObject({
  ...climbersSchema.entries,
  undoable: v.array(climbersSchema),
  redoable: v.array(v.looseObject({ revision: climbersSchema })),
});

/** A bonus that a corrected row gave becomes a higher DC, both now and at every step that undo or redo can reach. */
function correctedRun(record: StoredData, definition: unknown): StoredData {
  if (record.state === null) return record;
  const effects = (definition as RouteDefinition).mishaps?.rows.flatMap((row) => row.effects) ?? [];
  const wasMistaken = (hold: number): boolean =>
    effects.some((effect) => effect.kind === "poorHold" && effect.by === hold) &&
    !effects.some((effect) => effect.kind === "hold" && effect.bonus === hold);
  const corrected = (holder: v.InferOutput<typeof climbersSchema>): StoredData => ({
    ...holder,
    climbers: holder.climbers.map((one) =>
      wasMistaken(one.hold) ? { ...one, hold: 0, dcRaise: one.hold } : one,
    ),
  });
  const run = v.parse(runSchema, record.state);
  const undoable = run.undoable.map(corrected);
  const redoable = run.redoable.map((step) => ({ ...step, revision: corrected(step.revision) }));
  return { ...record, state: { ...corrected(run), undoable, redoable } };
}

export const routeMigrations: Migrations = { 2: { definition: correctedBoard, state: correctedRun } };
