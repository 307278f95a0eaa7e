// The GM moves a piece, or a whole mechanism, by dragging it or with the arrow keys.
import { distanceBetween, type Point } from "../../../core/geometry/points.js";
import { reportError } from "../../../text.js";
import { ARROWS, pointOf } from "../../map/picking.js";
import { type Handle, minus, movedBy } from "./layout.js";
import { type Placed, placedOf, type PlacementChange, storePlacements } from "./placements.js";

/** In pixels of the screen. A press that strays less is a click. */
const DRAG_THRESHOLD = 5;
/** Of a square, for an arrow key with Shift. */
const NUDGE = 0.1;

/** What this user has done that the scene does not yet show. */
let pending: { uuid: string; change: PlacementChange } | undefined;

export function asDragged(placed: Placed): Placed {
  if (pending?.uuid !== placed.page.uuid) return placed;
  const [{ placement }, { change }] = [placed, pending];
  return {
    ...placed,
    placement: { ...placement, ...change, shifts: { ...placement.shifts, ...change.shifts } },
  };
}

function heldBy({ target }: Event): { button: HTMLElement; placed: Placed; handle: Handle } | undefined {
  const button = (target as Element).closest<HTMLElement>(".tnt-handle, [data-grip]");
  const placed =
    button && placedOf({ uuid: button.closest<HTMLElement>("[data-trial]")?.dataset.trial ?? "" });
  if (!button || !placed) return undefined;
  const index = Number(button.dataset.index);
  const handle = "grip" in button.dataset ? "whole" : index < 0 ? "tablet" : index;
  return { button, placed: asDragged(placed), handle };
}

export function letGmArrange(layer: HTMLElement, redraw: () => void): void {
  let hasDragged = false;

  function show({ page }: Placed, change: PlacementChange | null): void {
    const next = change ? { uuid: page.uuid, change } : undefined;
    if (JSON.stringify(next) === JSON.stringify(pending)) return;
    pending = next;
    redraw();
  }

  async function store(placed: Placed): Promise<void> {
    const stored = pending;
    try {
      if (stored && placedOf(placed.page))
        await storePlacements(placed.scene, { [stored.uuid]: stored.change });
    } finally {
      if (pending === stored) show(placed, null);
    }
  }

  function onPress(press: PointerEvent): void {
    hasDragged = false;
    const held = press.button === 0 && heldBy(press);
    if (!held) return;
    const { button, placed, handle } = held;
    const [start, dragging] = [pointOf(press), new AbortController()];
    const onScreen = ({ clientX, clientY }: PointerEvent): Point => ({ x: clientX, y: clientY });
    const on = (
      type: "pointermove" | "pointerup" | "pointercancel",
      listener: (event: PointerEvent) => void,
    ): void => window.addEventListener(type, listener, { signal: dragging.signal, capture: true });
    button.setPointerCapture(press.pointerId);
    on("pointermove", (event) => {
      hasDragged ||= distanceBetween(onScreen(event), onScreen(press)) > DRAG_THRESHOLD;
      if (hasDragged) show(placed, movedBy(placed, handle, minus(pointOf(event), start), event.shiftKey));
    });
    on("pointerup", () => {
      dragging.abort();
      if (hasDragged) store(placed).catch(reportError);
    });
    on("pointercancel", () => {
      dragging.abort();
      show(placed, null);
    });
  }

  function onKey(event: KeyboardEvent): void {
    const [arrow, held] = [ARROWS[event.key], heldBy(event)];
    if (!arrow || !held) return;
    event.preventDefault();
    event.stopPropagation();
    const { placed, handle } = held;
    const stride = placed.scene.grid.size * (event.shiftKey ? NUDGE : 1);
    show(placed, movedBy(placed, handle, { x: arrow.x * stride, y: arrow.y * stride }, event.shiftKey));
    store(placed).catch(reportError);
  }

  layer.addEventListener("pointerdown", onPress);
  layer.addEventListener("keydown", onKey);
  // The click that ends a drag must not work the piece.
  layer.addEventListener("click", (event) => hasDragged && event.detail > 0 && event.stopPropagation(), {
    capture: true,
  });
}
