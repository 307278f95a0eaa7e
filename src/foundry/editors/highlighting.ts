// Whatever has a UUID in `data-highlights` lights that document on the GM's map, while it is hovered or focused.
// Inside `data-pans`, the map also moves to show it after a moment.
import { forEveryDocument } from "../../compat.js";
import { followBorrowers } from "../map/borrowed-view.js";
import { bringIntoView, highlight } from "../map/highlight.js";
import { type Outline, outlinesOf, squareAround } from "../map/outlines.js";
import { findDocument } from "../trial/document.js";
import { findTrial } from "../trial/features.js";
import { lockablesAt } from "../trial/holders.js";

const DWELL_MS = 450;

/** A lock or a puzzle with no pieces of its own is where its doors are. */
export function outlinesAt(uuid: string): Outline[] {
  const [scene, document, trial] = [canvas.ready && canvas.scene, findDocument(uuid), findTrial(uuid)];
  if (!scene || !document) return [];
  const pieces = trial?.feature.pieces;
  if (trial && pieces?.placedOn(scene).includes(trial.document))
    return pieces.spotsOf(trial.document).map((spot) => squareAround(spot, scene));
  const held = lockablesAt(trial?.feature.locking?.targetsOf(trial.document) ?? []);
  return [document, ...held].flatMap((one) => outlinesOf(one, scene));
}

let source: HTMLElement | null = null;
let dwell: number | undefined;
/** An element that is redrawn or closed raises no event. */
const removals = new MutationObserver(() => source?.isConnected || highlightFor(null));

/** For a list whose current row is not the focused element. Null puts the light out. */
export function highlightFor(element: HTMLElement | null): void {
  if (element === source) return;
  source = element;
  window.clearTimeout(dwell);
  removals.disconnect();
  const outlines = element ? outlinesAt(element.dataset.highlights ?? "") : [];
  highlight(outlines);
  if (!element || outlines.length === 0) return;
  removals.observe(element.ownerDocument.body, { childList: true, subtree: true });
  const asker = element.closest("[data-pans]")?.closest(".application");
  if (asker) dwell = window.setTimeout(() => bringIntoView(outlines, asker), DWELL_MS);
}

function around(target: EventTarget | null): HTMLElement | null {
  return (target as Partial<Element> | null)?.closest?.<HTMLElement>("[data-highlights]") ?? null;
}

export function followHighlights(): void {
  if (!game.user.isGM) return;
  const enter = ({ target }: Event): void => {
    const element = around(target);
    if (element) highlightFor(element);
  };
  const leave = ({ target, relatedTarget }: FocusEvent | PointerEvent): void => {
    if (source && around(target) === source && around(relatedTarget) !== source) highlightFor(null);
  };
  forEveryDocument((page) => {
    for (const type of ["pointerover", "focusin"] as const) page.addEventListener(type, enter);
    for (const type of ["pointerout", "focusout"] as const) page.addEventListener(type, leave);
  });
  followBorrowers();
  Hooks.on("canvasReady", () => highlightFor(null));
}
