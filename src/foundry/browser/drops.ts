// Where else a trial can be dropped: in a text, on the hotbar and on the sidebar tab. These listen before Foundry
// does, since a game system takes every Item on the hotbar for its own, and Foundry's link would only open a sheet.
import { forEveryDocument } from "../../compat.js";
import { MODULE_ID, modulePath } from "../../constants.js";
import { reportError } from "../../text.js";
import { draggedRow } from "../sidebar/dragging.js";
import { findTrial } from "../trial/features.js";
import { start } from "./buttons.js";
import { draggedEntries, linkTo } from "./dragging.js";
import { type Entry, entryFor, listedFeatures, pictureOf, WORLD } from "./entry.js";
import { closeBrowser } from "./window.js";

export const HOTBAR_SLOT = "#hotbar [data-slot]";
const SIDEBAR_TAB = '.tnt-tab, #sidebar [data-tab="trials"]';
const TEXT = '[contenteditable="true"], textarea';
const MACRO_ICON = modulePath("dist/icons/hazard-sign.svg");

/** As if it were typed, so that the editor takes it in and can undo it. */
function insertLinks(entries: Entry[], editor: HTMLElement, { clientX, clientY }: DragEvent): void {
  const page = editor.ownerDocument;
  const caret = editor.isContentEditable ? page.caretPositionFromPoint(clientX, clientY) : null;
  editor.focus();
  if (caret && editor.contains(caret.offsetNode))
    page.getSelection()?.collapse(caret.offsetNode, caret.offset);
  page.execCommand("insertText", false, entries.map(linkTo).join(" "));
}

async function addToHotbar(entry: Entry, slot: number): Promise<void> {
  const command = `game.modules.get("${MODULE_ID}").api.openTrial(${JSON.stringify(entry.id)});`;
  const data = { name: entry.name, type: "script", img: pictureOf(entry) || MACRO_ICON, command } as const;
  const macro =
    game.macros.find((one) => one.command === command && one.isOwner) ??
    (await Macro.implementation.create(data));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

/** The row of the sidebar or the history that is being dragged, if any is. */
function sidebarEntries(): Entry[] {
  const trial = findTrial(draggedRow() ?? "");
  const feature = listedFeatures().find((one) => one === trial?.feature);
  return trial && feature ? [entryFor(feature, trial.document, { id: WORLD, name: "" })] : [];
}

/** What a drop here would do. */
function dropAt(event: DragEvent): (() => unknown) | undefined {
  const fromSidebar = sidebarEntries();
  const entries = [...draggedEntries(), ...fromSidebar];
  const [entry] = entries;
  if (!entry) return undefined;
  const around = (selector: string): HTMLElement | null | undefined =>
    (event.target as Partial<Element>).closest?.<HTMLElement>(selector);
  const [editor, slot] = [around(TEXT), around(HOTBAR_SLOT)];
  if (editor) return () => insertLinks(entries, editor, event);
  if (slot && !ui.hotbar?.locked) return () => addToHotbar(entry, Number(slot.dataset.slot));
  return fromSidebar.length === 0 && around(SIDEBAR_TAB)
    ? () => start(entry, { close: closeBrowser })
    : undefined;
}

function onDragOver(event: DragEvent): void {
  if (dropAt(event)) event.preventDefault();
}

async function onDrop(event: DragEvent): Promise<void> {
  const drop = dropAt(event);
  if (!drop) return;
  event.preventDefault();
  event.stopPropagation();
  await drop();
}

export function takeDrops(): void {
  forEveryDocument((page) => {
    page.addEventListener("dragover", onDragOver, { capture: true });
    page.addEventListener("drop", (event) => void onDrop(event).catch(reportError), { capture: true });
  });
}
