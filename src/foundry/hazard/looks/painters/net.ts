import type { Point } from "../../../../core/geometry/points.js";
import {
  between,
  chance,
  clamp,
  easeOut,
  mix,
  overshoot,
  ramp,
  swell,
  toward,
  TURN,
} from "../paint/curves.js";
import type { Painter, Pen } from "../paint/drawing.js";
import { dustRing, INK } from "../paint/flourishes.js";
import { faded, glow, pathOf, shadowed, stamp, stroke, traced } from "../paint/marks.js";
import { isThrown, middleOf, radiusOf, stations } from "../paint/particles.js";
import { rock } from "../paint/sprites.js";

const SPOKES = 12;
const RINGS = 5;

/** `slack` is 0 while it is spread in the air, and 1 once it has draped over someone. */
function mesh(pen: Pen, at: Point, radius: number, turn: number, slack: number, height: number): void {
  const knot = (spoke: number, ring: number): Point => {
    const pick = chance(spoke % SPOKES, ring);
    return toward(
      at,
      turn + (spoke / SPOKES) * TURN + slack * (pick - 0.5) * 0.2,
      radius * (ring / RINGS) * (1 + slack * (chance(spoke % SPOKES) - 0.5) * 0.3),
    );
  };
  const cords = new Path2D();
  for (let spoke = 0; spoke < SPOKES; spoke++) {
    pathOf(
      traced(RINGS, (share) => knot(spoke, Math.round(share * RINGS))),
      false,
      cords,
    );
    for (let ring = 1; ring <= RINGS; ring++) {
      const [from, to] = [knot(spoke, ring), knot(spoke + 1, ring)];
      const sag = between(between(from, to, 0.5), at, 0.06 + 0.1 * slack);
      cords.moveTo(from.x, from.y);
      cords.quadraticCurveTo(sag.x, sag.y, to.x, to.y);
    }
  }
  shadowed(pen, height, (isShadow) => stroke(pen, cords, isShadow ? INK : "#2e2214", 0.034));
  stroke(pen, cords, "#ead9ae", 0.017);
  for (let spoke = 0; spoke < SPOKES; spoke++) stamp(pen, rock(chance(spoke)), knot(spoke, RINGS), 0.058);
}

export const net: Painter = {
  seconds: 1.7,
  impact: 0.45,
  peak: 0.36,
  play(pen, time) {
    const radius =
      pen.footprint.shape === "spot" || pen.footprint.shape === "shot"
        ? 0.72
        : clamp(radiusOf(pen.footprint), 0.72, 1.3);
    for (const one of stations(pen, 6, 1.8)) {
      const height = 1 - ramp(time, 0, 0.5) ** 2;
      const at = isThrown(pen.footprint)
        ? between(pen.footprint.origin, one, easeOut(ramp(time, 0, 0.5), 2))
        : one;
      glow(pen, INK, one, radius * 1.6, 0.45 * swell(time, 0, 0.4, 0.7, 1.5));
      dustRing(pen, one, radius * 1.5, ramp(time, 0.48, 1.4), one.index);
      const spread = radius * (1 + height * 1.3) * mix(0.4, 1, easeOut(ramp(time, 0, 0.2)));
      faded(pen, swell(time, 0, 0.1, 1.3, 1.7), () =>
        mesh(pen, at, spread, -height * 1.1, overshoot(ramp(time, 0.45, 0.8)), 0.03 + height * 0.3),
      );
    }
  },
  hold: (pen) => mesh(pen, middleOf(pen.footprint), 0.72, 0, 1, 0.03),
};
