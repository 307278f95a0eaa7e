// A row is dragged as its document would be, so whatever takes that in Foundry takes the row.
import { MODULE_ID } from "../../constants.js";
import type { Entry } from "./entry.js";

let dragged: Entry[] = [];

/** The row in hand comes first, and then any that are ticked with it. Empty unless a row is being dragged. */
export function draggedEntries(): Entry[] {
  return dragged;
}

/** Only its name, for one that no link can lead to. */
export function linkTo({ id, name, document, feature }: Entry): string {
  const link = document ? `@Trial[${id}]` : feature.listing.dragOf?.(id).link;
  return link ? `${link}{${name.replaceAll(/[{}]/g, "")}}` : name;
}

function dataOf({ id, document, feature }: Entry): { type: string; uuid?: string } {
  if (document) return { type: feature.authoring.documentName, uuid: id };
  return feature.listing.dragOf?.(id).data ?? { type: `${MODULE_ID}.readyMade` };
}

export interface DragSource {
  /** What a drag of this row takes along. */
  entriesWith(id: string): Entry[];
  onFolderDrop(entries: Entry[], folder: string): void;
}

function folderAt({ target }: DragEvent): HTMLElement | null {
  return dragged.length > 0 ? ((target as Partial<Element>).closest?.("[data-takes-drops]") ?? null) : null;
}

export function bindDragging(root: HTMLElement, source: DragSource): void {
  let marked: HTMLElement | null = null;
  const mark = (folder: HTMLElement | null): void => {
    marked?.classList.remove("tnt-drop-target");
    (marked = folder)?.classList.add("tnt-drop-target");
  };
  const end = (): void => {
    dragged = [];
    mark(null);
    root.classList.remove("tnt-dragging");
  };

  root.addEventListener("dragstart", (event) => {
    const row = (event.target as Partial<Element>).closest?.<HTMLElement>("[role=row]");
    dragged = row ? source.entriesWith(row.dataset.key ?? "") : [];
    if (!row || !dragged[0]) return;
    event.dataTransfer?.setData("text/plain", JSON.stringify(dataOf(dragged[0])));
    // The row may have left the list by then, and would not tell the window.
    row.addEventListener("dragend", end, { once: true });
    root.classList.toggle(
      "tnt-from-folder",
      dragged.some(({ folder }) => folder !== ""),
    );
    // It lets the drop through to the map beneath. Any sooner, and the browser would call off the drag.
    window.setTimeout(() => root.classList.toggle("tnt-dragging", dragged.length > 0));
  });
  root.addEventListener("dragover", (event) => {
    mark(folderAt(event));
    if (marked) event.preventDefault();
  });
  root.addEventListener("dragleave", () => mark(null));
  root.addEventListener("drop", (event) => {
    const folder = folderAt(event);
    if (!folder) return;
    event.preventDefault();
    source.onFolderDrop(dragged, folder.dataset.folder ?? "");
    end();
  });
}
