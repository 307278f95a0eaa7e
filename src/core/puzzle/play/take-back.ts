// An outcome that started, ended or resumed a puzzle, or ran it as a challenge, has been undone.
import type { MaybeRefusal } from "../../trial/play.js";
import { refuse } from "../../trial/refusals.js";
import { foundMarks } from "./found-clues.js";
import type { PuzzleTrial, StartedState } from "./state.js";

export function isUnplayed({ definition, state }: PuzzleTrial): boolean {
  if (!state) return true;
  const { marks, hints, stumped, tried, ending, hadChallenge } = state;
  const found = foundMarks(definition);
  const written = Object.keys(marks).filter((cell) => !(cell in found));
  return !ending && !hadChallenge && [written, hints, stumped, tried].every(({ length }) => length === 0);
}

/** One that the GM has reopened meanwhile needs nothing more. */
export function takeBack(state: StartedState, command: string): MaybeRefusal {
  const { ending, endedBy, resumed, standIn } = state;
  if (endedBy === command) Object.assign(state, { ending: null, endedBy: undefined });
  else if (ending) return refuse("changedSince");
  else if (standIn?.id === command)
    Object.assign(state, { status: "playing", hadChallenge: false, standIn: undefined });
  else if (resumed?.id === command)
    Object.assign(state, { status: resumed.status, hadChallenge: resumed.hadChallenge, resumed: undefined });
  return undefined;
}
