// A button acts once, however it is pressed: by a double click, with Enter held, or again while it is still at work.
import { forEveryDocument } from "../../compat.js";

const BUTTON = "button, [role=button]";

/** A button's own data, and the trial, list or hazard that it lies in. */
export function dataOf(button: HTMLElement): DOMStringMap {
  const around = (name: string): string | undefined =>
    button.closest<HTMLElement>(`[data-${name}]`)?.dataset[name];
  return { ...button.dataset, trial: around("trial"), list: around("list"), blueprint: around("blueprint") };
}

/** The same for a button that has been drawn again, and for one that is both on a card and in the sidebar. */
function keyOf(button: HTMLElement): string {
  const data = dataOf(button);
  return JSON.stringify([
    { ...data, tooltipText: undefined },
    data.trial ?? button.closest(".application")?.id,
  ]);
}

function isRepeatable(button: HTMLElement): boolean {
  return "repeatable" in button.dataset;
}

const busy = new Set<string>();

/** Marks a button as busy, through any redraw, until the function that this gives is called. */
function markBusy(button: HTMLElement, key: string): () => void {
  const page = button.ownerDocument;
  const selector = `.tnt [data-action="${button.dataset.action}"]:not([aria-busy])`;
  const marked = new Set<HTMLElement>();
  function mark(one: HTMLElement): void {
    marked.add(Object.assign(one, { ariaBusy: "true", ariaDisabled: "true" }));
  }
  function markAlike(): void {
    for (const one of page.querySelectorAll<HTMLElement>(selector)) if (keyOf(one) === key) mark(one);
  }
  mark(button);
  markAlike();
  const redraws = new MutationObserver(markAlike);
  redraws.observe(page.body, { subtree: true, childList: true, attributeFilter: ["aria-busy"] });
  return () => {
    redraws.disconnect();
    for (const one of marked) Object.assign(one, { ariaBusy: null, ariaDisabled: null });
  };
}

/** Does a button's work, unless an earlier press is still doing it. */
export async function whileBusy(button: HTMLElement, work: () => unknown): Promise<void> {
  const key = keyOf(button);
  if (busy.has(key)) return;
  const result = work();
  if (!(result instanceof Promise) || isRepeatable(button)) return void (await result);
  busy.add(key);
  const unmark = markBusy(button, key);
  await result.finally(() => {
    busy.delete(key);
    unmark();
  });
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** The rich text editor's buttons are Foundry's. */
function ourControl({ target }: Event, selector: string): HTMLElement | null {
  const control = (target as Partial<Element>).closest?.<HTMLElement>(selector);
  return control?.matches(".tnt :not(prose-mirror *)") ? control : null;
}

/** It listens on the whole page, since by the second press a redraw or a new dialog may have put another button there. */
export function ignoreDoubleClicks(): void {
  let lastAction: string | undefined;

  function onClick(event: MouseEvent): void {
    const button = ourControl(event, BUTTON);
    if (event.detail < 2) lastAction = button?.dataset.action;
    else if (button && !(isRepeatable(button) && button.dataset.action === lastAction)) swallow(event);
  }

  function onKey(event: KeyboardEvent): void {
    if (!event.repeat) return;
    // Enter in a field presses its form's button.
    const control = ourControl(event, event.key === "Enter" ? `${BUTTON}, input` : BUTTON);
    if (["Enter", " "].includes(event.key) && control && !isRepeatable(control)) swallow(event);
  }

  /** The second press would bring its window in front of the dialog that the first one opened. */
  function onPress(event: PointerEvent): void {
    if (ourControl(event, BUTTON)?.ariaBusy) event.stopPropagation();
  }

  forEveryDocument((page) => {
    page.addEventListener("pointerdown", onPress, { capture: true });
    page.addEventListener("click", onClick, { capture: true });
    page.addEventListener("keydown", onKey, { capture: true });
  });
}
