// Walls are read from documents, because the acting GM may be looking at another scene.
import { levelsOf } from "../../compat.js";
import { type Threshold, type Wall, Walls } from "../../core/geometry/walls.js";
import { endsOf, isOpen } from "./doors.js";
import { inPixels } from "./units.js";

type Sense = "sight" | "light" | "sound" | "move";

// The same on both versions, but v14 renames the constants that hold them.
const NO_OBSTACLE = 0;
const LIMITED = 10;
const PROXIMITY = 30;
const REVERSE_PROXIMITY = 40;
/** By a wall's `dir`: both sides, its left, its right. */
const BLOCKED_SIDES = [0, -1, 1];

const indexed = new WeakMap<Scene, Partial<Record<Sense, Walls>>>();

function thresholdOf(wall: WallDocument, sense: Sense, kind: number): Threshold | undefined {
  const length = sense !== "move" && kind >= PROXIMITY && wall.threshold[sense];
  if (!length || !wall.parent) return undefined;
  const distance = inPixels(length, wall.parent);
  return { distance, isReversed: kind === REVERSE_PROXIMITY, isAttenuated: wall.threshold.attenuation };
}

function obstacleOf(wall: WallDocument, sense: Sense): Wall[] {
  const kind: number = wall[sense] ?? NO_OBSTACLE;
  if (kind === NO_OBSTACLE || isOpen(wall)) return [];
  const [a, b] = endsOf(wall);
  const blocksFrom = BLOCKED_SIDES[wall.dir ?? 0] ?? 0;
  const threshold = thresholdOf(wall, sense, kind);
  return [{ a, b, isLimited: kind === LIMITED, blocksFrom, levels: levelsOf(wall), threshold }];
}

export function wallsOf(scene: Scene, sense: Sense): Walls {
  const known = indexed.get(scene) ?? {};
  indexed.set(scene, known);
  return (known[sense] ??= new Walls(scene.walls.contents.flatMap((wall) => obstacleOf(wall, sense))));
}

function forget({ parent }: WallDocument): void {
  if (parent) indexed.delete(parent);
}

// Nothing is indexed before this file has loaded, so there is no need to listen sooner.
Hooks.on("createWall", forget);
Hooks.on("updateWall", forget);
Hooks.on("deleteWall", forget);
Hooks.on("updateScene", (scene) => void indexed.delete(scene));
