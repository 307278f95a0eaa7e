// Applies one effect to the world, or takes it back.
import { type Change, changesAnything, IRREVERSIBLE, isDamage, unchanged } from "../../core/trial/effects.js";
import type { Job, JobResult } from "../../core/trial/jobs.js";
import { damageOf, type LedgerEntry, shouldStand } from "../../core/trial/ledger.js";
import { SETTING_KINDS } from "../../core/trial/outcomes.js";
import type { Sheets } from "../../core/trial/overlaps.js";
import { numberAt } from "../../systems/actor-data.js";
import type { Changes } from "../../systems/adapter.js";
import { countsUp, maximumOf, undoChanges } from "../../systems/changes.js";
import { system } from "../../systems/index.js";
import { addCoin, isPurseOnActor, undoPayments } from "../../systems/purses.js";
import { localize, messageOf } from "../../text.js";
import { conditionKeyOn, conditionValue, undoOwnStatuses } from "../outcomes/conditions.js";
import { runOutcome } from "../outcomes/registry.js";
import { findActor } from "../trial/document.js";
import { tasks } from "../trial/tasks.js";
import { findTrial } from "../trial/features.js";
import { conditionBefore, receiptFor, withReceipt } from "./receipts.js";
import { withoutSystemUndone } from "./system-undo.js";
import { undoInWorld } from "./undo.js";

export const sheets: Sheets = {
  hasCondition(uuid, condition) {
    const actor = findActor(uuid);
    return actor !== undefined && conditionValue(actor, condition) > 0;
  },
  number(uuid, path) {
    const actor = findActor(uuid);
    if (!actor) return { value: 0, max: 0 };
    return {
      value: numberAt(actor, path) ?? 0,
      max: maximumOf(actor, path),
      countsUp: countsUp(actor, path),
    };
  },
};

function levelOf(actor: Actor, condition: string): number {
  const key = conditionKeyOn(actor, condition, 1);
  return key ? conditionValue(actor, key) : 0;
}

let lastFinished = 0;

export async function runJob(job: Job): Promise<JobResult> {
  const { actors, effect, isInterrupted } = job.entry;
  const actor = findActor(actors[0] ?? "");
  try {
    const run = (): Promise<Change[] | null | undefined> =>
      isInterrupted || (actor && receiptFor(actor, job.id)) ? resume(job, actor) : carryOut(job, actor);
    const was = actor && effect.kind === "condition" ? levelOf(actor, effect.condition) : undefined;
    const changes = await withReceipt(actor, { job: job.id, was }, run);
    if (changes === undefined) return { error: null };
    lastFinished = Math.max(lastFinished + 1, Date.now());
    return { changes, at: lastFinished };
  } catch (error) {
    console.warn(error);
    return { error: messageOf(error) };
  }
}

/** Finishes what a tab that is gone may have begun. Undefined if there is no telling whether it did. */
async function resume(job: Job, actor: Actor | undefined): Promise<Change[] | null | undefined> {
  const { entry, undoes } = job;
  const { effect } = entry;
  const receipt = actor && receiptFor(actor, job.id);
  if (effect.kind === "payment") {
    if (receipt) return undoes ? [] : [{ coin: -effect.amount }];
    // Coins that are Items leave no receipt.
    if (actor && !isPurseOnActor(actor)) return undefined;
  }
  // Only numbers would suffer from being put back twice.
  if (undoes) return undo(entry, receipt ? undoes.filter((change) => !("path" in change)) : undoes, actor);
  const finish = (): Changes | undefined => (shouldStand(entry) ? carryOut(job, actor) : undefined);
  if (isDamage(effect) || effect.kind === "xp" || effect.kind === "payment") return receipt ?? finish();
  const isToggle = "action" in effect && effect.action === "toggle";
  if (SETTING_KINDS.includes(effect.kind) && !isToggle) {
    // Setting it twice does no harm. But if it is so already, nobody knows how it was before.
    const changes = await finish();
    return changes && !changesAnything(changes) ? [IRREVERSIBLE] : changes;
  }
  if (effect.kind !== "condition") return undefined;
  const key = actor && conditionKeyOn(actor, effect.condition, effect.value);
  if (!key) return finish();
  const was = conditionBefore(actor, job.id);
  return was === undefined ? [unchanged("alreadyHas")] : [{ condition: key, was }];
}

async function carryOut({ trial, entry, undoes }: Job, actor: Actor | undefined): Changes {
  const { effect } = entry;
  if (undoes) return undo(entry, undoes, actor);
  if (effect.kind === "revert") return undo(entry, effect.changes, actor);
  if (effect.kind === "task" || effect.kind === "payment" || isDamage(effect)) {
    if (!actor) throw new Error(localize("TRIALS.Refusal.characterGone"));
    if (effect.kind === "payment") return addCoin(actor, -effect.amount);
    if (effect.kind !== "task") return system().applyDamage(actor, damageOf(entry));
    return tasks.get(effect.task)?.run(actor, effect.data as never) ?? null;
  }
  const handle = findTrial(trial);
  return runOutcome(effect, {
    actors: entry.actors.flatMap((uuid) => findActor(uuid) ?? []),
    chain: [...(entry.chain ?? []), trial],
    origin: handle?.feature.originOf?.(handle.document) ?? null,
    audience: handle?.feature.audienceOf?.(handle.document, entry.card),
  });
}

async function undo({ effect, goal }: LedgerEntry, done: Change[], actor: Actor | undefined): Changes {
  const changes = withoutSystemUndone(done);
  const kept = await undoInWorld(changes, goal === "end");
  if (actor && kept.length === 0) {
    // A condition that has been eased or cured since does not come back.
    const isCured = (change: Change): boolean =>
      effect.kind === "condition" &&
      "condition" in change &&
      conditionValue(actor, change.condition) <= change.was;
    const left = changes.filter((change) => !isCured(change));
    await undoChanges(actor, left, effect.kind === "xp" && system().spendsXp);
    await undoOwnStatuses(actor, left);
    await undoPayments(actor, left);
  }
  return kept;
}
