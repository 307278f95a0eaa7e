// The ragged edge around some of a board's squares, traced by marching squares.
import type { Area } from "./land.js";
import { pathOf, type Spot } from "./pen.js";

/** Points to a square. */
const STEPS = 8;

export interface Mass {
  /** How far down a square the mass begins. Null where it has none. */
  topOf(column: number, row: number): number | null;
  /** How far it bulges out of its squares at a point, up to one square: sideways, up and down. */
  bulge(x: number, y: number): readonly [side: number, up: number, down: number];
}

type Block = Omit<Area, "right">;
type Depth = (x: number, y: number) => number;
/** For each square, how deep inside the shape its points are: above 0 is inside. A number if they are all alike. */
export type Shape = (column: number, row: number) => Depth | number;

export function shapeOf(mass: Mass): Shape {
  return (column, row) => {
    if (mass.topOf(column, row) === 0) return 1;
    const blocks: Block[] = [];
    for (let index = 0; index < 9; index++) {
      const [x, y] = [column + (index % 3) - 1, row + Math.floor(index / 3) - 1];
      const start = mass.topOf(x, y);
      if (start !== null) blocks.push({ left: x, top: y + start, bottom: y + 1 });
    }
    return blocks.length > 0 ? (x, y) => depthAt(x, y, blocks, mass) : -1;
  };
}

/** The area's own border is outside, so that every outline closes. */
function sample({ left, top, right, bottom }: Area, shape: Shape): Float32Array {
  const width = (right - left) * STEPS + 1;
  const values = new Float32Array(width * ((bottom - top) * STEPS + 1)).fill(-1);
  for (let row = top; row < bottom; row++) {
    for (let column = left; column < right; column++) {
      const depth = shape(column, row);
      for (let down = row === top ? 1 : 0; down < STEPS; down++) {
        for (let across = column === left ? 1 : 0; across < STEPS; across++) {
          const at = ((row - top) * STEPS + down) * width + (column - left) * STEPS + across;
          values[at] = typeof depth === "number" ? depth : depth(column + across / STEPS, row + down / STEPS);
        }
      }
    }
  }
  return values;
}

function depthAt(x: number, y: number, blocks: Block[], mass: Mass): number {
  const [side, up, down] = mass.bulge(x, y);
  let least = 9;
  for (const { left, top, bottom } of blocks) {
    const across = Math.max(0, left - x, x - left - 1) / side;
    const along = Math.max(0, (top - y) / up, (y - bottom) / down);
    least = Math.min(least, across * across + along * along);
  }
  return 1 - Math.sqrt(least);
}

export function outlineOf(area: Area, shape: Shape): Path2D {
  const values = sample(area, shape);
  const width = (area.right - area.left) * STEPS + 1;
  const isIn = (at: number): boolean => (values[at] ?? -1) > 0;
  // An edge between two points is named by its first point, doubled, and one more if it runs downward.
  const next = new Map<number, number>();
  for (let at = 0; at < values.length - width - 1; at++) {
    const first = isIn(at);
    if (first === isIn(at + 1) && first === isIn(at + width) && first === isIn(at + width + 1)) continue;
    const corners = [first, isIn(at + 1), isIn(at + width + 1), isIn(at + width)];
    const edges = [2 * at, 2 * (at + 1) + 1, 2 * (at + width), 2 * at + 1];
    for (let leaves = 0; leaves < 4; leaves++) {
      if (!corners[leaves] || corners[(leaves + 1) % 4]) continue;
      let enters = leaves + 1;
      while (!corners[(enters + 1) % 4]) enters++;
      next.set(edges[leaves] ?? 0, edges[enters % 4] ?? 0);
    }
  }
  const spotOn = (edge: number): Spot => {
    const [at, runsDown] = [edge >> 1, edge % 2];
    const [here, there] = [values[at] ?? 0, values[at + (runsDown ? width : 1)] ?? 0];
    const share = here / (here - there);
    return [
      area.left + ((at % width) + share * (1 - runsDown)) / STEPS,
      area.top + (Math.floor(at / width) + share * runsDown) / STEPS,
    ];
  };
  const path = new Path2D();
  for (const start of next.keys()) {
    const loop: Spot[] = [];
    for (let edge = start, to = next.get(edge); to !== undefined; edge = to, to = next.get(edge)) {
      loop.push(spotOn(edge));
      next.delete(edge);
    }
    pathOf(loop, path).closePath();
  }
  return path;
}
