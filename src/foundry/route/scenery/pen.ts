// The strokes that all scenery is made of. A pen's unit is a square.
import type { Area, Land } from "./land.js";
import { type Colour, css, type Palette } from "./palettes.js";

export type Pen = CanvasRenderingContext2D;
export type Spot = readonly [x: number, y: number];

/** What one part of the scenery is painted with. `area` covers what is to be painted, with a square to spare all round. */
export interface Painting {
  pen: Pen;
  land: Land;
  area: Area;
  palette: Palette;
}

type Ink = string | CanvasGradient | CanvasPattern;

export function pathOf(spots: readonly Spot[], path = new Path2D()): Path2D {
  for (const [index, [x, y]] of spots.entries()) {
    if (index === 0) path.moveTo(x, y);
    else path.lineTo(x, y);
  }
  return path;
}

export function oval(
  x: number,
  y: number,
  width: number,
  height: number,
  turn = 0,
  path = new Path2D(),
): Path2D {
  path.moveTo(x + width * Math.cos(turn), y + width * Math.sin(turn));
  path.ellipse(x, y, width, height, turn, 0, 2 * Math.PI);
  return path;
}

export function fill(pen: Pen, path: Path2D, ink: Ink): void {
  pen.fillStyle = ink;
  pen.fill(path);
}

export function stroke(pen: Pen, path: Path2D, ink: Ink, width: number): void {
  pen.strokeStyle = ink;
  pen.lineWidth = width;
  pen.stroke(path);
}

export function shifted(path: Path2D, x: number, y: number): Path2D {
  const moved = new Path2D();
  moved.addPath(path, { e: x, f: y });
  return moved;
}

export function whole({ left, top, right, bottom }: Area): Path2D {
  return pathOf([
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ]);
}

/** From one height to another, through evenly spaced colours. */
export function fade(pen: Pen, top: number, bottom: number, colours: string[]): CanvasGradient {
  const gradient = pen.createLinearGradient(0, top, 0, bottom);
  for (const [index, colour] of colours.entries())
    gradient.addColorStop(index / (colours.length - 1), colour);
  return gradient;
}

export function glow(pen: Pen, [x, y]: Spot, radius: number, colour: Colour, strength: number): void {
  const gradient = pen.createRadialGradient(x, y, 0, x, y, radius);
  gradient.addColorStop(0, css(colour, strength));
  gradient.addColorStop(0.35, css(colour, strength * 0.35));
  gradient.addColorStop(1, css(colour, 0));
  fill(pen, oval(x, y, radius, radius), gradient);
}

export function within(pen: Pen, path: Path2D, paint: () => void): void {
  pen.save();
  pen.clip(path);
  paint();
  pen.restore();
}

/** The points of a line whose height is a function of x, so many to a square. */
export function contour(from: number, to: number, steps: number, heightAt: (x: number) => number): Spot[] {
  return Array.from({ length: Math.round((to - from) * steps) + 1 }, (_, step) => {
    const x = from + step / steps;
    return [x, heightAt(x)];
  });
}

/** A soft layer of colour, worked out at a few points to a square and blurred between them. */
export function wash(
  { pen, area }: Painting,
  steps: number,
  inkAt: (x: number, y: number) => readonly [Colour, alpha: number],
): void {
  const [columns, rows] = [area.right - area.left, area.bottom - area.top];
  const image = new ImageData(columns * steps, rows * steps);
  const { data, width, height } = image;
  for (let at = 0; at < width * height; at++) {
    const [colour, alpha] = inkAt(
      area.left + ((at % width) + 0.5) / steps,
      area.top + (Math.floor(at / width) + 0.5) / steps,
    );
    data[at * 4] = colour[0];
    data[at * 4 + 1] = colour[1];
    data[at * 4 + 2] = colour[2];
    data[at * 4 + 3] = alpha * 255;
  }
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  pen.drawImage(canvas, area.left, area.top, columns, rows);
}
