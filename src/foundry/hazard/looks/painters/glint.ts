import { mix, ramp, smooth, swell, toward } from "../paint/curves.js";
import type { Painter } from "../paint/drawing.js";
import { INK } from "../paint/flourishes.js";
import { fill, glow, gradient, shapeOf, star, stroke } from "../paint/marks.js";
import { middleOf, radiusOf } from "../paint/particles.js";

const GOLD = "#ffd873";

/** Something has caught a character's eye. */
export const glint: Painter = {
  seconds: 1.6,
  impact: 0,
  peak: 0.45,
  play(pen, time) {
    const { outlines, shape } = pen.footprint;
    const middle = middleOf(pen.footprint);
    glow(pen, INK, middle, 0.9, 0.35 * swell(time, 0, 0.3, 0.7, 1.5));
    if (shape === "area") {
      const reach = radiusOf(pen.footprint) * 1.5 + 0.6;
      const sheen = toward(middle, 0.6, mix(-reach, reach, smooth(ramp(time, 0.1, 1.2))));
      const band = gradient(pen, toward(sheen, 0.6, -0.55), toward(sheen, 0.6, 0.55), [
        `${GOLD}00`,
        "#fff6d6",
        `${GOLD}00`,
      ]);
      fill(pen, shapeOf(outlines), band, 0.45);
      stroke(pen, shapeOf(outlines), band, 0.06);
    }
    for (const [index, size] of [0.5, 0.2, 0.14].entries()) {
      const bright = swell(time - index * 0.22, 0, 0.35, 0.5, 1.1);
      star(
        pen,
        GOLD,
        toward(middle, index * 2.4 - 0.8, index ? 0.36 : 0.1),
        size * bright,
        bright,
        time * 0.7,
      );
    }
  },
};
