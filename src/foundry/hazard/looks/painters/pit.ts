import {
  boxAround,
  centreOf,
  distanceBetween,
  type Point,
  pointsAcross,
} from "../../../../core/geometry/points.js";
import type { DamageType } from "../../../../core/trial/names.js";
import { angleOf, between, chance, clamp, easeOut, mix, ramp, swell, toward, TURN } from "../paint/curves.js";
import type { Painter, Pen } from "../paint/drawing.js";
import { DUST, INK } from "../paint/flourishes.js";
import { cloud, faded, fill, glow, gradient, pathOf, ribbon, stamp, stroke } from "../paint/marks.js";
import { middleOf } from "../paint/particles.js";
import { rock } from "../paint/sprites.js";

/** How large the bottom looks, beside the mouth. */
const BOTTOM = 0.5;
const COURSES = 5;
const LIQUIDS: Partial<Record<DamageType, [surface: string, light: string]>> = {
  fire: ["#d8380a", "#ffc23d"],
  acid: ["#4f8a0a", "#c8f53c"],
  cold: ["#17466b", "#9fd8f7"],
  poison: ["#24451a", "#6fae3a"],
};

function bottomOf(pen: Pen, floor: Point[]): void {
  const box = boxAround(floor);
  const liquid = pen.element && LIQUIDS[pen.element];
  fill(pen, pathOf(floor, true), liquid ? liquid[0] : "#060505");
  if (liquid) {
    for (const [index, at] of pointsAcross(box, 0.25).slice(0, 200).entries())
      cloud(pen, liquid[1], at, 0.2, chance(index, 1), chance(index));
    glow(pen, liquid[1], centreOf(box), Math.max(box.width, box.height) * 1.15, 0.4);
  } else if (pen.element === "piercing") {
    for (const at of pointsAcross(box, Math.max(0.17, box.width / 7))) {
      const tip = between(centreOf(box), at, 1.32);
      fill(
        pen,
        ribbon([toward(at, 1.6, 0.05), toward(tip, 1.6, -0.05)], (share) => 0.075 * (1 - share)),
        gradient(pen, toward(at, 1.6, 0.05), toward(tip, 1.6, -0.05), ["#22262b", "#d3dae2"]),
      );
    }
  }
}

/** Courses of stone that shrink and darken toward the bottom. */
function shaft(pen: Pen, mouth: Point[]): void {
  const middle = toward(centreOf(boxAround(mouth)), TURN / 4, 0.1);
  const at = (point: Point, depth: number): Point =>
    between(middle, point, mix(1, BOTTOM, easeOut(depth, 1.5)));
  for (const [side, from] of mouth.entries()) {
    const to = mouth[(side + 1) % mouth.length] as Point;
    const lit = 0.72 + 0.28 * Math.cos(angleOf(middle, between(from, to, 0.5)) - 1);
    const blocks = Math.max(1, Math.round(distanceBetween(from, to) * 3));
    for (let course = 0; course < COURSES; course++) {
      const [top, foot] = [course / COURSES, (course + 1) / COURSES];
      for (let block = -(course % 2) / 2; block < blocks; block++) {
        const [start, end] = [
          between(from, to, clamp(block / blocks)),
          between(from, to, clamp((block + 1) / blocks)),
        ];
        const face = pathOf([at(start, top), at(end, top), at(end, foot), at(start, foot)], true);
        fill(
          pen,
          face,
          `hsl(30 10% ${lit * mix(44, 7, top ** 0.8) * mix(0.85, 1.12, chance(side, course, block * 2))}%)`,
        );
        stroke(pen, face, "#0a0807", 0.012, 0.75);
      }
    }
  }
  bottomOf(
    pen,
    mouth.map((point) => at(point, 1)),
  );
}

function hole(pen: Pen, open: number): void {
  for (const mouth of pen.footprint.outlines) {
    const [rim, box] = [pathOf(mouth, true), boxAround(mouth)];
    stroke(pen, rim, INK, 0.16, 0.25);
    faded(pen, 1, () => {
      pen.context.clip(rim);
      fill(pen, rim, "#060505");
      shaft(pen, mouth);
      // Two leaves, which narrow as they swing down.
      const width = (box.width / 2) * (1 - open);
      for (const [hinge, way] of width > 0.005
        ? ([
            [box.x, 1],
            [box.x + box.width, -1],
          ] as const)
        : []) {
        const sag = open * box.height * 0.2;
        const edge = hinge + way * width;
        const leaf = pathOf(
          [
            { x: hinge, y: box.y },
            { x: edge, y: box.y + sag },
            { x: edge, y: box.y + box.height - sag },
            { x: hinge, y: box.y + box.height },
          ],
          true,
        );
        fill(
          pen,
          leaf,
          gradient(pen, { x: hinge, y: 0 }, { x: edge, y: 0 }, [
            "#8f8576",
            `hsl(34 10% ${mix(51, 14, open)}%)`,
          ]),
        );
        stroke(pen, leaf, INK, 0.025);
      }
    });
    stroke(pen, rim, "#b8ad9a", 0.05, 0.8);
    stroke(pen, rim, INK, 0.018);
  }
}

export const pit: Painter = {
  seconds: 1.9,
  impact: 0.3,
  peak: 0.75,
  isUnderfoot: true,
  play(pen, time) {
    faded(pen, swell(time, 0, 0.1, 1.6, 1.9), () => hole(pen, ramp(time, 0.12, 0.5) ** 2));
    const middle = middleOf(pen.footprint);
    const edge = pen.footprint.outlines.flatMap((mouth) =>
      mouth.flatMap((from, side) => [
        from,
        between(from, mouth[(side + 1) % mouth.length] as Point, 0.33),
        between(from, mouth[(side + 1) % mouth.length] as Point, 0.66),
      ]),
    );
    for (const [index, at] of edge
      .filter((_, place) => place % Math.ceil(edge.length / 24) === 0)
      .entries()) {
      const [pick, age] = [chance(index), ramp(time, 0.3, 1.7)];
      cloud(
        pen,
        DUST,
        toward(at, angleOf(middle, at), 0.35 * easeOut(age)),
        mix(0.15, 0.5, easeOut(age)),
        0.5 * swell(age, 0, 0.1, 0.2, 1),
        pick,
        age,
      );
      const drop = ramp(time, 0.3 + pick * 0.5, 0.9 + pick * 0.5);
      if (drop > 0)
        stamp(
          pen,
          rock(pick),
          between(at, middle, 0.5 * drop ** 2),
          mix(0.07, 0.02, drop),
          1 - drop ** 2,
          drop * 5,
        );
    }
  },
  left: (pen) => hole(pen, 1),
};
