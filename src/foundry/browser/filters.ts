// Which entries are shown, and the controls that choose them.
import { plainWords } from "../../core/words.js";
import { type Choice, localize } from "../../text.js";
import type { Listing } from "../trial/listing.js";
import type { Catalogue } from "./catalogue.js";
import { asWritten, type Entry, listedFeatures } from "./entry.js";

export interface Filters {
  search: string;
  /** A feature's, or blank for all. */
  kind: string;
  /** A home's id, or blank for all. */
  home: string;
  /** Blank for all. */
  folder: string;
  /** By label. They belong to the kind. */
  facets: Record<string, string | undefined>;
}

export const UNFILTERED: Filters = { search: "", kind: "", home: "", folder: "", facets: {} };

export function listingFor({ kind }: Filters): Listing | undefined {
  return listedFeatures().find((feature) => feature.kind === kind)?.listing;
}

/** The best match first. One that the search has yet to read is found by its name. */
function found({ entries, search }: Catalogue, typed: string): Entry[] {
  const ids = search.find(typed);
  if (!ids) return entries;
  const start = plainWords(typed).trimEnd();
  const byName = entries.filter((entry) => !search.has(entry) && plainWords(entry.name).includes(start));
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  return [...new Set([...byName, ...ids.flatMap((id) => byId.get(id) ?? [])])];
}

/** Wherever they are kept. */
export function matches(catalogue: Catalogue, filters: Filters): Entry[] {
  const facets = (listingFor(filters)?.facets?.() ?? []).filter(({ label }) => filters.facets[label]);
  const hasFacets = (entry: Entry): boolean => {
    // To read thousands at once would hold up the page. The rest are shown as they are read.
    const draft = (!catalogue.isLoading || catalogue.search.has(entry)) && asWritten(entry)?.draft;
    return !!draft && facets.every(({ label, has }) => has(draft.definition, filters.facets[label] ?? ""));
  };
  return found(catalogue, filters.search).filter(
    (entry) =>
      (!filters.kind || entry.feature.kind === filters.kind) && (facets.length === 0 || hasFacets(entry)),
  );
}

export function isIn(entry: Entry, { home, folder }: Pick<Filters, "home" | "folder">): boolean {
  return (!home || entry.home.id === home) && (!folder || entry.folder === folder);
}

interface Select {
  /** Blank for the listing's option. */
  facet: string;
  label: string;
  choices: (Choice & { isChosen: boolean })[];
}

interface FiltersContext {
  kinds: { kind: string; label: string; glyph?: string; isChosen: boolean }[];
  selects: Select[];
}

function selectOf(facet: string, label: string, choices: Choice[], value = ""): Select {
  return { facet, label, choices: choices.map((one) => ({ ...one, isChosen: one.value === value })) };
}

/** The context of templates/browser/filters.hbs. A kind that has no button of its own has one once she has any. */
export function filtersContext({ entries }: Catalogue, filters: Filters): FiltersContext {
  const listing = listingFor(filters);
  const any = { value: "", label: localize("TRIALS.Library.any") };
  const option = listing?.option?.();
  const kinds = listedFeatures()
    .filter(
      ({ kind, listing }) =>
        kind === filters.kind ||
        listing.makers().length > 0 ||
        entries.some(({ feature }) => feature.kind === kind),
    )
    .map(({ kind, listing: { label, glyph } }) => ({ kind, label, glyph }));
  return {
    kinds: [{ kind: "", label: "TRIALS.Files.all" }, ...kinds].map((one) => ({
      ...one,
      isChosen: one.kind === filters.kind,
    })),
    selects: [
      ...(listing?.facets?.() ?? []).map(({ label, choices }) =>
        selectOf(label, label, [any, ...choices], filters.facets[label]),
      ),
      ...(option ? [selectOf("", option.label, option.choices, option.value)] : []),
    ],
  };
}
