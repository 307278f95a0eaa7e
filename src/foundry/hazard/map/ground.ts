// The ground that a placed hazard covers, and which hazards lie near a place. All of it works from
// documents, because the acting GM may be looking at another scene.
import { isInert, isOnLevelOf } from "../../../compat.js";
import { Lookup } from "../../../core/geometry/lookup.js";
import {
  type Box,
  boxAround,
  centreOf,
  distanceBetween,
  grow,
  isInBox,
  overlap,
  pairUp,
  type Point,
  pointsAcross,
} from "../../../core/geometry/points.js";
import type { HazardDefinition } from "../../../core/hazard/definition.js";
import { elevationIn, floorOf } from "../../map/regions.js";
import { footprintOf, placeOf, type Step } from "../../map/tokens.js";
import { inSceneUnits, pixelsPerFoot, unrounded } from "../../map/units.js";
import { doorsOn, endsOf } from "../../map/doors.js";
import { wallsOf } from "../../map/walls.js";
import { fullUuid } from "../../outcomes/links.js";
import { type HazardInPlay, hazardsOn, isPlacedHazard, type PlacedHazard } from "../models.js";
import { trialOf } from "../reading.js";

/** Of a large area's spaces, only the nearest are tried for a clear line. */
const LINES_TRIED = 8;

export interface Ground {
  hazard: PlacedHazard;
  uuid: string;
  definition: HazardDefinition;
  scene: Scene;
  region: RegionDocument;
  outlines: Point[][];
  box: Box;
  centre: Point;
  floor: number;
  /** Pixels in a foot. */
  scale: number;
  /** Pixels in a square. */
  size: number;
  /** Where it can be seen and reached. Worked out when first needed. */
  points?: Point[];
}

/** A token's place, and the space that it takes up there. */
export interface Spot {
  step: Step;
  box: Box;
  middle: Point;
  /** Asking Foundry takes time, and few spots are near enough to a hazard to need them. */
  points(): Point[];
}

interface Chart {
  grounds: Map<PlacedHazard, Ground | null>;
  lookup?: Lookup<Ground>;
}

const charts = new WeakMap<Scene, Chart>();

function chartOf(scene: Scene): Chart {
  const chart = charts.get(scene) ?? { grounds: new Map() };
  charts.set(scene, chart);
  return chart;
}

export function isLive(hazard: HazardInPlay): boolean {
  return !isPlacedHazard(hazard) || (!hazard.disabled && !isInert(hazard.parent));
}

export function spotOf(token: TokenDocument, step: Step = placeOf(token)): Spot {
  const box = { x: step.x, y: step.y, ...token.getSize(step) };
  let points: Point[] | undefined;
  return { step, box, middle: centreOf(box), points: () => (points ??= footprintOf(token, step)) };
}

function measure(hazard: PlacedHazard, scene: Scene): Ground | null {
  const region = hazard.parent;
  const definition = trialOf(hazard)?.definition;
  const outlines = region.polygons.map((polygon) => pairUp(polygon.points));
  if (!definition || outlines.length === 0) return null;
  const box = boxAround(outlines.flat());
  const [centre, floor, scale] = [centreOf(box), floorOf(region), pixelsPerFoot(scene.grid)];
  return {
    hazard,
    uuid: hazard.uuid,
    definition,
    scene,
    region,
    outlines,
    box,
    centre,
    floor,
    scale,
    size: scene.grid.size,
  };
}

/** Null when its region has no shape, or its data cannot be read. */
export function groundOf(hazard: PlacedHazard): Ground | null {
  const scene = hazard.parent.parent;
  if (!scene) return null;
  const { grounds } = chartOf(scene);
  if (!grounds.has(hazard)) grounds.set(hazard, measure(hazard, scene));
  return grounds.get(hazard) ?? null;
}

/** Those that could be touched or noticed from somewhere in the box. */
export function groundsNear(scene: Scene, box: Box): Ground[] {
  const chart = chartOf(scene);
  chart.lookup ??= new Lookup(
    hazardsOn(scene).flatMap((hazard) => groundOf(hazard) ?? []),
    ({ box, definition: { notice, trigger }, scale, size }) =>
      // A door's trap is also seen from the door's far side.
      grow(box, notice.range * scale + size * (trigger.kind === "door" ? 2 : 0.5)),
  );
  return chart.lookup.overlapping(box);
}

/** The doors that it is bound to; or with none, those that adjoin its area. */
export function doorsOf({ definition: { trigger }, scene, box }: Ground): WallDocument[] {
  if (trigger.kind !== "door") return [];
  const bound = trigger.targets.map((target) => fullUuid(target, scene));
  const margin = scene.grid.size / 4;
  return doorsOn(scene).filter((door) =>
    bound.length > 0
      ? bound.includes(door.uuid)
      : isInBox(grow(box, margin), centreOf(boxAround(endsOf(door)))),
  );
}

/** The tokens that it is bound to; or with none, those in its area. */
export function isItsObject(ground: Ground, token: TokenDocument): boolean {
  const { kind, targets } = ground.definition.trigger;
  if (kind !== "object") return false;
  if (targets.length > 0) return targets.some((target) => fullUuid(target, ground.scene) === token.uuid);
  return footprintOf(token).some((point) => isOver(ground, point));
}

export function isOver({ region, floor }: Ground, { x, y }: Point): boolean {
  return region.testPoint({ x, y, elevation: floor });
}

function bothSidesOf(door: WallDocument, gap: number): Point[] {
  const [a, b] = endsOf(door);
  const { x, y } = centreOf(boxAround([a, b]));
  const share = gap / (distanceBetween(a, b) || 1);
  return [1, -1].map((side) => ({ x: x + side * share * (b.y - a.y), y: y - side * share * (b.x - a.x) }));
}

export function pointsOf(ground: Ground): Point[] {
  if (ground.points) return ground.points;
  const { grid } = ground.scene;
  const spaces = pointsAcross(ground.box, grid.size).map((point) => grid.getCenterPoint(point));
  const inside = spaces.filter((point) => isOver(ground, point));
  const atDoors = doorsOf(ground).flatMap((door) => bothSidesOf(door, grid.size / 2));
  return (ground.points = [...(inside.length > 0 ? inside : [ground.centre]), ...atDoors]);
}

export function heightOf({ floor, scene }: Ground, { elevation }: Step): number {
  return unrounded(elevation, floor, scene.grid);
}

export function covers(ground: Ground, { step, box: taken, points }: Spot): boolean {
  const { region, box, definition } = ground;
  // Most that pass close by only share an edge with it.
  if (!overlap(box, grow(taken, -1))) return false;
  // Choosing to fly does not raise a token by itself.
  if (step.action === "fly" && definition.area.height === 0) return false;
  const elevation = heightOf(ground, step);
  const isIn = (point: Point): boolean =>
    isInBox(box, point) && region.testPoint({ x: point.x, y: point.y, elevation });
  return points().some(isIn) && isOnLevelOf(region, step);
}

/** From the middle of the nearest of a large token's spaces. */
function distanceFrom({ box, middle }: Spot, point: Point, size: number): number {
  const across = Math.abs(point.x - middle.x) - Math.max(0, box.width - size) / 2;
  const down = Math.abs(point.y - middle.y) - Math.max(0, box.height - size) / 2;
  return Math.hypot(Math.max(0, across), Math.max(0, down));
}

/** Its points that are in range, with a clear line. Half a square's grace makes a diagonal neighbour 5 ft away. */
export function pointsInReach(ground: Ground, spot: Spot, feet: number, sense: "sight" | "move"): Point[] {
  const { scene, region, scale, size } = ground;
  const { step, middle, box } = spot;
  const range = feet * scale + size / 2;
  const inRange = pointsOf(ground).filter((point) => distanceFrom(spot, point, size) <= range);
  if (inRange.length === 0 || !isOnLevelOf(region, step)) return [];

  const height = heightOf(ground, step);
  if (Math.abs(height - elevationIn(region, height)) > inSceneUnits(feet, scene.grid)) return [];
  const walls = wallsOf(scene, sense);
  const nearest = inRange
    .sort((a, b) => distanceBetween(middle, a) - distanceBetween(middle, b))
    .slice(0, LINES_TRIED);
  return nearest.filter((point) =>
    walls.isClear(middle, point, step.level, Math.min(box.width, box.height) / 2),
  );
}

export function isWithin(ground: Ground, spot: Spot, feet: number, sense: "sight" | "move"): boolean {
  return pointsInReach(ground, spot, feet, sense).length > 0;
}

export function registerGrounds(): void {
  const forget = (scene: Scene | null | undefined): void => void (scene && charts.delete(scene));
  const inScene = (document: { parent: Scene | null }): void => forget(document.parent);
  const inRegion = (behavior: RegionBehavior): void => forget(behavior.parent?.parent);
  Hooks.on("updateScene", forget);
  Hooks.on("createRegion", inScene);
  Hooks.on("updateRegion", inScene);
  Hooks.on("deleteRegion", inScene);
  Hooks.on("createRegionBehavior", inRegion);
  Hooks.on("deleteRegionBehavior", inRegion);
  // Play changes a hazard's state and opens doors all the time, and moves nothing by it.
  Hooks.on("updateRegionBehavior", (behavior, changes) => {
    if (foundry.utils.getProperty(changes, "system.definition") !== undefined) inRegion(behavior);
  });
  Hooks.on("createWall", inScene);
  Hooks.on("deleteWall", inScene);
  Hooks.on("updateWall", (wall, changes) => {
    if (!("ds" in changes) || "c" in changes) inScene(wall);
  });
}
