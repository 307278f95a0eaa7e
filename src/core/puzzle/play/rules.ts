// What a puzzle in play allows, costs and pays.
import { ruleSetFor } from "../../rulesets/index.js";
import { shareOfXp } from "../../trial/party.js";
import type { AnyPuzzle, Hint } from "../kind.js";
import { kindOf } from "../registry.js";
import { isEncounter } from "./definition.js";
import type { Clock, PuzzleState, StartedState, StartedPuzzle } from "./state.js";

export const MINUTE = 60_000;

export function timeLeft({ left, since }: Clock, now: number): number {
  return Math.max(0, left - Math.max(0, now - (since ?? now)));
}

export function isTimeUp({ clock, ending }: StartedState, now: number): boolean {
  return !ending && clock !== null && timeLeft(clock, now) === 0;
}

/** Whether nothing has happened between two states but that the clock ran. */
export function hasOnlyTicked(before: PuzzleState, after: PuzzleState): boolean {
  const now = after?.clock?.since ?? null;
  if (!before?.clock || now === null || before.clock.since === null || before.clock.since === now)
    return false;
  const ticked = { ...before, clock: { left: timeLeft(before.clock, now), since: now } };
  return JSON.stringify(ticked) === JSON.stringify(after);
}

export function isHandedIn(puzzle: AnyPuzzle): boolean {
  const kind = kindOf(puzzle);
  return kind.isFilledIn !== undefined && !kind.isAnswered?.(puzzle);
}

export function nextHint({ definition: { puzzle }, state }: StartedPuzzle): Hint | null {
  return kindOf(puzzle).hint(puzzle, state.marks, state.hints.length);
}

/** How many more players can bring about. Null for no limit. */
export function hintsLeft({ definition, state }: StartedPuzzle): number | null {
  const { limit } = definition.hints;
  return limit === null ? null : Math.max(0, limit - state.hintsTaken);
}

export function hintDc({ definition, state }: StartedPuzzle): number {
  const { dc } = definition.hints;
  return typeof dc === "number" ? dc : ruleSetFor(state.rules).checkDcs(state.level)[dc];
}

/** Null when none is due. A skill challenge that stands in for the puzzle pays its own. */
export function xpFor({ definition, state }: StartedPuzzle): { total: number; each: number } | null {
  if (state.ending !== "victory" || state.hadChallenge || !isEncounter(definition)) return null;
  const ruleSet = ruleSetFor(state.rules);
  const total = ruleSet.challengeXp(Math.max(1, state.level), definition.complexity);
  return { total, each: shareOfXp(total, ruleSet.xpFor, state.party.length) };
}
