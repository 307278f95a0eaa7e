// Lays a door trap's area at its door, so that it faces whoever opens it.
import { centreOf, distanceBetween, type Point } from "../../../core/geometry/points.js";
import type { HazardDefinition } from "../../../core/hazard/definition.js";
import { blastOf } from "../../../core/hazard/action-numbers.js";
import { endsOf } from "../../map/doors.js";
import { middleOf, tokensOf } from "../../map/tokens.js";
import { FEET_PER_SQUARE } from "../../map/units.js";
import { partyUuids } from "../../trial/characters.js";
import { cornersOf, type RegionShape, shapesFor } from "./shapes.js";

/** In squares. A drop this near the door's line is on the door, and an area may overlap the line by as much. */
const DOOR_THICKNESS = 0.25;
const MOST_SQUARES_MOVED = 40;

export interface DoorPlacement {
  centre: Point;
  shapes: RegionShape[];
}

/**
 * It lies wholly on the side where it was dropped. Dropped on the door itself, a single square is laid on both sides,
 * since either may be the near one. What is larger, or aimed, goes on the party's side.
 */
export function placeAtDoor(
  definition: HazardDefinition,
  door: WallDocument,
  scene: Scene,
  drop: Point,
): DoorPlacement {
  const { area } = definition;
  const { grid } = scene;
  const [a, b] = endsOf(door);
  const length = distanceBetween(a, b) || 1;
  const outward = { x: (b.y - a.y) / length, y: (a.x - b.x) / length };
  const squaresOut = ({ x, y }: Point): number => ((x - a.x) * outward.x + (y - a.y) * outward.y) / grid.size;

  const layOn = (side: number, squares = Math.max(side * squaresOut(drop), 0.5)): DoorPlacement => {
    const shift = (side * squares - squaresOut(drop)) * grid.size;
    const centre = { x: drop.x + outward.x * shift, y: drop.y + outward.y * shift };
    const shapes = shapesFor(area, centre, grid);
    const isClear = shapes.flatMap(cornersOf).every((corner) => side * squaresOut(corner) >= -DOOR_THICKNESS);
    return isClear || squares > MOST_SQUARES_MOVED ? { centre, shapes } : layOn(side, squares + 0.5);
  };

  const dropSide = Math.sign(squaresOut(drop)) || 1;
  if (Math.abs(squaresOut(drop)) > DOOR_THICKNESS) return layOn(dropSide);

  const middle = centreOf({ ...a, width: b.x - a.x, height: b.y - a.y });
  const party = partyUuids().flatMap((uuid) => tokensOf(uuid, scene).map(middleOf));
  const [nearest] = party.sort((one, other) => distanceBetween(one, middle) - distanceBetween(other, middle));
  const nearSide = (nearest && Math.sign(squaresOut(nearest))) || dropSide;
  const near = layOn(nearSide);
  const isAimed = definition.actions.some(
    (action) => !["target", "area"].includes(blastOf(definition, action).shape),
  );
  if (isAimed || Math.max(area.width, area.length) > FEET_PER_SQUARE) return near;
  return { ...near, shapes: [...near.shapes, ...layOn(-nearSide).shapes] };
}
