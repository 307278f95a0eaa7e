// The trials in compendia: the GM's own, and our ready-made challenges and boards.
import { MODULE_ID } from "../../constants.js";
import { localize, reportError } from "../../text.js";
import type { TrialDocument } from "../trial/document.js";
import { mayHoldPages } from "../trial/packs.js";
import { type Entry, entryFor, type Home, listedFeatures, READY_MADE } from "./entry.js";

/** Our Item packs repeat the library, which every system can read. */
const OUR_PACKS = [`${MODULE_ID}.challenges`, `${MODULE_ID}.routes`];

interface Pack {
  collection: string;
  documentName: string;
  title: string;
  visible: boolean;
  locked: boolean;
  index: { contents: { _id: string; type?: string }[] };
  getDocuments(query?: { _id__in: string[] }): Promise<unknown[]>;
}

/** By collection, until something in it changes. */
const fetched = new Map<string, Promise<Entry[]>>();

export function readyMadeHome(): Home {
  return { id: READY_MADE, name: localize("TRIALS.Browser.readyMade") };
}

function isListed(pack: Pack): boolean {
  if (pack.collection.startsWith(`${MODULE_ID}.`)) return OUR_PACKS.includes(pack.collection);
  const { visible, documentName } = pack;
  return visible && (documentName === "Item" || (documentName === "JournalEntry" && mayHoldPages(pack)));
}

/** Every client already has the index, which gives each Item's type. So only ours are fetched. */
async function documentsIn(pack: Pack): Promise<unknown[]> {
  if (pack.documentName === "JournalEntry")
    return ((await pack.getDocuments()) as JournalEntry[]).flatMap(({ pages }) => pages.contents);
  const types = listedFeatures().flatMap(({ listing }) => Object.keys(listing.types));
  const ids = pack.index.contents.filter(({ type = "" }) => types.includes(type)).map(({ _id }) => _id);
  return ids.length > 0 ? pack.getDocuments({ _id__in: ids }) : [];
}

async function entriesIn(pack: Pack): Promise<Entry[]> {
  const home = OUR_PACKS.includes(pack.collection)
    ? readyMadeHome()
    : { id: pack.collection, name: pack.title };
  const { compare } = new Intl.Collator(game.i18n.lang, { numeric: true });
  // A hazard's page has the type of its Item, but is one in play.
  const documentName = pack.documentName === "Item" ? "Item" : "JournalEntryPage";
  const features = listedFeatures().filter(({ authoring }) => authoring.documentName === documentName);
  const documents = (await documentsIn(pack)) as TrialDocument[];
  return documents
    .flatMap((document) => {
      const feature = features.find(({ listing }) => document.type in listing.types);
      return feature ? entryFor(feature, document, home) : [];
    })
    .sort((a, b) => compare(a.name, b.name));
}

export function forgetPack(collection: string): void {
  fetched.delete(collection);
}

/** Hers, and then ours. One that fails is reported once, and the rest are listed. */
export async function compendiumEntries(): Promise<Entry[]> {
  const packs = (game.packs.contents as unknown as Pack[]).filter(isListed);
  const isOurs = ({ collection }: Pack): number => Number(OUR_PACKS.includes(collection));
  const lists = packs
    .sort((a, b) => isOurs(a) - isOurs(b))
    .map((pack) => {
      const entries =
        fetched.get(pack.collection) ?? entriesIn(pack).catch((error) => (reportError(error), []));
      fetched.set(pack.collection, entries);
      return entries;
    });
  return (await Promise.all(lists)).flat();
}
