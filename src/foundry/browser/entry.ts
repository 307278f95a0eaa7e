// One row of the browser. Its trial is not read until something needs it, since there may be thousands.
import { localize, messageOf } from "../../text.js";
import type { AuthoringFeature } from "../authors/sources.js";
import type { Draft, TrialDocument } from "../trial/document.js";
import { features } from "../trial/features.js";
import type { ListedTrial, Listing } from "../trial/listing.js";

export type ListedFeature = AuthoringFeature & { listing: Listing };

export function listedFeatures(): ListedFeature[] {
  return features.filter((feature): feature is ListedFeature => !!feature.listing && !!feature.authoring);
}

/** Where an entry is kept. A compendium's id is its collection's. */
export interface Home {
  id: string;
  name: string;
}

export const [WORLD, READY_MADE] = ["world", "readyMade"];

export interface Entry {
  /** Its document's UUID, or its id in a file of ours. */
  id: string;
  name: string;
  /** As files name it. */
  type: string;
  feature: ListedFeature;
  home: Home;
  /** Blank for one that is in none, as all are outside this world. */
  folder: string;
  document?: TrialDocument;
  /** The reason, if it cannot be read. */
  read(): Draft<unknown> | string;
}

export function entryFor(feature: ListedFeature, document: TrialDocument, home: Home, folder = ""): Entry {
  let draft: Draft<unknown> | string | undefined;
  const parse = (): Draft<unknown> | string => {
    try {
      return feature.authoring.read(document) ?? localize("TRIALS.Unreadable.broken");
    } catch (error) {
      return messageOf(error);
    }
  };
  const { uuid: id, name } = document;
  const type = feature.listing.types[document.type] ?? feature.kind;
  return { id, name, type, feature, home, folder, document, read: () => (draft ??= parse()) };
}

/** Undefined if it cannot be read. */
export function asWritten({ id, document, read }: Entry): ListedTrial | undefined {
  const draft = read();
  return typeof draft === "string" ? undefined : { id, draft, document };
}

/** As it would be started, placed or copied. Undefined if it cannot be read. */
export function asUsed(entry: Entry): ListedTrial | undefined {
  const trial = asWritten(entry);
  if (!trial || trial.document) return trial;
  return { ...trial, draft: entry.feature.listing.asUsed?.(trial.draft) ?? trial.draft };
}

export function isInWorld({ home }: Entry): boolean {
  return home.id === WORLD;
}

export function summaryOf(entry: Entry): string {
  const trial = asWritten(entry);
  return trial ? entry.feature.listing.describe(trial) : String(entry.read());
}

export function pictureOf(entry: Entry): string | undefined {
  const draft = asWritten(entry)?.draft;
  return draft && (draft.img ?? entry.feature.listing.pictureOf?.(draft.definition));
}

export function typeName({ type }: Entry): string {
  return localize(`TRIALS.FileType.${type}`);
}
