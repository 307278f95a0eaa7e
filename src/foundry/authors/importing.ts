// Brings a file's trials into the world: all of them, or none.
import { type FileEntry, faultInEntry } from "../../core/files/entries.js";
import { relinked } from "../../core/files/links.js";
import { FileError } from "../../core/files/parsing.js";
import { localize, messageOf } from "../../text.js";
import { findActor, type TrialDocument } from "../trial/document.js";
import { inFolder } from "../trial/folders.js";
import { type Report, withProgress } from "../ui/progress.js";
import { missingTargetNotes } from "./follow-up-notes.js";
import { withConsent } from "./macros.js";
import { readText } from "./reading.js";
import { draftOf, featureFor, finished, vocabulary } from "./sources.js";
import { newAddress, storeAll } from "./storing.js";

export interface Imported {
  documents: TrialDocument[];
  /** Lines on what is left for the GM to do. */
  notes: string[];
}

/** A trial that names characters of another world is for whoever is in this one's party. */
export function withOwnParty<T extends { definition: unknown }>(entry: T): T {
  const definition = entry.definition as { participants?: string[] | null };
  if (!definition.participants) return entry;
  const here = definition.participants.filter(findActor);
  return { ...entry, definition: { ...definition, participants: here.length > 0 ? here : null } };
}

async function allFinished(entries: FileEntry[], report: Report): Promise<FileEntry[]> {
  const done: FileEntry[] = [];
  for (const [index, entry] of entries.entries()) {
    try {
      done.push(await finished(entry));
      report(done.length / entries.length);
    } catch (error) {
      throw new FileError(faultInEntry(entry, index, messageOf(error)));
    }
  }
  return done;
}

/** With no documents if the GM backs out. It throws a FileError for a fault in the text. */
export async function importText(text: string, allowMacros?: boolean): Promise<Imported> {
  const read = await withProgress(localize("TRIALS.Working.reading"), async (report) =>
    allFinished(await readText(text, await vocabulary()), report),
  );
  const allowed = (await withConsent(read, allowMacros)) ?? [];
  const addresses = allowed.map(({ type }) => newAddress(featureFor(type).authoring.documentName));
  const entries = relinked(
    allowed.map(withOwnParty),
    addresses.map(({ uuid }) => uuid),
  );
  const trials = addresses.map((address, index) => {
    const entry = entries[index] as FileEntry;
    const data = featureFor(entry.type).authoring.dataOf(draftOf(entry));
    return { ...address, data: { ...data, ...inFolder(entry.folder) } };
  });
  const documents = await withProgress(localize("TRIALS.Working.saving"), () => storeAll(trials));
  const notes = entries.flatMap(({ name, notes = [] }) =>
    notes.map((note) => localize("TRIALS.Files.about", { name, note })),
  );
  return { documents, notes: [...notes, ...(await missingTargetNotes(entries))] };
}
