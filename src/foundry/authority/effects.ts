// Makes the world follow the trials' ledgers: one batch of jobs at a time, and one write for each trial to record it.
import {
  type Job,
  type JobResult,
  jobsIn,
  interrupt,
  markStale,
  recordResults,
  runJobs,
} from "../../core/trial/jobs.js";
import { hasWork, type Ledger, mapEntries, needsUndoing } from "../../core/trial/ledger.js";
import { overtaken } from "../../core/trial/overlaps.js";
import { isPerCharacter } from "../../core/trial/effects.js";
import { makeFinal } from "../../core/trial/dues.js";
import { reportError } from "../../text.js";
import { drawCard } from "../cards/cards.js";
import { findTrial } from "../trial/features.js";
import { finishedTrials, liveTrials } from "../trial/history.js";
import { openTrialOf } from "../trial/reading.js";
import { viewsReleased } from "../ui/refresh.js";
import { currentTerm, isActingTab } from "./acting-tab.js";
import { Queue } from "./queue.js";
import { runJob, sheets } from "./run-job.js";
import { isFromThisTerm } from "./writes.js";
import { changeTrial } from "./writer.js";

// One queue for every trial: two traps must not both read a character's hit points before either writes.
const batches = new Queue();
const waiting = new Set<string>();
/** The ledgers of deleted trials, until they have let go of whomever they held. */
const deleted = new Map<string, Ledger>();
/** By job. A job whose result could not be written must not be run again. */
const unrecorded = new Map<string, JobResult>();

export function runEffects(uuid: string): Promise<void> {
  waiting.add(uuid);
  return batches.add(async () => {
    while (waiting.size > 0 && isActingTab()) {
      // Hit points and cards wait for dice, as views do.
      await viewsReleased();
      if (isActingTab()) await runBatch();
    }
  });
}

/** For commands to several trials, whose effects then share a batch. The first to be saved would start one alone. */
export function holdEffectsFor(verdicts: Promise<unknown>): Promise<unknown> {
  return batches.add(() => verdicts);
}

/** What it only held wears off, as it would have at its end. Another tab may have begun on that. */
export function endDeleted(uuid: string, ledger: Ledger): Promise<void> {
  const ended = mapEntries({ ...ledger, cards: {} }, makeFinal);
  deleted.set(uuid, interrupt(ended));
  return runEffects(uuid).finally(() => deleted.delete(uuid));
}

function ledgersOf(uuids: Iterable<string>): Map<string, Ledger> {
  const pairs = [...uuids].flatMap((uuid): [string, Ledger][] => {
    const handle = findTrial(uuid);
    const opened = handle && openTrialOf(handle);
    const ledger = opened?.ok ? opened.value.ledger : deleted.get(uuid);
    return ledger ? [[uuid, ledger]] : [];
  });
  return new Map(pairs);
}

async function changeLedger(uuid: string, change: (ledger: Ledger) => Ledger): Promise<boolean> {
  const verdict = await changeTrial(uuid, (trial) => {
    const ledger = change(trial.ledger);
    return { ok: true, trial: ledger === trial.ledger ? trial : { ...trial, ledger } };
  });
  const orphan = verdict?.ok ? undefined : deleted.get(uuid);
  if (orphan) deleted.set(uuid, change(orphan));
  return verdict?.ok || orphan !== undefined;
}

/**
 * The writes that must come before these trials' jobs. Another tab's ledger is first made this one's. And what stands
 * on top of an effect that is being taken back, in whatever trial, is listed to be done again.
 */
function preparations(ledgers: Map<string, Ledger>): [string, (ledger: Ledger) => Ledger][] {
  const inherited = [...ledgers].filter(([uuid, ledger]) => {
    const document = findTrial(uuid)?.document;
    return hasWork(ledger) && document && !isFromThisTerm(document);
  });
  if (inherited.length > 0) return inherited.map(([uuid]) => [uuid, (ledger) => ledger]);
  const stale = overtaken(
    [...ledgers.values()].flatMap(({ effects }) => effects),
    sheets,
  );
  return [...ledgers].flatMap(([uuid, { effects }]) => {
    const ids = effects.filter((entry) => stale.has(entry)).map(({ id }) => id);
    return ids.length > 0 ? [[uuid, (ledger) => markStale(ledger, ids)]] : [];
  });
}

/** Taking an effect back concerns any trial that has done something since. */
function withLaterTrials(asked: Map<string, Ledger>): Map<string, Ledger> {
  const takesBack = ({ effects }: Ledger): boolean => effects.some(needsUndoing);
  if (![...asked.values()].some(takesBack)) return asked;
  const live = ledgersOf([...liveTrials().map(({ document }) => document.uuid), ...deleted.keys()]);
  const going = [...live.values()].flatMap(({ effects }) => effects.filter(needsUndoing));
  const since = Math.min(...going.map(({ done }) => done?.at ?? 0));
  const later = finishedTrials().filter(({ ending }) => ending.lastEffect > since);
  return new Map([...live, ...ledgersOf(later.map(({ document }) => document.uuid))]);
}

async function runBatch(): Promise<void> {
  const asked = ledgersOf(waiting);
  waiting.clear();
  const ledgers = withLaterTrials(asked);
  const busy = new Map([...ledgers].filter(([, ledger]) => hasWork(ledger)));

  const writes = preparations(ledgers);
  if (writes.length > 0) {
    const saved = await Promise.all(writes.map((write) => changeLedger(...write)));
    const unsaved = writes.filter((_, index) => !saved[index]).map(([uuid]) => uuid);
    if (unsaved.length === 0) for (const uuid of busy.keys()) waiting.add(uuid);
    return;
  }

  const term = currentTerm();
  const drawn = Promise.all([...busy].map(([uuid, { cards }]) => drawCards(uuid, Object.keys(cards))));
  const results = await runJobs(jobsIn(busy), async (job) => {
    // What an outcome says in chat comes after the card.
    if (!isPerCharacter(job.entry.effect)) await drawn;
    if (currentTerm() !== term) return { error: null };
    const result = unrecorded.get(job.id) ?? (await runJob(job));
    unrecorded.set(job.id, result);
    return result;
  });
  await drawn;
  if (currentTerm() !== term) return;
  await Promise.all(
    [...busy].map(([uuid, { cards }]) =>
      record(
        uuid,
        cards,
        [...results].filter(([job]) => job.trial === uuid),
      ),
    ),
  );
}

async function record(uuid: string, drawn: Ledger["cards"], results: [Job, JobResult][]): Promise<void> {
  const isSaved = await changeLedger(uuid, (ledger) => {
    const cards = Object.entries(ledger.cards).filter(([key, command]) => drawn[key] !== command);
    return { ...recordResults(ledger, results), cards: Object.fromEntries(cards) };
  });
  if (!isSaved) return;
  for (const [job] of results) unrecorded.delete(job.id);
  waiting.add(uuid);
  await drawCards(uuid, [...new Set(results.map(([job]) => job.entry.card))]);
}

async function drawCards(uuid: string, keys: string[]): Promise<void> {
  for (const key of keys) {
    // A later command may have thrown dice since the batch began.
    await viewsReleased();
    const handle = findTrial(uuid);
    if (handle) await drawCard(handle, key).catch(reportError);
  }
}
