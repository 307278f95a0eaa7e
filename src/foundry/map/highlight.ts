// Lights something up on this user's map alone. A ping would show the players too.
import { type Box, distanceBetween, type Point, pointsAcross } from "../../core/geometry/points.js";
import { borrowView } from "./borrowed-view.js";
import { keepInHud } from "./hud.js";
import { middleOfOutlines, type Outline } from "./outlines.js";
import { viewScale } from "./pins.js";

const SVG = "http://www.w3.org/2000/svg";
const COVERS = ".application, #sidebar, #hotbar, .tnt-spotlight";
/** In pixels of the screen: the room that a spot needs to be seen, and how finely room is looked for. */
const CLEARANCE = 24;
const STRIDE = 40;

let layer: HTMLElement | undefined;

/** With none, the light goes out. */
export function highlight(outlines: Outline[]): void {
  if (outlines.length === 0) return layer?.replaceChildren();
  if (!layer)
    keepInHud((layer = Object.assign(document.createElement("div"), { className: "tnt tnt-highlight" })));
  const picture = document.createElementNS(SVG, "svg");
  const shape = outlines.map((outline) => `M${outline.map(({ x, y }) => `${x},${y}`).join("L")}Z`).join("");
  for (const stroke of ["tnt-halo", "tnt-rim", "tnt-edge"]) {
    const path = picture.appendChild(document.createElementNS(SVG, "path"));
    path.setAttribute("d", shape);
    path.classList.add(stroke);
  }
  layer.style.setProperty("--tnt-pixel", `${1 / viewScale()}px`);
  layer.ariaHidden = "true";
  layer.replaceChildren(picture);
}

function roomAt(point: Point, covers: Box[]): number {
  const toCovers = covers.map(({ x, y, width, height }) =>
    distanceBetween(point, { x: Math.clamp(point.x, x, x + width), y: Math.clamp(point.y, y, y + height) }),
  );
  return Math.min(point.x, point.y, window.innerWidth - point.x, window.innerHeight - point.y, ...toCovers);
}

/** If it is off the screen or under a window, it is moved to where the most of the map shows, while `asker` is open. */
export function bringIntoView(outlines: Outline[], asker: Element): void {
  if (outlines.length === 0 || !canvas.stage) return;
  const middle = middleOfOutlines(outlines);
  const [corner, scale] = [canvas.canvasCoordinatesFromClient({ x: 0, y: 0 }), viewScale()];
  const now = { x: (middle.x - corner.x) * scale, y: (middle.y - corner.y) * scale };
  const covers = [...document.querySelectorAll(COVERS)]
    .map((element) => element.getBoundingClientRect())
    .filter(({ width }) => width > 0);
  if (roomAt(now, covers) >= CLEARANCE) return;
  const screen = { x: 0, y: 0, width: window.innerWidth, height: window.innerHeight };
  const [best] = pointsAcross(screen, STRIDE)
    .map((point) => ({ ...point, room: roomAt(point, covers) }))
    .sort((a, b) => b.room - a.room || distanceBetween(a, now) - distanceBetween(b, now));
  if (!best || best.room < CLEARANCE) return;
  const { x, y } = canvas.stage.pivot;
  const view = { x: x + (now.x - best.x) / scale, y: y + (now.y - best.y) / scale };
  void borrowView(view, asker);
}
