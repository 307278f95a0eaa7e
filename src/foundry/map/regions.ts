import {
  type Box,
  boxAround,
  centreOf,
  distanceBetween,
  pairUp,
  type Point,
} from "../../core/geometry/points.js";

export function boxOfRegion(region: RegionDocument): Box {
  return boxAround(region.polygons.flatMap(({ points }) => pairUp(points)));
}

export function middleOfRegion(region: RegionDocument): Point {
  return centreOf(boxOfRegion(region));
}

export function floorOf({ elevation: { bottom, top } }: RegionDocument): number {
  return Number.isFinite(bottom) ? Number(bottom) : Math.min(0, (top ?? Infinity) - 1);
}

/** The height within a region that is nearest to another. */
export function elevationIn({ elevation: { bottom, top } }: RegionDocument, near: number): number {
  return Math.clamp(near, bottom ?? -Infinity, top ?? Infinity);
}

export function regionAt(scene: Scene, point: Point): RegionDocument | undefined {
  const distance = (region: RegionDocument): number => distanceBetween(middleOfRegion(region), point);
  const under = scene.regions.filter((region) => region.testPoint({ ...point, elevation: floorOf(region) }));
  return under.sort((a, b) => distance(a) - distance(b))[0];
}
