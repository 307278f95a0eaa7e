// The area that a placed hazard covers, and which hazards lie near a place. All of it works from
// documents, because the acting GM may be looking at another scene.
import { isInert, isOnLevelOf, levelsOf } from "../../compat.js";
import { Lookup } from "../../core/geometry/lookup.js";
import {
  type Box,
  boxAround,
  centreOf,
  distanceBetween,
  distanceToSegment,
  grow,
  isInBox,
  overlap,
  pairUp,
  type Point,
  pointsAcross,
} from "../../core/geometry/points.js";
import { hasTrigger, type HazardDefinition, triggersOf } from "../../core/hazard/definition.js";
import { type Extent, extentOf, reachOf } from "../../core/hazard/progress.js";
import type { Hazard } from "../../core/hazard/state.js";
import { doorsOn, endsOf } from "../map/doors.js";
import { elevationIn, floorOf } from "../map/regions.js";
import { footprintOf, placeOf, type Waypoint } from "../map/tokens.js";
import { inSceneUnits, pixelsPerFoot, unrounded } from "../map/units.js";
import { wallsOf } from "../map/walls.js";
import { fullUuid } from "../outcomes/links.js";
import { textOf } from "../trial/stored-text.js";
import { onChangesTo } from "../ui/refresh.js";
import { type Ground, onScene } from "./map/ground.js";
import { type HazardInPlay, hazardsOn, isPlacedHazard, type PlacedHazard } from "./models.js";
import { trialOf } from "./reading.js";

/** Of a square, rounded up. */
const HALF_DIAGONAL = 0.75;

/** It is its region until it moves or spreads, and then what its `extent` says. */
export interface TriggerArea extends Ground {
  hazard: PlacedHazard;
  uuid: string;
  /** As it was last stored. Reading it anew would take longer than all else that a passer-by asks of it. */
  trial: Hazard;
  definition: HazardDefinition;
  /** The stored text of that definition. */
  text: string;
  region: RegionDocument;
  /** Of its region. */
  outlines: Point[][];
  regionBox: Box;
  extent: Extent;
  box: Box;
  centre: Point;
  floor: number;
  /** Pixels in a square. */
  size: number;
  /** Where it can be seen and reached. Worked out when first needed. */
  points?: Point[];
  pointsBox?: Box;
  /** The middles of the spaces that it covers. Likewise. */
  spaces?: Point[];
}

/** A token's place, and the space that it takes up there. */
export interface TokenSpot {
  step: Waypoint;
  box: Box;
  middle: Point;
  /** Asking Foundry takes time, and few spots are near enough to a hazard to need them. */
  points(): Point[];
}

interface AreaCache {
  triggerAreas: Map<PlacedHazard, TriggerArea | null>;
  lookup?: Lookup<TriggerArea>;
}

const caches = new WeakMap<Scene, AreaCache>();

function cacheOf(scene: Scene): AreaCache {
  const cache = caches.get(scene) ?? { triggerAreas: new Map() };
  caches.set(scene, cache);
  return cache;
}

export function isLive(hazard: HazardInPlay): boolean {
  return !isPlacedHazard(hazard) || (!hazard.disabled && !isInert(hazard.parent));
}

export function spotOf(token: TokenDocument, step: Waypoint = placeOf(token)): TokenSpot {
  const { width, height } = token.getSize(step);
  const box = { x: step.x, y: step.y, width, height };
  let points: Point[] | undefined;
  return { step, box, middle: centreOf(box), points: () => (points ??= footprintOf(token, step)) };
}

const UNMEASURED = { points: undefined, pointsBox: undefined, spaces: undefined };
const NO_EXTENT: Extent = { body: null, spread: 0 };

export function isSameExtent(one: Extent, other: Extent): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

export function hasExtent({ extent }: TriggerArea): boolean {
  return extent.body !== null || extent.spread > 0;
}

export function withExtent(triggerArea: TriggerArea, extent: Extent): TriggerArea {
  if (isSameExtent(triggerArea.extent, extent)) return triggerArea;
  const { anchor, regionBox, scale } = triggerArea;
  const { body, spread } = extent;
  const centre = body ? onScene(triggerArea, body) : anchor;
  const box = body
    ? grow(boxAround([centre]), reachOf(body.size + 2 * spread) * scale)
    : grow(regionBox, spread * scale);
  return { ...triggerArea, extent, centre, box, ...UNMEASURED };
}

function measure(hazard: PlacedHazard, scene: Scene): TriggerArea | null {
  const region = hazard.parent;
  const trial = trialOf(hazard);
  const outlines = region.polygons.map((polygon) => pairUp(polygon.points));
  if (!trial || outlines.length === 0) return null;
  const box = boxAround(outlines.flat());
  const centre = centreOf(box);
  const atRest = {
    hazard,
    uuid: hazard.uuid,
    trial,
    definition: trial.definition,
    text: textOf(hazard).definition,
    scene,
    region,
    outlines,
    regionBox: box,
    anchor: centre,
    extent: NO_EXTENT,
    box,
    centre,
    floor: floorOf(region),
    level: levelsOf(region)[0],
    scale: pixelsPerFoot(scene.grid),
    size: scene.grid.size,
  };
  return withExtent(atRest, extentOf(trial));
}

/** Null when its region has no shape, or its data cannot be read. */
export function triggerAreaOf(hazard: PlacedHazard): TriggerArea | null {
  const scene = hazard.parent.parent;
  if (!scene) return null;
  const { triggerAreas } = cacheOf(scene);
  if (!triggerAreas.has(hazard)) triggerAreas.set(hazard, measure(hazard, scene));
  return triggerAreas.get(hazard) ?? null;
}

/** Those that could be touched or noticed from somewhere in the box. */
export function triggerAreasNear(scene: Scene, box: Box): TriggerArea[] {
  const cache = cacheOf(scene);
  cache.lookup ??= new Lookup(
    hazardsOn(scene).flatMap((hazard) => triggerAreaOf(hazard) ?? []),
    ({ box, definition, scale, size }) =>
      // A door's trap is also seen from the door's far side.
      grow(box, definition.notice.range * scale + size * (hasTrigger(definition, "door") ? 2 : 0.5)),
  );
  return cache.lookup.overlapping(box);
}

/** The doors that each of its triggers is bound to; or with none, those that adjoin its region. */
export function doorsOf({ definition, scene, regionBox, size }: TriggerArea): WallDocument[] {
  const triggers = triggersOf(definition, "door");
  if (triggers.length === 0) return [];
  return doorsOn(scene).filter((door) =>
    triggers.some(({ targets }) =>
      targets.length > 0
        ? targets.some((target) => fullUuid(target, scene) === door.uuid)
        : isInBox(grow(regionBox, size / 4), centreOf(boxAround(endsOf(door)))),
    ),
  );
}

/** The tokens that each of its triggers is bound to; or with none, those in its area. */
export function isItsObject(triggerArea: TriggerArea, token: TokenDocument): boolean {
  return triggersOf(triggerArea.definition, "object").some(({ targets }) =>
    targets.length > 0
      ? targets.some((target) => fullUuid(target, triggerArea.scene) === token.uuid)
      : footprintOf(token).some((point) => isOver(triggerArea, point)),
  );
}

function isOverRegion({ region, floor }: TriggerArea, { x, y }: Point): boolean {
  return region.testPoint({ x, y, elevation: floor });
}

/** The middles of the grid's spaces in a box that pass a test; or with none, the box's own. */
function spacesIn({ scene: { grid } }: TriggerArea, box: Box, test: (point: Point) => boolean): Point[] {
  // A box that is not on the grid has spaces at its edges that a sample for each would miss.
  const samples = pointsAcross(box, grid.isGridless ? grid.size : grid.size / 2);
  const middles = samples.map((point) => grid.getCenterPoint(point));
  const inside = [...new Map(middles.map((point) => [`${point.x} ${point.y}`, point])).values()].filter(test);
  return inside.length > 0 ? inside : [centreOf(box)];
}

function isNearRegion({ outlines, extent, scale }: TriggerArea, point: Point): boolean {
  return outlines.some((outline) =>
    outline.some(
      (to, index) => distanceToSegment(point, outline.at(index - 1) ?? to, to) <= extent.spread * scale,
    ),
  );
}

/** From space to space, so that it flows round a corner. */
function spreadFrom(triggerArea: TriggerArea, sources: Point[]): Point[] {
  const { scene, size, level } = triggerArea;
  const walls = wallsOf(scene, "move");
  // Half squares tell hexes apart. Without a grid, whole ones keep the samples from crowding.
  const unit = scene.grid.isGridless ? size : size / 2;
  const keyOf = ({ x, y }: Point): string => `${Math.round(x / unit)} ${Math.round(y / unit)}`;
  const reached = new Map(sources.map((point) => [keyOf(point), point]));
  for (const from of reached.values()) {
    for (const sample of pointsAcross(grow(boxAround([from]), 1.5 * size), size)) {
      const next = scene.grid.getCenterPoint(sample);
      if (!reached.has(keyOf(next)) && isNearRegion(triggerArea, next) && walls.isClear(from, next, level))
        reached.set(keyOf(next), next);
    }
  }
  return [...reached.values()];
}

/** Neither a body nor what spreads reaches through a wall. */
export function isOver(triggerArea: TriggerArea, point: Point): boolean {
  const { extent, centre, scale, size, scene, level } = triggerArea;
  const { body, spread } = extent;
  const isReached = (from: Point, reach: number): boolean =>
    distanceBetween(from, point) <= reach && wallsOf(scene, "move").isClear(from, point, level);
  if (body) return isReached(centre, reachOf(body.size + 2 * spread) * scale);
  if (isOverRegion(triggerArea, point)) return true;
  if (spread === 0 || !isNearRegion(triggerArea, point)) return false;
  return spacesOf(triggerArea).some((space) => isReached(space, size * HALF_DIAGONAL));
}

function bothSidesOf(door: WallDocument, gap: number): Point[] {
  const [a, b] = endsOf(door);
  const { x, y } = centreOf(boxAround([a, b]));
  const share = gap / (distanceBetween(a, b) || 1);
  return [1, -1].map((side) => ({ x: x + side * share * (b.y - a.y), y: y - side * share * (b.x - a.x) }));
}

export function spacesOf(triggerArea: TriggerArea): Point[] {
  if (triggerArea.spaces) return triggerArea.spaces;
  const { extent, box, regionBox } = triggerArea;
  const own = extent.body
    ? spacesIn(triggerArea, box, (point) => isOver(triggerArea, point))
    : spacesIn(triggerArea, regionBox, (point) => isOverRegion(triggerArea, point));
  return (triggerArea.spaces = extent.body || extent.spread === 0 ? own : spreadFrom(triggerArea, own));
}

export function pointsOf(triggerArea: TriggerArea): Point[] {
  if (triggerArea.points) return triggerArea.points;
  const doors = triggerArea.extent.body ? [] : doorsOf(triggerArea);
  const atDoors = doors.flatMap((door) => bothSidesOf(door, triggerArea.size / 2));
  return (triggerArea.points = [...spacesOf(triggerArea), ...atDoors]);
}

export function heightOf({ floor, scene }: TriggerArea, { elevation }: Waypoint): number {
  return unrounded(elevation, floor, scene.grid);
}

/** In feet. One that moves is at least as tall as it is wide. */
export function bodyHeightOf({ area, movement }: HazardDefinition): number {
  return Math.max(area.height, movement?.size ?? 0);
}

/** Whether a token there would be in the way of one that moves. */
export function isLevelWithBody(triggerArea: TriggerArea, step: Waypoint): boolean {
  const { definition, floor, region, scene } = triggerArea;
  const above = heightOf(triggerArea, step) - floor;
  return (
    above >= 0 && above < inSceneUnits(bodyHeightOf(definition), scene.grid) && isOnLevelOf(region, step)
  );
}

export function covers(triggerArea: TriggerArea, { step, box: taken, points }: TokenSpot): boolean {
  const { region, box, definition, extent } = triggerArea;
  // Most that pass close by only share an edge with it.
  if (!overlap(box, taken, -1)) return false;
  if (extent.body)
    return isLevelWithBody(triggerArea, step) && points().some((point) => isOver(triggerArea, point));
  // Choosing to fly does not raise a token by itself.
  if (step.action === "fly" && definition.area.height === 0) return false;
  const elevation = heightOf(triggerArea, step);
  const isIn = (point: Point): boolean =>
    extent.spread > 0
      ? elevationIn(region, elevation) === elevation && isOver(triggerArea, point)
      : region.testPoint({ x: point.x, y: point.y, elevation });
  return points().some((point) => isInBox(box, point) && isIn(point)) && isOnLevelOf(region, step);
}

/** Play changes a hazard's state all the time, and seldom moves it. Then the others need not be measured again. */
function remeasure(hazard: PlacedHazard): void {
  const cache = hazard.parent.parent && caches.get(hazard.parent.parent);
  const known = cache?.triggerAreas.get(hazard);
  if (!cache || known === undefined) return;
  const trial = trialOf(hazard);
  if (trial && known?.text === textOf(hazard).definition && isSameExtent(known.extent, extentOf(trial)))
    return void (known.trial = trial);
  cache.triggerAreas.delete(hazard);
  cache.lookup = undefined;
}

/** An open door changes only where a body or a spread reaches. */
function afterDoorSwings({ parent }: WallDocument): void {
  for (const triggerArea of (parent && caches.get(parent)?.triggerAreas.values()) ?? [])
    if (triggerArea && hasExtent(triggerArea)) Object.assign(triggerArea, UNMEASURED);
}

export function registerTriggerAreas(): void {
  const forget = (scene: Scene | null | undefined): void => void (scene && caches.delete(scene));
  const inScene = (document?: { parent: Scene | null }): void => forget(document?.parent);
  const inRegion = (behavior: RegionBehavior): void => forget(behavior.parent?.parent);
  Hooks.on("updateScene", forget);
  onChangesTo(["Region"], (region) => inScene(region as RegionDocument));
  Hooks.on("createRegionBehavior", inRegion);
  Hooks.on("deleteRegionBehavior", inRegion);
  Hooks.on("updateRegionBehavior", (behavior) => void (isPlacedHazard(behavior) && remeasure(behavior)));
  Hooks.on("createWall", inScene);
  Hooks.on("deleteWall", inScene);
  Hooks.on("updateWall", (wall, changes) =>
    "ds" in changes && !("c" in changes) ? afterDoorSwings(wall) : inScene(wall),
  );
}
