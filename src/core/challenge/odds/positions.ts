// Where each check leads does not depend on its DC, so forecasts that differ only in DCs share what they have played.
import type { Degree } from "../../trial/roll.js";
import type { Progress } from "../progress.js";
import type { KeyOf } from "./keys.js";
import type { Choice } from "./stand-ins.js";

export interface Position {
  progress: Progress;
  /** Which of the orders of play the party is in. */
  order: number;
  /** How many turns the forecast took to come here. */
  turn: number;
  /** The check that was last made from here, and where each of its results led. */
  choice: Choice | null;
  after: Record<Degree, Position | null> | null;
  /** While a turn's futures are being merged, its place among them. Otherwise -1. */
  place: number;
}

/** Futures that have come to the same position on the same turn, in the same order of play, are one. */
export class Positions {
  #byTurn: Map<number, Position>[] = [];

  constructor(
    private readonly keyOf: KeyOf,
    private readonly isShared: boolean,
  ) {}

  /** A lone forecast never comes back, and keeping them would slow garbage collection. */
  leave(turn: number): void {
    if (!this.isShared) this.#byTurn[turn]?.clear();
  }

  after({ order, turn }: Position, progress: Progress): Position {
    return this.at(order, turn + 1, progress);
  }

  at(order: number, turn: number, progress: Progress): Position {
    if (progress.ending) return { progress, order, turn, choice: null, after: null, place: -1 };
    const known = (this.#byTurn[turn] ??= new Map<number, Position>());
    const key = this.keyOf(progress) + order;
    let position = known.get(key);
    if (!position)
      known.set(key, (position = { progress, order, turn, choice: null, after: null, place: -1 }));
    return position;
  }
}

function isSameCheck(one: Choice, other: Choice | null): boolean {
  return (
    one.option.approach.id === other?.option.approach.id &&
    one.option.skill === other.option.skill &&
    one.phase === other.phase
  );
}

/** Where the results of this check are known to lead. The caller fills in the rest. */
export function knownResults(position: Position, choice: Choice): NonNullable<Position["after"]> {
  if (position.after && isSameCheck(choice, position.choice)) return position.after;
  position.choice = choice;
  position.after = {
    criticalFailure: null,
    failure: null,
    successAtCost: null,
    success: null,
    criticalSuccess: null,
  };
  return position.after;
}
