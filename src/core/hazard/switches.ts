// Arming, disabling and overcoming on another trial's word, which that trial may take back.
import type { MaybeRefusal } from "../trial/play.js";
import { refuse } from "../trial/refusals.js";
import type { HazardPlay } from "./site.js";
import { type HazardState, noProgress, type Progress, SWITCHED_FLAGS, type Switch } from "./state.js";

const SWITCHES_KEPT = 10;

function progressOf(state: HazardState): Progress {
  const fields = Object.keys(noProgress()) as (keyof Progress)[];
  return Object.fromEntries(fields.map((field) => [field, state[field]])) as Progress;
}

/** It differs once the hazard has fired, been worked on or been switched again. */
export function markOf(state: HazardState): string {
  return JSON.stringify([progressOf(state), state.firings, state.renewals]);
}

/** Records what `act` changes, if anything. */
export function switching(play: HazardPlay, act: () => void): undefined {
  const { state } = play;
  const old = { ...state };
  act();
  const locks = old.locks.filter((lock) => !state.locks.includes(lock));
  const freed = old.ailments.filter((ailment) => !state.ailments.includes(ailment));
  if (markOf(old) === markOf(state) && freed.length + locks.length === 0) return;
  const record: Switch = {
    id: play.context.commandId,
    before: progressOf(old),
    after: markOf(state),
    raised: SWITCHED_FLAGS.filter((flag) => state[flag] && !old[flag]),
    witnesses: old.witnesses,
    freed,
    locks,
  };
  state.switches = [...state.switches, record].slice(-SWITCHES_KEPT);
}

export function takeBack({ state }: HazardPlay, id: string): MaybeRefusal {
  const record = state.switches.find((one) => one.id === id);
  if (!record) return refuse("changedSince");
  const isAsLeft = markOf(state) === record.after;
  // The GM may have switched it back herself.
  if (!isAsLeft && state.status !== record.before.status) return refuse("changedSince");
  if (isAsLeft) {
    Object.assign(state, record.before);
    state.ailments.push(...record.freed);
    state.locks.push(...record.locks);
  }
  const reports = state.reports.filter((report) => report.id.startsWith(`${id}.`));
  for (const report of reports) {
    report.notes = [{ kind: "takenBack", name: "", amount: null, harm: null }];
    // Its cause stays listed, with nothing standing, so that what it set off is undone.
    report.effects = [{ effects: [], actors: [] }];
  }
  for (const flag of record.raised)
    if (flag === "xpPaid" ? reports.length > 0 : isAsLeft) state[flag] = false;
  if (isAsLeft && !state.understood) state.witnesses = record.witnesses;
  state.switches = state.switches.filter((one) => one !== record);
  return undefined;
}
