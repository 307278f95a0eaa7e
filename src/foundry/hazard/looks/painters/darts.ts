import { distanceBetween, type Point } from "../../../../core/geometry/points.js";
import { angleOf, between, easeOut, mix, ramp, swell, toward } from "../paint/curves.js";
import type { Painter, Pen } from "../paint/drawing.js";
import { DUST, INK, sparks, wash } from "../paint/flourishes.js";
import { cloud, faded, fill, gradient, pathOf, placed, ribbon, shadowed, stroke } from "../paint/marks.js";
import { isThrown, scatter } from "../paint/particles.js";

const SQUARES_A_SECOND = 9;
/** How far off a dart appears, if it has no place of its own to come from. */
const RUN_UP = 1.9;

interface Dart {
  from: Point;
  to: Point;
  leaves: number;
  arrives: number;
  pick: number;
}

/** Its point is at the origin. */
function dart(pen: Pen, at: Point, turn: number, size: number, height: number): void {
  const shaft = pathOf([
    { x: -0.95, y: 0 },
    { x: -0.15, y: 0 },
  ]);
  const head = new Path2D("M0 0L-.27 .075L-.22 0L-.27 -.075Z");
  const flights = new Path2D("M-.62 0L-.8 .13L-1.03 .13L-.93 0L-1.03 -.13L-.8 -.13Z");
  shadowed(pen, height, (isShadow) =>
    placed(pen, at, turn, size, () => {
      for (const path of [head, flights]) stroke(pen, path, INK, 0.04);
      stroke(pen, shaft, INK, 0.085);
      fill(pen, flights, isShadow ? INK : pen.element === "poison" ? "#6fcf3a" : "#d9402e");
      if (isShadow) return;
      stroke(pen, shaft, "#d8b078", 0.045);
      fill(pen, head, "#eef3f8");
    }),
  );
}

function volley(pen: Pen): Dart[] {
  const { shape, direction } = pen.footprint;
  const isAimed = shape === "shot" || shape === "spot";
  const specks = scatter(pen, 1, isAimed ? 1.3 : 3.2).slice(0, 44);
  return specks.map((one) => {
    const from = isThrown(pen.footprint) ? one.from : toward(one, direction + (one.a - 0.5) * 0.16, -RUN_UP);
    const leaves = (one.index / specks.length) * (isAimed ? 0.35 : 0.7);
    const flight = Math.min(0.4, distanceBetween(from, one) / SQUARES_A_SECOND);
    return { from, to: one, leaves, arrives: leaves + flight + 0.01, pick: one.b };
  });
}

function landed(pen: Pen, { from, to, pick }: Dart, since: number): void {
  const quiver = Math.sin(since * 45) * 0.25 * Math.max(0, 1 - since * 2.5);
  dart(pen, to, angleOf(from, to) + (pick - 0.5) * 0.6 + quiver, 0.42, 0.03);
}

export const darts: Painter = {
  seconds: 1.8,
  impact: 0.22,
  peak: 0.42,
  play(pen, time) {
    wash(pen, INK, 0.3 * swell(time, 0, 0.15, 0.8, 1.4));
    for (const [index, one] of volley(pen).entries()) {
      const { from, to, leaves, arrives } = one;
      if (time < leaves) continue;
      const [share, hang] = [ramp(time, leaves, arrives), ramp(time, leaves, leaves + 0.5)];
      cloud(pen, DUST, from, mix(0.08, 0.28, easeOut(hang)), 0.5 * (1 - hang), one.pick);
      const [tail, at] = [between(from, to, ramp(time - 0.2, leaves, arrives)), between(from, to, share)];
      fill(
        pen,
        ribbon([tail, at], (along) => 0.075 * along),
        gradient(pen, tail, at, ["#ffffff00", "#ffffffd0"]),
      );
      if (share < 1) faded(pen, share * 6, () => dart(pen, at, angleOf(from, to), 0.56, 0.13));
      else faded(pen, 1 - ramp(time, 1.4, 1.8), () => landed(pen, one, time - arrives));
      sparks(pen, to, 0.34, ramp(time, arrives, arrives + 0.3), index);
    }
  },
  left(pen) {
    for (const one of volley(pen)) landed(pen, one, 1);
  },
};
