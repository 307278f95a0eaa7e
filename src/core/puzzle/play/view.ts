// All that the table may know of a puzzle in play.
import type { WithLedger } from "../../trial/trial.js";
import { awardOf } from "../../trial/xp.js";
import type { Board } from "../board.js";
import type { Marks, Mistake } from "../kind.js";
import { kindOf } from "../registry.js";
import { puzzleReward } from "./consequences.js";
import { type Ending, punishesMistakes } from "./definition.js";
import { hintsLeft, isHandedIn, nextHint, xpFor } from "./rules.js";
import type { Clock, Guess, StartedState, StartedPuzzle } from "./state.js";

export interface PuzzleView {
  kind: string;
  board: Board;
  marks: Marks;
  locked: string[];
  status: StartedState["status"];
  ending: { kind: Ending; text: string; secret: string } | null;
  isHandedIn: boolean;
  /** Which move costs the table something, on a board where no answer is typed or handed in. */
  mistake: Mistake | null;
  hints: string[];
  /** The name of whoever earned the last hint, if that was at a cost. */
  owesCost: string | null;
  /** Whether there is another hint at all, and how players can have it. */
  nextHint: { rule: "gm" | "free" | "check"; skill: string; left: number | null; stumped: string[] } | null;
  wrong: Guess[];
  near: Guess[];
  attemptsLeft: number | null;
  clock: Clock | null;
  xp: { total: number; each: number; awarded: boolean; owed: number } | null;
}

/** The solution is shown once it is solved, even if that was aloud, and whenever the GM looks at it. */
export function playerView(trial: WithLedger<StartedPuzzle>, showsSolution = false): PuzzleView {
  const { definition, state } = trial;
  const { puzzle, hints, endings } = definition;
  const kind = kindOf(puzzle);
  const isWon = state.ending === "victory";
  const isRevealed = showsSolution || (isWon && !kind.isSolved(puzzle, state.marks));
  const marks = isRevealed ? kind.solution(puzzle) : state.marks;
  const hasHint = !state.ending && nextHint(trial) !== null;
  const xp = xpFor(trial);
  return {
    kind: kind.id,
    board: kind.board(puzzle, marks, showsSolution || isWon),
    marks,
    locked: state.locked,
    status: state.status,
    ending: state.ending && {
      kind: state.ending,
      text: endings[state.ending].text,
      secret: isWon ? kind.secret(puzzle) : "",
    },
    isHandedIn: isHandedIn(puzzle),
    mistake: (punishesMistakes(definition) && kind.mistake?.(puzzle)) || null,
    hints: state.hints,
    owesCost: state.owesCost ?? null,
    nextHint: hasHint
      ? { rule: hints.rule, skill: hints.skill, left: hintsLeft(trial), stumped: state.stumped }
      : null,
    wrong: state.wrong,
    near: state.ending ? [] : state.near,
    attemptsLeft: state.attemptsLeft,
    clock: state.clock,
    xp: xp && { ...xp, ...awardOf(puzzleReward(trial), trial.ledger) },
  };
}
