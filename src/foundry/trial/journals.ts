import { localize } from "../../text.js";
import { findDocument, type TrialDocument } from "./document.js";

/** Fixed ids, so that the GM may rename or move them. */
const JOURNALS = {
  prepared: { id: "trialsPrepared00", name: "TRIALS.Journal.prepared" },
  inPlay: { id: "trialsInPlay0000", name: "TRIALS.Journal.inPlay" },
  party: { id: "trialsParty00000", name: "TRIALS.Journal.party" },
};

export function preparedJournal(): JournalEntry | undefined {
  return game.journal.get(JOURNALS.prepared.id);
}

export function playJournal(): JournalEntry | undefined {
  return game.journal.get(JOURNALS.inPlay.id);
}

export function pagesInPlay(): TrialDocument[] {
  return (playJournal()?.pages.contents ?? []) as unknown as TrialDocument[];
}

/** Whether it is a page of the journal that holds what has been started. */
export function isPageInPlay(document: object): boolean {
  return document instanceof JournalEntryPage && document.parent === playJournal();
}

/** Two pages that are added at once must not each make the journal. */
const making = new Map<string, Promise<JournalEntry | undefined>>();

function makeJournal(id: string, name: string): Promise<JournalEntry | undefined> {
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE };
  const made =
    making.get(id) ??
    JournalEntry.create({ _id: id, name: localize(name), ownership }, { keepId: true })
      .catch((error: unknown) => {
        // Another GM may have made it a moment sooner.
        if (!game.journal.has(id)) throw error;
        return game.journal.get(id);
      })
      .finally(() => making.delete(id));
  making.set(id, made);
  return made;
}

/** Of a page that is, or will be, among those prepared. */
export function preparedUuid(id: string): string {
  return `JournalEntry.${JOURNALS.prepared.id}.JournalEntryPage.${id}`;
}

export function isInPlayUuid(uuid: string): boolean {
  return uuid.startsWith(`JournalEntry.${JOURNALS.inPlay.id}.`);
}

/** That one of them, or any. */
export function isOurJournal(id: string, name?: keyof typeof JOURNALS): boolean {
  return (name ? [JOURNALS[name]] : Object.values(JOURNALS)).some((journal) => journal.id === id);
}

/** Adds pages, in one write, to one of our journals, which players cannot open. One that has an `_id` keeps it. */
export async function addPages<Command = never>(
  journalName: keyof typeof JOURNALS,
  pages: object[],
): Promise<TrialDocument<Command>[]> {
  if (pages.length === 0) return [];
  const { id, name } = JOURNALS[journalName];
  const journal = game.journal.get(id) ?? (await makeJournal(id, name));
  const data = pages.map((page) => ({ name: "", ...page }));
  const keepId = data.some((page) => "_id" in page);
  return ((await journal?.createEmbeddedDocuments("JournalEntryPage", data, { keepId })) ??
    []) as unknown as TrialDocument<Command>[];
}

export async function addPage<Command = never>(
  journalName: keyof typeof JOURNALS,
  data: object,
): Promise<TrialDocument<Command>> {
  const [page] = await addPages<Command>(journalName, [data]);
  if (!page) throw new Error(localize("TRIALS.Error.notCreated"));
  return page;
}

/** It is no fault if somebody else has just deleted it. */
export async function deletePage(page: TrialDocument): Promise<void> {
  if (!findDocument(page.uuid)) return;
  await page.delete().catch((error: unknown) => {
    if (findDocument(page.uuid)) throw error;
  });
}
