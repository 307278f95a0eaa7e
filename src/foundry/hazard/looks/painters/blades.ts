import type { Point } from "../../../../core/geometry/points.js";
import { clamp, mix, ramp, smooth, swell, toward, TURN } from "../paint/curves.js";
import type { Painter, Pen } from "../paint/drawing.js";
import { INK, sparks, STEEL, wash } from "../paint/flourishes.js";
import {
  circle,
  faded,
  fill,
  glow,
  gradient,
  pathOf,
  placed,
  ribbon,
  shadowed,
  stroke,
  traced,
} from "../paint/marks.js";
import { stations } from "../paint/particles.js";

/** From the pivot to the middle of the blade. */
const ARM = 1.05;
const SWING = 1.9;
const SWING_SECONDS = 0.42;
/** A scythe's blade, which leads with its edge as it turns clockwise. */
const BLADE = "M.3 -.1Q1.05 -.36 1.62 .42Q1.02 .02 .3 .1Z";

function pivotsOf(pen: Pen): (Point & { facing: number; starts: number; way: number })[] {
  return stations(pen, 5, 1.4).flatMap((one, index, all) =>
    (all.length > 2 ? [index % 2 ? 1 : -1] : [1, -1]).map((way, pass) => {
      const facing = pen.footprint.direction + TURN / 4 + way * 0.45 + (way > 0 ? 0 : Math.PI);
      return { ...toward(one, facing, -ARM), facing, starts: index * 0.13 + pass * 0.36, way };
    }),
  );
}

function scythe(pen: Pen, pivot: Point, angle: number): void {
  const blade = new Path2D(BLADE);
  shadowed(pen, 0.14, (isShadow) =>
    placed(pen, pivot, angle, 1, () => {
      const haft = pathOf([
        { x: 0, y: 0 },
        { x: 0.5, y: -0.03 },
      ]);
      stroke(pen, haft, INK, 0.14);
      stroke(pen, blade, INK, 0.04);
      fill(pen, blade, isShadow ? INK : gradient(pen, { x: 0.9, y: 0.14 }, { x: 1, y: -0.2 }, STEEL));
      if (isShadow) return;
      stroke(pen, haft, "#6b5540", 0.09);
      stroke(pen, new Path2D("M1.6 .4Q1.02 .02 .34 .09"), "#ffffff", 0.025);
      fill(pen, circle({ x: 0.42, y: -0.02 }, 0.03), "#c9a24a");
    }),
  );
}

/** The air that it has just cut. */
function swoosh(pen: Pen, pivot: Point, from: number, to: number): void {
  for (const [radius, width, opacity] of [
    [1.15, 0.75, 0.2],
    [1.36, 0.34, 0.4],
    [1.53, 0.09, 0.95],
  ] as const) {
    const arc = traced(18, (share) => toward(pivot, mix(from, to, share), radius));
    fill(
      pen,
      ribbon(arc, (share) => width * share ** 2),
      "#eaf4ff",
      opacity,
    );
  }
}

function gouges(pen: Pen): void {
  for (const pivot of pivotsOf(pen)) {
    const arc = (radius: number): Point[] =>
      traced(14, (share) => toward(pivot, pivot.facing + mix(-0.65, 0.65, share), radius));
    fill(
      pen,
      ribbon(arc(ARM + 0.025), (share) => 0.04 * Math.sin(share * Math.PI)),
      "#ffffff",
      0.45,
    );
    fill(
      pen,
      ribbon(arc(ARM), (share) => 0.055 * Math.sin(share * Math.PI)),
      INK,
      0.7,
    );
  }
}

export const blades: Painter = {
  seconds: 1.6,
  impact: 0.22,
  peak: 0.27,
  play(pen, time) {
    wash(pen, INK, 0.4 * swell(time, 0, 0.12, 0.8, 1.4));
    for (const [index, pivot] of pivotsOf(pen).entries()) {
      const age = (time - pivot.starts) / SWING_SECONDS;
      const angleAt = (share: number): number => pivot.facing + SWING * (2 * smooth(clamp(share)) - 1);
      faded(pen, swell(age, 0, 0.15, 0.9, 1.35), () => swoosh(pen, pivot, angleAt(age - 0.42), angleAt(age)));
      faded(pen, swell(age, 0, 0.12, 0.85, 1.05), () => scythe(pen, pivot, angleAt(age)));
      sparks(pen, toward(pivot, pivot.facing, ARM), 0.85, ramp(age, 0.5, 1.6), index);
    }
  },
  left: gouges,
  body(pen, distance) {
    const { origin, reach } = pen.footprint;
    const teeth = pathOf(
      traced(40, (share) =>
        toward(
          { x: 0, y: 0 },
          (Math.ceil(share * 20 - 0.01) / 20) * TURN,
          Math.round(share * 40) % 2 ? 0.8 : 1,
        ),
      ),
      true,
    );
    glow(pen, INK, toward(origin, 1, reach * 0.2), reach * 1.4, 0.6);
    placed(pen, origin, distance * 5, reach, () => {
      const sheen = pen.context.createConicGradient(-distance * 5, 0, 0);
      for (let stop = 0; stop <= 8; stop++)
        sheen.addColorStop(stop / 8, ["#f4f8fc", "#9aa6b3", "#5d6875", "#9aa6b3"][stop % 4] ?? INK);
      fill(pen, teeth, sheen);
      stroke(pen, teeth, INK, 0.03);
      stroke(pen, circle({ x: 0, y: 0 }, 0.6), INK, 0.015, 0.4);
      fill(pen, circle({ x: 0, y: 0 }, 0.18), "#2d333b");
    });
  },
};
