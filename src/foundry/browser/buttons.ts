// What can be done with one entry.
import { localize } from "../../text.js";
import { pickPoint } from "../map/picking.js";
import type { TrialDocument } from "../trial/document.js";
import type { ListingButton } from "../trial/listing.js";
import { asUsed, asWritten, type Entry, READY_MADE } from "./entry.js";

export interface Host {
  element: HTMLElement;
  close(): unknown;
}

/** The browser closes, since it would hide what has begun. */
export async function start(entry: Entry, host: Pick<Host, "close">): Promise<void> {
  const trial = asUsed(entry);
  if (trial && (await entry.feature.listing.start(trial))) await host.close();
}

async function place(entry: Entry, { element }: Host): Promise<void> {
  const where = await pickPoint(localize("TRIALS.Browser.where", { name: entry.name }), element);
  const trial = where && asUsed(entry);
  if (trial) await entry.feature.listing.place(trial, where);
}

export function canEdit(entry: Entry): boolean {
  return entry.home.id !== READY_MADE && asWritten(entry) !== undefined;
}

/** Foundry lets go of a compendium's documents after a while, so it is looked up afresh. */
export async function edit(entry: Entry): Promise<void> {
  const document = canEdit(entry) && ((await fromUuid(entry.id)) as TrialDocument | null);
  if (document) await entry.feature.listing.edit(document);
}

export function rowButtons(entry: Entry, host: Host): ListingButton[] {
  const { listing } = entry.feature;
  const definition = asWritten(entry)?.draft.definition;
  if (definition === undefined) return [];
  return [
    listing.canPlace(definition) && {
      label: "TRIALS.Piece.place",
      glyph: "fa-map-location-dot",
      run: () => place(entry, host),
    },
    canEdit(entry) && { label: "TRIALS.Action.edit", glyph: "fa-pen", run: () => edit(entry) },
    {
      label: listing.startLabel ?? "TRIALS.Challenge.start",
      glyph: "fa-play",
      run: () => start(entry, host),
    },
  ].filter((button) => button !== false);
}

/** The preview has more than the row. */
export function allButtons(entry: Entry, host: Host): ListingButton[] {
  const trial = asUsed(entry);
  return [...rowButtons(entry, host), ...((trial && entry.feature.listing.buttonsFor?.(trial)) ?? [])];
}
