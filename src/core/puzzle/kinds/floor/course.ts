// A floor's size and its safe tiles: painted by the GM, or laid by chance.
import type { RollDie } from "../../../dice.js";
import { say } from "../../../messages.js";
import { PuzzleError } from "../../errors.js";
import { bestOf, range } from "../../lists.js";
import {
  EMPTY,
  type LayoutFormat,
  placeName,
  placeOf,
  readLayout,
  squaresWith,
} from "../../mechanism/layout.js";
import { explore } from "../../mechanism/search.js";
import { type Size, walkingOn, wayAcross, windingPath } from "./paths.js";

export interface Course extends Size {
  safe: number[];
  /** Whether every safe tile is on the shortest way across. They are then in its order. */
  isLine: boolean;
}

export const SIDE = { min: 3, max: 12 };
export const WORD = { min: 3, max: 24 };
export const SAFE = "o";
const USUAL_SIDE = 5;

export const FORMAT: LayoutFormat = {
  brushes: [
    { id: "safe", characters: SAFE },
    { id: "unsafe", characters: EMPTY },
  ],
  aliases: { x: SAFE, "#": SAFE, "*": SAFE, 1: SAFE, "●": SAFE, "■": SAFE, 0: EMPTY },
  mostSide: SIDE.max,
};

export function whyUncrossed(size: Size, safe: number[]): string {
  const reached = [...explore(walkingOn(size, safe))].flatMap(({ position }) => position);
  // The last to be reached of those in the highest row.
  const furthest = bestOf(reached.toReversed(), (tile) => -placeOf(tile, size.columns).row);
  if (furthest === undefined) return say("TRIALS.PuzzleFault.noFirstTile");
  return say("TRIALS.PuzzleFault.pathBreaks", {
    place: placeName(placeOf(furthest, size.columns)),
  });
}

export function readCourse(path: string | string[]): Course {
  const layout = readLayout("path", path, FORMAT);
  const size = { columns: layout.columns, rows: layout.squares.length / layout.columns };
  if (Math.min(size.columns, size.rows) < SIDE.min)
    throw new PuzzleError("path", say("TRIALS.PuzzleRefusal.smallFloor", { least: SIDE.min }));
  const safe = squaresWith(layout, SAFE);
  const way = wayAcross(size, safe);
  if (!way) throw new PuzzleError("path", whyUncrossed(size, safe));
  if (safe.length === layout.squares.length)
    throw new PuzzleError("path", say("TRIALS.PuzzleRefusal.allSafe"));
  const isLine = way.length === safe.length;
  return { ...size, safe: isLine ? way : safe, isLine };
}

/** Where no size is asked for, the floor is a third shorter than the path, so that the path winds. */
export function courseOfLength(asked: Partial<Size>, length: number, rollDie: RollDie): Course | null {
  const rows = asked.rows ?? Math.min(SIDE.max, Math.max(SIDE.min, Math.round(length * 0.65)));
  const size = { columns: asked.columns ?? Math.max(USUAL_SIDE, Math.ceil(length / 3)), rows };
  const safe = windingPath(size, length, rollDie);
  return safe && { ...size, safe, isLine: true };
}

export function someCourse(asked: Partial<Size>, longest: number, rollDie: RollDie): Course {
  const size = { columns: asked.columns ?? USUAL_SIDE, rows: asked.rows ?? USUAL_SIDE };
  const wanted = Math.min(longest, size.rows + 2 + rollDie(size.rows - 2));
  for (const shorter of range(wanted - size.rows + 1)) {
    const course = courseOfLength(size, wanted - shorter, rollDie);
    if (course) return course;
  }
  throw new RangeError(say("TRIALS.PuzzleRefusal.noMechanism"));
}
