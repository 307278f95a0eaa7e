import { distanceBetween, type Point } from "../../../../core/geometry/points.js";
import { angleOf, between, chance, easeOut, mix, ramp, swell, toward, TURN } from "../paint/curves.js";
import type { Painter, Pen } from "../paint/drawing.js";
import { crooked, sparks, wash } from "../paint/flourishes.js";
import { cloud, faded, fill, glow, neon, pathOf, ribbon, star } from "../paint/marks.js";
import { isThrown, scatter } from "../paint/particles.js";

const BLUE = "#6fa8ff";
/** A bolt takes a new path this often. It stays as bright, so this is no flash. */
const PATHS_A_SECOND = 11;

function bolt(pen: Pen, from: Point, to: Point, width: number, salt: number): void {
  const points = crooked(from, to, 0.55, salt);
  const forks = new Path2D();
  const length = Math.min(distanceBetween(from, to), 3);
  for (let fork = 0; fork < 4; fork++) {
    const root = points[Math.floor(chance(salt, fork, 8) * points.length)] ?? from;
    const tip = toward(root, angleOf(from, to) + (chance(salt, fork, 9) - 0.5) * 2.2, length * 0.3);
    pathOf(crooked(root, tip, 0.7, salt + fork), false, forks);
  }
  neon(pen, forks, BLUE, width * 0.4, 0.85);
  neon(pen, pathOf(points), BLUE, width);
  glow(pen, "#d6e8ff", to, 0.4, 0.75);
}

/** From the origin to its victims and its far edge, or from place to place across a floor. */
function arcsOf(pen: Pen): [Point, Point][] {
  const { footprint } = pen;
  const { origin, targets, shape } = footprint;
  const specks = scatter(pen, 1, 2);
  if (shape === "shot")
    return targets.flatMap(
      (target) =>
        [
          [origin, target],
          [origin, target],
        ] as [Point, Point][],
    );
  if (!isThrown(footprint))
    return specks
      .slice(0, 11)
      .map((one) => [
        toward(one, one.a * TURN, 0.7 * one.grain),
        toward(one, one.a * TURN, -0.7 * one.grain),
      ]);
  const far = specks.toSorted((a, b) => distanceBetween(origin, b) - distanceBetween(origin, a));
  return [...targets, ...far.slice(0, { line: 2, cone: 4 }[shape as string] ?? 9)].map((end) => [
    origin,
    end,
  ]);
}

export const lightning: Painter = {
  seconds: 1.7,
  impact: 0.08,
  peak: 0.3,
  play(pen, time) {
    const charge = swell(time, 0, 0.08, 0.65, 1.05);
    wash(pen, "#050a26", 0.85 * swell(time, 0, 0.08, 0.8, 1.5), 2);
    wash(pen, "#3d6dff", 0.35 * charge);
    const arcs = arcsOf(pen);
    faded(pen, charge, () => {
      for (const [index, [from, to]] of arcs.entries()) {
        const salt = pen.seed + index * 101 + Math.floor(time * PATHS_A_SECOND + index * 0.37);
        bolt(pen, from, between(from, to, easeOut(ramp(time, 0, 0.09))), index === 0 ? 0.05 : 0.03, salt);
      }
      if (isThrown(pen.footprint)) star(pen, BLUE, pen.footprint.origin, 0.6, 1, time * 2);
    });
    for (const [index, [, to]] of arcs.entries()) {
      sparks(pen, to, 0.8, ramp(time, 0.08 + index * 0.05, 0.7 + index * 0.05), index, "#a9ccff");
      const age = ramp(time, 0.6, 1.7);
      cloud(
        pen,
        "#8b93a6",
        toward(to, -1.3, age * 0.4),
        mix(0.2, 0.55, age),
        0.4 * swell(age, 0, 0.2, 0.3, 1),
        chance(index),
      );
    }
  },
  left(pen) {
    for (const [index, [from, to]] of arcsOf(pen).slice(0, 7).entries()) {
      const track = crooked(from, to, 0.5, index);
      for (const at of track.filter((_, place) => place % 4 === 0))
        cloud(pen, "#15121a", at, 0.22, 0.16, chance(at.x * 50));
      fill(
        pen,
        ribbon(track, (share) => 0.04 * Math.sin(share * Math.PI)),
        "#15121a",
        0.5,
      );
      cloud(pen, "#15121a", to, 0.42, 0.45, chance(index));
    }
  },
  lasting(pen) {
    for (const one of scatter(pen, 2, 0.8))
      neon(pen, pathOf(crooked(one, toward(one, one.a * TURN, 0.6), 0.8, one.index)), BLUE, 0.018, 0.9);
  },
};
