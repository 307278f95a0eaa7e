// The strokes that painters are made of.
import type { Point } from "../../../../core/geometry/points.js";
import { clamp, toward, TURN } from "./curves.js";
import type { Context, Pen } from "./drawing.js";
import { halo, puff } from "./sprites.js";

export type Paint = string | CanvasGradient;

const FAINTEST = 0.004;

/** Runs `draw` at a share of the present opacity. Whatever else it changes is put back too. */
export function faded({ context }: Pen, opacity: number, draw: () => void): void {
  if (opacity < FAINTEST) return;
  context.save();
  context.globalAlpha *= clamp(opacity);
  draw();
  context.restore();
}

/** Runs `draw` with its origin at a point, turned and scaled. */
export function placed({ context }: Pen, at: Point, turn: number, scale: number, draw: () => void): void {
  context.save();
  context.translate(at.x, at.y);
  context.rotate(turn);
  context.scale(scale, scale);
  draw();
  context.restore();
}

/** What `draw` makes is light, which adds to what is under it. */
export function shining({ context }: Pen, draw: () => void): void {
  context.save();
  context.globalCompositeOperation = "lighter";
  draw();
  context.restore();
}

export function stamp(
  pen: Pen,
  image: OffscreenCanvas,
  at: Point,
  radius: number,
  opacity = 1,
  turn = 0,
  stretch = 1,
): void {
  const { context } = pen;
  faded(pen, opacity, () => {
    context.translate(at.x, at.y);
    context.rotate(turn);
    context.drawImage(image, -radius * stretch, -radius, 2 * radius * stretch, 2 * radius);
  });
}

export function glow(pen: Pen, colour: string, at: Point, radius: number, opacity: number): void {
  stamp(pen, halo(colour), at, radius, opacity);
}

/** `pick`, from 0 to 1, chooses its shape and how it lies. */
export function cloud(
  pen: Pen,
  colour: string,
  at: Point,
  radius: number,
  opacity: number,
  pick: number,
  turn = 0,
): void {
  stamp(pen, puff(colour, pick), at, radius, opacity, pick * 40 + turn);
}

export function pathOf(points: Point[], isClosed = false, path = new Path2D()): Path2D {
  for (const [index, { x, y }] of points.entries()) path[index === 0 ? "moveTo" : "lineTo"](x, y);
  if (isClosed) path.closePath();
  return path;
}

export function shapeOf(outlines: Point[][]): Path2D {
  return outlines.reduce((path, outline) => pathOf(outline, true, path), new Path2D());
}

export function circle({ x, y }: Point, radius: number, from = 0, to = TURN): Path2D {
  const path = new Path2D();
  path.arc(x, y, Math.max(0, radius), from, to);
  return path;
}

function withOpacity(context: Context, opacity: number, draw: () => void): void {
  if (opacity < FAINTEST) return;
  const before = context.globalAlpha;
  context.globalAlpha *= clamp(opacity);
  draw();
  context.globalAlpha = before;
}

export function fill({ context }: Pen, path: Path2D, paint: Paint, opacity = 1): void {
  context.fillStyle = paint;
  withOpacity(context, opacity, () => context.fill(path));
}

export function stroke({ context }: Pen, path: Path2D, paint: Paint, width: number, opacity = 1): void {
  context.strokeStyle = paint;
  context.lineWidth = width;
  withOpacity(context, width > 0 ? opacity : 0, () => context.stroke(path));
}

/** A line of light: a white core in a haze of colour. */
export function neon(pen: Pen, path: Path2D, colour: string, width: number, opacity = 1): void {
  stroke(pen, path, colour, width * 7, opacity * 0.13);
  stroke(pen, path, colour, width * 4, opacity * 0.25);
  stroke(pen, path, colour, width * 2, opacity * 0.85);
  stroke(pen, path, "#ffffff", width * 0.8, opacity);
}

/** Colours spaced evenly from one point to another. */
export function gradient({ context }: Pen, from: Point, to: Point, colours: string[]): CanvasGradient {
  const made = context.createLinearGradient(from.x, from.y, to.x, to.y);
  for (const [index, colour] of colours.entries()) made.addColorStop(index / (colours.length - 1), colour);
  return made;
}

/** Draws something twice: first as its shadow, down and to the right by its height. */
export function shadowed(pen: Pen, height: number, draw: (isShadow: boolean) => void): void {
  faded(pen, 0.38, () => {
    pen.context.translate(height * 0.7, height);
    draw(true);
  });
  draw(false);
}

/** A four-pointed glint. */
export function star(pen: Pen, colour: string, at: Point, radius: number, opacity: number, turn = 0): void {
  glow(pen, colour, at, radius * 0.8, opacity * 0.8);
  const points = Array.from({ length: 8 }, (_, index) =>
    toward(at, turn + (index * TURN) / 8, radius * (index % 2 ? 0.13 : 1)),
  );
  fill(pen, pathOf(points, true), "#ffffff", opacity);
}

/** A stroke along `points` whose width at each share of the way is given. */
export function ribbon(points: Point[], widthAt: (share: number) => number): Path2D {
  const side = (turn: number): Point[] =>
    points.map((point, index) => {
      const [back, ahead] = [points[index - 1] ?? point, points[index + 1] ?? point];
      const angle = Math.atan2(ahead.y - back.y, ahead.x - back.x) + turn;
      return toward(point, angle, widthAt(index / (points.length - 1 || 1)) / 2);
    });
  return pathOf([...side(TURN / 4), ...side(-TURN / 4).reverse()], true);
}

/** Points along a curve, which is given by the share of the way. */
export function traced(steps: number, pointAt: (share: number) => Point): Point[] {
  return Array.from({ length: steps + 1 }, (_, step) => pointAt(step / steps));
}
