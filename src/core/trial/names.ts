// The neutral names that definitions use. Each system's adapter turns them into its own.

export const SKILLS = [
  "acrobatics",
  "animal-handling",
  "arcana",
  "athletics",
  "deception",
  "dungeoneering",
  "endurance",
  "history",
  "insight",
  "intimidation",
  "investigation",
  "medicine",
  "mysticism",
  "nature",
  "perception",
  "performance",
  "persuasion",
  "religion",
  "stealth",
  "streetwise",
  "survival",
  "thievery",
] as const;
export type NeutralSkill = (typeof SKILLS)[number];

export const ABILITIES = [
  "strength",
  "dexterity",
  "constitution",
  "intelligence",
  "wisdom",
  "charisma",
] as const;

export const SAVES = ["fortitude", "reflex", "will"] as const;
export type Save = (typeof SAVES)[number];

/** The name of a bare d20, which can be asked for as a skill or a save can. */
export const FLAT_CHECK = "flat-check";

export const DAMAGE_TYPES = [
  "acid",
  "bludgeoning",
  "cold",
  "fire",
  "force",
  "lightning",
  "necrotic",
  "piercing",
  "poison",
  "psychic",
  "radiant",
  "slashing",
  "thunder",
  "untyped",
] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];

export const CONDITIONS = [
  "blinded",
  "clumsy",
  "confused",
  "dazed",
  "deafened",
  "diseased",
  "drained",
  "frightened",
  "grabbed",
  "immobilized",
  "paralyzed",
  "poisoned",
  "prone",
  "restrained",
  "sickened",
  "slowed",
  "stunned",
  "unconscious",
  "weakened",
] as const;
export type Condition = (typeof CONDITIONS)[number];

export function isNeutralSkill(name: string): name is NeutralSkill {
  return (SKILLS as readonly string[]).includes(name);
}
