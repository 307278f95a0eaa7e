import type { Point } from "../../../../core/geometry/points.js";
import { mix, overshoot, ramp, swell } from "../paint/curves.js";
import type { Painter, Pen } from "../paint/drawing.js";
import { dustRing, INK, sparks, STEEL } from "../paint/flourishes.js";
import {
  circle,
  faded,
  fill,
  glow,
  gradient,
  pathOf,
  placed,
  shadowed,
  stroke,
  traced,
} from "../paint/marks.js";
import { middleOf, stations } from "../paint/particles.js";

const TEETH = 7;
const RADIUS = 0.6;
/** How far open they stay, with a leg between them. */
const AJAR = 0.55;

/** Seen from above, a jaw narrows as it swings up. */
function jaw(pen: Pen, open: number, isShadow: boolean): void {
  const rim = (share: number): Point => ({
    x: Math.cos(share * Math.PI),
    y: Math.sin(share * Math.PI) * open,
  });
  const band = pathOf(traced(20, rim));
  for (let tooth = 0; tooth < TEETH; tooth++) {
    const [from, middle, to] = [0, 0.5, 1].map((share) => rim(mix(0.08, 0.92, (tooth + share) / TEETH))) as [
      Point,
      Point,
      Point,
    ];
    const tip = { x: middle.x * 0.8, y: middle.y - 0.36 * Math.sign(open) };
    stroke(pen, pathOf([from, tip, to], true), INK, 0.045);
    fill(pen, pathOf([from, tip, to], true), isShadow ? INK : gradient(pen, tip, middle, STEEL.slice(0, 3)));
  }
  stroke(pen, band, INK, 0.19);
  if (isShadow) return;
  stroke(pen, band, "#5c6570", 0.13);
  stroke(pen, band, "#b4bec9", 0.035);
}

function trap(pen: Pen, at: Point, open: number, turn = 0, scale = 1): void {
  shadowed(pen, 0.06, (isShadow) =>
    placed(pen, at, turn - 0.3, RADIUS * scale, () => {
      for (const side of [1, -1]) jaw(pen, open * side, isShadow);
      for (const x of [1.08, -1.08]) {
        fill(pen, circle({ x, y: 0 }, 0.18), INK);
        if (!isShadow) fill(pen, circle({ x, y: 0 }, 0.12), "#a9793a");
      }
    }),
  );
}

export const jaws: Painter = {
  seconds: 1.5,
  impact: 0.32,
  peak: 0.4,
  play(pen, time) {
    for (const one of stations(pen, 6, 1.3)) {
      const since = time - one.index * 0.06;
      glow(pen, INK, one, 1.3, 0.45 * swell(since, 0, 0.15, 0.7, 1.2));
      dustRing(pen, one, 1.1, ramp(since, 0.3, 1.1), one.index);
      const open =
        since < 0.32
          ? mix(1.05, 0.25, ramp(since, 0.22, 0.32) ** 2)
          : mix(0.25, AJAR, overshoot(ramp(since, 0.32, 0.7)));
      const rattle = Math.sin(since * 42) * 0.14 * swell(since, 0.3, 0.33, 0.35, 0.85);
      faded(pen, swell(since, 0, 0.08, 0.9, 1.2), () =>
        trap(pen, one, open, rattle, 1 + 0.35 * swell(since, 0, 0.2, 0.3, 0.7)),
      );
      sparks(pen, one, 1.1, ramp(since, 0.32, 0.8), one.index);
    }
  },
  hold: (pen) => trap(pen, middleOf(pen.footprint), AJAR),
  left: (pen) => trap(pen, middleOf(pen.footprint), 0.3),
};
