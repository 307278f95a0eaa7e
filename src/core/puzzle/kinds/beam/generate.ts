import type { RollDie } from "../../../dice.js";
import { say } from "../../../messages.js";
import { pick, shuffled } from "../../../random.js";
import { PuzzleError } from "../../errors.js";
import { readSecret } from "../../input.js";
import type { GeneratorTools } from "../../kind.js";
import { range } from "../../lists.js";
import type { Place } from "../../mechanism-board.js";
import {
  FEWEST_MOVES,
  type Grade,
  gradeOf,
  type GradeScale,
  ofGrade,
  USUAL_GRADE,
} from "../../mechanism/grading.js";
import { EMPTY, type Layout, readLayout, writeLayout } from "../../mechanism/layout.js";
import { fewestMoves } from "../../mechanism/play.js";
import { ownOrStockVerse } from "../../mechanism/verse.js";
import { faultsIn, FORMAT, whyUnsolvable } from "./faults.js";
import {
  type Beam,
  BLOCK,
  BOUNCES,
  FIXED_MIRRORS,
  LAMPS,
  MARK,
  MIRRORS,
  onward,
  squareAt,
  TURNING,
} from "./light.js";
import { VERSES } from "./verses.js";

export interface BeamOptions {
  difficulty?: Grade;
  layout?: string | string[];
  verse?: string | string[];
  message?: string;
}

export const SCALE: GradeScale = { medium: 4, hard: 6 };

interface Plan {
  side: number;
  /** Mirrors on the way: those that start wrong, those that start right, and those that are fixed. */
  wrong: number;
  right: number;
  fixed: number;
  /** Mirrors off it. */
  spare: number;
  blocks: number;
}

const PLANS: Record<Grade, Plan> = {
  easy: { side: 5, wrong: 3, right: 0, fixed: 0, spare: 2, blocks: 2 },
  medium: { side: 6, wrong: 4, right: 1, fixed: 1, spare: 3, blocks: 3 },
  hard: { side: 7, wrong: 6, right: 1, fixed: 1, spare: 4, blocks: 4 },
};

/** A square that the light crosses, on which nothing may be put. */
const CROSSED = " ";

/** The empty squares that light could stop on, going that way. */
function stopsAhead(squares: string[], side: number, from: Place, way: number): Place[] {
  const place = onward(from, way);
  const held = squares[squareAt({ columns: side, rows: side }, place)];
  if (held !== EMPTY && held !== CROSSED) return [];
  return [...(held === EMPTY ? [place] : []), ...stopsAhead(squares, side, place, way)];
}

/** A lamp on an edge, and a winding way from it to the mark. Null if the way runs into a corner. */
function layWay({ side, wrong, right, fixed }: Plan, rollDie: RollDie): string[] | null {
  const squares = range(side * side).map(() => EMPTY);
  const at = (place: Place): number => squareAt({ columns: side, rows: side }, place);
  let way = rollDie(4) - 1;
  const [edge, along] = [way === 0 || way === 3 ? side - 1 : 0, rollDie(side - 2)];
  let place = way % 2 === 0 ? { column: along, row: edge } : { column: edge, row: along };
  squares[at(place)] = LAMPS.charAt(way);

  // Each is written by the slant that sends the light on, so one that starts wrong has its characters swapped.
  const swapped = [...MIRRORS].reverse().join("");
  const counts = { [swapped]: wrong, [MIRRORS]: right, [FIXED_MIRRORS]: fixed };
  const mirrors = Object.entries(counts).flatMap(([slants, count]) => range(count).map(() => slants));
  for (const slants of [...shuffled(mirrors, rollDie), MARK + MARK]) {
    const stops = stopsAhead(squares, side, place, way);
    if (stops.length === 0) return null;
    const stop = pick(stops, rollDie);
    for (const passed of stops.slice(0, stops.indexOf(stop))) squares[at(passed)] = CROSSED;
    const room = BOUNCES.map((ways) => stopsAhead(squares, side, stop, ways[way] ?? 0).length);
    const slant = Number(rollDie((room[0] ?? 0) + (room[1] ?? 0) || 1) > (room[0] ?? 0));
    squares[at(stop)] = slants.charAt(slant);
    [place, way] = [stop, BOUNCES[slant]?.[way] ?? 0];
  }
  return squares;
}

function beamOf(layout: Layout): Beam {
  return { kind: "beam", layout: writeLayout(layout).split("\n"), moves: 0, verse: [], secret: "" };
}

function byChance(difficulty: Grade, rollDie: RollDie): Beam {
  const plan = PLANS[difficulty];
  return ofGrade(difficulty, () => {
    const way = layWay(plan, rollDie);
    if (!way) return null;
    const free = shuffled(
      way.flatMap((held, square) => (held === EMPTY ? [square] : [])),
      rollDie,
    );
    const extras = [
      ...range(plan.spare).map(() => pick([...MIRRORS], rollDie)),
      ...BLOCK.repeat(plan.blocks),
    ];
    const squares = way.map(
      (held, square) => extras[free.indexOf(square)] ?? (held === CROSSED ? EMPTY : held),
    );
    const beam = beamOf({ columns: plan.side, squares });
    const moves = fewestMoves(TURNING, beam) ?? 0;
    return moves < FEWEST_MOVES ? null : { made: { ...beam, moves }, grade: gradeOf(moves, SCALE) };
  });
}

function fromLayout(layout: string | string[]): Beam {
  const beam = beamOf(readLayout("layout", layout, FORMAT));
  const [fault] = faultsIn(beam);
  if (fault) throw new PuzzleError("layout", fault);
  const moves = fewestMoves(TURNING, beam);
  if (moves === null) throw new PuzzleError("layout", whyUnsolvable(beam));
  if (moves === 0) throw new PuzzleError("layout", say("TRIALS.PuzzleRefusal.onMark"));
  return { ...beam, moves };
}

export function generate(options: BeamOptions, { rollDie }: GeneratorTools): Beam {
  const { difficulty = USUAL_GRADE, layout } = options;
  const verse = ownOrStockVerse(options.verse, VERSES, rollDie);
  const beam = layout === undefined ? byChance(difficulty, rollDie) : fromLayout(layout);
  return { ...beam, verse, secret: readSecret(options.message) };
}
