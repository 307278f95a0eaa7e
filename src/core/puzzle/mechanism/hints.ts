// A hint is the next move that has not been told yet, on the shortest way from wherever the table has got to.
import { say } from "../../messages.js";
import type { Hint, Marks } from "../kind.js";
import { type Mechanism, pieceOf, positionIn, type Run, runsFrom } from "./mechanism.js";

const MOST_REMEMBERED = 100;

function toldIn(marks: Marks): string[] {
  return marks.told ? marks.told.split(" ") : [];
}

function keyOf<Puzzle>({ hasLastingHints }: Mechanism<Puzzle>, { step, after }: Run): string {
  return hasLastingHints ? String(pieceOf(step)) : `${pieceOf(step)}:${after.join()}`;
}

export function hintFor<Puzzle>(mechanism: Mechanism<Puzzle>, puzzle: Puzzle, marks: Marks): Hint | null {
  const told = toldIn(marks);
  const runs = runsFrom(mechanism, puzzle, positionIn(mechanism, puzzle, marks));
  const run = runs.find((one) => !told.includes(keyOf(mechanism, one)));
  if (!run) return null;
  const step = mechanism.describe(puzzle, run);
  return {
    text: say(run === runs[0] ? "TRIALS.PuzzleHint.nextMove" : "TRIALS.PuzzleHint.laterMove", { step }),
    marks: { told: [...told, keyOf(mechanism, run)].slice(-MOST_REMEMBERED).join(" ") },
  };
}

/** The piece to work next, if a hint has told it. */
export function hintedPiece<Puzzle>(
  mechanism: Mechanism<Puzzle>,
  puzzle: Puzzle,
  marks: Marks,
): number | null {
  if (!marks.told) return null;
  const [next] = runsFrom(mechanism, puzzle, positionIn(mechanism, puzzle, marks));
  return next && toldIn(marks).includes(keyOf(mechanism, next)) ? pieceOf(next.step) : null;
}
