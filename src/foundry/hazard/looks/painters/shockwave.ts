import type { Point } from "../../../../core/geometry/points.js";
import { chance, easeOut, mix, ramp, swell, toward, TURN } from "../paint/curves.js";
import type { Painter, Pen } from "../paint/drawing.js";
import { crooked, DUST, dustRing, INK, wash, wave } from "../paint/flourishes.js";
import { cloud, faded, fill, glow, ribbon, shapeOf, stamp, traced } from "../paint/marks.js";
import { emit, isThrown, middleOf, stations } from "../paint/particles.js";
import { rock } from "../paint/sprites.js";

/** Something heavy has struck here. */
function blow(pen: Pen, at: Point, age: number, salt: number): void {
  dustRing(pen, at, 1.25, age, salt);
  wave(pen, "#ffffff", at, 1.45, ramp(age, 0, 0.5));
  const flung = ramp(age, 0, 0.35);
  if (flung <= 0 || flung >= 1) return;
  glow(pen, "#fff1c9", at, 0.9, 0.8 * (1 - flung));
  for (let ray = 0; ray < 12; ray++) {
    const [angle, far] = [((ray + chance(salt, ray)) / 12) * TURN, mix(0.8, 1.35, chance(ray, salt))];
    const points = traced(4, (share) =>
      toward(at, angle, far * mix(0.25 + 0.75 * flung ** 1.5, 0.4 + 0.6 * easeOut(flung), share)),
    );
    fill(
      pen,
      ribbon(points, (share) => 0.085 * Math.sin(share * Math.PI)),
      "#fffaf0",
    );
    stamp(
      pen,
      rock(chance(ray)),
      toward(at, angle + 0.25, far * easeOut(flung)),
      0.05,
      1 - flung ** 3,
      flung * 5,
    );
  }
}

export const shockwave: Painter = {
  seconds: 1.8,
  impact: 0.15,
  peak: 0.32,
  play(pen, time) {
    const { shape, origin, reach, direction } = pen.footprint;
    wash(pen, INK, 0.75 * swell(time, 0, 0.1, 0.6, 1.4), 1.8);
    if (shape === "area" || shape === "spot" || shape === "shot") {
      for (const one of stations(pen, 5, 1.5))
        blow(pen, one, ramp(time - one.index * 0.05, 0.08, 1.3), one.index);
      return;
    }
    for (const one of emit(pen, time, { layer: 1, perSquare: 3, during: 0.3, life: 1.2, drag: 5 }))
      cloud(
        pen,
        DUST,
        one,
        one.grain * mix(0.25, 0.7, one.age),
        0.42 * swell(one.age, 0, 0.1, 0.25, 1),
        one.a,
        one.age,
      );
    faded(pen, 1, () => {
      if (shape !== "burst") pen.context.clip(shapeOf(pen.footprint.outlines));
      const half = shape === "burst" ? Math.PI : 1.5;
      for (const lag of [0, 0.14, 0.28])
        wave(
          pen,
          "#f2f7ff",
          origin,
          reach * 1.1,
          ramp(time, lag, lag + 0.95),
          direction - half,
          direction + half,
        );
    });
    blow(pen, origin, ramp(time, 0, 1.1), 0);
  },
  left(pen) {
    // A bell or a shove breaks nothing.
    if (pen.element === null) return;
    const middle =
      isThrown(pen.footprint) && pen.footprint.shape !== "shot"
        ? pen.footprint.origin
        : middleOf(pen.footprint);
    cloud(pen, INK, middle, 0.45, 0.3, 0.3);
    for (let arm = 0; arm < 7; arm++) {
      const tip = toward(
        middle,
        ((arm + chance(pen.seed, arm)) / 7) * TURN,
        mix(0.45, 0.9, chance(arm, pen.seed)),
      );
      fill(
        pen,
        ribbon(crooked(middle, tip, 0.5, arm), (share) => 0.05 * (1 - share)),
        INK,
        0.7,
      );
    }
  },
};
