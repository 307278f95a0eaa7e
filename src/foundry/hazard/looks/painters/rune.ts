import { distanceBetween, type Point } from "../../../../core/geometry/points.js";
import type { DamageType } from "../../../../core/trial/names.js";
import { angleOf, between, chance, clamp, easeOut, mix, ramp, swell, toward, TURN } from "../paint/curves.js";
import type { Painter, Pen } from "../paint/drawing.js";
import { wash, wave } from "../paint/flourishes.js";
import {
  circle,
  cloud,
  faded,
  fill,
  glow,
  neon,
  pathOf,
  placed,
  shining,
  star,
  traced,
} from "../paint/marks.js";
import { emit, isThrown, middleOf, radiusOf } from "../paint/particles.js";

const COLOURS: Partial<Record<DamageType, string>> = {
  psychic: "#ff5fd0",
  necrotic: "#4fe39a",
  radiant: "#ffcb45",
  fire: "#ff6a2b",
  cold: "#6fd0ff",
  poison: "#8fe03a",
  force: "#5f9dff",
};
const ARCANE = "#a56bff";
const GLYPHS = 14;
const MIDDLE = { x: 0, y: 0 };

function colourOf({ element }: Pen): string {
  return (element && COLOURS[element]) ?? ARCANE;
}

/** A stave with two twigs, in no real alphabet. */
function glyph(index: number, path: Path2D): void {
  const at = (across: number, up: number): Point =>
    toward(MIDDLE, (index / GLYPHS) * TURN + across * 0.085, 0.85 + up * 0.075);
  pathOf([at(0, -1), at(0, 1)], false, path);
  for (const twig of [1, 2]) {
    const [side, up] = [chance(index, twig) > 0.5 ? 1 : -1, Math.floor(chance(twig, index) * 3) - 1];
    pathOf(
      [
        at(0, up),
        at(side, up > 0 ? 0.2 : up + 0.8),
        ...(chance(index, twig, 2) > 0.5 ? [at(0, up > 0 ? -0.4 : 1)] : []),
      ],
      false,
      path,
    );
  }
}

/** It writes itself as `drawn` goes from 0 to 1. */
function sigil(pen: Pen, at: Point, radius: number, drawn: number, turn: number, hasStar = true): void {
  const [colour, width] = [colourOf(pen), 0.016 / Math.sqrt(radius)];
  placed(pen, at, turn, radius, () => {
    const band = circle(MIDDLE, 1, 0, drawn * TURN);
    band.addPath(circle(MIDDLE, 0.7, Math.PI, Math.PI + drawn * TURN));
    const letters = new Path2D();
    for (let index = 0; index < GLYPHS * drawn; index++) glyph(index, letters);
    neon(pen, band, colour, width);
    neon(pen, letters, colour, width * 0.75);
  });
  if (!hasStar) return;
  const points = traced(7, (share) => toward(MIDDLE, share * 3 * TURN, 0.68));
  const lines = points
    .slice(1)
    .reduce(
      (path, to, index) =>
        pathOf([points[index] as Point, between(points[index] as Point, to, drawn)], false, path),
      new Path2D(),
    );
  placed(pen, at, -turn * 1.5, radius, () => neon(pen, lines, colour, width * 0.7));
}

function beam(pen: Pen, to: Point, time: number): void {
  const { origin } = pen.footprint;
  const [end, strength] = [
    between(origin, to, easeOut(ramp(time, 0.2, 0.4))),
    swell(time, 0.2, 0.35, 0.9, 1.3),
  ];
  const across = angleOf(origin, to) + TURN / 4;
  neon(pen, pathOf([origin, end]), colourOf(pen), 0.075 * strength, strength);
  for (const phase of [0, Math.PI]) {
    const coil = traced(48, (share) =>
      toward(
        between(origin, end, share),
        across,
        0.17 *
          Math.sin(share * Math.PI) *
          Math.sin(share * distanceBetween(origin, to) * 5 - time * 16 + phase),
      ),
    );
    neon(pen, pathOf(coil), colourOf(pen), 0.012, strength);
  }
  star(pen, colourOf(pen), end, 0.65, strength, time * 2);
}

/** Where its circle lies, and how large. One that shoots has a small one at its source. */
function circleOf({ footprint }: Pen): [Point, number] {
  const { shape, origin, reach } = footprint;
  if (shape === "burst") return [origin, Math.min(reach * 0.85, 3)];
  return isThrown(footprint) ? [origin, 0.65] : [middleOf(footprint), clamp(radiusOf(footprint), 0.95, 3)];
}

export const rune: Painter = {
  seconds: 2.1,
  impact: 0.5,
  peak: 0.72,
  play(pen, time) {
    const { shape, origin, direction, reach, targets } = pen.footprint;
    const [colour, [at, radius], strength] = [colourOf(pen), circleOf(pen), swell(time, 0, 0.25, 1.3, 2.05)];
    wash(pen, "#0c0420", 0.7 * strength, 1.8);
    glow(pen, "#0c0420", at, radius * 1.8, 0.6 * strength);
    glow(pen, colour, at, radius * 1.5, 0.55 * swell(time, 0.2, 0.55, 0.7, 1.7));
    faded(pen, strength, () =>
      sigil(
        pen,
        at,
        radius * mix(0.85, 1, easeOut(ramp(time, 0, 1))),
        easeOut(ramp(time, 0, 0.5), 2),
        time * 0.45,
      ),
    );
    if (shape === "shot") for (const target of targets) beam(pen, target, time);
    else if (shape === "line") beam(pen, toward(origin, direction, reach), time);
    else if (shape !== "cone")
      wave(pen, colour, at, shape === "burst" ? reach * 1.1 : radius + 0.8, ramp(time, 0.45, 1.3));
    shining(pen, () => {
      for (const one of emit(pen, time, { layer: 1, perSquare: 5, start: 0.4, during: 0.5, life: 0.9 }))
        cloud(
          pen,
          colour,
          one,
          one.grain * mix(0.25, 0.65, one.age),
          0.3 * swell(one.age, 0, 0.15, 0.3, 1),
          one.a,
          one.age * 2,
        );
      for (const one of emit(pen, time, { layer: 2, perSquare: 5, start: 0.4, during: 0.6, life: 0.9 }))
        star(
          pen,
          colour,
          toward(one, -1.57, one.age * 0.4),
          mix(0.05, 0.14, one.a),
          swell(one.age, 0, 0.2, 0.5, 1),
          one.age * 2,
        );
    });
  },
  hold: (pen) => faded(pen, 0.85, () => sigil(pen, middleOf(pen.footprint), 0.68, 1, 0, false)),
  lasting: (pen) => faded(pen, 0.4, () => sigil(pen, ...circleOf(pen), 1, 0)),
  body(pen, distance) {
    const { origin, reach } = pen.footprint;
    glow(pen, colourOf(pen), origin, reach * 1.9, 0.9);
    for (let wisp = 0; wisp < 9; wisp++)
      cloud(
        pen,
        colourOf(pen),
        toward(origin, wisp * 0.7 + distance, reach * 0.7),
        reach * 0.55,
        0.5,
        chance(wisp),
      );
    neon(pen, circle(origin, reach * 0.8), colourOf(pen), 0.03);
    fill(pen, circle(origin, reach * 0.79), "#05020c");
  },
};
