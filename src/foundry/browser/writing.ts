// Writes to many trials. The Items take one request and each journal entry another, and all are sent together.
import { relinked } from "../../core/files/links.js";
import { localize } from "../../text.js";
import { newAddress, storeAll } from "../authors/storing.js";
import { type Draft, findDocument, type TrialDocument } from "../trial/document.js";
import { folderOf, inFolder } from "../trial/folders.js";
import type { ListedTrial } from "../trial/listing.js";
import { eachInSlices } from "../ui/slices.js";
import { asUsed, type Entry, isInWorld, listedFeatures } from "./entry.js";

type Write = (ids: string[], journal: JournalEntry | null) => Promise<unknown>;

/** Any that somebody else has deleted meanwhile are passed over. */
async function inBatches(documents: TrialDocument[], write: Write): Promise<void> {
  const present = documents.filter(({ uuid }) => findDocument(uuid)) as unknown as JournalEntryPage[];
  const batches = [...Map.groupBy(present, ({ parent }) => parent ?? null)];
  await Promise.all(
    batches.map(async ([journal, batch]) => {
      try {
        await write(
          batch.map(({ id }) => id ?? ""),
          journal,
        );
      } catch (error) {
        if (batch.every(({ uuid }) => findDocument(uuid))) throw error;
        await inBatches(batch as unknown as TrialDocument[], write);
      }
    }),
  );
}

export function documentsOf(entries: Entry[]): TrialDocument[] {
  return entries.filter(isInWorld).flatMap(({ document }) => document ?? []);
}

export function fileUnder(documents: TrialDocument[], folder: string): Promise<void> {
  const moving = documents.filter((document) => folderOf(document) !== folder);
  return inBatches(moving, (ids, journal) => {
    const updates = ids.map((_id) => ({ _id, ...inFolder(folder) })) as never[];
    return journal
      ? journal.updateEmbeddedDocuments("JournalEntryPage", updates)
      : Item.implementation.updateDocuments(updates);
  });
}

export function deleteAll(entries: Entry[]): Promise<void> {
  const documents = documentsOf(entries);
  const dependants = listedFeatures().flatMap(({ listing }) => listing.dependantsOf?.(documents) ?? []);
  return inBatches([...documents, ...dependants], (ids, journal) =>
    journal
      ? journal.deleteEmbeddedDocuments("JournalEntryPage", ids)
      : Item.implementation.deleteDocuments(ids),
  );
}

/**
 * Copies them into this world, each beside its original unless a folder is given. Links among them lead to the
 * copies. A copy locks nothing, or its original's door would need both to be solved.
 */
export async function copyAll(entries: Entry[], folder?: string): Promise<TrialDocument[]> {
  const trials: { entry: Entry; trial: ListedTrial }[] = [];
  await eachInSlices(entries, (entry) => {
    const trial = asUsed(entry);
    if (trial) trials.push({ entry, trial });
  });
  const sources: { entry: Entry; draft: Draft<unknown> }[] = [];
  for (const { entry, trial } of trials)
    sources.push({ entry, draft: (await entry.feature.listing.finished?.(trial)) ?? trial.draft });
  const addresses = sources.map(({ entry }) => newAddress(entry.feature.authoring.documentName));
  const drafts = relinked(
    sources.map(({ entry, draft }) => ({ ...draft, type: entry.type, uuid: entry.id })),
    addresses.map(({ uuid }) => uuid),
  );
  const copies = sources.flatMap(({ entry }, index) => {
    const [draft, address, { authoring, locking }] = [drafts[index], addresses[index], entry.feature];
    if (!draft || !address) return [];
    const name = isInWorld(entry) ? localize("TRIALS.Browser.copyOf", { name: entry.name }) : entry.name;
    const definition = { ...(draft.definition as object), ...(locking && { [locking.field]: [] }) };
    const data = authoring.dataOf({ ...draft, name, definition });
    return { ...address, data: { ...data, ...inFolder((folder ?? entry.folder) || undefined) } };
  });
  return storeAll(copies);
}
