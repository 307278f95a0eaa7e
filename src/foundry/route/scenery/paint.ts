// Paints part of a board's scenery, from back to front.
import { paintCave, paintSky, paintWater } from "./backdrop.js";
import { paintCairn, paintCracks, paintFlag, paintGap, paintHolds, paintLedges, paintScar } from "./holds.js";
import { paintIce, paintOpenWater } from "./ice.js";
import { widened } from "./land.js";
import { billows, blend, ramp } from "./noise.js";
import { between } from "./palettes.js";
import { type Painting, wash } from "./pen.js";
import { paintIvy, paintWaterfall } from "./plants.js";
import { paintFarRock, paintRock, paintVerge } from "./rock.js";

const SIDES = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
] as const;

/** With a picture behind, the distance is left clear for it. */
export function paintScenery(painting: Painting, hasPicture: boolean): void {
  const { pen, land, area } = painting;
  pen.lineJoin = pen.lineCap = "round";
  if (land.scenery === "ice") {
    if (!hasPicture) paintOpenWater(painting);
    paintIce(painting);
  } else paintSideView(painting, hasPicture);
  land.each(area, ({ start, exit, kind }, column, row) => {
    // A whole shore may be a start or an exit. One cairn marks the first, and flags line the edge of the second.
    const around = SIDES.flatMap(([x, y]) =>
      land.has(column + x, row + y) ? land.at(column + x, row + y) : [],
    );
    const isInland =
      around.some((one) => one.exit) && around.every((one) => one.exit || one.kind === "empty");
    if (exit && kind !== "empty" && !isInland) paintFlag(painting, column, row);
    else if (start && !land.at(column - 1, row).start && !land.at(column, row - 1).start)
      paintCairn(painting, column, row);
  });
  paintMist(painting);
}

function paintSideView(painting: Painting, hasPicture: boolean): void {
  const { land, area } = painting;
  const hasRock = land.scenery !== "none";
  if (!hasPicture && land.scenery === "cavern") paintCave(painting);
  else if (!hasPicture) {
    paintSky(painting);
    if (hasRock) paintFarRock(painting);
  }
  paintVerge(painting);
  if (hasRock) paintRock(painting);
  paintLedges(painting);
  land.each(area, (plot, column, row) => {
    if (plot.cover === "plants") paintIvy(painting, column, row);
    if (land.isGap(column, row)) return paintGap(painting, plot, column, row);
    if (plot.crumbled) return paintScar(painting, column, row);
    if (plot.ruined) paintCracks(painting, column, row);
    if (plot.kind === "hold") paintHolds(painting, plot, column, row);
  });
  if (hasRock) paintWater(painting);
  land.each(widened(area, 1), ({ cover }, column, row) => {
    if (cover === "water") paintWaterfall(painting, column, row);
  });
}

/** It lies over the hidden squares, and thins out raggedly at their edges. */
function paintMist(painting: Painting): void {
  const { land, area, palette } = painting;
  const isHidden = (column: number, row: number): number => Number(land.nearest(column, row).isHidden);
  let hidden = 0;
  land.each(widened(area, 1), (_, column, row) => (hidden += isHidden(column, row)));
  if (hidden === 0) return;
  const hasSky = land.scenery === "cliff" || land.scenery === "gorge";
  wash(painting, 8, (x, y) => {
    const billow = billows(x * 0.42, y * 0.7, 11);
    const lit = billows(x * 0.42 + 0.05, y * 0.7 + 0.14, 11) - billow;
    const [across, down] = [billows(x, y * 0.9, 14) - 0.5, billows(x * 0.9, y, 15) - 0.5];
    const cover = ramp(0, 0.7, blend(x - 0.5 + 0.9 * across, y - 0.5 + 0.9 * down, isHidden));
    const beyond = Math.max(hasSky ? -y - 0.5 : 0, land.scenery === "ice" ? 0 : y - land.rows - 0.4);
    const colour = between(...palette.mist, ramp(0.05, 0.95, billow + 1.8 * lit));
    return [colour, cover * ramp(0.2 + 1.8 * billow, 0, beyond)];
  });
}
