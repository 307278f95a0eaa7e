// The shape that every feature's rules take.
import type { Problem, Schema } from "../schema.js";
import type { Context } from "./context.js";
import type { Consequence } from "./effects.js";
import type { Ledger } from "./ledger.js";
import type { Migrations } from "./migrations.js";
import type { MaybeRefusal, Play } from "./play.js";
import type { CardThrow } from "./throw-format.js";
import { type Reward, xpConsequences } from "./xp.js";

/** Anything that can be played: what the GM wrote, and what has happened to it. */
export interface Trial<Definition, State> {
  definition: Definition;
  state: State;
}

export type WithLedger<T> = T & { ledger: Ledger };

/** All that it takes to read a stored trial. */
export interface TrialFormat<Definition, State> {
  definitionSchema: Schema<Definition>;
  stateSchema: Schema<State>;
  migrations?: Migrations;
  initialState(definition: Definition): State;
  /** The state of a duplicate, which must not ask again for what the original waits on. */
  copyState(state: State, definition: Definition): State;
}

export interface Engine<
  Definition,
  State,
  Command extends { type: string },
  Known extends Context = Context,
> extends TrialFormat<Definition, State> {
  commandSchema: Schema<Command>;
  /** What its schema allows in a draft, and yet could not be played as written. A file is refused for these. */
  faultsIn?(definition: Definition): Problem[];
  /** A problem in a definition that has been migrated, in the terms of the file as its author wrote it. */
  asWritten?(problem: Problem, written: unknown): Problem;
  /** Every other command is the GM's alone. */
  playerCommands: readonly Command["type"][];
  /** Copies the parts of the state that the rules change in place. They may always replace its own fields. */
  copyParts?(state: NonNullable<State>): Partial<NonNullable<State>>;
  transition(play: Play<Trial<Definition, State>, Known>, command: Command): MaybeRefusal;
  /** What should now stand in the world. */
  consequences(trial: Trial<Definition, State>): Consequence<Command>[];
  /** Given where the GM awards XP with `awardXp`. Null until it has been started. */
  reward?(trial: Trial<Definition, State>): Reward | null;
  /** The dice that its rules threw, besides those of damage, which the ledger has. */
  throws?(trial: Trial<Definition, State>): CardThrow[];
  /** What each of its chat cards is about, by key. A card is drawn when that changes. */
  cards(trial: Trial<Definition, State>): Record<string, unknown>;
}

/** All that should stand for a trial. */
export function consequencesOf<D, S, C extends { type: string }>(
  engine: Engine<D, S, C, never>,
  trial: WithLedger<Trial<D, S>>,
): Consequence<C>[] {
  const reward = trial.ledger.xp.isAwarded ? engine.reward?.(trial) : null;
  return [...engine.consequences(trial), ...xpConsequences(reward ?? null, trial.ledger)];
}
