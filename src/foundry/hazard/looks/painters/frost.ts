import { distanceBetween, type Point } from "../../../../core/geometry/points.js";
import { chance, easeOut, mix, overshoot, ramp, swell, toward, TURN } from "../paint/curves.js";
import type { Painter, Pen } from "../paint/drawing.js";
import { wash } from "../paint/flourishes.js";
import { cloud, faded, fill, glow, pathOf, placed, star, stroke } from "../paint/marks.js";
import { emit, middleOf, scatter, type Speck } from "../paint/particles.js";

/** A blade of ice, from its root along the x axis. */
function shard(pen: Pen, at: Point, turn: number, length: number): void {
  placed(pen, at, turn, length, () => {
    const [root, tip] = [
      { x: -0.1, y: 0 },
      { x: 1, y: 0 },
    ];
    const edge = (side: number): Point[] => [root, { x: 0.3, y: 0.17 * side }, tip];
    fill(pen, pathOf(edge(1), true), "#5fb0e6", 0.92);
    fill(pen, pathOf(edge(-1), true), "#e9f8ff", 0.95);
    stroke(pen, pathOf([...edge(1), ...edge(-1).reverse()]), "#2a6ba3", 0.03, 0.7);
  });
}

/** Six feathered arms. */
function flake(pen: Pen, at: Speck, radius: number): void {
  const path = new Path2D();
  for (let arm = 0; arm < 6; arm++) {
    const angle = (arm / 6 + at.a) * TURN;
    pathOf([at, toward(at, angle, radius)], false, path);
    for (const share of [0.4, 0.68]) {
      const fork = toward(at, angle, radius * share);
      const barb = radius * 0.55 * (1 - share);
      pathOf([toward(fork, angle - 0.9, barb), fork, toward(fork, angle + 0.9, barb)], false, path);
    }
  }
  stroke(pen, path, "#6db8ea", 0.04, 0.3);
  stroke(pen, path, "#ffffff", 0.014, 0.8);
}

/** It creeps out from the origin. */
function rime(pen: Pen, time: number): void {
  const { origin, reach } = pen.footprint;
  const grown = (at: Point): number =>
    easeOut(ramp(time - (0.45 * distanceBetween(origin, at)) / (reach || 1), 0.1, 0.6));
  for (const one of scatter(pen, 1, 4))
    cloud(pen, "#cdeaff", one, one.grain * 0.55 * grown(one), 0.36, one.a);
  for (const one of scatter(pen, 2, 1.6))
    if (grown(one) > 0) flake(pen, one, mix(0.1, 0.26, one.b) * grown(one));
}

function crystals(pen: Pen, time: number): void {
  for (const one of scatter(pen, 3, 1.9)) {
    const length =
      one.grain * mix(0.42, 0.9, one.a) * overshoot(ramp(time, 0.25 + one.b * 0.35, 0.5 + one.b * 0.35));
    if (length <= 0.01) continue;
    glow(pen, "#0c2c4d", one, length * 0.7, 0.4);
    for (const lean of [-0.75, 0.65, 0]) shard(pen, one, one.heading + lean, length * (lean ? 0.62 : 1));
  }
}

export const frost: Painter = {
  seconds: 2.4,
  impact: 0.3,
  peak: 0.85,
  play(pen, time) {
    wash(pen, "#0a2c55", 0.6 * swell(time, 0, 0.3, 1.2, 2.2), 1.9);
    faded(pen, 1 - ramp(time, 1.8, 2.4), () => rime(pen, time));
    for (const one of emit(pen, time, { layer: 4, perSquare: 22, during: 0.8, life: 1.1, drag: 3.2 }))
      cloud(
        pen,
        one.b > 0.5 ? "#f0faff" : "#9fd4f7",
        one,
        one.grain * mix(0.25, 0.75, one.age),
        0.5 * swell(one.age, 0, 0.08, 0.25, 1),
        one.a,
        one.age,
      );
    faded(pen, 1 - ramp(time, 1.7, 2.3), () => crystals(pen, time));
    for (const one of emit(pen, time, { layer: 5, perSquare: 6, during: 0.75, life: 0.4, drag: 1.3 }))
      faded(pen, swell(one.age, 0, 0.1, 0.8, 1), () => shard(pen, one, one.heading, mix(0.14, 0.34, one.a)));
    for (const one of emit(pen, time, {
      layer: 6,
      perSquare: 5,
      start: 0.2,
      during: 1.2,
      life: 0.8,
      drag: 6,
    }))
      star(pen, "#a8dcff", one, mix(0.06, 0.16, one.a), swell(one.age, 0, 0.4, 0.5, 1), one.age);
  },
  left: (pen) => faded(pen, 0.8, () => rime(pen, Infinity)),
  lasting(pen) {
    for (const one of scatter(pen, 4, 2)) cloud(pen, "#e6f6ff", one, one.grain * 0.8, 0.25, one.a);
  },
  hold(pen) {
    const middle = middleOf(pen.footprint);
    for (let index = 0; index < 11; index++)
      shard(
        pen,
        toward(middle, (index / 11) * TURN, 0.3),
        (index / 11) * TURN + chance(index) - 0.5,
        mix(0.22, 0.4, chance(index, 1)),
      );
  },
  body(pen, distance) {
    for (const one of scatter(pen, 4, 9))
      cloud(pen, one.b > 0.3 ? "#f4fbff" : "#b5dcf5", one, one.grain * 0.55, 0.8, one.a, distance);
  },
};
