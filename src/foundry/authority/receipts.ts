// The update that changes a character's numbers also says which job made it. So a tab that takes over can tell
// whether damage has been dealt, and how much, though the tab that dealt it never lived to record it.
import * as v from "valibot";
import { MODULE_ID } from "../../constants.js";
import { type Change, changeSchema } from "../../core/trial/effects.js";
import { numberAt, valueAt } from "../../systems/actor-data.js";
import { sentThisTerm } from "./late-updates.js";

const FLAG = `flags.${MODULE_ID}.receipts`;
const CONDITION_FLAG = `flags.${MODULE_ID}.receipt`;
/** More than one batch gives one character. */
const RECEIPTS_KEPT = 25;

const receiptsSchema = v.fallback(v.array(v.object({ job: v.string(), changes: v.array(changeSchema) })), []);

function receiptsOf(actor: Actor): v.InferOutput<typeof receiptsSchema> {
  return v.parse(receiptsSchema, valueAt(actor, FLAG));
}

export function receiptFor(actor: Actor, job: string): Change[] | undefined {
  const found = receiptsOf(actor).filter((receipt) => receipt.job === job);
  return found.length > 0 ? found.flatMap(({ changes }) => changes) : undefined;
}

function addReceipt(actor: Actor, job: string, update: object): void {
  const changes = Object.entries(foundry.utils.flattenObject(update)).flatMap(([path, value]) => {
    const was = path.startsWith("system.") ? numberAt(actor, path) : null;
    return typeof value === "number" && was !== null && value !== was ? { path, by: value - was } : [];
  });
  if (changes.length > 0)
    foundry.utils.setProperty(update, FLAG, [...receiptsOf(actor), { job, changes }].slice(-RECEIPTS_KEPT));
}

const conditionReceiptSchema = v.object({ job: v.string(), was: v.number() });

/** How much of a condition they had before this job gave it. Undefined if it was not this job that did. */
export function conditionBefore(actor: Actor, job: string): number | undefined {
  return [...actor.effects, ...actor.items]
    .map((document) => valueAt(document, CONDITION_FLAG))
    .filter((receipt) => v.is(conditionReceiptSchema, receipt))
    .find((receipt) => receipt.job === job)?.was;
}

/** `was` is given for a job that gives a condition. That is a document of its own, and carries its own receipt. */
export async function withReceipt<T>(
  actor: Actor | undefined,
  { job, was }: { job: string; was?: number },
  run: () => Promise<T>,
): Promise<T> {
  const isCondition = ({ parent }: Item): boolean => was !== undefined && parent?.uuid === actor?.uuid;
  const onCreate = (document: Item): void => {
    if (isCondition(document)) document.updateSource({ [CONDITION_FLAG]: { job, was } } as never);
  };
  const onUpdate = (document: Item, update: object): void => {
    if (isCondition(document)) foundry.utils.setProperty(update, CONDITION_FLAG, { job, was });
  };
  const listeners = Object.entries({
    preUpdateActor(updated: Actor, update: object, options: object): void {
      if (updated.uuid !== actor?.uuid) return;
      addReceipt(updated, job, update);
      Object.assign(options, sentThisTerm());
    },
    preCreateActiveEffect: onCreate,
    preCreateItem: onCreate,
    preUpdateActiveEffect: onUpdate,
    preUpdateItem: onUpdate,
  }) as ["updateActor", never][];
  const hooks = listeners.map(([name, listener]) => [name, Hooks.on(name, listener)] as const);
  return run().finally(() => hooks.forEach(([name, hook]) => Hooks.off(name, hook)));
}
