// How hard a mechanism is, and how a generator finds one as hard as was asked.
import * as v from "valibot";
import { say } from "../../messages.js";
import { oneOf } from "../../schema.js";

export const GRADES = ["easy", "medium", "hard"] as const;
export type Grade = (typeof GRADES)[number];

export const USUAL_GRADE: Grade = "medium";

/** No generated mechanism is solved in fewer. */
export const FEWEST_MOVES = 2;

export const difficultyOption = v.optional(oneOf(GRADES));

/** The least effort that is of each grade. */
export type GradeScale = Record<Exclude<Grade, "easy">, number>;

export function gradeOf(effort: number, scale: GradeScale): Grade {
  if (effort >= scale.hard) return "hard";
  return effort >= scale.medium ? "medium" : "easy";
}

export function gradeNote(grade: Grade, moves: number): string {
  return moves === 1 ? say("TRIALS.PuzzleNote.oneMove") : say(`TRIALS.PuzzleGrade.${grade}`, { moves });
}

export interface Candidate<Made> {
  made: Made;
  grade: Grade;
}

/** The first candidate of that grade, or else the nearest to it. Null if every try failed. */
export function nearestInGrade<Made>(
  wanted: Grade,
  tries: number,
  attempt: (index: number) => Candidate<Made> | null,
): Made | null {
  let best: { made: Made; gap: number } | null = null;
  for (let index = 0; index < tries && best?.gap !== 0; index++) {
    const candidate = attempt(index);
    if (!candidate) continue;
    const gap = Math.abs(GRADES.indexOf(candidate.grade) - GRADES.indexOf(wanted));
    if (!best || gap < best.gap) best = { made: candidate.made, gap };
  }
  return best && best.made;
}

/** For a generator that nearly always succeeds within a few tries, and that no option can make fail. */
export function ofGrade<Made>(wanted: Grade, attempt: () => Candidate<Made> | null): Made {
  const made = nearestInGrade(wanted, 500, attempt);
  if (made === null) throw new RangeError(say("TRIALS.PuzzleRefusal.noMechanism"));
  return made;
}
