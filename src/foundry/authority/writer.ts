// The only code that writes a trial's state.
import type { Applied } from "../../core/trial/apply.js";
import { interrupt } from "../../core/trial/jobs.js";
import { type Refusal, refuse } from "../../core/trial/refusals.js";
import { type StoredTrial, storeTrial } from "../../core/trial/storage.js";
import { MODULE_ID } from "../../constants.js";
import { messageOf, reportError } from "../../text.js";
import { rememberTrial, type TrialDocument } from "../trial/document.js";
import { endingText } from "../trial/endings.js";
import { findTrial, type TrialHandle, stageOf, type Stages } from "../trial/features.js";
import { openTrialOf } from "../trial/reading.js";
import { saveUpdate, textOf } from "../trial/stored-text.js";
import { currentTerm, isActingTab } from "./acting-tab.js";
import { diceToShow } from "./new-dice.js";
import { Queue } from "./queue.js";
import type { Verdict } from "./socket.js";
import { isFromThisTerm, type WriteOptions } from "./writes.js";

type AnyTrial = StoredTrial<unknown, unknown>;

export type TrialChange = (trial: AnyTrial, handle: TrialHandle) => Applied<AnyTrial> | null;

/** Changes that will share a write. */
interface Batch {
  changes: TrialChange[];
  rolls: string[];
  verdicts: Promise<(Verdict | null)[]>;
}

/** Well under the number of commands that a ledger remembers, as that is where a sender looks for its own. */
const LARGEST_BATCH = 25;

const queues = new Map<string, Queue>();
const batches = new Map<string, Batch>();
const inherited = new WeakMap<TrialDocument, string[]>();

/** A document's writes wait for each other, and for no other document's. */
export function queueFor(uuid: string): Queue {
  const queue = queues.get(uuid) ?? new Queue();
  queues.set(uuid, queue);
  return queue;
}

/**
 * Reads a trial, changes it and writes it back, with no other write in between. `change` is synchronous, so no roll
 * or dialog can hold up the queue. Any verdict, even a refusal, is given only once this term has written the trial,
 * so that no late write can undo it. Null when `change` gives null, or when another tab has taken over, even during
 * the write: that tab has the last word. `roll` is the id of the chat message whose roll it counts.
 */
export async function changeTrial(uuid: string, change: TrialChange, roll?: string): Promise<Verdict | null> {
  const waiting = batches.get(uuid);
  const { changes, rolls, verdicts } =
    waiting && waiting.changes.length < LARGEST_BATCH ? waiting : newBatch(uuid);
  if (roll) rolls.push(roll);
  const index = changes.push(change) - 1;
  return (await verdicts)[index] ?? null;
}

/** Writes a trial under this term, unless it has been already. */
export function adoptTrial(uuid: string): Promise<Verdict | null> {
  return changeTrial(uuid, (trial) => ({ ok: true, trial }));
}

/** Whether an earlier term applied it. Its sender may still be asking when the ledger has forgotten. */
export function isInherited(document: TrialDocument, commandId: string): boolean {
  return inherited.get(document)?.includes(commandId) ?? false;
}

function newBatch(uuid: string): Batch {
  const changes: TrialChange[] = [];
  const rolls: string[] = [];
  const verdicts = queueFor(uuid).add(async () => {
    await arrivedMessages();
    if (batches.get(uuid)?.changes === changes) batches.delete(uuid);
    return applyAll(uuid, changes, rolls).catch((error: unknown) =>
      Array<Refusal>(changes.length).fill(failed(error)),
    );
  });
  const batch = { changes, rolls, verdicts };
  batches.set(uuid, batch);
  return batch;
}

/** Lets the browser hand over what has already arrived. A timer would take a second in a background tab. */
function arrivedMessages(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

function failed(error: unknown): Refusal {
  reportError(error);
  return refuse("notSaved", messageOf(error));
}

function attempt(change: TrialChange, trial: AnyTrial, handle: TrialHandle): Applied<AnyTrial> | null {
  try {
    return change(trial, handle);
  } catch (error) {
    return failed(error);
  }
}

async function applyAll(uuid: string, changes: TrialChange[], rolls: string[]): Promise<(Verdict | null)[]> {
  if (!isActingTab()) return [];
  const term = currentTerm();
  const handle = findTrial(uuid);
  const opened = handle && openTrialOf(handle);
  if (!handle || !opened?.ok) return changes.map(() => refuse(handle ? "unreadable" : "trialGone"));
  const { feature, document } = handle;
  const isAdopted = !isFromThisTerm(document);

  const ledger = isAdopted ? interrupt(opened.value.ledger) : opened.value.ledger;
  // One that is unchanged keeps its text, which is blank until it is played.
  const first = ledger === opened.value.ledger ? opened.value : { ...opened.value, ledger };
  let trial = first;
  const stages: Stages[] = [];
  const verdicts = changes.map((change): Verdict | null => {
    const changed = attempt(change, trial, handle);
    if (!changed?.ok) return changed;
    if (changed.trial !== trial && !feature.isUneventful?.(trial.state, changed.trial.state))
      stages.push({ stage: stageOf(feature, changed.trial), previousStage: stageOf(feature, trial) });
    trial = changed.trial;
    return { ok: true };
  });
  if (trial === first && !(isAdopted && verdicts.some(Boolean))) return verdicts;

  const dice = diceToShow(handle, first, trial);
  const options = { term, stages, ...(dice && { dice }), ...(rolls.length > 0 && { rolls }) };
  const isSaved = await save(handle, opened.value, trial, options);
  if (currentTerm() !== term) return [];
  if (isSaved && isAdopted) inherited.set(document, opened.value.ledger.commandIds);
  return isSaved ? verdicts : verdicts.map((verdict) => verdict && refuse("notSaved"));
}

/** False when something, such as another module's hook, cancels the update. */
async function save(
  handle: TrialHandle,
  before: AnyTrial,
  after: AnyTrial,
  options: WriteOptions,
): Promise<boolean> {
  const { document } = handle;
  const [stored, fresh] = [textOf(document), storeTrial(after, document.uuid)];
  const text = {
    definition: (after.definition === before.definition ? stored : fresh).definition,
    state: (after === before ? stored : fresh).state,
  };
  // Foundry answers an update that changes nothing as it does one that was cancelled.
  if (isFromThisTerm(document) && text.state === stored.state && text.definition === stored.definition)
    return true;
  const update = saveUpdate(document, options.term, text, endingText(handle, after));
  // Of its state, a sheet shows only whether it has started.
  const render = text.definition !== stored.definition || !before.state !== !after.state;
  const isSaved = await document.update(update, { render, [MODULE_ID]: options });
  rememberTrial(document, fresh, after);
  return Boolean(isSaved);
}
