// What grows or flows on a board that is seen from the side.
import { LEDGE } from "./land.js";
import { hash, noise } from "./noise.js";
import { between, css, rgb } from "./palettes.js";
import { contour, fade, fill, glow, oval, type Painting, pathOf, shifted, type Spot, stroke } from "./pen.js";

const SPRAY = rgb("#e6f8ff");
const CRYSTALS = [rgb("#5fe3e0"), rgb("#b48cff")];

export function pine(x: number, y: number, height: number): Path2D {
  const side = (sign: number): Spot[] =>
    [
      [0.13, 0.68],
      [0.06, 0.69],
      [0.2, 0.4],
      [0.1, 0.42],
      [0.27, 0.12],
      [0.03, 0.15],
      [0.03, 0],
    ].map(([out = 0, up = 0]) => [x + sign * out * height, y - up * height]);
  return pathOf([[x, y - height], ...side(1), ...side(-1).reverse()]);
}

export function paintTree({ pen, palette }: Painting, [x, y]: Spot, height: number): void {
  fill(pen, pine(x, y, height), css(between(palette.leaves, palette.shadow, 0.45)));
  fill(pen, pine(x - 0.035 * height, y - 0.14 * height, height * 0.8), css(palette.leaves));
}

/** It grows out of a crack in sheer rock. */
export function paintShrub({ pen, palette }: Painting, [x, y]: Spot, seed: number): void {
  const clumps = (size: number, lift: number): Path2D => {
    const path = new Path2D();
    for (let index = 0; index < 14; index++) {
      const across = hash(seed, index, 1) - 0.5;
      const down = (hash(seed, index, 2) - 0.6) * (0.55 - Math.abs(across)) * 0.55;
      oval(x + 0.5 * across - lift / 2, y + down - lift, size, size * 0.7, 3 * across, path);
    }
    return path;
  };
  fill(pen, shifted(clumps(0.08, 0), 0.04, 0.09), css(palette.shadow, 0.4));
  fill(pen, clumps(0.08, 0), css(between(palette.leaves, palette.shadow, 0.4)));
  fill(pen, clumps(0.055, 0.03), css(palette.leaves));
  fill(pen, clumps(0.025, 0.055), css(between(palette.leaves, palette.turf, 0.55)));
}

/** Blades that fan out from one point. */
export function tuft([x, y]: Spot, height: number, seed: number, path = new Path2D()): Path2D {
  for (let blade = -2; blade <= 2; blade++) {
    const [foot, tall] = [x + blade * 0.022, height * (0.55 + 0.45 * hash(seed, blade))];
    pathOf(
      [
        [foot - 0.017, y],
        [foot + blade * height * 0.2, y - tall],
        [foot + 0.017, y],
      ],
      path,
    );
  }
  return path;
}

export function paintCrystals({ pen }: Painting, [x, y]: Spot, seed: number): void {
  const colour = CRYSTALS[Math.floor(hash(seed, 1) * CRYSTALS.length)] ?? SPRAY;
  glow(pen, [x, y - 0.12], 0.7, colour, 0.42);
  for (const lean of [-1, 1, 0]) {
    const tall = (lean ? 0.14 : 0.24) + 0.1 * hash(seed, lean);
    const [foot, tip] = [x + lean * 0.05, x + lean * 0.14];
    const shoulder = (by: number): Spot => [tip - lean * 0.02 + by, y - tall * 0.75];
    fill(
      pen,
      pathOf([[foot - 0.03, y], shoulder(-0.04), [tip, y - tall], shoulder(0.04), [foot + 0.03, y]]),
      css(colour),
    );
    fill(pen, pathOf([[foot - 0.03, y], shoulder(-0.04), [tip, y - tall], [foot, y]]), css(SPRAY, 0.6));
  }
}

export function paintIvy({ pen, palette }: Painting, column: number, row: number): void {
  const shades = [new Path2D(), new Path2D(), new Path2D()];
  for (const strand of [0, 1, 2]) {
    const xAt = (y: number): number => column + 0.02 + strand * 0.32 + 0.36 * noise(y * 1.7, strand, column);
    const stem = contour(row - 0.125, row + 1, 8, xAt).map(([y, x]): Spot => [x, y]);
    stroke(pen, pathOf(stem), css(palette.shadow, 0.85), 0.028);
    for (const [index, [x, y]] of stem.entries()) {
      const [chance, side] = [hash(column * 3 + strand, row * 9 + index), index % 2 ? 1 : -1];
      if (chance > 0.12)
        oval(
          x + side * 0.06,
          y,
          0.055 + 0.04 * chance,
          0.05,
          side * 0.7,
          shades[Math.floor(chance * 30) % 3],
        );
    }
  }
  for (const leaves of shades) fill(pen, shifted(leaves, 0.015, 0.03), css(palette.shadow, 0.55));
  for (const [index, leaves] of shades.entries())
    fill(pen, leaves, css(between(palette.leaves, rgb("#8fc45a"), index * 0.35)));
}

/** It springs from a crack where no water is above it, and ends in spray where none is below. */
export function paintWaterfall({ pen, land, palette }: Painting, column: number, row: number): void {
  const isWet = (down: number): boolean => land.at(column, row + down).cover === "water";
  const [top, bottom] = [row, row + (isWet(1) ? 1 : 1.625)];
  const halfAt = (y: number): number =>
    (isWet(-1) ? 0.4 : 0.12 + 0.28 * Math.sqrt(Math.min(1, y - row))) + 0.05 * noise(y * 3, column);
  const line = (share: number, from = top, to = bottom): Spot[] =>
    contour(from, to, 8, (y) => column + 0.5 + share * halfAt(y)).map(([y, x]) => [x, y]);
  if (!isWet(-1)) fill(pen, oval(column + 0.5, row + 0.03, 0.22, 0.09), css(palette.shadow));
  const sheet = between(palette.water[0], SPRAY, 0.45);
  fill(
    pen,
    pathOf([...line(-1), ...line(1).reverse()]),
    fade(pen, row + 1, row + 1.7, [css(sheet, 0.72), css(sheet, 0.2)]),
  );
  for (let streak = 0; streak < 11; streak++) {
    const from = top + 0.5 * hash(streak, row, column);
    stroke(
      pen,
      pathOf(line(streak / 5.5 - 0.91, from, from + 0.5 + 0.3 * hash(streak, row))),
      css(SPRAY, 0.35 + 0.5 * hash(streak, column)),
      0.025,
    );
  }
  if (isWet(1)) return;
  for (const x of [0.15, 0.5, 0.85]) glow(pen, [column + x, row + LEDGE + 0.7], 0.42, SPRAY, 0.75);
}
