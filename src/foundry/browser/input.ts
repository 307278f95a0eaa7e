// The list's clicks and keys, as in a file manager.
import { reportError } from "../../text.js";
import { askToDelete } from "./bulk.js";
import { edit } from "./buttons.js";
import type { BrowserView } from "./view.js";

function rowOf({ target }: Event): HTMLElement | null {
  return (target as Element).closest<HTMLElement>("[role=row]");
}

export async function focusCurrent(view: BrowserView): Promise<void> {
  await view.showCurrent();
  view.focusRow();
}

function onClick(view: BrowserView, event: MouseEvent): void {
  const id = rowOf(event)?.dataset.key;
  if (!id) return;
  const { selection } = view;
  const isBox = (event.target as Element).matches("[type=checkbox]");
  if (event.shiftKey) selection.extendTo(id);
  else if (isBox || event.ctrlKey || event.metaKey) selection.toggle(id);
  else selection.moveTo(id);
  if (isBox) (event.target as HTMLInputElement).checked = selection.ticked.has(id);
  (isBox ? focusCurrent(view) : view.draw()).catch(reportError);
}

function rowAfter(key: string, { selection: { index }, viewport }: BrowserView): number | undefined {
  const page = Math.max(1, Math.floor(viewport.height / viewport.rowHeight) - 1);
  const steps = { ArrowUp: -1, ArrowDown: 1, PageUp: -page, PageDown: page, Home: -Infinity, End: Infinity };
  return key in steps ? index + steps[key as keyof typeof steps] : undefined;
}

/** Undefined for a key that means nothing here. */
function commandFor(view: BrowserView, event: KeyboardEvent): (() => unknown) | undefined {
  const { selection } = view;
  const { key, shiftKey, repeat } = event;
  const [index, entry] = [rowAfter(key, view), view.find(selection.current)];
  const id = index === undefined ? undefined : selection.idAt(index);
  if (id) return () => (shiftKey ? selection.extendTo(id) : selection.moveTo(id));
  if (key.toLowerCase() === "a" && (event.ctrlKey || event.metaKey)) return () => selection.tickAll(true);
  if (key === "Escape" && selection.ticked.size > 0) return () => selection.tickAll(false);
  if (key === "Delete" || key === "Backspace") return () => repeat || askToDelete(view.chosen);
  // On a row's button these two press it.
  if (!entry || event.target !== rowOf(event)) return undefined;
  if (key === " ") return () => selection.toggle(entry.id);
  return key === "Enter" ? () => repeat || edit(entry) : undefined;
}

async function onKey(view: BrowserView, event: KeyboardEvent): Promise<void> {
  const command = commandFor(view, event);
  if (!command) return;
  event.stopPropagation();
  event.preventDefault();
  await command();
  if (event.key !== "Enter") await focusCurrent(view);
}

/** Foundry would move or delete the selected tokens, pause the game, or take Tab for its own. */
export function keepKeys(window: HTMLElement): void {
  window.addEventListener("keydown", (event) => {
    if (/^(Tab| |Delete|Backspace|Arrow\w+)$/.test(event.key)) event.stopPropagation();
  });
}

export function bindList(list: HTMLElement, view: BrowserView): void {
  // Before a button's own action, which stops the click.
  list.addEventListener("click", (event) => onClick(view, event), { capture: true });
  list.addEventListener("dblclick", (event) => {
    const entry = !(event.target as Element).closest("button, input") && view.find(rowOf(event)?.dataset.key);
    if (entry) edit(entry).catch(reportError);
  });
  list.addEventListener("keydown", (event) => void onKey(view, event).catch(reportError));
  list.addEventListener("scroll", () => {
    view.viewport.top = list.scrollTop;
    view.drawRows().catch(reportError);
  });
}
