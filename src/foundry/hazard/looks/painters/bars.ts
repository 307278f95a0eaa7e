import { boxAround, centreOf, type Point } from "../../../../core/geometry/points.js";
import { ramp, swell } from "../paint/curves.js";
import type { Painter, Pen } from "../paint/drawing.js";
import { dustRing, INK, sparks, wash } from "../paint/flourishes.js";
import { faded, pathOf, placed, shadowed, shapeOf, stroke } from "../paint/marks.js";

const GAP = 0.33;

function grate(pen: Pen, height: number): void {
  const { outlines } = pen.footprint;
  const [shape, box] = [shapeOf(outlines), boxAround(outlines.flat())];
  const rods = (from: number, length: number, rod: (at: number) => Point[]): Path2D => {
    const count = Math.max(2, Math.round(length / GAP));
    return Array.from({ length: count - 1 }).reduce<Path2D>(
      (path, _, index) => pathOf(rod(from + ((index + 1) * length) / count), false, path),
      new Path2D(),
    );
  };
  const across = rods(box.y, box.height, (y) => [
    { x: box.x, y },
    { x: box.x + box.width, y },
  ]);
  const down = rods(box.x, box.width, (x) => [
    { x, y: box.y },
    { x, y: box.y + box.height },
  ]);
  const iron = (path: Path2D, width: number, isShadow: boolean): void => {
    stroke(pen, path, INK, width);
    if (isShadow) return;
    stroke(pen, path, "#525b66", width * 0.62);
    placed(pen, { x: -width * 0.12, y: -width * 0.12 }, 0, 1, () =>
      stroke(pen, path, "#b9c3ce", width * 0.18),
    );
  };
  const middle = centreOf(box);
  const scale = 1 + (height * 1.2) / Math.max(1, box.width / 2, box.height / 2);
  shadowed(pen, 0.06 + height * 0.4, (isShadow) =>
    placed(pen, middle, 0, scale, () => {
      pen.context.translate(-middle.x, -middle.y);
      faded(pen, 1, () => {
        pen.context.clip(shape);
        for (const path of [across, down]) iron(path, 0.058, isShadow);
      });
      iron(shape, 0.11, isShadow);
    }),
  );
}

export const bars: Painter = {
  seconds: 1.7,
  impact: 0.32,
  peak: 0.5,
  play(pen, time) {
    const corners = pen.footprint.outlines.flat();
    const feet = corners.filter((_, index) => index % Math.ceil(corners.length / 8) === 0);
    wash(pen, INK, 0.45 * swell(time, 0, 0.3, 0.7, 1.5), 1.2);
    for (const [index, foot] of feet.entries()) dustRing(pen, foot, 0.8, ramp(time, 0.32, 1.5), index);
    const height = 1 - ramp(time, 0, 0.32) ** 2 + 0.07 * Math.sin(Math.PI * ramp(time, 0.32, 0.5));
    faded(pen, swell(time, 0, 0.12, 1.3, 1.7), () => grate(pen, height));
    for (const [index, foot] of feet.entries()) sparks(pen, foot, 0.6, ramp(time, 0.32, 0.75), index);
  },
  left: (pen) => grate(pen, 0),
};
