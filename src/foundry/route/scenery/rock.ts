// The rock of a cliff, a gorge or a cavern, in the shape of the board's squares.
import { type Land, LEDGE } from "./land.js";
import { billows, blend, hash, jagged, noise, ramp } from "./noise.js";
import { type Mass, outlineOf, shapeOf } from "./outline.js";
import { between, css } from "./palettes.js";
import { fade, fill, type Painting, shifted, stroke, wash, whole, within } from "./pen.js";
import { paintShrub, paintTree } from "./plants.js";
import { rockPattern } from "./texture.js";

/** In squares, under a long span. */
const PIER_SPACING = 4;

/** Rock hangs lowest beside whatever holds it up, which makes arches. In a cavern it hangs in points. */
function nearRock(land: Land): Mass {
  return {
    topOf: (column, row) => land.rockTop(column, row),
    bulge(x, y) {
      const [column, row] = [Math.floor(x), Math.floor(y)];
      const support = Math.max(
        land.rockTop(column - 1, row) === 0 ? column + 1 - x : 0,
        land.rockTop(column + 1, row) === 0 ? x - column : 0,
      );
      const points = land.scenery === "cavern" ? 0.75 * jagged(x * 4, row) ** 4 : 0.14 * jagged(x * 4, row);
      const hangs = 0.08 + 0.2 * noise(x * 0.9, row) + points + 0.65 * support ** 3;
      const side = 0.04 + 0.2 * noise(x * 0.4, y * 1.1, 1) + 0.12 * jagged(y * 4, Math.round(x));
      const isLedge = land.at(column, row).kind === "ground" || land.isGap(column, row);
      // Headroom over a ledge is kept clear.
      return [
        isLedge ? side * 0.7 : side,
        isLedge ? 0.05 : 0.05 + 0.3 * noise(x * 1.2, row) + 0.12 * jagged(x * 4, row),
        Math.min(isLedge ? 0.4 : 0.95, hangs),
      ];
    },
  };
}

/** A cliff rises behind its routes. In a gorge, piers of rock stand under whatever would hang in the air. */
function farRock(land: Land): Mass {
  const isCliff = land.scenery === "cliff";
  return {
    topOf(column, row) {
      const skyline = land.skyline(column);
      if (isCliff)
        return row >= Math.min(skyline, land.skyline(column - 1), land.skyline(column + 1)) ? 0 : null;
      const endsSpan = [-1, 1].some((by) => land.skyline(column + by) > skyline);
      return row > skyline && (endsSpan || column % PIER_SPACING === 0) ? 0 : null;
    },
    bulge: (x, y) =>
      isCliff
        ? [0.1 + 0.5 * noise(y, x * 0.3), crestAt(x), 0.1]
        : [0.03 + 0.2 * noise(y * 1.3, x) + 0.08 * jagged(y * 4), 0.03, 0.1],
  };
}

function crestAt(x: number): number {
  return 0.06 + 0.5 * jagged(x * 0.5, 4) + 0.12 * jagged(x * 2, 5);
}

export function paintFarRock(painting: Painting): void {
  const { pen, land, area, palette } = painting;
  const outline = outlineOf(area, shapeOf(farRock(land)));
  const isCliff = land.scenery === "cliff";
  for (let step = area.left * 3; isCliff && step < area.right * 3; step++) {
    const x = step / 3;
    if (land.skyline(Math.floor(x)) <= 1 && hash(step, 2) < noise(x * 0.5, 8) - 0.15)
      paintTree(
        painting,
        [x, Math.min(...[-1, 0, 1].map((by) => land.skyline(Math.floor(x) + by))) - crestAt(x) + 0.1],
        0.35 + 0.4 * hash(step),
      );
  }
  fill(pen, outline, rockPattern(pen, land.scenery, 0.7));
  const dusk = between(palette.shadow, palette.haze, isCliff ? 0.2 : 0.4);
  fill(
    pen,
    outline,
    fade(pen, -1, land.rows + 1, [
      css(dusk, 0.6),
      css(dusk, 0.66),
      css(between(dusk, palette.haze, 0.5), 0.72),
    ]),
  );
}

export function paintRock(painting: Painting): void {
  const { pen, land, area, palette } = painting;
  const outline = outlineOf(area, shapeOf(nearRock(land)));
  if (land.scenery === "cliff") fill(pen, shifted(outline, 0.06, 0.16), css(palette.shadow, 0.35));
  const isWay = (column: number, row: number): number =>
    Number(land.has(column, row) && ["hold", "ground"].includes(land.at(column, row).kind));
  const gloom = land.scenery === "cavern" ? 0.66 : 0.42;
  within(pen, outline, () => {
    fill(pen, whole(area), rockPattern(pen, land.scenery));
    // Light falls on the ways across, so that they stand out from sheer rock.
    wash(painting, 5, (x, y) => {
      const way = ramp(0.15, 0.85, blend(x - 0.5, y - 0.5, isWay));
      const strata =
        land.scenery === "gorge" ? noise(x * 0.08, y * 1.6 + x * 0.05, 6) : billows(x * 0.4, y * 0.25, 6);
      const shade = gloom * (1 - way) - 0.12 * way + 0.36 * (strata - 0.5);
      return shade > 0 ? [palette.shadow, shade] : [palette.light, -shade];
    });
    if (land.scenery !== "gorge")
      wash(painting, 6, (x, y) => [palette.leaves, 0.4 * ramp(0.58, 0.8, billows(x * 0.8, y * 0.4, 12))]);
    stroke(pen, shifted(outline, -0.06, -0.11), css(palette.shadow, 0.22), 0.3);
    stroke(pen, shifted(outline, -0.03, -0.05), css(palette.shadow, 0.3), 0.13);
    stroke(pen, shifted(outline, 0.025, 0.03), css(palette.light, 0.5), 0.05);
  });
  stroke(pen, outline, css(palette.shadow, 0.9), 0.03);
  land.each(area, ({ kind, isHidden }, column, row) => {
    if (kind !== "impassable" || isHidden || land.scenery === "cavern" || hash(column, row, 13) > 0.11)
      return;
    paintShrub(
      painting,
      [column + 0.3 + 0.4 * hash(column, row), row + 0.4 + 0.3 * hash(row, column)],
      row * 64 + column,
    );
  });
}

/** Trees stand on open ground beyond the board, where they are in nobody's way. */
export function paintVerge(painting: Painting): void {
  const { land, area } = painting;
  land.each(area, ({ kind }, column, row) => {
    if (kind !== "ground" || land.has(column, row)) return;
    const away = column < 0 ? 0.1 : 0.4;
    paintTree(painting, [column + away + 0.5 * hash(column), row + LEDGE], 1 + 0.5 * hash(column, 1));
  });
}
