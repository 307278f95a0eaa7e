// The keys are those of https://github.com/foundryvtt/pf2e. Labels in CONFIG.PF2E are language keys.
import { capitalize, mapValues, tableOf } from "../support/tables.js";

export const SKILLS = {
  acrobatics: "dex",
  arcana: "int",
  athletics: "str",
  crafting: "int",
  deception: "cha",
  diplomacy: "cha",
  intimidation: "cha",
  medicine: "wis",
  nature: "wis",
  occultism: "int",
  performance: "cha",
  religion: "wis",
  society: "int",
  stealth: "dex",
  survival: "wis",
  thievery: "dex",
};
export const SAVES = { fortitude: "con", reflex: "dex", will: "wis" };

const DAMAGE_TYPES = tableOf(`acid bleed bludgeoning cold electricity fire force mental piercing poison
  slashing sonic spirit vitality void untyped`);

export const VALUED_CONDITIONS = tableOf(
  "clumsy doomed drained dying enfeebled frightened sickened slowed stunned stupefied wounded",
);
export const CONDITIONS = {
  ...VALUED_CONDITIONS,
  ...tableOf(`blinded broken concealed confused controlled dazzled deafened encumbered fascinated fatigued
    fleeing grabbed hidden immobilized invisible off-guard paralyzed persistent-damage petrified prone
    quickened restrained unconscious undetected`),
};

export const ACTOR_TYPES = ["character", "npc", "hazard", "loot", "party"];
export const ITEM_TYPES = [
  "action",
  "armor",
  "condition",
  "effect",
  "equipment",
  "feat",
  "lore",
  "melee",
  "spell",
  "treasure",
];

const labels = (table, prefix) => mapValues(table, (value, key) => `PF2E.${prefix}${capitalize(key)}`);
const texts = (table, prefix) =>
  Object.fromEntries(Object.keys(table).map((key) => [prefix + capitalize(key), capitalize(key)]));

export const PF2E = {
  skills: mapValues(labels(SKILLS, "Skill."), (label, key) => ({ label, attribute: SKILLS[key] })),
  saves: labels(SAVES, "Saves"),
  damageTypes: labels(DAMAGE_TYPES, "Trait"),
  conditionTypes: labels(CONDITIONS, "ConditionType"),
};

export const TRANSLATIONS = {
  TYPES: { Actor: { ...tableOf(ACTOR_TYPES.join(" ")), npc: "NPC" }, Item: tableOf(ITEM_TYPES.join(" ")) },
  PF2E: {
    Skill: texts(SKILLS, ""),
    PerceptionLabel: "Perception",
    ...texts(SAVES, "Saves"),
    ...texts(DAMAGE_TYPES, "Trait"),
    ...texts(CONDITIONS, "ConditionType"),
  },
};
