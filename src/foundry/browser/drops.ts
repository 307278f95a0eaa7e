// Where else a trial can be dropped: in a text, on the hotbar and on the sidebar tab. These listen before Foundry
// does, since a game system takes every Item on the hotbar for its own, and Foundry's link would only open a sheet.
import { forEveryDocument } from "../../compat.js";
import { MODULE_ID, modulePath } from "../../constants.js";
import type { Point } from "../../core/geometry/points.js";
import { localize, notify, reportError } from "../../text.js";
import { followLink } from "../authors/open-link.js";
import { draggedRow } from "../sidebar/dragging.js";
import { findDocument, type TrialDocument } from "../trial/document.js";
import { HOTBAR_SLOT } from "../ui/hotbar.js";
import { start } from "./buttons.js";
import { draggedEntries, linkTo } from "./dragging.js";
import { asUsed, type Entry, entryFor, isInWorld, listedFeatures, pictureOf, WORLD } from "./entry.js";
import { closeBrowser } from "./window.js";

const SIDEBAR_TAB = '.tnt-tab, #sidebar [data-tab="trials"]';
const TEXT = '[contenteditable="true"], textarea';
const MACRO_ICON = modulePath("dist/icons/hazard-sign.svg");

/** As if it were typed, so that the editor takes it in and can undo it. */
function insertLinks(entries: Entry[], editor: HTMLElement, { clientX, clientY }: DragEvent): void {
  const page = editor.ownerDocument;
  const caret = editor.isContentEditable ? page.caretPositionFromPoint?.(clientX, clientY) : null;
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

function around({ target }: DragEvent, selector: string): HTMLElement | null {
  return (target as Partial<Element>).closest?.<HTMLElement>(selector) ?? null;
}

/** One of this world's that is dragged from anywhere else: the sidebar, a journal, the Items or a link. */
function trialDraggedIn(event: DragEvent): Entry | undefined {
  const { uuid } = foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as {
    uuid?: string;
  };
  const document = findDocument(uuid ?? "") as TrialDocument | null;
  const feature = document && listedFeatures().find(({ authoring }) => authoring.holds(document));
  return feature ? entryFor(feature, document, { id: WORLD, name: "" }) : undefined;
}

/** What this drop does, if it is ours. */
function dropAt(event: DragEvent): (() => unknown) | undefined {
  const [editor, slot, tab] = [TEXT, HOTBAR_SLOT, SIDEBAR_TAB].map((selector) => around(event, selector));
  if (!editor && !slot && !tab) return undefined;
  const [rows, isFromSidebar] = [draggedEntries(), draggedRow() !== undefined];
  const entries = rows.length > 0 ? rows : [trialDraggedIn(event) ?? []].flat();
  const [entry] = entries;
  if (!entry) return undefined;
  // What is dragged from Foundry's own lists into a text gets Foundry's own link.
  if (editor) return rows.length > 0 || isFromSidebar ? () => insertLinks(entries, editor, event) : undefined;
  if (slot) return ui.hotbar?.locked ? undefined : () => addToHotbar(entry, Number(slot.dataset.slot));
  if (rows.length > 0) return () => start(entry, { close: closeBrowser });
  return isFromSidebar ? undefined : () => followLink(entry.id);
}

function onDragOver(event: DragEvent): void {
  if (around(event, `${SIDEBAR_TAB}, ${HOTBAR_SLOT}`)) event.preventDefault();
}

/** For a row that its feature has not taken, such as a compendium's page. Foundry makes a map note of any other page. */
function onCanvasDrop({ scene }: { scene: Scene | null }, { x, y }: Point): boolean {
  const [entry] = draggedEntries();
  const trial = entry && asUsed(entry);
  if (!entry || !trial || !scene) return true;
  const { listing } = entry.feature;
  if (listing.canPlace(trial.draft.definition))
    listing.place(trial, { scene, point: { x, y } }).catch(reportError);
  else if (isInWorld(entry)) return true;
  else notify("warn", localize("TRIALS.Browser.notForMap", { name: entry.name }));
  return false;
}

async function onDrop(event: DragEvent): Promise<void> {
  const drop = dropAt(event);
  if (!drop) return;
  event.preventDefault();
  event.stopPropagation();
  await drop();
}

export function takeDrops(): void {
  if (!game.user.isGM) return;
  Hooks.on("dropCanvasData", onCanvasDrop);
  forEveryDocument((page) => {
    page.addEventListener("dragover", onDragOver, { capture: true });
    page.addEventListener("drop", (event) => void onDrop(event).catch(reportError), { capture: true });
  });
}
