// Line of sight and cover, as segment tests. Light plays no part.
import { Lookup } from "./lookup.js";
import { boxAround, type Point } from "./points.js";

/** One wall, as it stands in the way of one sense. */
export interface Wall {
  a: Point;
  b: Point;
  /** It takes two such walls to block a line. */
  isLimited: boolean;
  /** A one-way wall blocks only lines that start on this side of it, as `sideOf` gives it. 0 for both. */
  blocksFrom: number;
  /** Empty for every level. */
  levels: string[];
}

/** Positive, negative, or 0 on the line itself. */
export function sideOf(a: Point, b: Point, point: Point): number {
  return Math.sign((b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x));
}

/** A line that starts or ends on a wall does not cross it. One through a wall's end does, so joints do not leak. */
function crosses({ a, b, blocksFrom }: Wall, from: Point, to: Point): boolean {
  const start = sideOf(a, b, from);
  if (start * sideOf(a, b, to) >= 0 || (blocksFrom !== 0 && blocksFrom !== start)) return false;
  return sideOf(from, to, a) * sideOf(from, to, b) <= 0;
}

/** Where the line meets it, rounded, so that two limited walls that share an end count once. */
function meetingPoint({ a, b }: Wall, from: Point, to: Point): string {
  const cross = (p: Point): number => (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x);
  return (cross(from) / (cross(from) - cross(to))).toFixed(6);
}

export class Walls {
  readonly #lookup: Lookup<Wall>;

  constructor(walls: Wall[]) {
    this.#lookup = new Lookup(walls, ({ a, b }) => boxAround([a, b]));
  }

  isClear(from: Point, to: Point, level?: string): boolean {
    const limited = new Set<string>();
    for (const wall of this.#lookup.overlapping(boxAround([from, to]))) {
      const isElsewhere = level !== undefined && wall.levels.length > 0 && !wall.levels.includes(level);
      if (isElsewhere || !crosses(wall, from, to)) continue;
      if (!wall.isLimited || limited.add(meetingPoint(wall, from, to)).size > 1) return false;
    }
    return true;
  }
}
