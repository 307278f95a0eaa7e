// The shape of the places that pass a test, such as those that a user can see.
import type { Box, Point } from "./points.js";

/** The most cells along a side, so that a vast shape costs no more than a large one. */
const MOST_CELLS = 32;
/** How often the gap between a point that passes and one that fails is halved. */
const HALVINGS = 3;
/** It keeps the samples off the lines of a grid, which is where walls stand. */
const NUDGE = 0.13;

/** No two samples are nearer than a cell divided by this. */
const FINEST = 100;

/** Asks a costly test once for points that round to the same multiples of `gap`. */
export function oncePerPlace<P extends Point>(
  test: (point: P) => boolean,
  gap: number,
): (point: P) => boolean {
  const known = new Map<number, boolean>();
  return (point) => {
    const key = Math.round(point.x / gap) * 2 ** 24 + Math.round(point.y / gap);
    const passes = known.get(key) ?? test(point);
    known.set(key, passes);
    return passes;
  };
}

/** Gives the last place that is known to pass, so the edge errs inward. */
function edgeBetween(inside: Point, outside: Point, passes: (point: Point) => boolean): Point {
  for (let halving = 0; halving < HALVINGS; halving++) {
    const middle = { x: (inside.x + outside.x) / 2, y: (inside.y + outside.y) / 2 };
    if (passes(middle)) inside = middle;
    else outside = middle;
  }
  return inside;
}

function cornersOf({ x, y, width, height }: Box): Point[] {
  return [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
}

export function squareAround({ x, y }: Point, half: number): Point[] {
  return cornersOf({ x: x - half, y: y - half, width: 2 * half, height: 2 * half });
}

/** Marching squares. A cell that the edge crosses is first cut in four, `cuts` times. */
function partsOf(cell: Box, cuts: number, passes: (point: Point) => boolean): Point[][] {
  const corners = cornersOf(cell);
  const count = corners.filter(passes).length;
  if (count === 0 || count === 4) return count === 0 ? [] : [corners];
  if (cuts > 0) {
    const half = { width: cell.width / 2, height: cell.height / 2 };
    return cornersOf({ ...cell, ...half }).flatMap((corner) =>
      partsOf({ ...corner, ...half }, cuts - 1, passes),
    );
  }
  const part = corners.flatMap((from, index) => {
    const to = corners[(index + 1) % 4] as Point;
    if (passes(from)) return passes(to) ? [from] : [from, edgeBetween(from, to, passes)];
    return passes(to) ? [edgeBetween(to, from, passes)] : [];
  });
  return [part];
}

/** Polygons that do not overlap, and together cover what passes in the box. It may miss a gap narrower than `step`. */
export function shapeWhere(box: Box, step: number, test: (point: Point) => boolean): Point[][] {
  const size = Math.max(step, Math.max(box.width, box.height) / MOST_CELLS);
  const passes = oncePerPlace(test, size / FINEST);
  // Shapes that overlap try the same points, so their test can remember its answers.
  const startOf = (edge: number): number => (Math.floor(edge / size + NUDGE) - NUDGE) * size;
  const parts: Point[][] = [];
  for (let y = startOf(box.y); y < box.y + box.height; y += size) {
    let run: Box | undefined;
    for (let x = startOf(box.x); x < box.x + box.width; x += size) {
      const cell = { x, y, width: size, height: size };
      if (cornersOf(cell).every(passes)) {
        run = run ? { ...run, width: run.width + size } : cell;
        continue;
      }
      parts.push(...(run ? [cornersOf(run)] : []), ...partsOf(cell, 1, passes));
      run = undefined;
    }
    if (run) parts.push(cornersOf(run));
  }
  return parts;
}
