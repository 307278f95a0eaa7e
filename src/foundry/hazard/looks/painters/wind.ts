import { distanceBetween, type Point } from "../../../../core/geometry/points.js";
import { chance, mix, swell, toward, TURN } from "../paint/curves.js";
import type { Painter, Pen } from "../paint/drawing.js";
import { DUST } from "../paint/flourishes.js";
import { cloud, faded, fill, glow, ribbon, stamp, traced } from "../paint/marks.js";
import { emit, middleOf, radiusOf } from "../paint/particles.js";
import { rock } from "../paint/sprites.js";

/** A streak of air, with a shadow under it so that it shows on a pale floor. */
function streak(pen: Pen, points: Point[], width: number, opacity: number): void {
  const taper = (share: number): number => Math.sin(share ** 1.6 * Math.PI);
  fill(
    pen,
    ribbon(points, (share) => 3 * width * taper(share)),
    "#56626e",
    opacity * 0.22,
  );
  fill(
    pen,
    ribbon(points, (share) => width * taper(share)),
    "#f6fbff",
    opacity * 0.85,
  );
}

function whirl(pen: Pen, time: number): void {
  const [middle, radius] = [middleOf(pen.footprint), Math.max(0.95, radiusOf(pen.footprint))];
  glow(pen, "#1b2229", middle, radius * 1.3, 0.6);
  for (let index = 0; index < 34; index++) {
    const out = mix(0.15, 1, chance(index) ** 0.7);
    const angle = chance(index, 1) * TURN + time * mix(9, 3.5, out);
    cloud(
      pen,
      index % 2 ? DUST : "#c9d3dc",
      toward(middle, angle, out * radius * 0.85),
      radius * mix(0.2, 0.4, out),
      0.3,
      chance(index, 2),
      angle,
    );
  }
  for (let index = 0; index < 26; index++) {
    const out = mix(0.18, 1, index / 25);
    const angle = chance(index, 3) * TURN + time * mix(11, 4.5, out);
    streak(
      pen,
      traced(14, (share) => toward(middle, angle + share * 1.7, out * radius * mix(1.08, 0.88, share))),
      mix(0.02, 0.055, chance(index, 4)) * Math.sqrt(radius),
      0.9,
    );
    if (index % 2)
      stamp(pen, rock(chance(index)), toward(middle, angle * 1.1, out * radius), 0.045, 1, angle * 3);
  }
}

function gust(pen: Pen, time: number): void {
  for (const one of emit(pen, time, { layer: 1, perSquare: 8, during: 1.1, life: 0.7, drag: 1.5 }))
    cloud(
      pen,
      DUST,
      one,
      one.grain * mix(0.25, 0.65, one.age),
      0.35 * swell(one.age, 0, 0.2, 0.5, 1),
      one.a,
      one.age * 3,
    );
  for (const one of emit(pen, time, { layer: 2, perSquare: 10, during: 1.2, life: 0.55, drag: 1.3 })) {
    const length = Math.min(1.5, distanceBetween(one.from, one));
    const points = traced(12, (share) =>
      toward(
        toward(one, one.heading, (share - 1) * length),
        one.heading + TURN / 4,
        0.07 * Math.sin(share * 5 + one.a * 9 + time * 6),
      ),
    );
    streak(pen, points, mix(0.02, 0.06, one.b), swell(one.age, 0, 0.2, 0.6, 1));
  }
}

function blowsOneWay({ footprint: { shape } }: Pen): boolean {
  return shape === "cone" || shape === "line" || shape === "shot";
}

export const wind: Painter = {
  seconds: 2.1,
  impact: 0.3,
  peak: 0.8,
  play(pen, time) {
    if (blowsOneWay(pen)) gust(pen, time);
    else faded(pen, swell(time, 0, 0.35, 1.4, 2.1), () => whirl(pen, time));
  },
  lasting: (pen) => faded(pen, 0.4, () => (blowsOneWay(pen) ? gust(pen, 0.9) : whirl(pen, 0))),
  body: (pen, distance) => whirl(pen, distance * 0.2),
};
