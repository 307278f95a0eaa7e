import { distanceBetween } from "../../../../core/geometry/points.js";
import { easeOut, mix, overshoot, ramp, smooth, swell } from "../paint/curves.js";
import type { Painter, Pen } from "../paint/drawing.js";
import { DUST, INK, wash } from "../paint/flourishes.js";
import { circle, cloud, faded, fill, gradient, pathOf, star, stroke } from "../paint/marks.js";
import { scatter, type Speck } from "../paint/particles.js";

/** Upright things lean up the screen, as they do on most battle maps. */
function spike(pen: Pen, foot: Speck, height: number): void {
  const width = 0.075 * foot.grain;
  fill(pen, circle(foot, width * 1.35), INK, 0.8);
  if (height <= 0.01) return;
  const tip = { x: foot.x + (foot.a - 0.5) * 0.22 * height, y: foot.y - height };
  const [left, right] = [
    { x: foot.x - width, y: foot.y },
    { x: foot.x + width, y: foot.y },
  ];
  const front = { x: foot.x, y: foot.y + width * 0.7 };
  fill(
    pen,
    pathOf(
      [left, front, { x: foot.x + height * 0.7, y: foot.y + height * 0.3 }, { x: foot.x, y: foot.y - width }],
      true,
    ),
    INK,
    0.3,
  );
  stroke(pen, pathOf([left, front, right, tip], true), INK, 0.025);
  fill(pen, pathOf([left, front, tip], true), gradient(pen, tip, foot, ["#ffffff", "#cfd7e0", "#7c8794"]));
  fill(
    pen,
    pathOf([right, front, tip], true),
    gradient(pen, tip, foot, [pen.element === "poison" ? "#7ad63c" : "#98a4b1", "#39424d"]),
  );
}

function bedOf(pen: Pen): Speck[] {
  const specks = scatter(pen, 1, 4.5);
  const { samples } = pen.footprint;
  // In rows, as a smith would set them, unless there would be too many.
  const rows =
    samples.length > 120
      ? specks
      : samples.map((at, index) => ({ ...(specks[index % specks.length] as Speck), ...at, index }));
  return rows
    .map((one) => ({ ...one, x: one.x + (Math.floor(one.y * 2) % 2 ? 0.1 : -0.1), y: one.y + 0.12 }))
    .sort((a, b) => a.y - b.y);
}

export const spikes: Painter = {
  seconds: 1.7,
  impact: 0.15,
  peak: 0.45,
  play(pen, time) {
    const { origin, reach } = pen.footprint;
    wash(pen, INK, 0.35 * swell(time, 0, 0.12, 0.9, 1.6), 1.1);
    faded(pen, swell(time, 0, 0.06, 1.35, 1.7), () => {
      for (const one of bedOf(pen)) {
        const since = time - 0.08 - (0.25 * distanceBetween(origin, one)) / Math.max(reach, 1);
        const dust = ramp(since, 0, 0.7);
        cloud(pen, DUST, one, mix(0.1, 0.4, easeOut(dust)), 0.55 * swell(dust, 0, 0.1, 0.2, 1), one.b);
        const height =
          one.grain *
          mix(0.5, 0.7, one.b) *
          overshoot(ramp(since, 0, 0.16)) *
          mix(1, 0.62, smooth(ramp(time, 1, 1.3)));
        spike(pen, one, height);
        const tip = { x: one.x + (one.a - 0.5) * 0.22 * height, y: one.y - height };
        if (one.c > 0.6) star(pen, "#dcecff", tip, 0.16, swell(since, 0.15, 0.3, 0.35, 0.6), since);
      }
    });
  },
  left(pen) {
    for (const one of bedOf(pen)) spike(pen, one, one.grain * mix(0.5, 0.7, one.b) * 0.62);
  },
};
