// The keys are those of CONFIG.DND5E in https://github.com/foundryvtt/dnd5e (module/config.mjs).
const mapValues = (object, map) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, map(value, key)]));

const ABILITIES = {
  str: "Strength",
  dex: "Dexterity",
  con: "Constitution",
  int: "Intelligence",
  wis: "Wisdom",
  cha: "Charisma",
};

const SKILLS = {
  acr: ["Acrobatics", "dex"],
  ani: ["Animal Handling", "wis"],
  arc: ["Arcana", "int"],
  ath: ["Athletics", "str"],
  dec: ["Deception", "cha"],
  his: ["History", "int"],
  ins: ["Insight", "wis"],
  itm: ["Intimidation", "cha"],
  inv: ["Investigation", "int"],
  med: ["Medicine", "wis"],
  nat: ["Nature", "int"],
  prc: ["Perception", "wis"],
  prf: ["Performance", "cha"],
  per: ["Persuasion", "cha"],
  rel: ["Religion", "int"],
  slt: ["Sleight of Hand", "dex"],
  ste: ["Stealth", "dex"],
  sur: ["Survival", "wis"],
};

const DAMAGE_TYPES =
  "Acid Bludgeoning Cold Fire Force Lightning Necrotic Piercing Poison Psychic Radiant Slashing Thunder";

export const DND5E = {
  abilities: mapValues(ABILITIES, (label, key) => ({
    label,
    abbreviation: key,
    fullKey: label.toLowerCase(),
  })),
  skills: mapValues(SKILLS, ([label, ability]) => ({ label, ability })),
  // As in the system, a tool's label is not here.
  tools: { thief: { ability: "dex" }, tinker: { ability: "dex" }, mason: { ability: "str" } },
  damageTypes: Object.fromEntries(DAMAGE_TYPES.split(" ").map((label) => [label.toLowerCase(), { label }])),
};

export const TOOL_LABELS = { thief: "Thieves' Tools", tinker: "Tinker's Tools", mason: "Mason's Tools" };
