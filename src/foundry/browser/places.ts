// The column of homes and folders, and the ways to make a new trial.
import { localize } from "../../text.js";
import type { ButtonFace, ListingButton } from "../trial/listing.js";
import { readyMadeHome } from "./compendia.js";
import { type Entry, listedFeatures, READY_MADE, WORLD } from "./entry.js";
import { type Filters, isIn, listingFor } from "./filters.js";
import { folderNames } from "./folders.js";

interface Place extends Pick<Filters, "home" | "folder"> {
  name: string;
  glyph: string;
  count: number;
  isChosen: boolean;
  takesDrops: boolean;
}

/** With no kind chosen, the plainest of each. */
export function makersFor(filters: Filters): ListingButton[] {
  return (
    listingFor(filters)?.makers() ?? listedFeatures().flatMap(({ listing }) => listing.makers().slice(0, 1))
  );
}

/** The context of templates/browser/places.hbs. Each place counts what matches in it. */
export function placesContext(
  all: Entry[],
  matching: Entry[],
  filters: Filters,
): { places: Place[]; makers: ButtonFace[] } {
  const place = (name: string, glyph: string, home: string, folder = ""): Place => ({
    ...{ name, glyph, home, folder },
    count: matching.filter((entry) => isIn(entry, { home, folder })).length,
    isChosen: home === filters.home && folder === filters.folder,
    takesDrops: home === WORLD,
  });
  const packs = new Map(all.map(({ home }) => [home.id, home.name]));
  for (const id of [WORLD, READY_MADE]) packs.delete(id);
  return {
    places: [
      place(localize("TRIALS.Browser.everything"), "fa-layer-group", ""),
      place(readyMadeHome().name, "fa-dungeon", READY_MADE),
      ...[...packs].map(([id, name]) => place(name, "fa-book-atlas", id)),
      place(localize("TRIALS.Browser.world"), "fa-globe", WORLD),
      ...folderNames(all).map((name) => place(name, "fa-folder", WORLD, name)),
    ],
    makers: makersFor(filters).map(({ label, glyph }) => ({ label, glyph })),
  };
}
