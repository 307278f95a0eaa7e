import { easeOut, overshoot, ramp, swell, toward, TURN } from "../paint/curves.js";
import type { Painter } from "../paint/drawing.js";
import { INK, sparks, wave } from "../paint/flourishes.js";
import { circle, faded, fill, glow, gradient, neon, pathOf, placed, stroke } from "../paint/marks.js";
import { middleOf } from "../paint/particles.js";

const GREEN = "#7fe3a0";
const TEETH = 8;

function cog(): Path2D {
  const middle = { x: 0, y: 0 };
  const corners = [
    [0, 0.76],
    [0.12, 1],
    [0.42, 1],
    [0.54, 0.76],
  ] as const;
  const teeth = Array.from({ length: TEETH }, (_, tooth) =>
    corners.map(([share, out]) => toward(middle, ((tooth + share) / TEETH) * TURN, out)),
  );
  return pathOf(teeth.flat(), true);
}

/** A cog runs down, jams and comes apart, and a tick is left. */
export const disarm: Painter = {
  seconds: 1.9,
  impact: 0,
  peak: 0.55,
  play(pen, time) {
    const middle = middleOf(pen.footprint);
    const apart = easeOut(ramp(time, 0.7, 1.3));
    glow(pen, INK, middle, 1, 0.55 * swell(time, 0, 0.2, 1.4, 1.9));
    for (const side of [-1, 1]) {
      faded(pen, swell(time, 0, 0.15, 0.9, 1.3), () =>
        placed(pen, toward(middle, 0, side * apart * 0.35), side * apart * 0.5, 0.36, () => {
          pen.context.clip(new Path2D(`M.1 -2L-.12 -.3L.14 .2L-.1 2H${side * 2}V-2Z`));
          pen.context.rotate(easeOut(ramp(time, 0, 0.7), 2) * 2.6);
          stroke(pen, cog(), INK, 0.14);
          fill(
            pen,
            cog(),
            gradient(pen, { x: -1, y: -1 }, { x: 1, y: 1 }, ["#fff0b8", "#d2a23f", "#7a5416"]),
          );
          stroke(pen, circle({ x: 0, y: 0 }, 0.52), "#6b4812", 0.06);
          fill(pen, circle({ x: 0, y: 0 }, 0.24), INK);
        }),
      );
    }
    sparks(pen, middle, 0.7, ramp(time, 0.68, 1.1), 1);
    wave(pen, GREEN, middle, 1, ramp(time, 0.75, 1.6));
    placed(pen, middle, 0, overshoot(ramp(time, 0.85, 1.15)), () =>
      neon(pen, new Path2D("M-.19 0L-.05 .15L.21 -.17"), GREEN, 0.04, swell(time, 0.85, 1, 1.5, 1.9)),
    );
  },
};
