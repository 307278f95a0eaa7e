// What a feature's rules may know of the world.
import type { RollDie } from "../dice.js";
import type { DiceRules } from "../mechanics/dice-rules.js";
import type { Rules } from "../rulesets/index.js";
import type { Save } from "./names.js";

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
  /** What their coins are worth. Null where the game system does not say. */
  purse?: () => number | null;
}

/** All that a transition may know of the world. */
export interface Context {
  commandId: string;
  senderIsGm: boolean;
  /** A GM passed the command on for its sender, with her ruling as its roll. */
  isRuledByGm?: boolean;
  /** Its roll was private, and so are the dice of the outcomes that it sets off. */
  isRollSecret?: boolean;
  rules: Rules;
  /** Null in a game that nobody has described yet. */
  dice: DiceRules | null;
  character: (actorUuid: string) => Character | undefined;
  rollDie: RollDie;
  /** In seconds of game time. */
  worldTime?: number;
}
