// What is near enough to a trigger area to see it or touch it.
import { isOnLevelOf } from "../../compat.js";
import { boxAround, distanceBetween, overlap, type Point } from "../../core/geometry/points.js";
import { elevationIn } from "../map/regions.js";
import { inSceneUnits } from "../map/units.js";
import { wallsOf } from "../map/walls.js";
import { type TriggerArea, type TokenSpot, pointsOf, heightOf } from "./trigger-area.js";

/** Of a large area's spaces, only the nearest are tried for a clear line. */
const LINES_TRIED = 8;

function nearestFirst(points: Point[], to: Point): Point[] {
  if (points.length < 2) return points;
  return points.sort((a, b) => distanceBetween(to, a) - distanceBetween(to, b)).slice(0, LINES_TRIED);
}

/** From the middle of the nearest of a large token's spaces. */
export function distanceFrom({ box, middle }: TokenSpot, point: Point, size: number): number {
  const across = Math.abs(point.x - middle.x) - Math.max(0, box.width - size) / 2;
  const down = Math.abs(point.y - middle.y) - Math.max(0, box.height - size) / 2;
  return Math.hypot(Math.max(0, across), Math.max(0, down));
}

/** Half a square's grace makes a diagonal neighbour 5 ft away. */
function rangeOf({ scale, size }: TriggerArea, feet: number): number {
  return feet * scale + size / 2;
}

/** A quick test, which errs toward yes. */
export function mayBeInReach(triggerArea: TriggerArea, { box }: TokenSpot, feet: number): boolean {
  triggerArea.pointsBox ??= boxAround(pointsOf(triggerArea));
  return overlap(triggerArea.pointsBox, box, rangeOf(triggerArea, feet));
}

/** Its points in range with a clear line, nearest first. */
export function pointsInReach(
  triggerArea: TriggerArea,
  spot: TokenSpot,
  feet: number,
  sense: "sight" | "move",
): Point[] {
  const { scene, region, size } = triggerArea;
  const { step, middle, box } = spot;
  const range = rangeOf(triggerArea, feet);
  const inRange = pointsOf(triggerArea).filter((point) => distanceFrom(spot, point, size) <= range);
  if (inRange.length === 0 || !isOnLevelOf(region, step)) return [];

  const height = heightOf(triggerArea, step);
  if (Math.abs(height - elevationIn(region, height)) > inSceneUnits(feet, scene.grid)) return [];
  const walls = wallsOf(scene, sense);
  return nearestFirst(inRange, middle).filter((point) =>
    walls.isClear(middle, point, step.level, Math.min(box.width, box.height) / 2),
  );
}

export function isWithin(
  triggerArea: TriggerArea,
  spot: TokenSpot,
  feet: number,
  sense: "sight" | "move",
): boolean {
  return pointsInReach(triggerArea, spot, feet, sense).length > 0;
}
