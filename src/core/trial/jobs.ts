// The difference between what should stand and what has been done, as jobs, and the record of how they went.
import { type Change, isPerCharacter } from "./effects.js";
import {
  isUnderWay,
  type Ledger,
  type LedgerEntry,
  mapEntries,
  needsApplying,
  needsUndoing,
  shouldStand,
} from "./ledger.js";

export interface Job {
  /** The same each time that this job is tried, on any tab. */
  id: string;
  /** The UUID of the trial whose ledger has it. */
  trial: string;
  entry: LedgerEntry;
  /** What it takes back. Null for a job that applies its effect. */
  undoes: Change[] | null;
}

/** After an undo, `changes` is what could not be taken back. It is null when the system could not apply the effect, and `error` when nobody knows whether it did. */
export type JobResult = { changes: Change[] | null; at: number } | { error: string | null };

function jobsOf(trial: string, entry: LedgerEntry): Job[] {
  if (!isUnderWay(entry)) return [];
  const wearsOff = (change: Change): boolean => !("lasting" in change && change.lasting);
  const changes = entry.done?.changes ?? [];
  const undo = needsUndoing(entry) ? [entry.goal === "end" ? changes.filter(wearsOff) : changes] : [];
  return [...undo, ...(needsApplying(entry) ? [null] : [])].map((undoes, index) => {
    const id = `${trial}.${entry.command ?? ""}.${entry.id}.${entry.runs + index}`;
    return { id, trial, entry, undoes };
  });
}

/** Everything is taken back, last first, before anything is applied. What is done again keeps its order across trials. */
export function jobsIn(ledgers: Map<string, Ledger>): Job[] {
  const jobs = [...ledgers].flatMap(([trial, { effects }]) =>
    effects.flatMap((entry) => jobsOf(trial, entry)),
  );
  const undos = jobs.filter(({ undoes }) => undoes).reverse();
  const at = ({ entry }: Job): number => entry.done?.at ?? 0;
  const rest = jobs.filter(({ undoes }) => !undoes);
  // One trial's jobs stay in their own order, so each takes its turn with the earliest that follows it there.
  const turnOf = (job: Job): number => {
    const redone = rest
      .slice(rest.indexOf(job))
      .filter(({ trial, entry }) => trial === job.trial && entry.done);
    return Math.min(Number.MAX_SAFE_INTEGER, ...redone.map(at));
  };
  return [...undos.sort((a, b) => at(b) - at(a)), ...rest.toSorted((a, b) => turnOf(a) - turnOf(b))];
}

/** Moves take turns too, or two characters would be given the same free space. */
function touchedBy({ actors, effect }: LedgerEntry): string[] {
  const isPrivate = isPerCharacter(effect) && !["push", "teleport", "revert"].includes(effect.kind);
  return isPrivate ? actors : [...actors, "world"];
}

/** Different characters' jobs run together. Each waits for the earlier ones that touch what it does. */
export async function runJobs(
  jobs: Job[],
  run: (job: Job) => Promise<JobResult>,
): Promise<Map<Job, JobResult>> {
  const results = new Map<Job, JobResult>();
  const failed = new Set<LedgerEntry>();
  const latest = new Map<string, Promise<void>>();
  for (const job of jobs) {
    const touched = touchedBy(job.entry);
    const finished = Promise.all(touched.map((one) => latest.get(one))).then(async () => {
      if (failed.has(job.entry)) return;
      const result = await run(job);
      if ("error" in result || (job.undoes && result.changes?.length)) failed.add(job.entry);
      results.set(job, result);
    });
    for (const one of touched) latest.set(one, finished);
  }
  await Promise.all(latest.values());
  return results;
}

/** The ledger may have moved on since the jobs were listed. What they did is recorded all the same. */
export function recordResults(ledger: Ledger, results: [Job, JobResult][]): Ledger {
  const record = (entry: LedgerEntry, [job, result]: [Job, JobResult]): LedgerEntry => {
    if (!job.id.endsWith(`.${entry.id}.${entry.runs}`)) return entry;
    const next = { ...entry, runs: entry.runs + 1, isInterrupted: undefined };
    if ("error" in result) {
      // The next id may be that of a lost tab's redo, which has yet to be looked into.
      if (job.undoes) return { ...(entry.isInterrupted ? entry : next), failure: result };
      return shouldStand(job.entry) && shouldStand(entry) ? { ...next, failure: result } : next;
    }
    if (job.undoes && entry.done && result.changes?.length)
      return { ...next, done: { ...entry.done, changes: result.changes } };
    return { ...next, done: job.undoes ? null : { ...result, isHalved: job.entry.isHalved } };
  };
  return mapEntries(ledger, (entry) => results.reduce(record, { ...entry, isCalledOff: undefined }));
}

/** For a ledger that another tab wrote last. */
export function interrupt(ledger: Ledger): Ledger {
  const mayHaveBegun = (entry: LedgerEntry): boolean => isUnderWay(entry) || !!entry.isCalledOff;
  if (!ledger.effects.some(mayHaveBegun)) return ledger;
  return mapEntries(ledger, (entry) => {
    // It may have been taken back already, so a redo must not find it standing.
    const done = entry.done && { ...entry.done, isStale: true };
    return mayHaveBegun(entry) ? { ...entry, isInterrupted: true, done } : entry;
  });
}

export function markStale(ledger: Ledger, ids: number[]): Ledger {
  return mapEntries(ledger, (entry) =>
    entry.done && ids.includes(entry.id) ? { ...entry, done: { ...entry.done, isStale: true } } : entry,
  );
}
