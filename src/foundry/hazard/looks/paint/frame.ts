// Draws one frame of a drawing, or plays all of them. It runs on the page or in a worker.
import { distanceBetween, type Point } from "../../../../core/geometry/points.js";
import { PAINTERS } from "../painters/index.js";
import { angleOf, between, clamp } from "./curves.js";
import type { Context, Drawing, Pen } from "./drawing.js";
import { dustRing } from "./flourishes.js";

/** How long the dust behind a body hangs, and how far apart it is raised. */
const DUST_SECONDS = 0.8;
const DUST_GAP = 0.6;
/** The shares of its time at which a drawing is rehearsed. */
const REHEARSED = [0.1, 0.3, 0.55];

export function secondsOf({ painter, travel }: Drawing): number {
  return travel ? travel.seconds + DUST_SECONDS : PAINTERS[painter].seconds;
}

export function lengthOf(trail: Point[]): number {
  return trail.reduce((sum, point, index) => sum + distanceBetween(trail[index - 1] ?? point, point), 0);
}

function along(trail: Point[], distance: number): Point & { heading: number } {
  const [from = { x: 0, y: 0 }, to = from, ...rest] = trail;
  const leg = distanceBetween(from, to);
  if (distance > leg && rest.length > 0) return along(trail.slice(1), distance - leg);
  return { ...between(from, to, clamp(distance / (leg || 1))), heading: angleOf(from, to) };
}

/** The footprint is the body's where it ends up. */
function drawTravel(pen: Pen, time: number): void {
  const { footprint, context, travel: { trail, seconds } = { trail: [], seconds: 1 } } = pen;
  const length = lengthOf(trail);
  for (let distance = 0; distance < length; distance += DUST_GAP) {
    const age = (time - (distance / length) * seconds) / DUST_SECONDS;
    dustRing(pen, along(trail, distance), footprint.reach * 0.9, age, distance * 10);
  }
  // What stands there afterwards takes over from it.
  context.globalAlpha = clamp((seconds + DUST_SECONDS - time) / 0.2);
  const distance = length * clamp(time / seconds);
  const { x, y, heading } = along(trail, distance);
  context.translate(x - footprint.origin.x, y - footprint.origin.y);
  PAINTERS[pen.painter].body?.(
    { ...pen, footprint: { ...footprint, direction: heading } },
    distance - length,
  );
}

export function drawFrame(context: Context, drawing: Drawing, time = 0): void {
  const { box, part } = drawing;
  const [painter, pen] = [PAINTERS[drawing.painter], { ...drawing, context }];
  const [across, down] = [context.canvas.width / box.width, context.canvas.height / box.height];
  context.reset();
  context.setTransform(across, 0, 0, down, -box.x * across, -box.y * down);
  context.lineCap = context.lineJoin = "round";
  if (part === "play") painter.play(pen, time);
  else if (part === "travel") drawTravel(pen, time);
  else if (part === "body") painter.body?.(pen, 0);
  // What has no picture of its own for a flood hangs in the air.
  else (painter[part] ?? (part === "depth" ? painter.lasting : undefined))?.(pen);
}

/** Makes the sprites that it needs. Made while it played, they could take up all of its time on a slow machine. */
export function rehearse(drawing: Drawing): void {
  const context = new OffscreenCanvas(1, 1).getContext("2d") as Context;
  for (const share of REHEARSED) drawFrame(context, drawing, share * secondsOf(drawing));
}

/** Once it is over, nothing more runs. */
export function playFrames(canvas: HTMLCanvasElement | OffscreenCanvas, drawing: Drawing): void {
  const context = canvas.getContext("2d") as Context;
  const began = performance.now();
  const next = (): void => {
    const time = (performance.now() - began) / 1000;
    if (time >= secondsOf(drawing)) return context.reset();
    drawFrame(context, drawing, time);
    requestAnimationFrame(next);
  };
  next();
}
