import type { Point } from "../../../../core/geometry/points.js";
import { angleOf, chance, easeOut, mix, ramp, swell, toward, TURN } from "../paint/curves.js";
import type { Painter, Pen } from "../paint/drawing.js";
import { dustRing, wash } from "../paint/flourishes.js";
import { faded, fill, placed, ribbon, shadowed, stroke, traced } from "../paint/marks.js";
import { type Speck, stations } from "../paint/particles.js";

/** It winds in toward a point, as far as it has `grown`. */
function tendril(pen: Pen, at: Point, angle: number, radius: number, grown: number, pick: number): void {
  if (grown <= 0.02) return;
  const pointAt = (share: number): Point =>
    toward(
      at,
      angle + share ** 1.3 * mix(3, 4.4, pick),
      radius * (mix(1, 0.22, share ** 0.75) + 0.02 * Math.sin(share * 13 + pick * 9)),
    );
  const points = traced(22, (share) => pointAt(share * grown));
  const stem = (width: number): Path2D => ribbon(points, (share) => width * (1.08 - share));
  shadowed(pen, 0.035, () => fill(pen, stem(0.125), "#13200b"));
  for (let node = 2; node < 21; node += 3) {
    const [from, next] = [points[node] as Point, points[node + 1] as Point];
    const leaf = new Path2D(node % 2 ? "M0 0Q.45 -.42 1 0Q.45 .42 0 0Z" : "M0 -.14L.6 0L0 .14Z");
    placed(pen, from, angleOf(from, next) + (node % 4 < 2 ? 1 : -1), 0.2 * grown, () => {
      stroke(pen, leaf, "#13200b", 0.12);
      fill(pen, leaf, node % 2 ? "#66ad35" : "#e3d6a4");
    });
  }
  fill(pen, stem(0.09), "#3e6d22");
  fill(pen, stem(0.03), "#93c95a", 0.8);
}

function tangle(pen: Pen, at: Speck, count: number, radius: number, time: number): void {
  for (let index = 0; index < count; index++) {
    const pick = chance(index, at.index);
    const sway = 0.12 * Math.sin(Math.min(time, 1.5) * 7 + index) * (1 - ramp(time, 0.6, 1.5));
    tendril(
      pen,
      at,
      ((index + pick * 0.6) / count) * TURN + sway,
      radius * mix(0.85, 1.15, pick),
      easeOut(ramp(time, pick * 0.25, 0.6 + pick * 0.25), 2),
      pick,
    );
  }
}

function thicket(pen: Pen, time: number): void {
  for (const one of stations(pen, 9, 1.2))
    tangle(pen, one, one.index === 0 ? 5 : 3, 0.85, time - one.index * 0.04);
}

export const vines: Painter = {
  seconds: 2.1,
  impact: 0.45,
  peak: 0.9,
  play(pen, time) {
    wash(pen, "#0b1a05", 0.5 * swell(time, 0, 0.3, 1.4, 2.1), 1.3);
    for (const one of stations(pen, 9, 1.2)) dustRing(pen, one, 1.2, ramp(time, 0, 1), one.index, "#7d6a48");
    faded(pen, 1 - ramp(time, 1.7, 2.1), () => thicket(pen, time));
  },
  lasting: (pen) => faded(pen, 0.6, () => thicket(pen, Infinity)),
  hold: (pen) => tangle(pen, stations(pen, 1, 0)[0] as Speck, 4, 0.72, Infinity),
};
