import type { NeutralSkill } from "../../trial/names.js";
import type { Reaction } from "../definition.js";

export type Domain = "mechanical" | "magical" | "natural";

/** A trigger's domain gives the skill that both notices and disables it. */
export const DOMAIN_SKILLS: Record<Domain, NeutralSkill> = {
  mechanical: "thievery",
  magical: "mysticism",
  natural: "survival",
};

export type Face =
  | { label: string; domain?: Domain }
  /** The reaction that rolls the save twice and keeps the higher, and the one that keeps the lower. */
  | { fortune: Reaction; misfortune: Reaction };

export interface OneRollTable {
  die: number;
  faces: readonly Face[];
}

/** An archetype's own dice, in the order that they are read. */
export type Archetype = Record<string, OneRollTable>;
