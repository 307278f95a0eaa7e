// Makes a footprint from its outline.
import { boxAround, centreOf, type Point, pointsAcross } from "../../../../core/geometry/points.js";
import type { Footprint } from "./drawing.js";

const LEAST_GAP = 0.5;
const MOST_SAMPLES = 900;

/** By the even-odd rule, so an outline within another is a hole. */
function isInside(outlines: Point[][], { x, y }: Point): boolean {
  let crossings = 0;
  for (const outline of outlines) {
    for (const [index, a] of outline.entries()) {
      const b = outline.at(index - 1) ?? a;
      if (a.y > y !== b.y > y && x < a.x + ((b.x - a.x) * (y - a.y)) / (b.y - a.y)) crossings++;
    }
  }
  return crossings % 2 === 1;
}

/** A place's turn in an ordered dither, in which any run of turns is spread evenly. */
function turnOf(column: number, row: number): number {
  let turn = 0;
  for (let bit = 0; bit < 6; bit++) turn = turn * 4 + (((column ^ row) >> bit) & 1) * 2 + ((row >> bit) & 1);
  return turn;
}

export function footprintFrom(
  outline: Omit<Footprint, "samples" | "gap">,
  reaches: (point: Point) => boolean = () => true,
): Footprint {
  const box = boxAround(outline.outlines.flat());
  const gap = Math.max(LEAST_GAP, Math.sqrt((box.width * box.height) / MOST_SAMPLES));
  const samples = pointsAcross(box, gap)
    .filter((point) => isInside(outline.outlines, point) && reaches(point))
    .map((point) => ({ point, turn: turnOf((point.x - box.x) / gap, (point.y - box.y) / gap) }))
    .sort((a, b) => a.turn - b.turn)
    .map(({ point }) => point);
  return { ...outline, gap, samples: samples.length > 0 ? samples : [centreOf(box)] };
}
