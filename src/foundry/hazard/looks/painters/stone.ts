import type { Point } from "../../../../core/geometry/points.js";
import { angleOf, chance, easeOut, mix, ramp, swell, toward, TURN } from "../paint/curves.js";
import type { Painter, Pen } from "../paint/drawing.js";
import { crooked, dustRing, INK, wash } from "../paint/flourishes.js";
import { cloud, faded, fill, glow, pathOf, placed, stamp, stroke, traced } from "../paint/marks.js";
import { middleOf, scatter, type Speck } from "../paint/particles.js";
import { rock } from "../paint/sprites.js";

const FALL_SECONDS = 0.38;

interface Stone extends Speck {
  radius: number;
  lands: number;
}

/** The small ones first, so that the large lie on top. */
function stonesOf(pen: Pen): Stone[] {
  return scatter(pen, 1, 3.4)
    .map((one) => ({
      ...one,
      radius: one.grain * mix(0.1, 0.42, one.a ** 2.2),
      lands: FALL_SECONDS + one.b * 0.6,
    }))
    .sort((a, b) => a.radius - b.radius);
}

function lie(pen: Pen, at: Point, radius: number, pick: number): void {
  glow(pen, "#000000", toward(at, 0.95, radius * 0.35), radius * 1.65, 0.75);
  stamp(pen, rock(pick), at, radius, 1, pick - 0.5);
}

function grit(pen: Pen): void {
  for (const one of scatter(pen, 2, 2)) cloud(pen, "#8d8474", one, one.grain * 0.55, 0.4, one.a);
  for (const one of scatter(pen, 3, 7))
    stamp(pen, rock(one.b), toward(one, one.c * TURN, 0.2), mix(0.025, 0.07, one.a));
}

/** Its marks turn over the top as it rolls, while the light stays where it is. */
function boulder(pen: Pen, distance: number): void {
  const { origin, reach, direction } = pen.footprint;
  glow(pen, "#000000", toward(origin, 0.95, reach * 0.3), reach * 1.55, 0.9);
  placed(pen, origin, 0, reach * 0.96, () => {
    const middle = { x: 0, y: 0 };
    const ball = pathOf(
      traced(30, (share) =>
        toward(middle, share * TURN, 1 + 0.018 * Math.sin(share * TURN * 7 + distance * 5)),
      ),
      true,
    );
    fill(pen, ball, "#8f877b");
    faded(pen, 1, () => {
      pen.context.clip(ball);
      for (let mark = 0; mark < 70; mark++) {
        const [aside, roll] = [chance(mark) * 2 - 1, chance(mark, 1) * TURN + distance / reach];
        const girth = Math.sqrt(1 - aside ** 2);
        const facing = Math.cos(roll) * girth;
        const at = toward(toward(middle, direction, Math.sin(roll) * girth), direction + TURN / 4, aside);
        if (facing <= 0) continue;
        placed(pen, at, angleOf(middle, at), 1, () => {
          pen.context.scale(facing, 1);
          if (mark % 5 === 0)
            stroke(
              pen,
              pathOf(crooked(toward(middle, mark, 0.3), toward(middle, mark, -0.3), 0.7, mark)),
              "#2a251f",
              0.025,
              0.8,
            );
          else
            cloud(
              pen,
              mark % 2 ? "#4c463d" : "#c4bcae",
              middle,
              mix(0.08, 0.34, chance(mark, 2)),
              0.6,
              chance(mark, 3),
            );
        });
      }
      const light = pen.context.createRadialGradient(-0.38, -0.42, 0.05, -0.12, -0.14, 1.22);
      for (const [stop, colour] of ["#fff8e880", "#ffffff00", "#00000050", "#000000e0"].entries())
        light.addColorStop(stop / 3, colour);
      fill(pen, ball, light);
    });
    stroke(pen, ball, INK, 0.03 / reach);
  });
}

export const stone: Painter = {
  seconds: 2.6,
  impact: 0.45,
  peak: 0.7,
  play(pen, time) {
    const stones = stonesOf(pen);
    wash(pen, INK, 0.45 * swell(time, 0, 0.3, 0.9, 1.8), 1.3);
    faded(pen, swell(time, 0.4, 1, 2, 2.5), () => grit(pen));
    faded(pen, 1 - ramp(time, 2, 2.5), () => {
      for (const one of stones) {
        const bounce = 0.12 * Math.sin(Math.PI * ramp(time, one.lands, one.lands + 0.16));
        if (time >= one.lands) lie(pen, one, one.radius * (1 + bounce), one.c);
        else
          glow(pen, "#000000", one, one.radius * 1.6, 0.7 * ramp(time, one.lands - FALL_SECONDS, one.lands));
      }
    });
    for (const one of stones.slice(-9)) {
      dustRing(pen, one, one.radius * 2.4 + 0.3, ramp(time, one.lands, one.lands + 1.5), one.index);
      const flung = ramp(time, one.lands, one.lands + 0.45);
      for (let chip = 0; chip < 4 && flung > 0; chip++)
        stamp(
          pen,
          rock(chance(chip, one.index)),
          toward(one, chance(one.index, chip) * TURN, one.radius + easeOut(flung) * 0.7),
          0.05,
          1 - flung ** 4,
          flung * 6,
        );
    }
    for (const one of stones) {
      const height = 1 - ramp(time, one.lands - FALL_SECONDS, one.lands) ** 2;
      if (height <= 0 || height >= 1) continue;
      stamp(
        pen,
        rock(one.c),
        toward(one, -1.75, height * 0.9),
        one.radius * (1 + height * 1.3),
        (1 - height) * 7,
        one.c - 0.5 + height * 1.5,
      );
    }
  },
  left(pen) {
    grit(pen);
    for (const one of stonesOf(pen)) lie(pen, one, one.radius, one.c);
  },
  hold(pen) {
    for (let index = 0; index < 6; index++)
      lie(
        pen,
        toward(middleOf(pen.footprint), 0.1 + index * 0.6, 0.36),
        mix(0.11, 0.19, chance(index)),
        chance(index, 1),
      );
  },
  body: boulder,
};
