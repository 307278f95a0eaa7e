// Buttons over the map for things to be picked, which Foundry shows only on their own layers, or one on top of another.
import type { Point } from "../../core/geometry/points.js";

export interface Pin<T = unknown> {
  target: T;
  point: Point;
  label: string;
  /** Font Awesome's classes. */
  icon: string;
  /** It is hidden or switched off now. */
  isOff?: boolean;
}

/** In pixels of the screen: a pin, and the gap to the next. */
const PITCH = 34;

/** How many pixels of the screen one of the scene covers. */
export function viewScale(): number {
  const [left = 0, right = 1] = [0, 1].map((x) => canvas.canvasCoordinatesFromClient({ x, y: 0 }).x);
  return 1 / (right - left);
}

function buttonFor({ label, icon, isOff = false }: Pin): HTMLButtonElement {
  const button = Object.assign(document.createElement("button"), { type: "button", className: "tnt-pin" });
  button.classList.toggle("tnt-pin-off", isOff);
  button.append(
    Object.assign(document.createElement("i"), { className: icon, ariaHidden: "true" }),
    Object.assign(document.createElement("span"), { textContent: label }),
  );
  return button;
}

/** Pins that would cover each other stand in a row. */
function layOut(buttons: Map<HTMLElement, Point>): void {
  const [corner, scale] = [canvas.canvasCoordinatesFromClient({ x: 0, y: 0 }), viewScale()];
  const placed: Point[] = [];
  for (const [button, point] of buttons) {
    const spot = { x: (point.x - corner.x) * scale, y: (point.y - corner.y) * scale };
    const inRow = placed.filter(({ y }) => Math.abs(y - spot.y) < PITCH).sort((a, b) => a.x - b.x);
    for (const { x } of inRow) if (Math.abs(x - spot.x) < PITCH) spot.x = x + PITCH;
    placed.push(spot);
    Object.assign(button.style, { left: `${spot.x}px`, top: `${spot.y}px` });
  }
}

/** They follow the view until `cover` closes. Tab goes through them in reading order, and brings each into view. */
export function showPins<T>(cover: HTMLElement, pins: Pin<T>[], onPick: (pin: Pin<T>) => void): void {
  const buttons = new Map<HTMLElement, Point>();
  for (const pin of pins.toSorted((a, b) => a.point.y - b.point.y || a.point.x - b.point.x)) {
    const button = cover.appendChild(buttonFor(pin));
    buttons.set(button, pin.point);
    button.addEventListener("click", (event) => {
      event.stopPropagation();
      onPick(pin);
    });
    button.addEventListener("focus", () => {
      const { left, top, right, bottom } = button.getBoundingClientRect();
      if (Math.min(left, top, window.innerWidth - right, window.innerHeight - bottom) < 0)
        canvas.pan(pin.point);
    });
  }
  layOut(buttons);
  const listener = Hooks.on("canvasPan", () => layOut(buttons));
  cover.addEventListener("close", () => Hooks.off("canvasPan", listener));
}
