import type { Visibility } from "../compat.js";
import type { DiceRules, MechanicId } from "../core/mechanics/dice-rules.js";
import type { RuleSetId } from "../core/rulesets/index.js";
import type { AttackRule, Health, SaveRule } from "../core/trial/context.js";
import type { Damage } from "../core/trial/damage.js";
import type { Change } from "../core/trial/effects.js";
import type { Condition, DamageType, Save } from "../core/trial/names.js";
import type { RollResult } from "../core/trial/roll.js";

export const STATISTIC_KINDS = ["skill", "lore", "tool", "ability", "save"] as const;

/** Anything that a character rolls. */
export interface Statistic {
  /** Its neutral name if it has one, else the system's own. Definitions store this. */
  name: string;
  /** The system's own name for it. */
  key: string;
  kind: (typeof STATISTIC_KINDS)[number];
  label: string;
  /** The rest are a character's. Numbers are null when they are not known. */
  modifier: number | null;
  /** Given beside a `modifier` that is a score, a die's faces or a number of dice: the −2 of a d4−2. */
  extra?: number;
  passive: number | null;
  trained: boolean;
  /** Given when the character rolls it twice as things stand, as one who is poisoned does in 5e. */
  keep?: "better" | "worse";
  /** Given when a lower d20 counts as this, as with Reliable Talent in 5e. From 2 to 20. */
  lowestFace?: number;
  /** The faces of their Wild Die in Savage Worlds, where that is no d6. An Extra has none, which is 0. */
  wildDie?: number;
  /** Their edges and banes in Draw Steel. What these add to a total by themselves is in `extra` already. */
  edges?: { edges: number; banes: number };
  /** Where training has ranks: from 0 for untrained to 4 for legendary. */
  rank?: number;
}

/** Ranges are in feet: 0 without the sense, and Infinity where it has no limit. */
export interface Senses {
  isBlind: boolean;
  darkvision: number;
  /** It works in the dark, and for the blind. */
  blindsight: number;
  /** Dim light is as good as bright. */
  hasLowLightVision: boolean;
  /** What dim light takes off a passive score. */
  dimPenalty: number;
}

/** The trap or hazard that a roll is against, for the feats that care. */
export interface RollSource {
  kind: "trap" | "hazard";
  /** To resist is to save, or to be attacked. */
  purpose: "resist" | "notice" | "disable" | "escape";
  isArea?: boolean;
  isMagical?: boolean;
  damage?: DamageType[];
  /** The conditions and afflictions that it inflicts, by their neutral names. */
  inflicts?: string[];
}

export interface RollOptions {
  source?: RollSource;
  /** Left out when even the result is secret. */
  dc?: number;
  showDc?: boolean;
  /** Never shown. It picks the dice in a game whose easy checks have more. */
  trueDc?: number;
  /** The target in the game's own words, where everyone may know it. */
  against?: string;
  bonus?: number;
  /** Roll twice, and keep this one. */
  keep?: "better" | "worse";
  /** Left out for the roller's own choice. */
  visibility?: Visibility;
  /** Post no card at all. */
  silent?: boolean;
  /** Ask the roller nothing. */
  skipDialog?: boolean;
}

/** A roll that was found in chat. */
export interface ChatRoll {
  /** The `name` of its statistic. */
  name: string;
  /** We asked for it, so it has been counted already. */
  isRequested: boolean;
  /** How much of its total we asked to have added. */
  bonus?: number;
  /** It takes the place of the roll before it. */
  isReroll?: boolean;
  /** The system's own verdict, where the card has one. */
  judged?: RollResult["judged"];
}

/** An attack or its damage, as found in chat. */
export type WeaponRoll = { kind: "attack"; roll: RollResult } | { kind: "damage"; amount: number };

/** What changed, so that it can be undone; or null when the GM has to apply it by hand. */
export type Changes = Promise<Change[] | null>;

/**
 * Where a character's coin is. `coins` gives what one at each path is worth in the game's main coin. A purse that is no
 * plain numbers gives its own `worth`, and `add` takes a negative amount out of it.
 */
export type Purse =
  { coins: Record<string, number> } | { worth: number; add(amount: number): Promise<unknown> };

/** All that the module asks of a game system. */
export interface SystemAdapter {
  defaultRuleSet: RuleSetId;
  /** How the game rolls. Null leaves it to the game's preset, or to the GM. */
  mechanic: MechanicId | DiceRules | null;
  /** Hazards roll against a defence, and their victims roll no save. */
  hazardsAttack: boolean;
  /** A level is bought with XP, so an award that is taken back may leave less than none. */
  spendsXp?: boolean;
  /** For each neutral skill that the system lacks, the name of the statistic to roll instead. */
  standIns: Record<string, string>;
  /** For each neutral condition, the system's nearest. */
  conditions: Partial<Record<Condition, string>>;
  /** What its main coin is called after a number, or a language key. */
  coinName: string;

  party(): Actor[];
  level(actor: Actor): number | null;
  /** A monster's challenge rating, or its level and rank, where that is not just its `level`. */
  threat(actor: Actor): { level: number | null; rank?: string } | null;
  initiative(actor: Actor): number | null;
  /** The Dexterity modifier. */
  dexterity(actor: Actor): number | null;
  /** Its type, its traits and its size, in lower-case English: `undead`, `elf`, `small`. */
  kinds(actor: Actor): string[];
  /** What being trained in a save adds to it. */
  proficiencyBonus(actor: Actor): number;
  usesMilestones(): boolean;
  /** Those that the actor can roll, which may be none. With no actor, all that the GM can choose from. */
  statistics(actor?: Actor, source?: RollSource): Statistic[];
  defence(actor: Actor, defence: Save | "ac", source?: RollSource): number | null;

  health(actor: Actor): Health;
  /** Paralysed, stunned or the like. */
  isIncapacitated(actor: Actor): boolean;
  saveRule(actor: Actor, save: Statistic): SaveRule;
  attackRule(actor: Actor): AttackRule;
  senses(actor: Actor): Senses;
  /** Whom a party's token stands for, the leader first. Empty for any other actor. */
  members(actor: Actor): Actor[];
  /** Null where coin is moved by hand. */
  purse(actor: Actor): Purse | null;

  /** Resolves to null when the user backs out. */
  roll(actor: Actor, statistic: Statistic, options: RollOptions): Promise<RollResult | null>;
  /** A d20 that nothing modifies. */
  rollFlat(actor: Actor, statistic: Statistic, options: RollOptions): Promise<RollResult | null>;
  readChatRoll(message: ChatMessage, actor: Actor): ChatRoll | null;
  /** Null for any other roll. */
  readWeaponRoll(message: ChatMessage): WeaponRoll | null;
  /** Makes a result of a bare total, such as one that the GM typed in. */
  readTotal(actor: Actor, statistic: Statistic, total: number): Promise<RollResult | null>;

  applyDamage(actor: Actor, damage: Damage[]): Changes;
  /** `key` is the system's own. Its value is 0 when it is absent, and above 1 only where conditions have values. */
  conditionValue(actor: Actor, key: string): number;
  setCondition(actor: Actor, key: string, value: number): Changes;
  addExhaustion(actor: Actor, levels: number): Changes;
  loseSurges(actor: Actor, surges: number): Changes;
  awardXp(actor: Actor, amount: number): Changes;
  /** Gives a rest's benefits, with no time passing. A rest cannot be undone. */
  rest(actor: Actor, length: "short" | "long"): Changes;
}
