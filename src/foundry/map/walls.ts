// Walls are read from documents, because the acting GM may be looking at another scene.
import { levelsOf } from "../../compat.js";
import { distanceToSegment, type Point } from "../../core/geometry/points.js";
import { type Wall, Walls } from "../../core/geometry/walls.js";

type Sense = "sight" | "move";

// The same on both versions, but v14 renames the constants that hold them.
const NO_OBSTACLE = 0;
const LIMITED = 10;
/** By a wall's `dir`: both sides, its left, its right. */
const BLOCKED_SIDES = [0, -1, 1];

const indexed = new WeakMap<Scene, Partial<Record<Sense, Walls>>>();

export function endsOf({ c: [x1, y1, x2, y2] }: WallDocument): [Point, Point] {
  return [
    { x: x1, y: y1 },
    { x: x2, y: y2 },
  ];
}

export function isOpen({ door, ds }: WallDocument): boolean {
  return door !== CONST.WALL_DOOR_TYPES.NONE && ds === CONST.WALL_DOOR_STATES.OPEN;
}

function obstacleOf(wall: WallDocument, sense: Sense): Wall[] {
  const kind: number = wall[sense] ?? NO_OBSTACLE;
  if (kind === NO_OBSTACLE || isOpen(wall)) return [];
  const [a, b] = endsOf(wall);
  const blocksFrom = BLOCKED_SIDES[wall.dir ?? 0] ?? 0;
  return [{ a, b, isLimited: kind === LIMITED, blocksFrom, levels: levelsOf(wall) }];
}

export function wallsOf(scene: Scene, sense: Sense): Walls {
  const known = indexed.get(scene) ?? {};
  indexed.set(scene, known);
  return (known[sense] ??= new Walls(scene.walls.contents.flatMap((wall) => obstacleOf(wall, sense))));
}

export function doorsOn(scene: Scene): WallDocument[] {
  return scene.walls.filter((wall) => wall.door !== CONST.WALL_DOOR_TYPES.NONE);
}

export function nearestDoor(scene: Scene, point: Point, withinPixels: number): WallDocument | undefined {
  const doors = doorsOn(scene).map((door) => ({ door, distance: distanceToSegment(point, ...endsOf(door)) }));
  const [nearest] = doors.sort((a, b) => a.distance - b.distance);
  return nearest && nearest.distance <= withinPixels ? nearest.door : undefined;
}

export function registerWalls(): void {
  const forget = ({ parent }: WallDocument): void => void (parent && indexed.delete(parent));
  Hooks.on("createWall", forget);
  Hooks.on("updateWall", forget);
  Hooks.on("deleteWall", forget);
  Hooks.on("updateScene", (scene) => void indexed.delete(scene));
}
