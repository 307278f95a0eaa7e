// Foundry has no transactions, and Items and pages take a write each. So the first write also carries the pages,
// and if the importing tab is closed before the second, another finishes it.
import { MODULE_ID } from "../../constants.js";
import { localize } from "../../text.js";
import { deleteTrials } from "../authority/deleting.js";
import { findDocument, type TrialDocument } from "../trial/document.js";
import type { Authoring } from "../trial/features.js";
import { addPages, preparedUuid } from "../trial/journals.js";

type DocumentName = Authoring<unknown>["documentName"];

/** Chosen before anything is written, so that the new documents can link to each other from the start. */
export interface Address {
  documentName: DocumentName;
  id: string;
  uuid: string;
}

export interface UnfinishedImport {
  user: string;
  /** As JSON, because Foundry would expand and merge an object. */
  pages: string;
}

export function newAddress(documentName: DocumentName): Address {
  const id = foundry.utils.randomID();
  return { documentName, id, uuid: documentName === "Item" ? `Item.${id}` : preparedUuid(id) };
}

export async function finishImport(item: Item): Promise<void> {
  const unfinished = item.getFlag(MODULE_ID, "unfinishedImport");
  if (!unfinished) return;
  const pages = JSON.parse(unfinished.pages) as { _id: string }[];
  await addPages(
    "prepared",
    pages.filter(({ _id }) => !findDocument(preparedUuid(_id))),
  );
  await item.unsetFlag(MODULE_ID, "unfinishedImport");
}

async function write(items: object[], pages: object[]): Promise<void> {
  if (items.length === 0) return void (await addPages("prepared", pages));
  const unfinishedImport = { user: game.user.id, pages: JSON.stringify(pages) };
  const flagged = items.map((data, index) =>
    index === 0 && pages.length > 0
      ? foundry.utils.mergeObject(data, { flags: { [MODULE_ID]: { unfinishedImport } } }, { inplace: false })
      : data,
  );
  const made = await Item.implementation.createDocuments(flagged as Item.CreateData[], { keepId: true });
  if (made.length === items.length) for (const item of made) await finishImport(item);
}

/** All of them, or none. */
export async function storeAll(trials: (Address & { data: object })[]): Promise<TrialDocument[]> {
  const dataOf = (name: DocumentName): { _id: string }[] =>
    trials.filter(({ documentName }) => documentName === name).map(({ id, data }) => ({ ...data, _id: id }));
  const stored = (): TrialDocument[] =>
    trials.flatMap(({ uuid }) => (findDocument(uuid) as TrialDocument | null) ?? []);
  try {
    await write(dataOf("Item"), dataOf("JournalEntryPage"));
    // Another module's hook can leave some of a batch out.
    if (stored().length < trials.length) throw new Error(localize("TRIALS.Error.notCreated"));
    return stored();
  } catch (error) {
    const items = trials.flatMap(({ documentName, id }) =>
      documentName === "Item" && game.items.has(id) ? id : [],
    );
    const pages = stored().filter((document) => document instanceof JournalEntryPage);
    await Promise.all([Item.implementation.deleteDocuments(items), deleteTrials(pages)]);
    throw error;
  }
}
