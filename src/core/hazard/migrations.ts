// How a hazard of an earlier format is brought up to date.
import type { Migrations, StoredData } from "../trial/migrations.js";
import type { HazardState } from "./state.js";

/** Format 1 took those in the area of a hazard without a map to be its last victims, and those whom it ails. */
function withInside(record: StoredData): StoredData {
  const state = record.state as Omit<HazardState, "inside">;
  const struck = state.strikes.at(-1)?.victims.map(({ actor }) => actor) ?? state.present;
  const caught = [...(state.status === "active" ? struck : []), ...state.ailments.map(({ actor }) => actor)];
  return { ...record, state: { ...state, inside: state.present.filter((actor) => caught.includes(actor)) } };
}

export const hazardMigrations: Migrations = { 2: { state: withInside } };
