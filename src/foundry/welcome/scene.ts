// Builds a delve's plan as a scene, and stands the party at its entrance.
import { backgroundData, FIRST_LEVEL, onLevel } from "../../compat.js";
import { modulePath } from "../../constants.js";
import { MAP_FILE } from "../../core/delve/delve.js";
import { type GridEdge, type DelveFloorPlan, SQUARE, wallsIn } from "../../core/delve/floor-plan.js";
import { partyMembers } from "../../systems/index.js";
import { localize } from "../../text.js";
import { tokenAt, tokensOf } from "../map/tokens.js";

/** v13 and v14 name the constant differently. */
const UNHINDERED = { sight: 0, light: 0, sound: 0 };

function lineOf({ from, to }: GridEdge): { c: number[] } {
  return { c: [...from, ...to].map((squares) => Math.round(squares * SQUARE)) };
}

function doorData(door: DelveFloorPlan["doors"][number]): { c: number[]; door: number; ds: number } {
  const { LOCKED, CLOSED } = CONST.WALL_DOOR_STATES;
  return { ...lineOf(door), door: CONST.WALL_DOOR_TYPES.DOOR, ds: door.isLocked ? LOCKED : CLOSED };
}

function landingData({ name, corner, columns, rows }: DelveFloorPlan["landings"][number]): {
  name: string;
  shapes: Record<string, unknown>[];
  visibility: number;
} {
  const [x, y, width, height] = [...corner, columns, rows].map((squares) => squares * SQUARE);
  const shapes = [{ type: "rectangle", x, y, width, height }];
  return { name, shapes, visibility: CONST.REGION_VISIBILITY.LAYER };
}

/** `uuids` has the doors and landings that trials link to, by their ids in the plan. */
export async function createScene(
  plan: DelveFloorPlan,
): Promise<{ scene: Scene; uuids: Map<string, string> }> {
  const ids = new Map([...plan.doors, ...plan.landings].map(({ id }) => [id, foundry.utils.randomID()]));
  const data: object = {
    name: plan.name,
    width: plan.columns * SQUARE,
    height: plan.rows * SQUARE,
    padding: 0,
    grid: { type: CONST.GRID_TYPES.SQUARE, size: SQUARE },
    tokenVision: true,
    environment: { globalLight: { enabled: true } },
    walls: [
      ...wallsIn(plan).map((wall) => ({ ...lineOf(wall), ...(wall.isOpen && UNHINDERED) })),
      ...plan.doors.map((door) => ({ _id: ids.get(door.id), ...doorData(door) })),
    ],
    regions: plan.landings.map((landing) => ({ _id: ids.get(landing.id), ...landingData(landing) })),
    ...backgroundData(modulePath(MAP_FILE)),
  };
  const scene = await Scene.create(data as Scene.CreateData);
  if (!scene) throw new Error(localize("TRIALS.Error.notCreated"));
  const uuidsOf = (places: { id: string }[], type: string): [string, string][] =>
    places.map(({ id }) => [id, `${scene.uuid}.${type}.${ids.get(id)}`]);
  return { scene, uuids: new Map([...uuidsOf(plan.doors, "Wall"), ...uuidsOf(plan.landings, "Region")]) };
}

/** Those who have a token there already keep it. */
export async function placeParty(scene: Scene, { entrance }: DelveFloorPlan): Promise<void> {
  const corners = entrance.map(([column, row]) => ({ x: column * SQUARE, y: row * SQUARE }));
  const free = corners.filter((corner) => !tokenAt(scene, corner));
  const absent = partyMembers().filter(({ uuid }) => tokensOf(uuid, scene).length === 0);
  const tokens = [];
  for (const [index, actor] of absent.entries()) {
    const place = { ...(free[index] ?? corners[0]), ...onLevel(FIRST_LEVEL) };
    // Linked, because a trial's participants are actors, and an unlinked token is an actor of its own.
    const token = await actor.getTokenDocument({ ...place, actorLink: true, sight: { enabled: true } });
    tokens.push(token.toObject());
  }
  if (tokens.length > 0) await scene.createEmbeddedDocuments("Token", tokens);
}
