// What climbers stand on and hold on to, seen from the side.
import { LEDGE, type Plot } from "./land.js";
import { hash, jagged, noise, ramp } from "./noise.js";
import { between, css, rgb } from "./palettes.js";
import { contour, fill, type Painting, pathOf, shifted, type Spot, stroke } from "./pen.js";
import { paintCrystals, tuft } from "./plants.js";

const TIMBER = rgb("#7b5636");
const PALE_STONE = rgb("#99948c");
const PENNANT = rgb("#f3c34b");
/** Where a square's holds are, clear of its badge. */
const GRIPS: Spot[] = [
  [0.2, 0.52],
  [0.76, 0.46],
  [0.5, 0.68],
  [0.22, 0.88],
  [0.8, 0.84],
];

/** An uneven shape of so many corners around a point. */
export function lump([x, y]: Spot, width: number, height: number, seed: number, corners = 7): Path2D {
  const path = pathOf(
    Array.from({ length: corners }, (_, corner) => {
      const angle = (2 * Math.PI * (corner + 0.5 * hash(seed, corner, 1))) / corners;
      const reach = 0.72 + 0.36 * hash(seed, corner);
      return [x + width * reach * Math.cos(angle), y + height * reach * Math.sin(angle)];
    }),
  );
  path.closePath();
  return path;
}

export function paintStone(
  { pen, palette }: Painting,
  [x, y]: Spot,
  size: number,
  seed: number,
  colour = palette.rock,
): void {
  const stone = lump([x, y], size, size * 0.68, seed);
  fill(pen, shifted(stone, size * 0.2, size * 0.45), css(palette.shadow, 0.55));
  fill(pen, stone, css(colour));
  fill(
    pen,
    lump([x - size * 0.12, y - size * 0.24], size * 0.75, size * 0.36, seed),
    css(between(colour, palette.light, 0.8)),
  );
  stroke(pen, stone, css(palette.shadow, 0.8), 0.016);
}

/** Each is a lip of rock, lit from above, with its shadow running down the face. */
export function paintHolds({ pen, palette }: Painting, { colour }: Plot, column: number, row: number): void {
  const { rock, light, shadow } = palette;
  const [shadows, bodies, lips] = [new Path2D(), new Path2D(), new Path2D()];
  for (const [index, [across, down]] of GRIPS.entries()) {
    const chance = (salt: number): number => hash(column * 8 + index, row, salt);
    if (index > 2 && chance(4) < 0.35) continue;
    const [x, y] = [column + across + 0.14 * (chance(1) - 0.5), row + down + 0.12 * (chance(2) - 0.5)];
    const [size, tilt] = [0.11 + 0.08 * chance(3), 0.6 * (chance(5) - 0.5)];
    const at = (out: number, drop: number): Spot => [x + out * size, y + (drop + out * tilt) * size];
    pathOf([at(-0.9, 0), at(1.1, 0), at(0.9, 0.8), at(0.35, 1.5), at(-0.3, 1)], shadows);
    pathOf(
      [at(-1, 0), at(-0.55, -0.35), at(0.6, -0.38), at(1, 0), at(0.55, 0.5), at(-0.1, 0.75), at(-0.7, 0.42)],
      bodies,
    ).closePath();
    pathOf([at(-1, 0), at(-0.55, -0.35), at(0.6, -0.38), at(1, 0), at(0.1, 0.14)], lips);
  }
  fill(pen, shadows, css(shadow, 0.4));
  stroke(pen, bodies, css(shadow, 0.85), 0.03);
  fill(pen, bodies, css(colour ? between(rock, rgb(colour), 0.5) : rock));
  fill(pen, lips, css(colour ? between(light, rgb(colour), 0.15) : light));
}

/** The snapped ends of a beam, on either side of a jump. */
export function paintGap({ pen, palette }: Painting, { crumbled }: Plot, column: number, row: number): void {
  for (const sign of [-1, 1]) {
    const [x, y] = [column + 0.5 + sign * 0.55, row + LEDGE - 0.02];
    const length = crumbled ? 0.16 : 0.36 + 0.08 * hash(column, sign);
    const at = (out: number, down: number): Spot => [x - sign * out, y + down + out * (0.25 + sign * 0.1)];
    const beam = pathOf([
      at(0, 0),
      at(length, 0),
      at(length - 0.07, 0.035),
      at(length + 0.03, 0.06),
      at(length - 0.09, 0.11),
      at(0, 0.11),
    ]);
    fill(pen, beam, css(TIMBER));
    stroke(pen, beam, css(palette.shadow), 0.02);
    stroke(pen, pathOf([at(0, 0.025), at(length - 0.1, 0.025)]), css(palette.light, 0.6), 0.018);
  }
}

export function paintCracks({ pen, palette }: Painting, column: number, row: number): void {
  const cracks = new Path2D();
  for (let arm = 0; arm < 7; arm++) {
    const spots = [0, 0.16, 0.3, 0.44, 0.56].map((out, step): Spot => {
      const angle = arm * 0.9 + 0.6 * hash(column * 8 + arm, row * 8 + step);
      return [column + 0.5 + out * Math.cos(angle), row + 0.55 + out * Math.sin(angle)];
    });
    pathOf(spots, cracks);
  }
  stroke(pen, shifted(cracks, 0.015, 0.02), css(palette.light, 0.7), 0.03);
  stroke(pen, cracks, css(palette.shadow), 0.035);
}

/** The hollow that is left where a square has crumbled. */
export function paintScar(painting: Painting, column: number, row: number): void {
  const { pen, palette } = painting;
  const seed = row * 64 + column;
  paintCracks(painting, column, row);
  const hollow = lump([column + 0.5, row + 0.55], 0.46, 0.42, seed, 13);
  fill(pen, shifted(hollow, 0.025, 0.045), css(palette.light, 0.85));
  fill(pen, hollow, css(palette.shadow));
  fill(
    pen,
    lump([column + 0.54, row + 0.66], 0.3, 0.24, seed + 1),
    css(between(palette.shadow, palette.rock, 0.3)),
  );
  for (const x of [0.3, 0.48, 0.68])
    paintStone(painting, [column + x, row + 0.88], 0.05 + 0.04 * hash(seed, x * 100), seed + x * 100);
}

/** One ledge for each run of safe ground in a row. */
export function paintLedges(painting: Painting): void {
  const { land, area } = painting;
  const isLedge = (column: number, row: number): boolean =>
    column >= area.left - 1 && column <= area.right && land.at(column, row).kind === "ground";
  for (let row = area.top; row < area.bottom; row++) {
    for (let from = area.left - 1; from <= area.right; from++) {
      if (!isLedge(from, row) || isLedge(from - 1, row)) continue;
      let to = from + 1;
      while (isLedge(to, row)) to++;
      paintLedge(painting, from, to, row);
    }
  }
}

function paintLedge(painting: Painting, from: number, to: number, row: number): void {
  const { pen, land, palette } = painting;
  const y = row + LEDGE;
  const line = (inset: number, heightAt: (x: number) => number): Spot[] =>
    contour(from + inset, to - inset, 8, heightAt);
  const back = line(0, (x) => y - 0.07 + 0.04 * noise(x * 2, row));
  const lip = line(-0.125, (x) => y + 0.03 + 0.06 * jagged(x * 4, row));
  const under = (depth: number): Spot[] =>
    line(0.125, (x) => y + depth * (0.65 + 0.5 * jagged(x * 2.7, row + 1))).reverse();
  const slab = pathOf([...back, ...lip.slice(-1), ...under(0.26), ...lip.slice(0, 1)]);
  slab.closePath();
  for (let column = from; column < to; column++) {
    if (land.isAir(column, row + 1)) continue;
    const shade = contour(
      column,
      column + 1,
      8,
      (x) => y + (0.3 + 0.18 * jagged(x * 2.7, row + 1)) * ramp(-0.2, 0.5, Math.min(x - from, to - x)),
    );
    fill(pen, pathOf([[column + 1, y], [column, y], ...shade]), css(palette.shadow, 0.3));
  }
  fill(pen, slab, css(between(palette.rock, palette.shadow, 0.28)));
  stroke(pen, slab, css(palette.shadow, 0.9), 0.025);
  fill(pen, pathOf([...back, ...lip.toReversed()]), css(palette.turf));
  stroke(pen, pathOf(lip), css(between(palette.turf, palette.shadow, 0.4)), 0.03);
  stroke(pen, pathOf(back), css(between(palette.turf, palette.light, 0.6)), 0.02);
  for (let column = from; column < to; column++) dressLedge(painting, column, row);
}

function dressLedge(painting: Painting, column: number, row: number): void {
  const { pen, land, palette } = painting;
  const seed = row * 64 + column;
  const spot = (salt: number): Spot => [column + 0.15 + 0.7 * hash(seed, salt), row + LEDGE];
  if (hash(seed, 1) < 0.35) paintStone(painting, spot(2), 0.05 + 0.05 * hash(seed, 3), seed);
  if (land.scenery === "cavern") {
    if (hash(seed, 4) < 0.11) paintCrystals(painting, spot(5), seed);
  } else {
    fill(
      pen,
      tuft(spot(4), 0.1 + 0.12 * hash(seed, 5), seed),
      css(between(palette.turf, palette.leaves, 0.6)),
    );
    fill(pen, tuft(spot(6), 0.12, seed + 1), css(palette.turf));
  }
  // A route is blazed with a daub of its colour.
  const { colour } = land.at(column, row);
  if (!colour) return;
  const slash = (x: number): Spot[] => [
    [column + x, row + LEDGE + 0.165],
    [column + x + 0.05, row + LEDGE + 0.1],
  ];
  stroke(
    pen,
    pathOf(slash(0.42), pathOf(slash(0.53))),
    css(between(rgb(colour), [255, 255, 255], 0.25)),
    0.05,
  );
}

export function paintFlag({ pen }: Painting, column: number, row: number): void {
  const at = (x: number, y: number): Spot => [column + x, row + y];
  stroke(pen, pathOf([at(0.36, LEDGE), at(0.36, 0.16)]), "#2b1d16", 0.045);
  const cloth = pathOf([at(0.38, 0.16), at(0.56, 0.2), at(0.8, 0.3), at(0.58, 0.35), at(0.38, 0.44)]);
  fill(pen, cloth, css(PENNANT));
  stroke(pen, cloth, "#5c3f10", 0.018);
}

export function paintCairn(painting: Painting, column: number, row: number): void {
  for (const [level, size] of [0.15, 0.115, 0.075].entries())
    paintStone(
      painting,
      [column + 0.24, row + LEDGE - 0.06 - level * 0.115],
      size,
      column + row + level,
      PALE_STONE,
    );
}
