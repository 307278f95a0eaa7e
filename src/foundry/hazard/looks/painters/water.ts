import { distanceBetween } from "../../../../core/geometry/points.js";
import { angleOf, easeOut, mix, ramp, swell, toward } from "../paint/curves.js";
import type { Painter, Pen } from "../paint/drawing.js";
import { flood } from "../paint/flood.js";
import { blot, wash } from "../paint/flourishes.js";
import { circle, cloud, fill, pathOf, ribbon, shapeOf, stamp, stroke, traced } from "../paint/marks.js";
import { emit, isThrown, scatter, type Speck } from "../paint/particles.js";
import { puff } from "../paint/sprites.js";

const SHADES: [string, string, string] = ["#2f9ccb", "#0b3f6e", "#e6fbff"];

function surge(pen: Pen, one: Speck, radius: number, opacity: number, turn: number): void {
  const stretch = isThrown(pen.footprint) ? 1.6 : 1;
  stamp(
    pen,
    puff(one.b > 0.5 ? "#1c78b4" : "#46b4dc", one.a),
    one,
    radius,
    opacity,
    one.heading + turn,
    stretch,
  );
}

/** White water: a curl, with bubbles along it. */
function crest(pen: Pen, one: Speck, radius: number, opacity: number): void {
  const curl = traced(10, (share) =>
    toward(
      toward(one, one.heading, -radius * 0.7),
      one.heading + mix(-1, 1, share),
      radius * (1 + 0.07 * Math.sin(share * 14 + one.a * 9)),
    ),
  );
  cloud(pen, "#ffffff", one, radius * 0.75, opacity * 0.5, one.c);
  fill(
    pen,
    ribbon(curl, (share) => radius * 0.2 * Math.sin(share * Math.PI)),
    "#ffffff",
    opacity * 0.9,
  );
}

function puddles(pen: Pen): void {
  const pools = scatter(pen, 5, 1.5).map((one) => ({ one, radius: one.grain * mix(0.14, 0.42, one.a) }));
  for (const { one, radius } of pools) cloud(pen, "#10222e", one, radius * 2.2, 0.3, one.b);
  fill(pen, shapeOf(pools.map(({ one, radius }) => blot(one, radius, one.b))), "#4fa3cc", 0.42);
  for (const { one, radius } of pools)
    stroke(pen, pathOf(blot(one, radius * 0.8, one.b).slice(15, 21)), "#ffffff", 0.02, 0.55);
}

export const water: Painter = {
  seconds: 2.3,
  impact: 0.3,
  peak: 0.75,
  play(pen, time) {
    // Over a whole floor it would hide the room.
    if (pen.footprint.shape === "area") pen.context.globalAlpha = 0.7;
    wash(pen, "#062c4d", 0.5 * swell(time, 0, 0.3, 1.3, 2.2), 1.2);
    for (const one of emit(pen, time, { layer: 1, perSquare: 16, during: 0.9, life: 1, drag: 2.8 }))
      surge(
        pen,
        one,
        one.grain * mix(0.3, 0.62, easeOut(one.age)),
        0.8 * swell(one.age, 0, 0.08, 0.55, 1),
        one.age,
      );
    for (const one of scatter(pen, 2, 1.2)) {
      const age = ramp(time, 0.5 + one.a * 0.7, 1.5 + one.a * 0.7);
      for (const share of [1, 0.65])
        stroke(
          pen,
          circle(one, one.grain * 0.6 * share * easeOut(age, 2)),
          SHADES[2],
          0.025,
          0.7 * swell(age, 0, 0.1, 0.2, 1),
        );
    }
    for (const one of emit(pen, time, { layer: 3, perSquare: 8, during: 0.95, life: 0.7 }))
      crest(pen, one, one.grain * mix(0.15, 0.48, easeOut(one.age)), swell(one.age, 0, 0.15, 0.5, 1));
    for (const one of emit(pen, time, {
      layer: 4,
      perSquare: 18,
      start: 0.05,
      during: 1,
      life: 0.55,
      drag: 1.6,
    }))
      fill(
        pen,
        circle(
          toward(one, one.heading + (one.b - 0.5) * 3, one.age * 0.6),
          mix(0.012, 0.04, one.a) * Math.sin(one.age * Math.PI),
        ),
        "#f2fdff",
        0.95,
      );
  },
  left: puddles,
  lasting: (pen) => flood(pen, SHADES),
  depth: (pen) => flood(pen, SHADES),
  body(pen, distance) {
    const { origin, direction, reach } = pen.footprint;
    const specks = scatter(pen, 1, 8).map((one) => ({ ...one, heading: direction }));
    for (const one of specks)
      surge(pen, one, one.grain * 0.55, 0.8, Math.sin(distance * 2 + one.a * 9) * 0.4);
    for (const one of specks.filter((_, index) => index % 2 === 0)) {
      const lead = (Math.cos(angleOf(origin, one) - direction) * distanceBetween(origin, one)) / reach;
      crest(pen, one, one.grain * (0.35 + 0.08 * Math.sin(distance * 4 + one.b * 9)), 0.45 + lead);
    }
  },
};
