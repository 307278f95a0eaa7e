// Plays one effect on the map, for a user who can see some of it.
import { boxAround, grow, type Point, pointsBetween } from "../../../core/geometry/points.js";
import { type Appearance, givesLight } from "../../../core/hazard/looks/choosing.js";
import { wallsOf } from "../../map/walls.js";
import { shouldAnimate } from "../../ui/motion.js";
import { onScene } from "../map/ground.js";
import { travelMs } from "../map/journeys.js";
import type { TriggerArea } from "../trigger-area.js";
import { playingCanvas, skip } from "./canvases.js";
import { type Coverage, coverArea } from "./coverage.js";
import { boxFor, remove, seedFor, seesAnyOf, show, zoomOf } from "./layer.js";
import { loadOwnPicture, playOwnPicture } from "./own-picture.js";
import type { Drawing } from "./paint/drawing.js";
import { lengthOf, secondsOf } from "./paint/frame.js";
import { PAINTERS } from "./painters/index.js";

export interface Effect extends Coverage, Pick<Drawing, "painter" | "element"> {
  triggerArea: TriggerArea;
  action: number | null;
  /** The GM's own, in place of the painter's. */
  picture?: string;
}

/** In squares, for smoke and light. */
const MARGIN = 2;
/** The worker begins a little after it is asked. */
const SLACK_MS = 300;

export function wait(milliseconds: number): Promise<void> {
  return new Promise((resolve) => (milliseconds > 0 ? window.setTimeout(resolve, milliseconds) : resolve()));
}

/** A tab in the background draws nothing, and would play it late. */
export function isWatching(): boolean {
  return shouldAnimate() && !document.hidden;
}

export function isSeen({ triggerArea, footprint, painter }: Effect): boolean {
  return isWatching() && seesAnyOf(triggerArea, footprint, givesLight(painter));
}

async function playDrawing(effect: Effect, drawing: Drawing): Promise<void> {
  const isLow = drawing.part === "play" && PAINTERS[drawing.painter].isUnderfoot;
  const canvas = playingCanvas(drawing, zoomOf(effect.triggerArea));
  const element = show(
    { ...effect, box: drawing.box, height: isLow ? "floor" : "above", glows: givesLight(effect.painter) },
    canvas,
    effect.painter,
  );
  element.dataset.part = drawing.part;
  await wait(secondsOf(drawing) * 1000 + SLACK_MS);
  remove(element);
}

async function playPicture(effect: Effect, path: string): Promise<void> {
  const box = grow(boxAround([...effect.footprint.outlines.flat(), effect.footprint.origin]), MARGIN);
  const media = await loadOwnPicture(path, effect.footprint, box);
  const element = show({ ...effect, box, height: "above", glows: givesLight(effect.painter) }, media, "own");
  await playOwnPicture(media).finally(() => remove(element));
}

export function drawingOf({ triggerArea, painter, element, footprint, action }: Effect): Drawing {
  const [box, seed] = [boxFor(footprint, MARGIN), seedFor(triggerArea, action)];
  return { painter, element, footprint, box, seed, part: "play" };
}

/** It returns at once. */
export function playEffect(effect: Effect): void {
  if (!isSeen(effect)) return;
  (effect.picture ? playPicture(effect, effect.picture) : playDrawing(effect, drawingOf(effect))).catch(skip);
}

export interface Journey {
  /** In pixels, half a square apart at most. */
  places: Point[];
  milliseconds: number;
  isSeen: boolean;
  drawing: Drawing;
  play(): void;
}

/** A body's last move, which takes as long as its marker's. */
export function journeyOf(triggerArea: TriggerArea, action: number, { look, element }: Appearance): Journey {
  const { extent, size, scene, level } = triggerArea;
  const corners = (extent.body?.trail ?? []).map((point) => onScene(triggerArea, point));
  const places = corners.flatMap((to, index) => [
    ...pointsBetween(corners[index - 1] ?? to, to, size / 2),
    to,
  ]);
  const inSquares = ({ x, y }: Point): Point => ({ x: x / size, y: y / size });
  const trail = corners.map(inSquares);
  const milliseconds = travelMs(lengthOf(trail));
  const { footprint } = coverArea(triggerArea);
  const near = (footprint.reach + MARGIN) * size;
  const effect: Effect = {
    ...{ triggerArea, action, painter: look, element },
    // Its whole way counts, in telling whether any of it is seen.
    footprint: { ...footprint, targets: places.map(inSquares) },
    reaches: (point) =>
      places.some(
        (place) =>
          Math.hypot(place.x - point.x, place.y - point.y) < near &&
          wallsOf(scene, "move").isClear(place, point, level),
      ),
  };
  const drawing: Drawing = {
    ...{ painter: look, element, footprint, part: "travel", seed: seedFor(triggerArea, action) },
    box: grow(boxAround([...trail, footprint.origin]), footprint.reach * 1.6 + 1),
    travel: { trail, seconds: milliseconds / 1000 },
  };
  const play = (): void => void playDrawing(effect, drawing).catch(skip);
  return { places, milliseconds, isSeen: milliseconds > 0 && isSeen(effect), drawing, play };
}
