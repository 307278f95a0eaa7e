// Boards from a seed. Each route is laid whole from start to exit, so there is always a way across.
import * as v from "valibot";
import { pick, type Seed, seededDice, seedSchema } from "../random.js";
import { DIFFICULTIES, type Difficulty, levelSchema } from "../rulesets/rule-set.js";
import { checkArguments, oneOf, wholeNumber } from "../schema.js";
import type { RollDie } from "../trial/dice.js";
import { type RouteDefinition, routeSchema } from "./definition.js";
import { EMPTY_SQUARE, type Grid, gridOf, MAX_SIDE, newSquare, type Size, type Square } from "./grid.js";
import { STANDARD_MISHAPS } from "./mishaps.js";

export const BOARD_STYLES = ["traverse", "gorge"] as const;
export const MIN_GENERATED_SIDE = 6;

export interface BoardOptions extends Size {
  level: number;
  style: (typeof BOARD_STYLES)[number];
  seed: Seed;
}

const GROUND = newSquare({ kind: "ground" });
const START = newSquare({ kind: "ground", start: true });
const EXIT = newSquare({ kind: "ground", exit: true });
const ROCK = newSquare({ kind: "impassable" });

const SKILL_CHOICES = [["athletics"], ["athletics"], ["acrobatics"], ["athletics", "acrobatics"]];
/** A route keeps to its difficulty, with the odd square that does not. */
const MIXES: Record<Difficulty, Difficulty[]> = {
  easy: ["easy", "easy", "easy", "easy", "easy", "moderate"],
  moderate: ["easy", "moderate", "moderate", "moderate", "moderate", "hard"],
  hard: ["moderate", "hard", "hard", "hard", "hard", "hard"],
};
/** How many rows a route winds through. */
const DEPTHS: Record<Difficulty, number> = { easy: 3, moderate: 2, hard: 1 };
const WALL_DEPTH = DEPTHS.easy + DEPTHS.moderate + DEPTHS.hard;
const FEET_PER_ROW = 10;

export function generateBoard(options: BoardOptions): RouteDefinition {
  const side = wholeNumber(MIN_GENERATED_SIDE, MAX_SIDE);
  const { level, style, seed, ...size } = checkArguments(
    "generateBoard",
    { columns: side, rows: side, level: levelSchema, style: oneOf(BOARD_STYLES), seed: seedSchema },
    options,
  );
  const rollDie = seededDice(seed);
  const board =
    style === "traverse"
      ? { grid: traverse(size, rollDie), crumbles: true }
      : {
          grid: gorge(size, rollDie),
          fall: { lands: "floor", feetPerRow: FEET_PER_ROW },
          catchHold: { skill: "athletics", dc: 20 },
          rope: { lie: "hanging" },
          mishaps: STANDARD_MISHAPS,
        };
  const complexity = Math.min(5, Math.ceil(size.columns / 6));
  // Diagonal steps would cut the corners that make an easy route long.
  return v.parse(routeSchema, { level, complexity, diagonals: false, ...board });
}

function holdOf(difficulty: Difficulty, parts: Partial<Square>, rollDie: RollDie): Square {
  return newSquare({ dc: pick(MIXES[difficulty], rollDie), skills: pick(SKILL_CHOICES, rollDie), ...parts });
}

function shuffled<T>(entries: readonly T[], rollDie: RollDie): T[] {
  const left = [...entries];
  return entries.flatMap(() => left.splice(rollDie(left.length) - 1, 1));
}

/** Walls of three routes each, from right to left, with a row of open air between them. */
function traverse(size: Size, rollDie: RollDie): Grid {
  const walls = Math.floor((size.rows + 1) / (WALL_DEPTH + 1));
  const spareRows = size.rows + 1 - walls * (WALL_DEPTH + 1);
  const squares = Array.from({ length: size.rows }, () => Array<Square>(size.columns).fill(EMPTY_SQUARE));
  let top = Math.floor(spareRows / 2);
  let routes = 0;

  for (let wall = 1; wall <= walls; wall++) {
    for (const difficulty of shuffled(DIFFICULTIES, rollDie)) {
      const band = squares.slice(top, top + DEPTHS[difficulty]);
      const names = { wall: String(wall), route: String.fromCharCode("A".charCodeAt(0) + routes++) };
      layRoute(band, difficulty, names, rollDie);
      top += band.length;
    }
    top++;
  }
  return gridOf(size, ({ column, row }) => squares[row]?.[column] ?? EMPTY_SQUARE);
}

/** The route swings from one edge of its band to the other: an easy one as often as it can. */
function layRoute(band: Square[][], difficulty: Difficulty, names: Partial<Square>, rollDie: RollDie): void {
  const last = (band[0]?.length ?? 0) - 1;
  for (const row of band) row.fill(ROCK);
  let isAtTop = rollDie(2) === 1;
  const edge = (): Square[][] => (isAtTop ? band.slice(0, 1) : band.slice(-1));
  let nextSwing = last - 2;

  for (const row of edge()) row[last] = { ...START, ...names };
  for (let column = last - 1; column > 0; column--) {
    const swings = column === nextSwing;
    for (const row of swings ? band : edge()) row[column] = holdOf(difficulty, names, rollDie);
    if (!swings) continue;
    isAtTop = !isAtTop;
    nextSwing -= difficulty === "easy" ? 2 : 1 + rollDie(3);
  }
  for (const row of edge()) row[0] = { ...EXIT, ...names };
}

/** Seen from the side: hard jumps along the top, or the long way down one face and up the other. */
function gorge(size: Size, rollDie: RollDie): Grid {
  const { columns, rows } = size;
  const faceWidth = Math.min(5, Math.max(2, Math.floor(columns / 4)));
  const height = (rows - 1) * FEET_PER_ROW;
  return gridOf(size, ({ column, row }) => {
    const fromEdge = Math.min(column, columns - 1 - column);
    const isNear = column < columns / 2;
    if (row === rows - 1) return GROUND;
    if (fromEdge >= faceWidth) {
      return row === 0
        ? holdOf("hard", { wall: "piers", skills: ["athletics"], height }, rollDie)
        : EMPTY_SQUARE;
    }
    if (row === 0 && !isNear) return EXIT;
    if (row === 0) return fromEdge === 0 ? START : GROUND;
    // The outermost column is the longest way round, and is never blocked.
    if (fromEdge > 0 && rollDie(6) === 1) return ROCK;
    return holdOf(fromEdge === 0 ? "easy" : "moderate", { wall: isNear ? "near" : "far" }, rollDie);
  });
}
