// The part of a `PuzzleKind` that is the same for every mechanism.
import { say } from "../../messages.js";
import { list, text } from "../../schema.js";
import { MAX_CHARACTERS } from "../input.js";
import type { Marks, Move, MoveResult, PuzzleKind } from "../kind.js";
import { range } from "../lists.js";
import type { MechanismBoard } from "../mechanism-board.js";
import { hintedPiece, hintFor } from "./hints.js";
import { type Mechanism, pieceOf, positionIn, runsFrom, timesIn } from "./mechanism.js";

export interface MechanismPuzzle {
  kind: string;
  /** The inscription's lines. */
  verse: string[];
  secret: string;
}

export const MOST_LINES = 40;
export const verseSchema = list(text(10 * MAX_CHARACTERS), 0, MOST_LINES);

export function makeMove<Puzzle>(
  mechanism: Mechanism<Puzzle>,
  puzzle: Puzzle,
  marks: Marks,
  move: Move,
): MoveResult | null {
  if (move.type !== "work" && move.type !== "pour") return null;
  const [piece, times, position] = [pieceOf(move), timesIn(marks), positionIn(mechanism, puzzle, marks)];
  if (move.times !== undefined && move.times !== (times[piece] ?? 0)) return null;
  const next = mechanism.after(puzzle, position, move);
  if (!next) return null;
  const isWrong = mechanism.isMistake?.(puzzle, position, move);
  const counted = range(Math.max(times.length, piece + 1)).map(
    (at) => (times[at] ?? 0) + Number(at === piece),
  );
  return {
    marks: { ...marks, position: next.join(), times: counted.join(), mistaken: isWrong ? String(piece) : "" },
    ...(isWrong && { verdict: "wrong" }),
  };
}

function boardOf<Puzzle>(mechanism: Mechanism<Puzzle>, puzzle: Puzzle, marks: Marks): MechanismBoard {
  const { pieces, ...drawing } = mechanism.draw(puzzle, positionIn(mechanism, puzzle, marks), marks);
  const times = timesIn(marks);
  const shown = marks.answer ? runsFrom(mechanism, puzzle, mechanism.start(puzzle)) : [];
  return {
    type: "mechanism",
    links: [],
    beam: [],
    ...drawing,
    pieces: pieces.map((piece, index) => ({ ...piece, times: times[index] ?? 0 })),
    mistaken: marks.mistaken ? Number(marks.mistaken) : null,
    hinted: hintedPiece(mechanism, puzzle, marks),
    answer: shown.map((run) => mechanism.describe(puzzle, run)),
  };
}

type SharedPart = "move" | "isSolved" | "hint" | "board" | "solution" | "secret" | "wording" | "optionsIn";

/** A verse that the options can state is kept when the GM goes on to change the others. */
export function playOf<Options extends { verse?: unknown }, Puzzle extends MechanismPuzzle>(
  mechanism: Mechanism<Puzzle>,
  optionsIn: (puzzle: Puzzle) => Options,
): Pick<PuzzleKind<Options, Puzzle>, SharedPart> {
  return {
    optionsIn,
    move: (puzzle, marks, move) => makeMove(mechanism, puzzle, marks, move),
    isSolved: (puzzle, marks) => mechanism.isGoal(puzzle, positionIn(mechanism, puzzle, marks)),
    hint: (puzzle, marks) => hintFor(mechanism, puzzle, marks),
    board: (puzzle, marks) => boardOf(mechanism, puzzle, marks),
    solution(puzzle) {
      const last = runsFrom(mechanism, puzzle, mechanism.start(puzzle)).at(-1);
      return { position: last?.after.join() ?? "", answer: "shown" };
    },
    secret: ({ secret }) => secret,
    wording: (puzzle) => [
      {
        path: "verse",
        caption: say("TRIALS.PuzzleText.verse"),
        isInOptions: Boolean(optionsIn(puzzle).verse),
      },
    ],
  };
}

/** Null if it cannot be solved. */
export function fewestMoves<Puzzle>(mechanism: Mechanism<Puzzle>, puzzle: Puzzle): number | null {
  return mechanism.solve(puzzle, mechanism.start(puzzle))?.length ?? null;
}

/**
 * For a puzzle that states its fewest moves. `faultsIn` checks its parts, and `whyUnsolvable` is asked only of one
 * whose parts are sound.
 */
export function checksOf<Puzzle extends MechanismPuzzle & { moves: number }>(
  mechanism: Mechanism<Puzzle>,
  faultsIn: (puzzle: Puzzle) => string[],
  whyUnsolvable: (puzzle: Puzzle) => string,
): Required<Pick<PuzzleKind<unknown, Puzzle>, "validate" | "afterEdit">> {
  return {
    validate(puzzle) {
      const faults = faultsIn(puzzle);
      if (faults.length > 0) return faults;
      const moves = fewestMoves(mechanism, puzzle);
      if (moves === null) return [whyUnsolvable(puzzle)];
      if (moves === 0) return [say("TRIALS.PuzzleFault.alreadySolved")];
      return moves === puzzle.moves ? [] : [say("TRIALS.PuzzleFault.moves", { moves })];
    },
    afterEdit(puzzle) {
      const moves = faultsIn(puzzle).length === 0 && fewestMoves(mechanism, puzzle);
      return moves && moves !== puzzle.moves ? { ...puzzle, moves } : puzzle;
    },
  };
}
