import type { DamageType } from "../../../../core/trial/names.js";
import { easeOut, mix, swell, toward, TURN } from "../paint/curves.js";
import type { Painter, Pen } from "../paint/drawing.js";
import { cloud, glow } from "../paint/marks.js";
import { emit, scatter } from "../paint/particles.js";

type Shades = [dark: string, middle: string, light: string];

const SMOKE: Shades = ["#3b3a3c", "#77757a", "#b9b6b8"];
const SHADES: Partial<Record<DamageType, Shades>> = {
  poison: ["#3d5c2c", "#7fae4a", "#d3e88c"],
  acid: ["#55600f", "#a5b82a", "#e9f27c"],
  necrotic: ["#1f1a2b", "#4d4a5e", "#93a58c"],
  psychic: ["#4d3570", "#9a7cc4", "#e5cdf2"],
  cold: ["#6d9cc0", "#b9dcf2", "#ffffff"],
};

function shadesOf({ element }: Pen): Shades {
  return (element && SHADES[element]) ?? SMOKE;
}

function hang(pen: Pen, opacity: number, turn: number): void {
  for (const [layer, colour] of shadesOf(pen).entries())
    for (const one of scatter(pen, layer, 2))
      cloud(
        pen,
        colour,
        one,
        one.grain * mix(0.55, 0.95, one.a) * (1 - layer * 0.14),
        opacity,
        one.b,
        turn * (one.c - 0.5),
      );
}

export const gas: Painter = {
  seconds: 2.9,
  impact: 0.5,
  peak: 1.2,
  play(pen, time) {
    const shades = shadesOf(pen);
    for (const [layer, colour] of shades.entries()) {
      for (const one of emit(pen, time, { layer, perSquare: 4.5, during: 0.7, life: 1.8, drag: 4 })) {
        const curl = toward(one, one.c * TURN + one.age * 2.4 * Math.sign(one.a - 0.5), 0.22 * one.age);
        const radius = one.grain * mix(0.25, mix(0.7, 1.15, one.a), easeOut(one.age)) * (1 - layer * 0.16);
        const lit = toward(curl, 4, layer * 0.07);
        cloud(
          pen,
          colour,
          lit,
          radius,
          (0.55 - layer * 0.08) * swell(one.age, 0, 0.08, 0.45, 1),
          one.b,
          one.age * 3 * (one.a - 0.5),
        );
      }
    }
    for (const one of emit(pen, time, { layer: 4, perSquare: 4, start: 0.2, during: 0.8, life: 1.5 }))
      glow(
        pen,
        shades[2],
        toward(one, one.a * TURN + one.age * 4, 0.3),
        0.05,
        swell(one.age, 0, 0.2, 0.6, 1),
      );
  },
  lasting: (pen) => hang(pen, 0.27, 0),
  body: (pen, distance) => hang(pen, 0.45, distance),
};
