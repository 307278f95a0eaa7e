import { mix, toward, TURN } from "./curves.js";
import type { Pen } from "./drawing.js";
import { blot } from "./flourishes.js";
import { cloud, faded, fill, ribbon, shapeOf } from "./marks.js";
import { scatter } from "./particles.js";

/** A liquid that fills the footprint, darker as it deepens, with a net of light on its surface. */
export function flood(pen: Pen, [shallow, deep, light]: [string, string, string], time = 0): void {
  const { footprint, share = 0.3 } = pen;
  const shape = shapeOf(footprint.outlines);
  faded(pen, 1, () => {
    pen.context.clip(shape);
    fill(pen, shape, shallow, mix(0.45, 0.6, share));
    fill(pen, shape, deep, share * 0.55);
    for (const one of scatter(pen, 20, 1.5))
      cloud(pen, one.c > 0.5 ? deep : shallow, one, one.grain * 1.1, 0.35, one.a, time * 0.3);
    const glints = new Path2D();
    for (const one of scatter(pen, 21, 5)) {
      const radius = one.grain * mix(0.16, 0.38, one.a);
      const rim = blot(toward(one, one.c * TURN + time * 2, 0.06), radius, one.b + time * 0.02);
      const from = Math.floor(one.c * 14);
      glints.addPath(
        ribbon(rim.slice(from, from + 13), (along) => 0.03 * one.grain * Math.sin(along * Math.PI)),
      );
    }
    fill(pen, glints, light, 0.5);
  });
}
