// What a kind says of its mechanism. Its moves, hints, board and solution all follow from that.
import type { Marks, Move } from "../kind.js";
import type { MechanismBoard, PieceLink, PieceState, Place } from "../mechanism-board.js";
import type { Position } from "./search.js";

export type Step = Extract<Move, { type: "work" | "pour" }>;

export interface Drawing extends Pick<MechanismBoard, "columns" | "rows" | "inscription"> {
  pieces: (Place & PieceState & { name: string })[];
  links?: PieceLink[];
  beam?: Place[];
}

/** A step, made once or several times running. */
export interface Run {
  step: Step;
  count: number;
  after: Position;
}

export interface Mechanism<Puzzle> {
  start(puzzle: Puzzle): Position;
  /** The most that each number of a position can be. */
  limits(puzzle: Puzzle): number[];
  /** Null for a step that it does not allow. */
  after(puzzle: Puzzle, position: Position, step: Step): Position | null;
  isMistake?(puzzle: Puzzle, position: Position, step: Step): boolean;
  isGoal(puzzle: Puzzle, position: Position): boolean;
  /** The fewest steps from there. Null if it cannot be solved. */
  solve(puzzle: Puzzle, position: Position): Step[] | null;
  /** As an order: "Pull Wolf." */
  describe(puzzle: Puzzle, run: Run): string;
  /** Whether a hint to work a piece stays true whatever else the table does. */
  hasLastingHints?: boolean;
  draw(puzzle: Puzzle, position: Position, marks: Marks): Drawing;
}

export function work(piece: number): Step {
  return { type: "work", piece };
}

export function pieceOf(step: Step): number {
  return step.type === "work" ? step.piece : step.from;
}

function numbersIn(mark: string | undefined): number[] {
  return mark ? mark.split(",").map(Number) : [];
}

/** Marks that this puzzle could not have led to are read as its start. */
export function positionIn<Puzzle>(mechanism: Mechanism<Puzzle>, puzzle: Puzzle, marks: Marks): Position {
  const [position, limits] = [numbersIn(marks.position), mechanism.limits(puzzle)];
  const fits = (value: number, index: number): boolean =>
    Number.isInteger(value) && value >= 0 && value <= (limits[index] ?? -1);
  return position.length === limits.length && position.every(fits) ? position : mechanism.start(puzzle);
}

/** How often each piece has been worked. The list ends at the last that has. */
export function timesIn(marks: Marks): number[] {
  return numbersIn(marks.times).map((times) => times || 0);
}

/** The way to solve it from there. Empty if there is none. */
export function runsFrom<Puzzle>(mechanism: Mechanism<Puzzle>, puzzle: Puzzle, start: Position): Run[] {
  const runs: Run[] = [];
  let position = start;
  for (const step of mechanism.solve(puzzle, start) ?? []) {
    position = mechanism.after(puzzle, position, step) ?? position;
    const isRepeat = JSON.stringify(runs.at(-1)?.step) === JSON.stringify(step);
    const before = isRepeat ? runs.pop() : undefined;
    runs.push({ step, count: (before?.count ?? 0) + 1, after: position });
  }
  return runs;
}
