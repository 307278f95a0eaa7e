// Outcomes that move a character's token.
import { isOnLevelOf, levelsOf, onLevel } from "../../compat.js";
import {
  type Box,
  boxAround,
  centreOf,
  distanceBetween,
  pairUp,
  type Point,
  pointsAcross,
} from "../../core/geometry/points.js";
import { type OutcomeOf, PUSH_WAYS } from "../../core/trial/outcomes.js";
import type { Changes } from "../../systems/adapter.js";
import { choicesOf, localize } from "../../text.js";
import { footprintOf, middleOf, placeOf, relocate, type Step, tokenAt, tokensOf } from "../map/tokens.js";
import { inSceneUnits, pixelsPerFoot } from "../map/units.js";
import { wallsOf } from "../map/walls.js";
import { type About, type Origin, registerOutcome } from "./registry.js";

const FAR = { min: 1, max: 5000 };
/** A teleport looks no further than this many squares for a free one. */
const MOST_SQUARES = 20;

type Destination = TokenDocument | RegionDocument;

function tokenFor({ actors: [actor], origin }: About): TokenDocument | undefined {
  return tokensOf(actor?.uuid ?? "", origin?.scene ?? game.scenes.active)[0];
}

/** Where the token stands with its middle on this point, as near as the grid allows. */
function placeAround(token: TokenDocument, point: Point): Step {
  const [place, middle] = [placeOf(token), middleOf(token)];
  const moved = { ...place, x: place.x + point.x - middle.x, y: place.y + point.y - middle.y };
  return { ...moved, ...token.getSnappedPosition(moved) };
}

/** In radians. Someone at the very middle has no "away", and goes the way that it faces. */
function headingFor(way: OutcomeOf<"push">["way"], from: Point, { centre, direction }: Origin): number {
  if (way === "along" || distanceBetween(from, centre) < 1) return (direction * Math.PI) / 180;
  return Math.atan2(from.y - centre.y, from.x - centre.x) + (way === "toward" ? Math.PI : 0);
}

/** Whether every one of its spaces has a clear way there, so that a large token is not left astride a wall. */
function canSlide(token: TokenDocument, scene: Scene, point: Point): boolean {
  const to = placeAround(token, point);
  const ends = footprintOf(token, to);
  const walls = wallsOf(scene, "move");
  return footprintOf(token).every((start, index) => walls.isClear(start, ends[index] ?? point, to.level));
}

async function push({ way, feet }: OutcomeOf<"push">, about: About): Changes {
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

/** The middles of the empty spaces around a point that no wall cuts off from it, nearest first. */
export function freeSpaces(scene: Scene, from: Point, pixels: number, level?: string): Point[] {
  const { grid, dimensions } = scene;
  const squares = Math.min(Math.ceil(pixels / grid.size), MOST_SQUARES);
  const spaces = new Map<string, Point>();
  for (let across = -squares; across <= squares; across++) {
    for (let down = -squares; down <= squares; down++) {
      const space = grid.getCenterPoint({ x: from.x + across * grid.size, y: from.y + down * grid.size });
      spaces.set(`${space.x} ${space.y}`, space);
    }
  }
  const isOnMap = ({ x, y }: Point): boolean =>
    x > 0 && y > 0 && x < dimensions.width && y < dimensions.height;
  return [...spaces.values()]
    .filter((space) => distanceBetween(from, space) <= pixels && isOnMap(space))
    .filter((space) => !tokenAt(scene, space) && wallsOf(scene, "move").isClear(from, space, level))
    .sort((a, b) => distanceBetween(from, a) - distanceBetween(from, b));
}

function boxOfRegion(region: RegionDocument): Box {
  return boxAround(region.polygons.flatMap(({ points }) => pairUp(points)));
}

function middleOfRegion(region: RegionDocument): Point {
  return centreOf(boxOfRegion(region));
}

/** The free space of a region that is nearest its middle, on its floor. */
function landingIn(region: RegionDocument, token: TokenDocument, scene: Scene): Step | undefined {
  const place = placeOf(token);
  const elevation = floorOf(region);
  const level = isOnLevelOf(region, place) ? place.level : levelsOf(region)[0];
  const middle = middleOfRegion(region);
  const spaces = pointsAcross(boxOfRegion(region), scene.grid.size)
    .map((point) => scene.grid.getCenterPoint(point))
    .filter((space) => region.testPoint({ ...space, elevation }))
    .sort((a, b) => distanceBetween(middle, a) - distanceBetween(middle, b));
  const space = spaces.find((one) => !tokenAt(scene, one)) ?? spaces[0];
  return space && { ...placeAround(token, space), elevation, ...onLevel(level) };
}

function landingBeside(
  target: TokenDocument,
  token: TokenDocument,
  scene: Scene,
  pixels: number,
): Step | undefined {
  const { elevation, level } = placeOf(target);
  const [space] = freeSpaces(scene, middleOf(target), pixels, level);
  return space && { ...placeAround(token, space), elevation, ...onLevel(level) };
}

function landingAtRandom(token: TokenDocument, scene: Scene, pixels: number): Step | undefined {
  const spaces = freeSpaces(scene, middleOf(token), pixels, placeOf(token).level);
  const space = spaces[Math.floor(CONFIG.Dice.randomUniform() * spaces.length)];
  return space && placeAround(token, space);
}

function landingFor(
  token: TokenDocument,
  scene: Scene,
  feet: number,
  target?: Destination,
): Step | undefined {
  const pixels = feet * pixelsPerFoot(scene.grid);
  if (!target) return landingAtRandom(token, scene, pixels);
  if (target.parent !== scene) return undefined;
  return target instanceof RegionDocument
    ? landingIn(target, token, scene)
    : landingBeside(target, token, scene, pixels);
}

async function teleport({ feet }: OutcomeOf<"teleport">, about: About<Destination>): Changes {
  const token = tokenFor(about);
  const [target] = about.targets;
  if (!token?.parent) return null;
  // Only Foundry's own routine knows how to change scenes, which cannot be undone from here.
  if (target instanceof RegionDocument && target.parent !== token.parent)
    return target.teleportToken(token).then(() => []);
  const landing = landingFor(token, token.parent, feet, target);
  return landing ? relocate(token, landing, { isForced: true, chain: about.chain }) : null;
}

function regionAt(scene: Scene, point: Point): RegionDocument | undefined {
  const distance = (region: RegionDocument): number => distanceBetween(middleOfRegion(region), point);
  const under = scene.regions.filter((region) => region.testPoint({ ...point, elevation: floorOf(region) }));
  return under.sort((a, b) => distance(a) - distance(b))[0];
}

export function floorOf({ elevation: { bottom, top } }: RegionDocument): number {
  return Number.isFinite(bottom) ? Number(bottom) : Math.min(0, (top ?? Infinity) - 1);
}

export function registerMovementOutcomes(): void {
  const wayLabel = (way: string): string => localize(`TRIALS.PushWay.${way}`);
  const distance = (feet: number): string => localize("TRIALS.feet", { feet });
  registerOutcome("push", {
    fields: (fields) => [
      fields.select("way", "TRIALS.Form.way", choicesOf(PUSH_WAYS, wayLabel)),
      fields.number("feet", "TRIALS.Form.feet", FAR),
    ],
    detail: ({ way, feet }) => `${distance(feet)}, ${wayLabel(way)}`,
    run: push,
  });
  registerOutcome<"teleport", Destination>("teleport", {
    fields: (fields) => [fields.number("feet", "TRIALS.Form.withinFeet", FAR)],
    targeting: {
      accept: (document) =>
        document instanceof TokenDocument || document instanceof RegionDocument ? document : undefined,
      at: (scene, point) => tokenAt(scene, point) ?? regionAt(scene, point),
    },
    detail: ({ feet, targets }) => (targets.length > 0 ? "" : distance(feet)),
    run: teleport,
  });
}
