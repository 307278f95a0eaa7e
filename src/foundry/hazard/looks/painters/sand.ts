import type { Point } from "../../../../core/geometry/points.js";
import { chance, easeOut, mix, ramp, swell, toward, TURN } from "../paint/curves.js";
import type { Painter, Pen } from "../paint/drawing.js";
import { circle, cloud, faded, fill, glow, ribbon, shapeOf, traced } from "../paint/marks.js";
import { emit, middleOf, scatter, stations } from "../paint/particles.js";

const [DARK, MIDDLE, LIGHT] = ["#5e4722", "#b8955a", "#ecd7a2"];

/** A funnel, with ridges that wind down into it. */
function sink(pen: Pen, at: Point, radius: number, turn: number): void {
  for (let lump = 0; lump < 7; lump++)
    cloud(pen, MIDDLE, toward(at, lump, radius * 0.4), radius * 0.85, 0.9, chance(lump));
  glow(pen, DARK, at, radius, 0.95);
  for (let arm = 0; arm < 7; arm++) {
    const ridge = (lag: number): Path2D =>
      ribbon(
        traced(18, (share) =>
          toward(at, turn + lag + (arm / 7) * TURN + share * 3.2, radius * mix(0.95, 0.12, share)),
        ),
        (share) => radius * 0.075 * Math.sin(share * Math.PI),
      );
    fill(pen, ridge(0.16), DARK, 0.3);
    fill(pen, ridge(0), LIGHT, 0.35);
  }
  for (let grain = 0; grain < 160; grain++)
    fill(
      pen,
      circle(toward(at, chance(grain) * TURN + turn, radius * Math.sqrt(chance(grain, 1))), 0.011),
      grain % 2 ? LIGHT : DARK,
      0.7,
    );
  glow(pen, "#1d1407", at, radius * 0.45, 0.9);
}

function drifts(pen: Pen, opacity: number): void {
  for (const one of scatter(pen, 1, 4))
    cloud(pen, one.b > 0.5 ? MIDDLE : "#d6bb80", one, one.grain * 0.6, opacity, one.a);
}

export const sand: Painter = {
  seconds: 2.3,
  impact: 0.35,
  peak: 0.9,
  isUnderfoot: true,
  play(pen, time) {
    faded(pen, swell(time, 0, 0.3, 1.7, 2.3), () => {
      drifts(pen, 0.55);
      for (const one of stations(pen, 5, 1.7))
        sink(pen, one, 1.05 * easeOut(ramp(time, 0, 0.7)), time * 2.6 + one.a * TURN);
    });
    for (const one of emit(pen, time, { layer: 2, perSquare: 5, during: 1, life: 1 }))
      cloud(
        pen,
        LIGHT,
        toward(one, one.a * TURN + one.age * 3, 0.5),
        one.grain * mix(0.2, 0.6, one.age),
        0.4 * swell(one.age, 0, 0.2, 0.3, 1),
        one.b,
        one.age * 2,
      );
    for (const one of emit(pen, time, { layer: 3, perSquare: 22, during: 1.2, life: 0.7 }))
      fill(
        pen,
        circle(toward(one, one.a * TURN + one.age * 4, 0.7 * (1 - one.age)), 0.016),
        one.b > 0.5 ? LIGHT : DARK,
        swell(one.age, 0, 0.1, 0.7, 1),
      );
  },
  left(pen) {
    drifts(pen, 0.35);
    faded(pen, 0.75, () => sink(pen, middleOf(pen.footprint), 0.85, 0));
  },
  hold(pen) {
    for (let lump = 0; lump < 12; lump++)
      cloud(
        pen,
        lump % 2 ? MIDDLE : "#d6bb80",
        toward(middleOf(pen.footprint), (lump / 12) * TURN, 0.47),
        0.24,
        0.95,
        chance(lump),
      );
  },
  depth(pen) {
    const shape = shapeOf(pen.footprint.outlines);
    fill(pen, shape, "#cfb078", mix(0.55, 0.92, pen.share ?? 0));
    pen.context.clip(shape);
    drifts(pen, 0.4);
    for (const one of scatter(pen, 4, 5)) {
      const ripple = (drop: number): Path2D =>
        ribbon(
          traced(12, (share) => ({
            x: one.x + (share - 0.5) * 1.1,
            y: one.y + drop + share * 0.25 + 0.06 * Math.sin(share * 7 + one.x * 2),
          })),
          (share) => 0.04 * Math.sin(share * Math.PI),
        );
      fill(pen, ripple(0.035), DARK, 0.3);
      fill(pen, ripple(0), LIGHT, 0.7);
    }
  },
  body: (pen) => drifts(pen, 0.8),
};
