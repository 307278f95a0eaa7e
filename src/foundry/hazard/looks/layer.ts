// The layer of the HUD that looks are drawn in. Each picture is cut to the walls and to what this user can see.
import { isOnViewedLevel, viewedFloor } from "../../../compat.js";
import {
  type Box,
  boxAround,
  centreOf,
  grow,
  isInBox,
  overlap,
  type Point,
} from "../../../core/geometry/points.js";
import { seededDice } from "../../../core/random.js";
import { barsOf } from "../../map/bars.js";
import { clipPathWhere } from "../../map/clipping.js";
import { hasFog, seesToken } from "../../map/fog.js";
import { keepInHud } from "../../map/hud.js";
import { sightOfUser } from "../../map/own-sight.js";
import { elevationIn } from "../../map/regions.js";
import { radiusOf } from "../../map/tokens.js";
import { debounced, onChangesTo } from "../../ui/refresh.js";
import type { TriggerArea } from "../trigger-area.js";
import type { Coverage } from "./coverage.js";
import type { Footprint } from "./paint/drawing.js";

export interface Picture extends Coverage {
  triggerArea: TriggerArea;
  /** In squares. */
  box: Box;
  /** From the bottom up. Tokens show through all that is not `above` them. */
  height: "floor" | "air" | "above";
  /** It is seen in the dark. */
  glows?: boolean;
}

/** Of a footprint's samples, to tell whether any of it is in sight. */
const SAMPLES_TRIED = 40;
/** Sight changes with every frame of a move, and is costly to trace. */
export const SIGHT_MS = 100;
const SOLID = "linear-gradient(#000, #000)";

const layer = document.createElement("div");
const shown = new Map<HTMLElement, Picture>();
/** These are falling, so the pit is drawn over them. */
const sunk = new Set<TokenDocument>();

export function isViewed({ scene, region }: TriggerArea): boolean {
  return canvas.ready && canvas.scene === scene && isOnViewedLevel(region);
}

/** Gives a test of whether this user sees a point of the floor. */
export function sightAround({ scene, region, level }: TriggerArea, glows = false): (point: Point) => boolean {
  const [sees, elevation] = [sightOfUser({ scene, level, glows }), elevationIn(region, viewedFloor())];
  return ({ x, y }) => sees({ x, y, elevation });
}

export function seesAnyOf(triggerArea: TriggerArea, { samples, targets }: Footprint, glows = false): boolean {
  if (!isViewed(triggerArea)) return false;
  const [{ size }, sees] = [triggerArea, sightAround(triggerArea, glows)];
  const places = [...targets, ...samples.slice(0, SAMPLES_TRIED)];
  return places.some(({ x, y }) => sees({ x: x * size, y: y * size }));
}

/** Smoke and light go past the footprint, and further from a large one. */
export function boxFor({ samples, origin, gap }: Footprint, margin: number): Box {
  const squares = samples.length * gap ** 2;
  return grow(boxAround([...samples, origin]), gap / 2 + margin * Math.max(1, Math.sqrt(squares / 22)));
}

export function seedFor({ uuid }: TriggerArea, action: number | null): number {
  return seededDice(`${uuid} ${action}`)(1_000_000);
}

/** How many of the screen's pixels a square now takes up. */
export function zoomOf({ size }: TriggerArea): number {
  return (layer.getBoundingClientRect().width / layer.offsetWidth || 1) * size * window.devicePixelRatio;
}

function inPixels({ box, triggerArea: { size } }: Picture): Box {
  return { x: box.x * size, y: box.y * size, width: box.width * size, height: box.height * size };
}

export function placeAt(element: HTMLElement, { x, y, width, height }: Box): void {
  Object.assign(element.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
}

function clip(element: HTMLElement, picture: Picture): void {
  const { triggerArea, footprint, reaches, glows } = picture;
  element.hidden = !seesAnyOf(triggerArea, footprint, glows);
  if (element.hidden) return;
  const sees = sightAround(triggerArea, glows);
  const isShown = (point: Point): boolean => reaches(point) && sees(point);
  element.style.clipPath = clipPathWhere(triggerArea.scene, inPixels(picture), isShown);
}

/** The HUD lies over the tokens, so what is on the floor has a hole for each that this user sees, and for its bars. */
function showTokensThrough(element: HTMLElement, picture: Picture): void {
  if (picture.height === "above" || element.hidden) return;
  const box = inPixels(picture);
  const holes = picture.triggerArea.scene.tokens.contents.flatMap((token) => {
    // Unlike its source, these follow it while it is animated.
    const taken = { x: token.x, y: token.y, ...token.getSize() };
    if (!overlap(box, taken) || sunk.has(token) || !seesToken(token)) return [];
    const [{ x, y }, cut] = [centreOf(taken), picture.height === "air" ? "#0009" : "#000"];
    const bars = Object.values(barsOf(token)).filter(({ height }) => height > 0);
    return [
      `radial-gradient(${radiusOf(token)}px at ${x - box.x}px ${y - box.y}px, ${cut} 80%, #0000 94%)`,
      ...bars.map(
        ({ x, y, width, height }) =>
          `${SOLID} ${x - box.x}px ${y - box.y}px / ${width}px ${height}px no-repeat`,
      ),
    ];
  });
  element.style.mask = holes.length > 0 ? [`${SOLID} subtract`, ...holes].join() : "";
}

/** Gives the element that holds it, which `remove` takes away again. */
export function show(picture: Picture, content: HTMLElement, name: string): HTMLElement {
  const element = document.createElement("div");
  element.className = "tnt-look";
  Object.assign(element.dataset, { look: name, height: picture.height });
  placeAt(element, inPixels(picture));
  clip(element, picture);
  showTokensThrough(element, picture);
  element.append(content);
  shown.set(layer.appendChild(element), picture);
  return element;
}

export function remove(element: HTMLElement): void {
  shown.delete(element);
  element.remove();
}

function redraw(reclips: (picture: Picture) => boolean): void {
  for (const [element, picture] of shown) {
    if (!isViewed(picture.triggerArea)) continue;
    if (reclips(picture)) clip(element, picture);
    showTokensThrough(element, picture);
  }
}

/** The middle of the open pit that a place lies over, if there is one. */
export function pitUnder(point: Point): Point | undefined {
  const mouths = [...shown].flatMap(([{ dataset }, picture]) =>
    dataset.look === "pit" ? inPixels({ ...picture, box: boxAround(picture.footprint.outlines.flat()) }) : [],
  );
  return mouths.filter((mouth) => isInBox(mouth, point)).map(centreOf)[0];
}

export function setSunk(token: TokenDocument, isSunk: boolean): void {
  sunk[isSunk ? "add" : "delete"](token);
  redraw(() => false);
}

export function registerLayer(): void {
  layer.className = "tnt tnt-looks";
  layer.ariaHidden = "true";
  keepInHud(layer);
  const followTokens = debounced(() => redraw(() => false));
  const followSight = debounced(() => redraw(({ triggerArea }) => hasFog(triggerArea.scene)), SIGHT_MS);
  const followWalls = debounced(() => redraw(() => true));
  const ifShowing = (follow: () => void) => (): void => void (shown.size > 0 && follow());
  Hooks.on("refreshToken", ifShowing(followTokens));
  onChangesTo(["Token"], ifShowing(followTokens));
  Hooks.on("sightRefresh", ifShowing(followSight));
  onChangesTo(["Wall", "Scene"], ifShowing(followWalls));
  Hooks.on("canvasTearDown", () => [...shown.keys()].forEach(remove));
}
