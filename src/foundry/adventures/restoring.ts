// Makes trials from their spares, or makes those that are there as new. It takes one write for each journal.
import { MODULE_ID } from "../../constants.js";
import { EMPTY_LEDGER } from "../../core/trial/ledger.js";
import { parseTrial } from "../../core/trial/storage.js";
import { notifyRefusal } from "../../text.js";
import { changeTrial, queueFor } from "../authority/writer.js";
import { findDocument } from "../trial/document.js";
import type { TrialData, TrialHandle } from "../trial/features.js";
import { addPages, preparedUuid } from "../trial/journals.js";
import { textOf } from "../trial/stored-text.js";

export interface Missing {
  uuid: string;
  /** The name for its journal, if that is missing too. */
  journal?: string | undefined;
  data: object;
}

export function idOf(uuid: string): string {
  return uuid.split(".").at(-1) ?? "";
}

/** A journal that is made here has its own id, so that an Adventure which brings it later replaces it. */
async function addToJournal(id: string, missing: Missing[]): Promise<unknown> {
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE };
  const pages = missing.map(({ uuid, data }) => ({ name: "", ...data, _id: idOf(uuid), ownership }));
  const [{ uuid = "", journal: name = "" } = {}] = missing;
  if (uuid === preparedUuid(idOf(uuid))) return addPages("prepared", pages);
  return (
    game.journal.get(id)?.createEmbeddedDocuments("JournalEntryPage", pages, { keepId: true }) ??
    JournalEntry.create({ _id: id, name: name || id, ownership, pages }, { keepId: true })
  );
}

/** Each gets exactly its UUID, and no player can open it. */
export async function createMissing(missing: Missing[]): Promise<void> {
  const isItem = ({ uuid }: Missing): boolean => uuid.startsWith("Item.");
  const items = missing.filter(isItem).map(({ uuid, data }) => ({ ...data, _id: idOf(uuid) }));
  const byJournal = Map.groupBy(
    missing.filter((one) => !isItem(one)),
    ({ uuid }) => uuid.split(".")[1] ?? "",
  );
  await Promise.all([
    items.length > 0 && Item.implementation.createDocuments(items as Item.CreateData[], { keepId: true }),
    ...[...byJournal].map(([id, pages]) => addToJournal(id, pages)),
  ]);
}

/** It goes through the one writer, so a write that is held up cannot wipe out what is played later. */
async function forgetPlay({ feature: { engine }, document }: TrialHandle, text: string): Promise<void> {
  const fresh = parseTrial(engine, { definition: text, state: "" }, document.uuid);
  if (!fresh.ok) return;
  const verdict = await changeTrial(document.uuid, ({ ledger: { commandIds, nextEffectId } }) => ({
    ok: true,
    trial: { ...fresh.value, ledger: { ...EMPTY_LEDGER, commandIds, nextEffectId } },
  }));
  if (verdict && !verdict.ok && verdict.reason === "notSaved") notifyRefusal(verdict);
}

/** Gives a trial this name and text, and with `isAfresh` no history. It writes nothing that is so already. */
export async function rewrite(
  handle: TrialHandle,
  { name, system }: TrialData,
  isAfresh: boolean,
): Promise<void> {
  const { document } = handle;
  if (isAfresh && textOf(document).state) await forgetPlay(handle, system.definition);
  await queueFor(document.uuid).add(async () => {
    const { value, gm } = document.system.description;
    const isRedefined = textOf(document).definition !== system.definition;
    const isReworded = value !== system.description.value || gm !== system.description.gm;
    if (!findDocument(document.uuid) || !(isRedefined || isReworded || name !== document.name)) return;
    const { description, definition } = system;
    await document.update({ name, system: { description, ...(isRedefined && { definition }) } });
  });
}

/** To spread into the data of a document. Blank ones are left out. */
export function flagsOf(flags: Record<string, string | undefined>): {
  flags: Record<string, Record<string, string | undefined>>;
} {
  return { flags: { [MODULE_ID]: Object.fromEntries(Object.entries(flags).filter(([, value]) => value)) } };
}
