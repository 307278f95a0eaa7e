// The shape and the wear of a floor's tiles, in a drawing 100 units square.
import type { Point } from "../../../core/geometry/points.js";

const BEVEL = 0.9;
const CRACKS = [
  "",
  "M72 12l-4 6 2 5",
  "",
  "M14 70l6 2 3 6",
  "M86 62l-5 3-1 6M81 65l-3-2",
  "",
  "M30 13l2 6-4 4",
];
const TINTS = ["#3d2f1c", "#fff", "#1d2a2a", "#000", "#c9a86a"];

export interface TileShape {
  outline: string;
  bevel: { lit: string; shaded: string };
}

function pathOf(points: Point[]): string {
  return `M${points.map(({ x, y }) => `${(50 + x).toFixed(1)} ${(50 + y).toFixed(1)}`).join(" ")}Z`;
}

/** Its corners are given in order, from its middle. The light comes from the upper left. */
export function tileShape(corners: Point[]): TileShape {
  const bevel = { lit: "", shaded: "" };
  const inset = ({ x, y }: Point): Point => ({ x: x * BEVEL, y: y * BEVEL });
  for (const [index, from] of corners.entries()) {
    const to = corners[(index + 1) % corners.length] ?? from;
    bevel[from.x + to.x + from.y + to.y < 0 ? "lit" : "shaded"] += pathOf([from, to, inset(to), inset(from)]);
  }
  return { outline: pathOf(corners), bevel };
}

export const SQUARE_TILE = tileShape([
  { x: -50, y: -50 },
  { x: 50, y: -50 },
  { x: 50, y: 50 },
  { x: -50, y: 50 },
]);

/** By its index alone, so that it says nothing of which tiles are safe. */
export function weatheringOf(index: number): { tint?: string; depth: number; crack?: string } {
  const scattered = (index * index * 7 + index * 3) % 97;
  return {
    tint: TINTS[scattered % TINTS.length],
    depth: 0.04 + (scattered % 4) / 40,
    crack: CRACKS[scattered % CRACKS.length],
  };
}
