// Where a challenge stands. It is all read off the log, so undo, redo and correction are one mechanism.
import type { Dc } from "../rulesets/rule-set.js";
import type { Finish } from "./definition.js";
import type { PhaseResult } from "./fields/tracks.js";
import type { Layout } from "./layout.js";
import type { EntryOf, Turn } from "./state.js";

/** What the next scoring check gets. */
export interface NextCheckModifiers {
  bonus: number;
  keep: EntryOf<"twice">["keep"] | null;
  /** Advantages that have been spent and not yet used. */
  advantages: readonly EntryOf<"advantage">["use"][];
}

/** A group or recurring check that some have still to roll. */
export interface Call {
  id: string;
  /** Null for a group check. */
  recurring: string | null;
  skill: string;
  dc: Dc | null;
  waiting: readonly string[];
  passes: number;
  misses: number;
}

/** Never changed in place, so that the odds can branch from it cheaply. */
export interface Progress {
  /** Of each track. */
  values: readonly number[];
  /** Of the phases, in the slots that `slotOf` gives. */
  points: readonly number[];
  /** By phase: its failed checks, its first whole round, and how it went. */
  misses: readonly number[];
  firstRounds: readonly number[];
  results: readonly (PhaseResult | null)[];
  /** The phases that the party is in, or may choose from; and the side ones that hold those up, the latest last. */
  offered: readonly number[];
  interruptions: readonly number[];
  /** The events that have happened, in order. */
  reached: readonly number[];
  /** How many times each has been scored, whatever was erased since. */
  scored: { success: number; failure: number };
  ending: Finish | null;
  /** Which of those that count so. */
  endingId: string;
  round: number;
  acted: readonly string[];
  /** Turns that were undone and have yet to be taken again, the earliest first. */
  owed: readonly Turn[];
  /** Those who are down, dead or deleted. */
  out: readonly string[];
  rests: number;
  waiting: NextCheckModifiers;
  /** The lead whom each helper is helping. */
  helped: readonly string[];
  calls: readonly Call[];
  advantagesSpent: number;
  revealed: readonly string[];
  closed: readonly string[];
  /** An approach's id for each pass with it, where it is capped. */
  capped: readonly string[];
  /** Keys from `skillKey`, kept only where a rule cares. */
  usedUp: readonly string[];
  succeeded: readonly string[];
}

export const NO_MODIFIERS: NextCheckModifiers = { bonus: 0, keep: null, advantages: [] };

export function startOf({ tracks, phases, phaseOrder }: Layout, partySize: number): Progress {
  const main = phases.filter(({ side }) => !side).map(({ index }) => index);
  return copyOf({
    values: tracks.map(({ start }) => start),
    points: Array<number>(phases.length * Math.max(1, partySize)).fill(0),
    misses: phases.map(() => 0),
    firstRounds: phases.map(() => 1),
    results: phases.map(() => null),
    offered: phaseOrder === "line" ? main.slice(0, 1) : main,
    ...{ interruptions: [], reached: [], scored: { success: 0, failure: 0 }, ending: null, endingId: "" },
    ...{ round: 1, acted: [], owed: [], out: [], rests: 0, waiting: NO_MODIFIERS, helped: [], calls: [] },
    ...{ advantagesSpent: 0, revealed: [], closed: [], capped: [], usedUp: [], succeeded: [] },
  });
}

export function valueOf({ values }: Progress, track: number): number {
  return values[track] ?? 0;
}

/**
 * A copy to change. A check makes several, and every command replays the log,
 * so it is spelled out: in V8 that is many times faster than a spread of a spread.
 */
export function copyOf(progress: Progress): Progress {
  return {
    values: progress.values,
    points: progress.points,
    misses: progress.misses,
    firstRounds: progress.firstRounds,
    results: progress.results,
    offered: progress.offered,
    interruptions: progress.interruptions,
    reached: progress.reached,
    scored: progress.scored,
    ending: progress.ending,
    endingId: progress.endingId,
    round: progress.round,
    acted: progress.acted,
    owed: progress.owed,
    out: progress.out,
    rests: progress.rests,
    waiting: progress.waiting,
    helped: progress.helped,
    calls: progress.calls,
    advantagesSpent: progress.advantagesSpent,
    revealed: progress.revealed,
    closed: progress.closed,
    capped: progress.capped,
    usedUp: progress.usedUp,
    succeeded: progress.succeeded,
  };
}

const skillKeys = new Map<string, Map<string, string>>();

/** The very same string each time, since the odds look these up by the ten thousand. */
export function skillKey(actor: string, skill: string): string {
  let theirs = skillKeys.get(actor);
  if (!theirs) skillKeys.set(actor, (theirs = new Map<string, string>()));
  let key = theirs.get(skill);
  if (key === undefined) theirs.set(skill, (key = `${actor} ${skill}`));
  return key;
}

/** A spread would leave room for a dozen more, and the odds keep thousands of these. */
export function including(list: readonly string[], item: string): readonly string[] {
  return list.includes(item) ? list : list.toSpliced(list.length, 0, item);
}

/** `list.with`, which V8 runs several times more slowly. */
export function replacing(list: readonly number[], index: number, value: number): readonly number[] {
  if (list[index] === value) return list;
  const copy = list.slice();
  copy[index] = value;
  return copy;
}

export function inAction(actors: readonly string[], { out }: Progress): readonly string[] {
  return out.length === 0 ? actors : actors.filter((actor) => !out.includes(actor));
}

/** Undoing several rounds goes back to an earlier one, and a turn is not owed before its round. */
export function owedTurnOf({ owed, round }: Progress, actor: string): Turn | undefined {
  return owed.find((turn) => turn.actor === actor && turn.round <= round);
}

/** The round that a character's next turn belongs to. */
export function roundOfTurn(progress: Progress, actor: string): number {
  return (owedTurnOf(progress, actor) ?? progress).round;
}

export function hasTurn(progress: Progress, actor: string): boolean {
  return !progress.acted.includes(actor) || owedTurnOf(progress, actor) !== undefined;
}

export function countOf(list: readonly string[], item: string): number {
  let count = 0;
  for (const candidate of list) if (candidate === item) count++;
  return count;
}
