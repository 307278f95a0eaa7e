// Rings that turn, some of which turn others.
import { say } from "../../../messages.js";
import type { Glyph } from "../../glyph.js";
import { range } from "../../lists.js";
import type { PieceLink } from "../../mechanism-board.js";
import { type Mechanism, pieceOf, type Step } from "../../mechanism/mechanism.js";
import type { MechanismPuzzle } from "../../mechanism/play.js";
import type { Position } from "../../mechanism/search.js";

export interface Dials extends MechanismPuzzle {
  kind: "dials";
  /** The symbols of each. All have as many. */
  rings: Glyph[][];
  /** Which of its symbols each ring shows at first, and which it must show. */
  start: number[];
  answer: number[];
  /** A ring that is turned by hand turns those geared to it, and they pass nothing on. */
  gears: PieceLink[];
}

export const RINGS = { min: 2, max: 12 };

const sizeOf = ({ rings }: Dials): number => rings[0]?.length ?? 1;

/** The rings in ranks, each turned only by those of earlier ranks. Null if gears go round in a circle. */
export function ranksOf({ rings, gears }: Dials): number[][] | null {
  const ranks: number[][] = [];
  for (let left = range(rings.length); left.length > 0;) {
    const driven = gears.filter(({ from }) => left.includes(from)).map(({ to }) => to);
    const free = left.filter((ring) => !driven.includes(ring));
    if (free.length === 0) return null;
    ranks.push(free);
    left = left.filter((ring) => driven.includes(ring));
  }
  return ranks;
}

function turned(dials: Dials, position: Position, ring: number, notches: number): Position {
  const size = sizeOf(dials);
  return position.map((at, other) => {
    const gear = dials.gears.find(({ from, to }) => from === ring && to === other);
    const moved = at + notches * (other === ring ? 1 : (gear?.direction ?? 0));
    return ((moved % size) + size) % size;
  });
}

/** Once those that drive it are set, a ring has one turning that sets it, so there is nothing to search. */
function solve(dials: Dials, from: Position): Step[] | null {
  const size = sizeOf(dials);
  let position = from;
  const steps = ranksOf(dials)
    ?.flat()
    .flatMap((piece) => {
      const ahead = ((dials.answer[piece] ?? 0) - (position[piece] ?? 0) + size) % size;
      const notches = ahead > size / 2 ? ahead - size : ahead;
      position = turned(dials, position, piece, notches);
      return range(Math.abs(notches)).map((): Step => ({
        type: "work",
        piece,
        direction: notches > 0 ? 1 : -1,
      }));
    });
  return steps ?? null;
}

export const GEARED: Mechanism<Dials> = {
  start: ({ start }) => start,
  limits: ({ rings }) => rings.map(({ length }) => length - 1),
  after: (dials, position, step) =>
    step.type === "work" && step.piece < position.length
      ? turned(dials, position, step.piece, step.direction ?? 1)
      : null,
  isGoal: ({ answer }, position) => answer.join() === position.join(),
  solve,
  describe({ rings, answer }, { step, count }) {
    const ring = pieceOf(step);
    const glyph = rings[ring]?.[answer[ring] ?? 0];
    if (typeof glyph === "string")
      return say("TRIALS.PuzzleStep.ringTo", { number: ring + 1, symbol: glyph });
    // A rune has no name that players know.
    const way = step.type === "work" && step.direction === -1 ? "ringBack" : "ringOn";
    return say(`TRIALS.PuzzleStep.${way}`, { number: ring + 1, count });
  },
  draw: ({ rings, gears, verse }, position) => ({
    columns: rings.length,
    rows: 1,
    inscription: verse,
    pieces: rings.map((symbols, column) => ({
      column,
      row: 0,
      form: "ring",
      name: say("TRIALS.PuzzlePiece.ring", { number: column + 1 }),
      symbols,
      at: position[column] ?? 0,
    })),
    links: gears,
  }),
};
