// Touches that several looks share.
import type { Point } from "../../../../core/geometry/points.js";
import { chance, clamp, easeOut, mix, ramp, swell, toward, TURN } from "./curves.js";
import type { Pen } from "./drawing.js";
import { circle, cloud, glow, pathOf, stroke, traced } from "./marks.js";
import { middleOf } from "./particles.js";

export const DUST = "#cdbfa6";
export const STEEL = ["#ffffff", "#c3ccd6", "#6f7b89", "#39424d"];
export const INK = "#14110f";

/** Light or shade over the whole footprint and a little beyond. Shade first makes light stand out on a pale map. */
export function wash(pen: Pen, colour: string, opacity: number, radius = 1.5): void {
  if (opacity <= 0) return;
  const { samples, gap, origin } = pen.footprint;
  const places = samples.slice(0, clamp(samples.length / 4, 1, 16));
  const grain = Math.max(1, gap * Math.sqrt(samples.length / places.length) * 0.8);
  // They overlap, so each is fainter the more there are.
  const each = opacity / Math.min(places.length, 4) ** 0.7;
  for (const place of places.length > 1 ? [...places, origin] : [middleOf(pen.footprint)])
    glow(pen, colour, place, radius * grain, each);
}

/** A ring of dust that something has knocked up. `age` is from 0 to 1. */
export function dustRing(
  pen: Pen,
  at: Point,
  radius: number,
  age: number,
  salt: number,
  colour = DUST,
): void {
  if (age <= 0 || age >= 1) return;
  for (let index = 0; index < 9; index++) {
    const pick = chance(salt, index);
    const place = toward(at, ((index + pick) / 9) * TURN, radius * mix(0.35, 0.8 + 0.3 * pick, easeOut(age)));
    cloud(
      pen,
      colour,
      place,
      radius * mix(0.25, 0.62, easeOut(age)),
      0.6 * swell(age, 0, 0.08, 0.15, 1),
      pick,
      age,
    );
  }
}

/** Steel has struck stone. */
export function sparks(
  pen: Pen,
  at: Point,
  radius: number,
  age: number,
  salt: number,
  colour = "#ffc35a",
): void {
  if (age <= 0 || age >= 1) return;
  glow(pen, colour, at, radius * 0.6, 0.7 * (1 - ramp(age, 0, 0.5)));
  for (let index = 0; index < 12; index++) {
    const [angle, far] = [chance(salt, index) * TURN, radius * mix(0.4, 1, chance(salt, index, 1))];
    const path = pathOf([
      toward(at, angle, far * easeOut(age ** 1.7)),
      toward(at, angle, far * easeOut(age)),
    ]);
    stroke(pen, path, colour, 0.04 * (1 - age));
    stroke(pen, path, "#fffbe6", 0.018 * (1 - age));
  }
}

/** A front that widens and thins. */
export function wave(
  pen: Pen,
  colour: string,
  at: Point,
  radius: number,
  age: number,
  from = 0,
  to = TURN,
): void {
  if (age <= 0 || age >= 1) return;
  const [out, thick] = [radius * easeOut(age), Math.min(radius * 0.3, 0.7)];
  const soft = pen.context.createRadialGradient(at.x, at.y, Math.max(0, out - thick), at.x, at.y, out + 0.03);
  for (const [stop, opacity] of [
    [0, "00"],
    [0.7, "50"],
    [0.94, "e6"],
    [1, "00"],
  ] as const)
    soft.addColorStop(stop, colour + opacity);
  pen.context.lineCap = "butt";
  stroke(pen, circle(at, out - thick / 2, from, to), soft, thick + 0.06, (1 - age) ** 1.3);
  pen.context.lineCap = "round";
}

/** A crooked line, such as a crack or a bolt. */
export function crooked(from: Point, to: Point, roughness: number, salt: number): Point[] {
  let points = [from, to];
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  for (let piece = length, depth = 0; piece > 0.14 && depth < 6; piece /= 2, depth++) {
    points = points.flatMap((point, index) => {
      const next = points[index + 1];
      if (!next) return point;
      const middle = { x: (point.x + next.x) / 2, y: (point.y + next.y) / 2 };
      const across = Math.atan2(next.y - point.y, next.x - point.x) + TURN / 4;
      return [
        point,
        toward(middle, across, (chance(salt, index, depth) - 0.5) * roughness * Math.min(piece, 2.5)),
      ];
    });
  }
  return points;
}

/** The outline of a splash or a puddle. */
export function blot(at: Point, radius: number, pick: number): Point[] {
  return traced(28, (share) => {
    const angle = share * TURN;
    const lobes =
      0.1 * Math.sin(3 * angle + pick * 50) +
      0.04 * Math.sin(5 * angle + pick * 90) +
      0.17 * Math.sin(2 * angle + pick * 20);
    return toward(at, angle, radius * (1 + lobes));
  });
}
