// Who can lay a hand on a door or a token. It is read from documents, as the acting GM may be viewing another scene.
import { levelsOf } from "../../compat.js";
import { boxAround, centreOf, distanceBetween, distanceToSegment } from "../../core/geometry/points.js";
import { hasSkills } from "../../systems/statistics.js";
import { endsOf } from "../map/doors.js";
import type { MapOrigin } from "../map/origin.js";
import { footprintOf, membersOf, middleOf, placeOf } from "../map/tokens.js";
import { FEET_PER_SQUARE, inSceneUnits } from "../map/units.js";
import { wallsOf } from "../map/walls.js";
import type { Lockable } from "../trial/holders.js";

/** To the middle of a neighbouring square, even across a corner. */
const REACH_SQUARES = 1.5;
/** A line to a door stops this much of the way there, or the door itself would block it. */
const SHORT_OF_DOOR = 0.9;

function reachesDoor(token: TokenDocument, door: WallDocument, scene: Scene): boolean {
  const [{ level }, ends, levels] = [placeOf(token), endsOf(door), levelsOf(door)];
  if (level && levels.length > 0 && !levels.includes(level)) return false;
  const middle = centreOf(boxAround(ends));
  return footprintOf(token).some((own) => {
    const hand = {
      x: own.x + (middle.x - own.x) * SHORT_OF_DOOR,
      y: own.y + (middle.y - own.y) * SHORT_OF_DOOR,
    };
    const isNear = distanceToSegment(own, ...ends) < REACH_SQUARES * scene.grid.size;
    return isNear && wallsOf(scene, "move").isClear(own, hand, level);
  });
}

function reachesToken(token: TokenDocument, chest: TokenDocument, scene: Scene): boolean {
  const [from, to] = [placeOf(token), placeOf(chest)];
  const rise = Math.abs(from.elevation - to.elevation);
  if (from.level !== to.level || rise > inSceneUnits(FEET_PER_SQUARE, scene.grid)) return false;
  const spots = footprintOf(chest);
  return footprintOf(token).some((own) =>
    spots.some(
      (spot) =>
        distanceBetween(own, spot) <= REACH_SQUARES * scene.grid.size &&
        wallsOf(scene, "move").isClear(own, spot, from.level),
    ),
  );
}

/** A party's token stands for each of its members. */
export function actorsBeside(thing: Lockable): Actor[] {
  const scene = thing.parent;
  if (!scene) return [];
  const reaches = (token: TokenDocument): boolean =>
    thing instanceof WallDocument
      ? reachesDoor(token, thing, scene)
      : token !== thing && reachesToken(token, thing, scene);
  const actors = scene.tokens
    .filter(reaches)
    .flatMap((token) => (token.actor && hasSkills(token.actor) ? [token.actor] : membersOf(token)));
  return [...new Set(actors)];
}

export function originAt(thing: Lockable | undefined): MapOrigin | null {
  if (!thing?.parent) return null;
  const facing = { scene: thing.parent, direction: 90 };
  if (thing instanceof TokenDocument) {
    const { elevation, level } = placeOf(thing);
    return { ...facing, centre: middleOf(thing), elevation, level };
  }
  // A door has no height of its own.
  const near = actorsBeside(thing).map(({ uuid }) => uuid);
  const token = thing.parent.tokens.find(({ actor }) => near.includes(actor?.uuid ?? ""));
  const { elevation = 0, level } = token ? placeOf(token) : {};
  return { ...facing, centre: centreOf(boxAround(endsOf(thing))), elevation, level };
}
