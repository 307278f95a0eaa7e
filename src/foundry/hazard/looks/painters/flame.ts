import type { Point } from "../../../../core/geometry/points.js";
import { between, chance, easeOut, mix, ramp, swell, toward, TURN } from "../paint/curves.js";
import type { Painter, Pen } from "../paint/drawing.js";
import { wash, wave } from "../paint/flourishes.js";
import { circle, cloud, fill, glow, pathOf, shining, stamp, stroke } from "../paint/marks.js";
import { emit, isThrown, scatter } from "../paint/particles.js";
import { fire, puff } from "../paint/sprites.js";

function tongues(pen: Pen, time: number): void {
  const isBurst = pen.footprint.shape === "burst";
  const flow = { during: isBurst ? 0.4 : 0.95, life: isBurst ? 0.75 : 0.62, drag: isBurst ? 3.5 : 1.9 };
  const stretch = isThrown(pen.footprint) ? 1.7 : 1.1;
  for (const one of emit(pen, time, { layer: 1, perSquare: 34, ...flow }).reverse()) {
    const radius = one.grain * mix(0.3, 0.62, easeOut(one.age)) * mix(0.75, 1.2, one.a);
    const turn = one.heading + (one.b - 0.5) * 3 * one.age + (one.a > 0.5 ? Math.PI : 0);
    stamp(
      pen,
      fire(1 - one.age ** (isBurst ? 1.6 : 2.6), one.b),
      one,
      radius,
      swell(one.age, 0, 0.05, 0.7, 1),
      turn,
      mix(stretch, 1, one.age),
    );
  }
  shining(pen, () => {
    for (const one of emit(pen, time, { layer: 2, perSquare: 12, ...flow })) {
      const radius = one.grain * mix(0.25, 0.5, one.age);
      stamp(
        pen,
        fire(0.9 - one.age * 0.5, one.a),
        one,
        radius,
        0.6 * swell(one.age, 0, 0.05, isBurst ? 0.3 : 0.5, 0.9),
        one.heading,
        stretch,
      );
    }
  });
}

function embers(pen: Pen, time: number): void {
  for (const one of emit(pen, time, {
    layer: 3,
    perSquare: 11,
    start: 0.05,
    during: 1,
    life: 1.05,
    drag: 3.2,
  })) {
    const drift = (age: number): Point =>
      toward(between(one.from, one.landing, easeOut(age, 3.2) * 1.12), one.a * TURN + age * 3, age * 0.55);
    const opacity = 1 - one.age ** 3;
    glow(pen, "#ff7a1a", drift(one.age), 0.1, opacity * 0.7);
    stroke(
      pen,
      pathOf([drift(Math.max(0, one.age - 0.03)), drift(one.age)]),
      "#ffe9a8",
      mix(0.014, 0.034, one.b),
      opacity,
    );
  }
}

function scorch(pen: Pen): void {
  const stretch = isThrown(pen.footprint) ? 2.1 : 1;
  for (const one of scatter(pen, 4, 5))
    stamp(pen, puff("#17110d", one.a), one, one.grain * mix(0.25, 0.48, one.b), 0.3, one.heading, stretch);
  for (const one of scatter(pen, 5, 3)) {
    fill(pen, circle(one, mix(0.008, 0.026, one.a)), one.b > 0.7 ? "#ff8a2b" : "#0d0a08", 0.8);
    if (one.b > 0.7) glow(pen, "#ff5a12", one, 0.09, 0.45);
  }
}

/** Standing flames, which lean up the screen over a bed of coals. */
function burn(pen: Pen, perSquare: number, time: number): void {
  wash(pen, "#ff7a1a", 0.35, 1.1);
  for (const one of scatter(pen, 6, perSquare).sort((a, b) => a.y - b.y)) {
    const size = one.grain * mix(0.16, 0.34, one.a);
    stamp(pen, fire(0.35, one.b), one, size * 2.2, 0.7, one.c * TURN);
    for (const [index, lean] of [-0.4, 0.35, 0].entries()) {
      const [turn, tall] = [
        -TURN / 4 + lean + 0.2 * Math.sin(time * 5 + one.b * 9),
        size * (lean ? 0.62 : 0.85),
      ];
      stamp(
        pen,
        fire(lean ? 0.8 : 1, chance(one.index, index)),
        toward(one, turn, tall),
        tall,
        0.95,
        turn,
        2.3,
      );
    }
  }
}

export const flame: Painter = {
  seconds: 2.5,
  impact: 0.25,
  peak: 0.7,
  play(pen, time) {
    const { origin, reach, shape } = pen.footprint;
    const blaze = swell(time, 0, 0.25, shape === "burst" ? 0.6 : 1.05, 1.8);
    wash(pen, "#120600", 0.55 * blaze, 2);
    wash(pen, "#ff6a14", 0.5 * blaze);
    for (const one of emit(pen, time, {
      layer: 0,
      perSquare: 7,
      start: 0.2,
      during: 0.85,
      life: 1.2,
      drag: 4,
    }))
      cloud(
        pen,
        "#342d2a",
        toward(one, -1.2, one.age * 0.4),
        one.grain * mix(0.4, 0.95, one.age),
        0.55 * swell(one.age, 0.1, 0.4, 0.45, 1),
        one.a,
        one.age,
      );
    if (shape === "burst") wave(pen, "#ffd9a0", origin, reach + 0.6, ramp(time, 0, 0.55));
    tongues(pen, time);
    shining(pen, () => {
      if (isThrown(pen.footprint)) glow(pen, "#ffd98a", origin, 0.55, swell(time, 0, 0.1, 0.75, 1.1));
      embers(pen, time);
    });
  },
  left: scorch,
  lasting: (pen) => burn(pen, 1.4, 0),
  body(pen, distance) {
    scorch(pen);
    burn(pen, 9, distance);
  },
};
