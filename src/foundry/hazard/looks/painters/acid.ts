import { chance, easeOut, mix, ramp, swell, toward, TURN } from "../paint/curves.js";
import type { Painter, Pen } from "../paint/drawing.js";
import { flood } from "../paint/flood.js";
import { blot, wash } from "../paint/flourishes.js";
import { circle, cloud, faded, fill, glow, ribbon, shapeOf, stamp, stroke, traced } from "../paint/marks.js";
import { emit, isThrown, scatter } from "../paint/particles.js";
import { puff } from "../paint/sprites.js";

/** Drawn rim first and then body, so that puddles which touch run together. */
function puddles(pen: Pen, time: number): void {
  const pools = scatter(pen, 1, 4).map((one) => {
    const lands = 0.28 + one.c * 0.5;
    return { one, radius: one.grain * mix(0.05, 0.56, one.a ** 2) * easeOut(ramp(time, lands, lands + 0.3)) };
  });
  const shown = pools.filter(({ radius }) => radius > 0);
  const shape = (share: number): Path2D =>
    shapeOf(shown.map(({ one, radius }) => blot(one, radius * share, one.b)));
  for (const { one, radius } of shown) cloud(pen, "#232a08", one, radius * 2.1, 0.55, one.b);
  fill(pen, shape(1.1), "#2f4d06", 0.55);
  fill(pen, shape(1), "#86c410", 0.72);
  fill(pen, shape(0.8), "#bdf02a", 0.45);
  for (const { one, radius } of shown) {
    glow(pen, "#ecff8a", one, radius * 0.8, 0.6);
    stroke(pen, circle(one, radius * 0.62, 3.6, 4.4), "#ffffff", radius * 0.09, 0.7);
    for (let bubble = 0; bubble < 3; bubble++) {
      const age = (Math.min(time, 9) * 1.6 + chance(one.index, bubble)) % 1;
      const at = toward(one, chance(one.index, bubble, 1) * TURN, radius * 0.5);
      stroke(pen, circle(at, radius * 0.22 * age), "#f4ffc0", 0.012, 1 - age ** 4);
    }
  }
}

export const acid: Painter = {
  seconds: 2.4,
  impact: 0.3,
  peak: 0.7,
  play(pen, time) {
    wash(pen, "#101c02", 0.4 * swell(time, 0, 0.3, 1.2, 2.2));
    faded(pen, 1 - ramp(time, 1.8, 2.4), () => puddles(pen, time));
    for (const one of emit(pen, time, { layer: 4, perSquare: 12, during: 0.6, life: 0.5, drag: 1.6 }))
      stamp(
        pen,
        puff("#a4e21e", one.a),
        one,
        one.grain * 0.36,
        0.6 * swell(one.age, 0, 0.1, 0.5, 1),
        one.heading,
        1.8,
      );
    const flying = emit(pen, time, { layer: 2, perSquare: 20, during: 0.6, life: 0.42, drag: 1.4 });
    const drops = flying.map((one) => {
      const radius = one.grain * mix(0.025, 0.12, one.a ** 2) * (0.5 + Math.sin(one.age * Math.PI));
      const tail = traced(5, (share) =>
        toward(one, one.heading, (share - 1) * radius * (isThrown(pen.footprint) ? 7 : 3)),
      );
      return { one, radius, tail: ribbon(tail, (share) => 2 * radius * share ** 2) };
    });
    for (const { one, radius } of drops) glow(pen, "#9be01c", one, radius * 4, 0.35);
    for (const { one, radius, tail } of drops) {
      fill(pen, tail, "#7cc410", 0.85);
      fill(pen, circle(one, radius), "#8fd614");
      fill(pen, circle(toward(one, 4, radius * 0.25), radius * 0.55), "#e3ff7a");
    }
    for (const one of scatter(pen, 3, 3.5)) {
      const age = ramp(time, 0.5 + one.a * 0.7, 1.6 + one.a * 0.7);
      cloud(
        pen,
        "#d3ec8a",
        toward(one, -1.3, age * 0.5),
        one.grain * mix(0.2, 0.6, age),
        0.42 * swell(age, 0, 0.25, 0.35, 1),
        one.b,
        age,
      );
    }
  },
  left: (pen) => faded(pen, 0.62, () => puddles(pen, 9)),
  depth: (pen) => flood(pen, ["#8fcf1c", "#3f6d08", "#f0ffb0"]),
  body: (pen, distance) => puddles(pen, 9 + distance),
};
