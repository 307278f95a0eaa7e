import type { Point } from "../../../../core/geometry/points.js";
import { angleOf, between, easeOut, mix, ramp, swell, toward, TURN } from "../paint/curves.js";
import type { Painter, Pen } from "../paint/drawing.js";
import { cloud, faded, pathOf, stroke } from "../paint/marks.js";
import { scatter } from "../paint/particles.js";

/** `out` is how far they have come from where they set out. */
function insects(pen: Pen, time: number, out: number): void {
  const [wings, bodies, bands] = [new Path2D(), new Path2D(), new Path2D()];
  for (const one of scatter(pen, 1, 2))
    cloud(pen, "#241c10", between(one.from, one, out), one.grain * 0.7, 0.25, one.a, time);
  for (const one of scatter(pen, 2, 22)) {
    const pointAt = (when: number): Point => {
      const looped = toward(
        between(one.from, one, out),
        one.a * TURN + when * mix(-7, 7, one.b),
        mix(0.1, 0.45, one.c) * out,
      );
      return toward(looped, one.c * TURN + when * 11, 0.06);
    };
    const at = pointAt(time);
    const heading = angleOf(pointAt(time - 0.02), at);
    const flap = 2.1 + 0.4 * Math.sin(time * 70 + one.index);
    pathOf([toward(at, heading + flap, 0.055), at, toward(at, heading - flap, 0.055)], false, wings);
    pathOf([toward(at, heading, 0.025), toward(at, heading, -0.04)], false, bodies);
    pathOf([toward(at, heading, -0.012), toward(at, heading, -0.018)], false, bands);
  }
  stroke(pen, wings, "#eef4f8", 0.028, 0.6);
  stroke(pen, bodies, "#17110a", 0.038);
  stroke(pen, bands, "#f0b81e", 0.026);
}

export const swarm: Painter = {
  seconds: 2.4,
  impact: 0.4,
  peak: 0.9,
  play(pen, time) {
    faded(pen, swell(time, 0, 0.2, 1.8, 2.4), () => insects(pen, time, easeOut(ramp(time, 0, 0.8))));
  },
  lasting: (pen) => faded(pen, 0.7, () => insects(pen, 0, 1)),
  body: (pen, distance) => insects(pen, distance * 0.2, 1),
};
