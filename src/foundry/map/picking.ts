// The user points at the scene that they are viewing.
import { distanceBetween, type Point } from "../../core/geometry/points.js";
import { localize, notify } from "../../text.js";
import { type Pin, showPins, viewScale } from "./pins.js";

const ZOOM_STEP = 1.1;
const RIGHT_BUTTON = 2;
export const ARROWS: Record<string, Point | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export function pointOf({ clientX, clientY }: MouseEvent): Point {
  const { x, y } = canvas.canvasCoordinatesFromClient({ x: clientX, y: clientY });
  return { x, y };
}

/** The cover keeps these from Foundry, and what is to be picked may be out of view. */
function panAndZoom(cover: HTMLElement): void {
  cover.addEventListener("contextmenu", (event) => event.preventDefault());
  cover.addEventListener("wheel", (event) => {
    event.stopPropagation();
    if (event.deltaY !== 0) canvas.pan({ scale: viewScale() * ZOOM_STEP ** -Math.sign(event.deltaY) });
  });
  cover.addEventListener("pointermove", ({ buttons, movementX, movementY }) => {
    if (buttons !== RIGHT_BUTTON || !canvas.stage) return;
    const { x, y } = canvas.stage.pivot;
    canvas.pan({ x: x - movementX / viewScale(), y: y - movementY / viewScale() });
  });
}

type Listen<T> = (cover: HTMLElement, finish: (picked: T) => void) => void;

/** A modal dialog over the whole page takes the clicks, so that Foundry does not open the door that is picked. */
function underCover<T>(
  hint: string,
  window: HTMLElement | undefined,
  listen: Listen<T>,
): Promise<T | undefined> {
  const cover = document.createElement("dialog");
  cover.className = "tnt-picker";
  cover.append(Object.assign(document.createElement("p"), { textContent: hint }));
  document.body.append(cover);
  cover.showModal();
  window?.style.setProperty("visibility", "hidden");

  return new Promise((resolve) => {
    const finish = (picked?: T): void => {
      window?.style.removeProperty("visibility");
      cover.close();
      cover.remove();
      resolve(picked);
    };
    cover.addEventListener("close", () => finish());
    // Foundry would close every window on Escape.
    cover.addEventListener("keydown", (event) => event.stopPropagation());
    panAndZoom(cover);
    listen(cover, finish);
  });
}

export interface Picked<T> {
  scene: Scene;
  point: Point;
  /** Given if it was a pin that was pressed. */
  target?: T;
}

/** `window` steps aside meanwhile. */
export async function pickPoint<T>(
  hint: string,
  window?: HTMLElement,
  pinsOn?: (scene: Scene) => Pin<T>[],
): Promise<Picked<T> | undefined> {
  const scene = canvas.ready ? canvas.scene : null;
  if (!scene) return void notify("warn", localize("TRIALS.Target.noScene"));
  const pins = pinsOn?.(scene);
  if (pins?.length === 0) return void notify("warn", localize("TRIALS.Target.nothingToPick"));
  return underCover(localize("TRIALS.Target.picking", { hint }), window, (cover, finish) => {
    cover.addEventListener("click", (event) => finish({ scene, point: pointOf(event) }));
    if (pins) showPins(cover, pins, ({ point, target }) => finish({ scene, point, target }));
  });
}

export interface LinePicking {
  hint: string;
  window?: HTMLElement;
  /** Where the pointer is until it moves, and how far an arrow key moves it. */
  start: Point;
  stride: number;
  snap(point: Point): Point;
  /** Why these points will not do, so far or as the whole line. */
  faultIn(points: Point[], isWhole: boolean): string | undefined;
  /** Draws them with the pointer at the end, and gives a word on how it stands. */
  show(points: Point[]): string;
}

/** Undefined if the user cancels. */
export function pickLine(picking: LinePicking): Promise<Point[] | undefined> {
  const hint = `${picking.hint} ${localize("TRIALS.Target.pickingMany")}`;
  return underCover(hint, picking.window, (cover, finish) => {
    const status = cover.appendChild(Object.assign(document.createElement("p"), { role: "status" }));
    const points: Point[] = [];
    let pointer = picking.snap(picking.start);
    // It stays in view until the points change, or the pointer's next twitch would wipe it.
    let fault: string | undefined;
    const show = (): void => {
      const progress = picking.show([...points, pointer]);
      status.textContent = fault ?? progress;
      status.classList.toggle("tnt-refused", fault !== undefined);
    };
    const moveTo = (point: Point, isFree: boolean): void =>
      void (pointer = isFree ? point : picking.snap(point));
    const add = (): void => {
      const last = points.at(-1);
      if (last && distanceBetween(last, pointer) < 1) return;
      fault = picking.faultIn([...points, pointer], false);
      if (!fault) points.push(pointer);
    };
    const end = (): void => {
      fault = picking.faultIn(points, true);
      if (!fault) finish(points);
    };
    const undo = (): void => {
      points.pop();
      fault = undefined;
    };
    const keys: Record<string, (() => void) | undefined> = { " ": add, Enter: end, Backspace: undo };

    cover.addEventListener("pointermove", (event) => {
      moveTo(pointOf(event), event.shiftKey);
      show();
    });
    cover.addEventListener("click", (event) => {
      moveTo(pointOf(event), event.shiftKey);
      // A double click on a point that was refused must not end the line short of it.
      if (event.detail < 2) add();
      else if (!fault) end();
      show();
    });
    cover.addEventListener("keydown", (event) => {
      const [arrow, act] = [ARROWS[event.key], keys[event.key]];
      if (!arrow && !act) return;
      event.preventDefault();
      const stride = event.shiftKey ? picking.stride / 5 : picking.stride;
      if (arrow) moveTo({ x: pointer.x + arrow.x * stride, y: pointer.y + arrow.y * stride }, event.shiftKey);
      if (!event.repeat) act?.();
      show();
    });
    show();
  });
}
