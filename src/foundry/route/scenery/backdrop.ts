// What lies behind and below a board that is seen from the side: sky and hills, or the depths of a cave, and water.
import { WATER_DEPTH } from "./land.js";
import { billows, hash, jagged, mix, noise, ramp } from "./noise.js";
import { between, type Colour, css, rgb } from "./palettes.js";
import { contour, fade, fill, glow, oval, type Painting, pathOf, stroke, wash, whole } from "./pen.js";
import { pine } from "./plants.js";

const WHITE = rgb("#ffffff");
const SUNLIGHT = rgb("#fff3cf");
const RANGES = 4;

export function paintSky(painting: Painting): void {
  const { pen, land, area, palette } = painting;
  const isGorge = land.scenery === "gorge";
  const horizon = isGorge ? 0.6 + land.rows * 0.12 : land.rows * 0.3;
  fill(
    pen,
    whole(area),
    fade(
      pen,
      -3.2,
      horizon,
      palette.sky.map((colour) => css(colour)),
    ),
  );
  const sun = [land.columns * 0.36, -0.75] as const;
  glow(pen, sun, 4.5, SUNLIGHT, 0.7);
  if (isGorge) fill(pen, oval(...sun, 0.4, 0.35), css(SUNLIGHT));
  if (area.top < horizon) {
    wash(painting, 10, (x, y) => {
      const cloud = billows(x * 0.3, y * 1.15, 7);
      const lit = ramp(-0.08, 0.08, billows(x * 0.3, y * 1.15 + 0.2, 7) - cloud);
      return [
        between(between(palette.sky[1], WHITE, 0.35), isGorge ? SUNLIGHT : WHITE, lit),
        0.85 * ramp(0.53, 0.7, cloud) * ramp(horizon, horizon - 1.5, y),
      ];
    });
  }
  for (let range = 0; range < RANGES; range++)
    paintHills(painting, range, mix(horizon - 0.2, land.rows + 0.3, range / RANGES));
}

/** Each range is nearer, lower and darker than the last, with haze at its foot. A gorge's have flat tops. */
function paintHills({ pen, land, area, palette }: Painting, range: number, foot: number): void {
  if (area.bottom < foot - 2.5) return;
  const heightAt = (x: number): number => {
    const bulk =
      land.scenery === "gorge" && range < 2
        ? ramp(0.3, 0.55, noise(x * 0.4, range, 3)) * 0.6
        : jagged(x * 0.36, range);
    return foot - 1.5 * bulk - 0.35 * jagged(x * 1.3, range + 9) - 0.1 * jagged(x * 4, range);
  };
  const colour = between(
    between(palette.haze, palette.sky[2], 0.3),
    between(palette.shadow, palette.haze, 0.4),
    range / RANGES,
  );
  const ridge = contour(area.left, area.right, 8, heightAt);
  const base = Math.max(area.bottom, foot);
  const inks = [css(colour), css(between(colour, palette.sky[2], 0.45))];
  const hills = pathOf([...ridge, [area.right, base], [area.left, base]]);
  if (range >= 2) {
    for (const [x, y] of ridge)
      if (hash(x * 8, range) < noise(x * 0.6, range) - 0.15)
        fill(pen, pine(x, y + 0.1, 0.13 * range + 0.25 * hash(x * 8)), css(colour));
  }
  fill(pen, hills, fade(pen, foot - 1.2, foot + land.rows / RANGES, inks));
}

export function paintCave(painting: Painting): void {
  const { pen, land, area, palette } = painting;
  const floor = land.rows + WATER_DEPTH;
  fill(
    pen,
    whole(area),
    fade(
      pen,
      -1,
      floor,
      palette.sky.map((colour) => css(colour)),
    ),
  );
  wash(painting, 4, (x, y) => [
    palette.water[0],
    0.3 * ramp(0.35, 0.9, noise(x * 0.22 - y * 0.08, y * 0.12, 5)),
  ]);
  // Pillars, pinched where a stalactite has met a stalagmite.
  for (const [depth, spacing] of [2, 3].entries()) {
    const colour: Colour = between(palette.haze, palette.shadow, 0.55 * depth);
    for (let index = Math.floor(area.left / spacing) - 1; index <= area.right / spacing + 1; index++) {
      const middle = (index + hash(index, depth)) * spacing;
      const side = (sign: number): [number, number][] =>
        contour(area.top, area.bottom, 4, (y) => {
          const girth = Math.abs(Math.sin(y * 0.24 + 9 * hash(index, depth, 1))) * (0.5 + 0.3 * depth) - 0.12;
          return middle + sign * Math.max(0, girth * (0.8 + 0.4 * jagged(y * 2, index + sign)));
        }).map(([y, x]) => [x, y]);
      fill(pen, pathOf([...side(-1), ...side(1).reverse()]), css(colour, 0.8));
    }
  }
}

export function paintWater(painting: Painting): void {
  const { pen, land, area, palette } = painting;
  const level = land.rows + WATER_DEPTH;
  if (area.bottom < level - 1.5) return;
  const [surface, depths] = palette.water;
  const foam = between(surface, WHITE, 0.75);
  wash(painting, 5, (x, y) => [
    between(surface, WHITE, 0.45),
    0.55 * ramp(level - 1, level, y) * billows(x * 0.5, y, 2),
  ]);
  const shore = contour(
    area.left,
    area.right,
    8,
    (x) => level + 0.09 * noise(x * 1.4) + 0.03 * noise(x * 5) - 0.06,
  );
  const base = Math.max(area.bottom, level + 1);
  fill(
    pen,
    pathOf([...shore, [area.right, base], [area.left, base]]),
    fade(pen, level, level + 2, [css(surface), css(depths)]),
  );
  stroke(pen, pathOf(shore), css(foam, 0.8), 0.035);
  for (let line = 1; level + line * 0.13 < area.bottom; line++) {
    const ripples = new Path2D();
    for (let column = area.left - 1; column <= area.right; column++) {
      const length = hash(column, line, 1);
      if (length > 0.45)
        oval(
          column + hash(column, line),
          level + line * 0.13 + 0.05 * length,
          (length - 0.35) * 0.7,
          0.014,
          0,
          ripples,
        );
    }
    fill(pen, ripples, css(foam, 0.6 / (1 + line * 0.25)));
  }
}
