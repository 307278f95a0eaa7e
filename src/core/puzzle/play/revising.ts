// A GM's edit of a puzzle in play. Its terms may change, but the puzzle may not, as the table's marks would no longer fit.
import { isSame } from "../../trial/edits.js";
import type { MaybeRefusal } from "../../trial/play.js";
import { refuse } from "../../trial/refusals.js";
import { allowsMistakes, type PuzzleDefinition } from "./definition.js";
import { MINUTE, timeLeft } from "./rules.js";
import type { Clock, PuzzlePlay } from "./state.js";

/** Those that were used under the old limit still count. An edit never takes the last. */
function attemptsUnder({ definition, state }: PuzzlePlay, after: PuzzleDefinition): number | null {
  if (after.attempts === null || !allowsMistakes(after)) return null;
  const used = (definition.attempts ?? 0) - (state.attemptsLeft ?? 0);
  return Math.max(state.ending ? 0 : 1, after.attempts - used);
}

/** It gains or loses what the limit does, but an edit never takes the last minute. */
function clockUnder({ definition, state, context }: PuzzlePlay, { minutes }: PuzzleDefinition): Clock | null {
  if (minutes === null) return null;
  const left = state.clock ? timeLeft(state.clock, context.now) : 0;
  const gained = (minutes - (definition.minutes ?? 0)) * MINUTE;
  return { left: Math.max(Math.min(left, MINUTE), left + gained), since: null };
}

export function revise(play: PuzzlePlay, after: PuzzleDefinition): MaybeRefusal {
  const { definition: before, state, context } = play;
  if (!isSame(before.puzzle, after.puzzle)) return refuse("alreadyStarted");
  if (after.attempts !== before.attempts) state.attemptsLeft = attemptsUnder(play, after);
  if (after.minutes !== before.minutes) state.clock = clockUnder(play, after);
  if (after.level !== before.level) state.level = after.level ?? context.partyLevel;
  if (!isSame(before.onWrong, after.onWrong))
    state.wrong = state.wrong.map((guess) => ({ ...guess, isSettled: true }));
  play.definition = { ...after, puzzle: before.puzzle };
  return undefined;
}
