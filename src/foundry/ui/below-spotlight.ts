// How the spotlight's band shares the screen with windows.
const GAP = 8;

interface Movable {
  readonly rendered: boolean;
  readonly element: HTMLElement;
  readonly position: { top: number };
  setPosition(position: { top: number }): unknown;
}

/** `usual` is where a window was before it made way, and `top` where it was put. */
const below = new Map<Movable, { usual: number; top: number } | null>();
let band: HTMLElement | undefined;
let onOpening: (() => void) | undefined;

function makeWay(app: Movable): void {
  if (!app.rendered) return void below.delete(app);
  const [box, own] = [band?.getBoundingClientRect(), app.element.getBoundingClientRect()];
  const moved = below.get(app);
  // Where its user has since dragged it is its usual place now.
  const usual = moved?.top === app.position.top ? moved.usual : app.position.top;
  const isInTheWay =
    box && box.height > 0 && box.left < own.right && own.left < box.right && usual < box.bottom;
  if (!isInTheWay && !moved) return;
  const top = isInTheWay ? Math.ceil(box.bottom) + GAP : usual;
  app.element.classList.toggle("tnt-below-spotlight", isInTheWay === true);
  app.element.style.setProperty("--tnt-taken", `${top + GAP}px`);
  app.setPosition({ top });
  below.set(app, isInTheWay ? { usual, top: app.position.top } : null);
}

/** For a window that is played in, such as a puzzle's, so that neither hides the other's buttons. */
export function keepBelowSpotlight(app: Movable): void {
  if (!below.has(app)) below.set(app, null);
  makeWay(app);
  onOpening?.();
}

/** Tells the spotlight whenever such a window is opened. */
export function onPlayWindow(listener: () => void): void {
  onOpening = listener;
}

/** Over the windows that are open now, so that a sheet cannot bury a save. One that opens later is over it again. */
export function raise(): void {
  if (!band) return;
  const windows = document.querySelectorAll<HTMLElement>("body > :is(.application, .window-app):not(dialog)");
  const highest = Math.max(0, ...[...windows].map(({ style }) => Number(style.zIndex)));
  band.style.zIndex = highest > 0 ? String(highest) : "";
  // Of two at one height, the later is on top.
  if (highest > 0 && band.nextElementSibling && !band.matches(":focus-within")) document.body.append(band);
}

export function shareScreen(element: HTMLElement): void {
  band = element;
  new ResizeObserver(() => [...below.keys()].forEach(makeWay)).observe(element);
  const lower = ({ target }: Event): void => {
    if ((target as Element).closest(".application, .window-app")) element.style.zIndex = "";
  };
  for (const event of ["pointerdown", "focusin"]) document.addEventListener(event, lower, { capture: true });
}
