// Where a push or a teleport leaves a token.
import { distanceBetween, type Point } from "../../core/geometry/points.js";
import type { OutcomeOf } from "../../core/trial/outcomes.js";
import type { Changes } from "../../systems/adapter.js";
import { type Destination, landingFor, placeAround } from "../map/landings.js";
import { footprintOf, middleOf, placeOf, relocate, tokensOf } from "../map/tokens.js";
import { inSceneUnits, pixelsPerFoot } from "../map/units.js";
import { wallsOf } from "../map/walls.js";
import type { About, Origin } from "./registry.js";

function tokenFor({ actors: [actor], origin }: About): TokenDocument | undefined {
  return tokensOf(actor?.uuid ?? "", origin?.scene ?? game.scenes.active)[0];
}

/** In radians. Someone at the very middle has no "away", and goes the way that it faces. */
function headingFor(way: OutcomeOf<"push">["way"], from: Point, { centre, direction }: Origin): number {
  if (way === "along" || distanceBetween(from, centre) < 1) return (direction * Math.PI) / 180;
  return Math.atan2(from.y - centre.y, from.x - centre.x) + (way === "toward" ? Math.PI : 0);
}

/** Whether every one of its spaces has a clear way there, so that a large token is not left astride a wall. */
function canSlide(token: TokenDocument, scene: Scene, point: Point): boolean {
  const [from, to] = [placeOf(token), placeAround(token, point)];
  const walls = wallsOf(scene, "move");
  const middle = middleOf(token);
  return footprintOf(token).every((start) => {
    const end = scene.grid.getCenterPoint({ x: start.x + to.x - from.x, y: start.y + to.y - from.y });
    // Its edge may lie beyond a wall already.
    return walls.isClear(start, end, to.level) || !walls.isClear(middle, start, to.level);
  });
}

export async function push({ way, feet }: OutcomeOf<"push">, about: About): Changes {
  const { origin, chain } = about;
  const token = tokenFor(about);
  if (!token?.parent) return null;
  const { grid } = token.parent;
  const place = placeOf(token);
  if (way === "up")
    return relocate(
      token,
      { ...place, elevation: place.elevation + inSceneUnits(feet, grid) },
      { isSafe: true },
    );
  if (!origin) return null;

  const from = middleOf(token);
  const heading = headingFor(way, from, origin);
  // On a square grid a diagonal step counts as one square.
  const stride =
    grid.size / (grid.isSquare ? Math.max(Math.abs(Math.cos(heading)), Math.abs(Math.sin(heading))) : 1);
  const room = way === "toward" ? distanceBetween(from, origin.centre) / stride : Infinity;
  const squares = Math.round(Math.min((feet * pixelsPerFoot(grid)) / grid.size, room));
  let end = from;
  for (let square = 1; square <= squares; square++) {
    const ahead = {
      x: from.x + square * stride * Math.cos(heading),
      y: from.y + square * stride * Math.sin(heading),
    };
    if (!canSlide(token, token.parent, ahead)) break;
    end = ahead;
  }
  return end === from ? [] : relocate(token, placeAround(token, end), { isForced: true, chain }, "walk");
}

export async function teleport({ feet }: OutcomeOf<"teleport">, about: About<Destination>): Changes {
  const token = tokenFor(about);
  const [target] = about.targets;
  if (!token?.parent) return null;
  // Only Foundry's own routine knows how to change scenes, which cannot be undone from here.
  if (target instanceof RegionDocument && target.parent !== token.parent)
    return target.teleportToken(token).then(() => []);
  const landing = landingFor(token, token.parent, feet, target);
  return landing ? relocate(token, landing, { isForced: true, chain: about.chain }) : null;
}
