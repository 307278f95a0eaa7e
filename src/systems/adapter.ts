import type { RuleSetId } from "../core/rulesets/index.js";
import type { Change, Damage } from "../core/trial/effects.js";
import type { Save } from "../core/trial/names.js";
import type { RollResult } from "../core/trial/roll.js";

export interface Statistic {
  label: string;
  /** Null when it is not known, or no actor was given. */
  modifier: number | null;
}

export interface RollOptions {
  /** Null when the roller may not learn it. */
  dc: number | null;
}

/** All that the module asks of a game system. A skill is named by its neutral name, or by the system's own. */
export interface SystemAdapter {
  defaultRuleSet: RuleSetId;
  party(): Actor[];
  level(actor: Actor): number | null;
  usesMilestones(): boolean;
  /** Whether the actor can make checks at all: a vehicle or a group cannot. */
  hasSkills(actor: Actor): boolean;
  /** The skills to choose from. */
  skills(): string[];
  skill(name: string, actor?: Actor): Statistic;
  save(save: Save, actor?: Actor): Statistic;
  /** Rolls resolve to null when the user backs out. */
  rollCheck(actor: Actor, skill: string, options: RollOptions): Promise<RollResult | null>;
  rollSave(actor: Actor, save: Save, options: RollOptions): Promise<RollResult | null>;
  /** These resolve to what changed, or to null when the GM has to apply it by hand. */
  applyDamage(actor: Actor, damage: Damage[]): Promise<Change[] | null>;
  awardXp(actor: Actor, amount: number): Promise<Change[] | null>;
}
