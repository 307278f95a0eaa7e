// A floor in play. The position is what has been found of each tile, and the marks also say who stands where.
import { say } from "../../../messages.js";
import type { Glyph } from "../../glyph.js";
import type { Marks, Move, MoveResult } from "../../kind.js";
import { placeName, placeOf } from "../../mechanism/layout.js";
import { type Mechanism, pieceOf, work } from "../../mechanism/mechanism.js";
import { makeMove, type MechanismPuzzle } from "../../mechanism/play.js";
import type { Position } from "../../mechanism/search.js";
import { firstRow, neighbours, type Size, wayAcross } from "./paths.js";
import { CARVED_RULES } from "./rules.js";

export const RULE_IDS = [...CARVED_RULES, "spelling", "unmarked"] as const;
export type RuleId = (typeof RULE_IDS)[number];

export interface Floor extends MechanismPuzzle, Size {
  kind: "floor";
  rule: RuleId;
  /** What each bears, row by row from the north-west. */
  tiles: Glyph[];
  /** The tiles that hold. Where the rule has an order, they are in it. */
  safe: number[];
}

const FOUND = [null, "safe", "wrong"] as const;
const WALKER = "walker:";

function troddenIn(position: Position): number[] {
  return position.flatMap((found, tile) => (FOUND[found] === "safe" ? [tile] : []));
}

function walkersOn(marks: Marks, tile: number): string[] {
  return Object.keys(marks)
    .filter((key) => key.startsWith(WALKER) && marks[key] === String(tile))
    .map((key) => key.slice(WALKER.length));
}

/** A token may cut a corner between two safe tiles, so tiles that meet at one are joined. */
function isCrossed(floor: Floor, position: Position): boolean {
  return wayAcross(floor, troddenIn(position), true) !== null;
}

export const TILES: Mechanism<Floor> = {
  start: ({ tiles }) => tiles.map(() => 0),
  limits: ({ tiles }) => tiles.map(() => FOUND.length - 1),
  after: ({ safe }, position, step) =>
    step.type === "work" && step.piece < position.length
      ? position.with(step.piece, FOUND.indexOf(safe.includes(step.piece) ? "safe" : "wrong"))
      : null,
  isMistake: ({ safe }, _position, step) => !safe.includes(pieceOf(step)),
  isGoal: isCrossed,
  solve(floor, position) {
    const way = isCrossed(floor, position) ? [] : wayAcross(floor, floor.safe);
    return way && way.filter((tile) => position[tile] === 0).map(work);
  },
  describe: ({ columns }, { step }) =>
    say("TRIALS.PuzzleStep.tile", { place: placeName(placeOf(pieceOf(step), columns)) }),
  hasLastingHints: true,
  draw(floor, position, marks) {
    const { columns, rows, tiles, verse } = floor;
    const trodden = troddenIn(position);
    const reach = new Set([
      ...firstRow(floor),
      ...trodden,
      ...trodden.flatMap((tile) => neighbours(floor, tile)),
    ]);
    return {
      columns,
      rows,
      inscription: verse,
      pieces: tiles.map((glyph, tile) => ({
        ...placeOf(tile, columns),
        form: "tile",
        name: say("TRIALS.PuzzlePiece.tile", { place: placeName(placeOf(tile, columns)) }),
        glyph,
        found: FOUND[position[tile] ?? 0] ?? null,
        isInReach: reach.has(tile),
        walkers: walkersOn(marks, tile),
      })),
    };
  },
};

/** A false tile sends its walker off the floor. */
export function move(floor: Floor, marks: Marks, step: Move, actor: string | null = null): MoveResult | null {
  const walker = WALKER + (actor ?? "");
  const { [walker]: at, ...others } = marks;
  if (step.type === "leave") return at === undefined ? null : { marks: others };
  if (step.type !== "work" || at === String(step.piece)) return null;
  if (!floor.safe.includes(step.piece)) return makeMove(TILES, floor, others, step);
  // Two who step on a safe tile at once both stand on it, whatever its `times`.
  const moved = makeMove(TILES, floor, others, work(step.piece));
  return moved && { marks: { ...moved.marks, [walker]: String(step.piece) } };
}
