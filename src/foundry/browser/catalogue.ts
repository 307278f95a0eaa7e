// All that the browser lists. This world's trials are there at once, and the rest and the search follow.
import { type Searchable, searchableWith, TrialSearch } from "../../core/search.js";
import { localize, reportError } from "../../text.js";
import type { TrialDocument } from "../trial/document.js";
import { folderOf } from "../trial/folders.js";
import { onChangesTo, refreshViews } from "../ui/refresh.js";
import { eachInSlices } from "../ui/slices.js";
import { compendiumEntries, forgetPack, readyMadeHome } from "./compendia.js";
import { asWritten, type Entry, entryFor, listedFeatures, summaryOf, typeName, WORLD } from "./entry.js";

/** So many are read too quickly to say that it is loading. */
const FEW = 10;

function searchableOf(entry: Entry): Searchable {
  const draft = asWritten(entry)?.draft;
  const own = (draft && entry.feature.listing.wordsOf?.(draft)) ?? {};
  const traits = own.traits ?? `${typeName(entry)} ${summaryOf(entry)}`;
  return searchableWith(draft ?? entry, { ...own, traits });
}

export class Catalogue {
  /** This world's by name, then those of her compendia, and then ours. */
  entries: Entry[] = [];
  /** Whether more are on their way, or not all can be searched yet. */
  isLoading = true;
  readonly search = new TrialSearch(searchableOf);
  /** By document, or by what a file holds, until that changes. */
  readonly #known = new WeakMap<object, Entry>();
  readonly #collator = new Intl.Collator(game.i18n.lang, { numeric: true });
  #inWorld: Entry[] = [];
  #elsewhere: Entry[] = [];
  #round = 0;

  constructor() {
    onChangesTo(["Item", "JournalEntry", "JournalEntryPage"], (document) => {
      const { pack } = document as TrialDocument;
      if (pack) forgetPack(pack);
      this.#known.delete(document);
    });
    // A compendium that is made or deleted has no hook of its own.
    Hooks.on("renderCompendiumDirectory", refreshViews);
  }

  /** This world's are listed when it returns. It calls `onMore` as the rest come. */
  update(onMore: () => void): void {
    const home = { id: WORLD, name: localize("TRIALS.Browser.world") };
    this.#inWorld = listedFeatures()
      .flatMap((feature) =>
        feature.listing
          .prepared()
          .map((document) =>
            this.#once(document, () => entryFor(feature, document, home, folderOf(document))),
          ),
      )
      .sort((a, b) => this.#collator.compare(a.name, b.name));
    this.entries = [...this.#inWorld, ...this.#elsewhere];
    this.#complete(++this.#round, onMore).catch(reportError);
  }

  async #complete(round: number, onMore: () => void): Promise<void> {
    // The window is drawn first.
    await new Promise((resolve) => window.requestAnimationFrame(() => window.setTimeout(resolve)));
    const elsewhere = (await Promise.all([compendiumEntries(), this.#readyMade()])).flat();
    if (round !== this.#round) return;
    this.#elsewhere = elsewhere;
    this.entries = [...this.#inWorld, ...elsewhere];
    const unread = this.entries.filter((entry) => !this.search.has(entry));
    this.isLoading ||= unread.length > FEW;
    if (this.isLoading) onMore();
    await eachInSlices(unread, (entry) => round === this.#round && this.search.put(entry));
    const listed = new Set(this.entries.map(({ id }) => id));
    const gone = this.search.ids.filter((id) => !listed.has(id));
    await eachInSlices(gone, (id) => round === this.#round && this.search.remove(id));
    if (round !== this.#round) return;
    this.isLoading = false;
    onMore();
  }

  async #readyMade(): Promise<Entry[]> {
    const home = readyMadeHome();
    const lists = listedFeatures().map(async (feature) => {
      const drafts = (await feature.listing.readyMade?.().catch(reportError)) ?? [];
      return drafts.map((draft) => {
        const { id, name, type } = draft;
        return this.#once(draft, () => ({ id, name, type, feature, home, folder: "", read: () => draft }));
      });
    });
    return (await Promise.all(lists)).flat();
  }

  #once(source: object, make: () => Entry): Entry {
    const entry = this.#known.get(source) ?? make();
    this.#known.set(source, entry);
    return entry;
  }
}
