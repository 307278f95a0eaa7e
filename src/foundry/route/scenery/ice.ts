// A frozen lake, seen from above: ice where a check is rolled, snow on safe ground, and open water where there is neither.
import { lump, paintCracks, paintStone } from "./holds.js";
import type { Plot } from "./land.js";
import { billows, blend, hash, noise, ramp } from "./noise.js";
import { outlineOf } from "./outline.js";
import { between, css, rgb } from "./palettes.js";
import { fill, oval, type Painting, shifted, type Spot, stroke, wash, whole, within } from "./pen.js";
import { paintTree, tuft } from "./plants.js";
import { rockPattern } from "./texture.js";

const REEDS = [rgb("#7d6a35"), rgb("#b89c52")];
const BOULDER = rgb("#5f6874");

/** A rounded, wandering outline of the squares that are part of something. `spread` is how far it runs over their edges. */
function patchesOf({ land, area }: Painting, isPart: (plot: Plot) => boolean, spread: number): Path2D {
  const valueAt = (column: number, row: number): number => Number(isPart(land.at(column, row)));
  const depthAt = (x: number, y: number): number =>
    blend(x - 0.5, y - 0.5, valueAt) - 0.5 + spread + 0.6 * (billows(x * 1.4, y * 1.4, spread * 100) - 0.5);
  return outlineOf(area, (column, row) => {
    let parts = 0;
    land.each(
      { left: column - 1, top: row - 1, right: column + 2, bottom: row + 2 },
      (plot) => (parts += Number(isPart(plot))),
    );
    return parts % 9 === 0 ? parts / 9 - 0.5 : depthAt;
  });
}

export function paintOpenWater(painting: Painting): void {
  const { pen, land, area, palette } = painting;
  wash(painting, 6, (x, y) => [
    between(palette.water[1], palette.water[0], 0.6 * billows(x * 0.4, y * 1.1)),
    1,
  ]);
  land.each(area, ({ kind }, column, row) => {
    if (kind !== "empty") return;
    for (let index = 0; index < 3; index++) {
      const seed = (row * 64 + column) * 4 + index;
      const spot: Spot = [column + hash(seed, 1), row + hash(seed, 2)];
      if (index > 0 || hash(seed, 3) < 0.45)
        fill(pen, oval(...spot, 0.1 + 0.2 * hash(seed), 0.012), css(palette.rock, 0.3));
      else paintFloe(painting, spot, 0.06 + (land.has(column, row) ? 0.1 : 0.3) * hash(seed, 4), seed);
    }
  });
}

function paintFloe({ pen, palette }: Painting, spot: Spot, size: number, seed: number): void {
  const floe = lump(spot, size, size * 0.7, seed, 6);
  fill(pen, shifted(floe, 0, 0.04), css(palette.shadow));
  fill(pen, floe, css(between(palette.rock, palette.light, 0.5)));
}

export function paintIce(painting: Painting): void {
  const { pen, land, area, palette } = painting;
  const ice = patchesOf(painting, ({ kind }) => kind !== "empty", 0.2);
  stroke(pen, shifted(ice, 0, 0.1), css(palette.water[0], 0.5), 0.24);
  fill(pen, shifted(ice, 0, 0.09), css(palette.shadow));
  within(pen, ice, () => {
    fill(pen, whole(area), rockPattern(pen, "ice"));
    wash(painting, 6, (x, y) => {
      const { colour } = land.at(
        Math.floor(x + 0.5 * noise(y * 1.5, x) - 0.25),
        Math.floor(y + 0.5 * noise(x * 1.5, y, 1) - 0.25),
      );
      return colour ? [rgb(colour), 0.3] : [palette.rock, 0];
    });
    wash(painting, 8, (x, y) => [
      palette.turf,
      0.7 * ramp(0.48, 0.8, billows(x * 0.45 + y * 0.3, y * 1.7, 3)),
    ]);
  });
  stroke(pen, ice, css(palette.light), 0.03);
  paintSnow(painting);
  land.each(area, (plot, column, row) => dress(painting, plot, column, row));
}

function paintSnow(painting: Painting): void {
  const { pen, palette } = painting;
  const snow = patchesOf(painting, ({ kind }) => kind === "ground", 0.04);
  fill(pen, shifted(snow, 0.05, 0.11), css(palette.shadow, 0.35));
  fill(pen, shifted(snow, 0.01, 0.06), css(palette.haze));
  within(pen, snow, () =>
    wash(painting, 8, (x, y) => {
      const slope = billows(x * 0.6, y * 1.2, 4) - billows(x * 0.6 + 0.06, y * 1.2 + 0.14, 4);
      return [between(palette.turf, palette.haze, 0.5 * ramp(-0.02, 0.16, slope)), 1];
    }),
  );
}

function dress(painting: Painting, plot: Plot, column: number, row: number): void {
  const { pen, land, palette } = painting;
  const seed = row * 64 + column;
  const spot = (salt: number): Spot => [
    column + 0.12 + 0.76 * hash(seed, salt),
    row + 0.45 + 0.5 * hash(seed, salt + 20),
  ];
  const middle: Spot = [column + 0.5, row + 0.58];
  if (plot.isHidden) return;
  if (plot.ruined || plot.crumbled) paintCracks(painting, column, row);
  if (plot.cover === "water") fill(pen, lump(middle, 0.42, 0.26, seed, 16), css(palette.water[0], 0.55));
  if (plot.crumbled) {
    const hole = lump(middle, 0.44, 0.38, seed, 11);
    fill(pen, hole, css(palette.water[1]));
    stroke(pen, hole, css(palette.light), 0.03);
    paintFloe(painting, middle, 0.11, seed);
  }
  for (let clump = 0; plot.cover === "plants" && clump < 6; clump++)
    fill(pen, tuft(spot(clump), 0.3, seed + clump), css(REEDS[clump % 2] ?? BOULDER));
  if (plot.kind === "ground" && hash(seed, 7) < 0.3)
    paintStone(painting, spot(7), 0.06 + 0.07 * hash(seed, 8), seed, BOULDER);
  if (plot.kind === "ground" && hash(seed, 5) < 0.4)
    fill(pen, tuft(spot(5), 0.16, seed), css(REEDS[0] ?? BOULDER, 0.8));
  if (plot.kind === "impassable") {
    paintStone(painting, [column + 0.45, row + 0.42], 0.45, seed, BOULDER);
    paintStone(painting, spot(1), 0.2, seed + 1, BOULDER);
  }
  if (plot.kind === "ground" && !land.has(column, row) && hash(seed, 9) < 0.7) {
    const [x, y] = spot(2);
    fill(pen, oval(x + 0.15, y, 0.3, 0.07), css(palette.haze, 0.7));
    paintTree(painting, [x, y], 0.65 + 0.4 * hash(seed, 3));
  }
}
