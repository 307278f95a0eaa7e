// A trial's row is dragged as its document is, so whatever takes that takes the row: a link, a journal, the map.
import { forEveryDocument } from "../../compat.js";
import { documentNameOf } from "../outcomes/links.js";
import { originalOf } from "../trial/copies.js";
import { findDocument } from "../trial/document.js";
import { isPageInPlay } from "../trial/journals.js";

const HANDLES = "[data-trial] > header, .tnt-brief > summary";

let dragged: string | undefined;

/** The UUID that the row in hand stands for. */
export function draggedRow(): string | undefined {
  return dragged;
}

export function makeRowsDraggable(root: HTMLElement): void {
  if (!game.user.isGM) return;
  for (const handle of root.querySelectorAll<HTMLElement>(HANDLES)) {
    handle.draggable = true;
    handle.classList.add("tnt-handle");
  }
}

/** A played copy stands for its original, which can be started again, and through which links find the copy. */
function uuidFor(uuid: string): string {
  const document = findDocument(uuid);
  const original = document && isPageInPlay(document) && findDocument(originalOf(document) ?? "");
  return original instanceof JournalEntryPage ? original.uuid : uuid;
}

function onDragStart(event: DragEvent): void {
  const handle = event.target as Partial<HTMLElement>;
  const trial = handle.matches?.(".tnt-handle") && handle.parentElement?.dataset.trial;
  dragged = trial ? uuidFor(trial) : undefined;
  if (!dragged) return;
  // The sidebar would put its own data in its place.
  event.stopPropagation();
  event.dataTransfer?.setData("text/plain", JSON.stringify({ type: documentNameOf(dragged), uuid: dragged }));
  // On the row itself, which a redraw may have taken off the page by then.
  handle.addEventListener?.("dragend", () => (dragged = undefined), { once: true });
}

export function registerRowDragging(): void {
  forEveryDocument((page) => page.addEventListener("dragstart", onDragStart, { capture: true }));
}
