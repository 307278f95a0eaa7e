// The shape that every feature's rules take.
import type { Rules } from "../rulesets/index.js";
import type { Problem, Schema } from "../schema.js";
import type { RollDie } from "./dice.js";
import type { Effect } from "./effects.js";
import type { Migrations } from "./migrations.js";
import type { Save } from "./names.js";
import { type Refusal, refuse } from "./refusals.js";

/** Anything that can be played: what the GM wrote, and what has happened to it. */
export interface Trial<Definition, State> {
  definition: Definition;
  state: State;
}

/** Down is unconscious, dying or at 0 hit points. */
export type Health = "able" | "down" | "dead";

/** What decides a save beside the roll. */
export interface SaveRule {
  /** It fails with no roll. */
  fails: boolean;
  /** Where a pass would halve the damage: with `pass` it takes none, and with `full` a failure takes only half too. */
  evasion: "none" | "pass" | "full";
}

/** What a target's state gives to an attack on them. */
export interface AttackRule {
  bonus: number;
  advantage: boolean;
  disadvantage: boolean;
}

export interface Character {
  name: string;
  ownedBySender: boolean;
  /** A player's character or companion. */
  inParty: boolean;
  initiative: number;
  isTrained: (skill: string) => boolean;
  /** Given where a hazard attacks a defence, and its victim rolls nothing. */
  defences?: Record<Save, number | null>;
  /** Able, if it is left out. */
  health?: Health;
  /** False for one who is not able, or is paralysed, stunned or the like. */
  canAct?: boolean;
  saveRule?: (save: string) => SaveRule;
  attackRule?: () => AttackRule;
}

/** All that a transition may know of the world. */
export interface Context {
  commandId: string;
  senderIsGm: boolean;
  rules: Rules;
  character: (actorUuid: string) => Character | undefined;
  rollDie: RollDie;
}

export type Step<T> = { ok: true; trial: T; effects: Effect[] } | Refusal;

export interface Engine<
  Definition,
  State,
  Command extends { type: string },
  Known extends Context = Context,
> {
  definitionSchema: Schema<Definition>;
  stateSchema: Schema<State>;
  commandSchema: Schema<Command>;
  migrations?: Migrations;
  /** What its schema allows in a draft, and yet could not be played as written. A file is refused for these. */
  faultsIn?(definition: Definition): Problem[];
  /** Every other command is the GM's alone. */
  playerCommands: readonly Command["type"][];
  initialState(definition: Definition): State;
  /** The state of a duplicate, which must not ask again for what the original waits on. */
  copyState(state: State, definition: Definition): State;
  transition(
    trial: Trial<Definition, State>,
    command: Command,
    context: Known,
  ): Step<Trial<Definition, State>>;
}

/** The character that a command acts for, if its sender may speak for them. */
export function actingCharacter(
  actorUuid: string,
  context: Context,
): { ok: true; character: Character } | Refusal {
  const character = context.character(actorUuid);
  if (!character) return refuse("characterGone");
  if (!context.senderIsGm && !character.ownedBySender) return refuse("notYourCharacter", character.name);
  return { ok: true, character };
}
