// Says where things are on a map in a GM's terms, so that two of one name can be told apart.
import { type Box, distanceBetween, type Point } from "./points.js";

const BEARINGS = [
  ["northWest", "north", "northEast"],
  ["west", "middle", "east"],
  ["southWest", "south", "southEast"],
] as const;
export type Bearing = (typeof BEARINGS)[number][number];

/** A map note, or a region with a name. */
export interface Landmark {
  name: string;
  box: Box;
}

/** Which ninth of the map it is in. */
export function bearingOf({ x, y }: Point, map: Box): Bearing {
  const third = (share: number): 0 | 1 | 2 => (share < 1 / 3 ? 0 : share > 2 / 3 ? 2 : 1);
  return BEARINGS[third((y - map.y) / map.height)][third((x - map.x) / map.width)];
}

/** The nearest within reach. Of two that it is inside, the smaller says more. */
export function landmarkNear(point: Point, landmarks: Landmark[], reach: number): Landmark | undefined {
  let best: { landmark: Landmark; distance: number; area: number } | undefined;
  for (const landmark of landmarks) {
    const { x, y, width, height } = landmark.box;
    const nearest = {
      x: Math.min(Math.max(point.x, x), x + width),
      y: Math.min(Math.max(point.y, y), y + height),
    };
    const [distance, area] = [distanceBetween(point, nearest), width * height];
    if (distance <= reach && (!best || (distance - best.distance || area - best.area) < 0))
      best = { landmark, distance, area };
  }
  return best?.landmark;
}

/** Those that are still alike are numbered from 1, passing over any name that is taken. */
export function numberedApart(
  names: string[],
  withNumber: (name: string, number: number) => string,
): string[] {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  const given = new Map<string, number>();
  return names.map((name) => {
    if (counts.get(name) === 1) return name;
    let number = (given.get(name) ?? 0) + 1;
    while (counts.has(withNumber(name, number))) number++;
    given.set(name, number);
    return withNumber(name, number);
  });
}
