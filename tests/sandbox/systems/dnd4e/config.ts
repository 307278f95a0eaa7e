// The keys are those of CONFIG.DND4E in https://github.com/EndlesNights/dnd4eBeta (module/config.mjs).
import { mapValues, tableOf } from "../support/tables.js";

const SKILLS = {
  acr: ["Acrobatics", "dex"],
  arc: ["Arcana", "int"],
  ath: ["Athletics", "str"],
  blu: ["Bluff", "cha"],
  dip: ["Diplomacy", "cha"],
  dun: ["Dungeoneering", "wis"],
  end: ["Endurance", "con"],
  hea: ["Heal", "wis"],
  his: ["History", "int"],
  ins: ["Insight", "wis"],
  itm: ["Intimidate", "cha"],
  nat: ["Nature", "wis"],
  prc: ["Perception", "wis"],
  rel: ["Religion", "int"],
  stl: ["Stealth", "dex"],
  stw: ["Streetwise", "cha"],
  thi: ["Thievery", "dex"],
};

export const DND4E = {
  // An ability's or a damage type's entry is its label, where a skill's is an object.
  abilities: {
    str: "Strength",
    con: "Constitution",
    dex: "Dexterity",
    int: "Intelligence",
    wis: "Wisdom",
    cha: "Charisma",
  },
  skills: mapValues(SKILLS, ([label, ability]) => ({ label, ability })),
  defensives: mapValues({ ac: "Armour Class", fort: "Fortitude", ref: "Reflex", wil: "Will" }, (label) => ({
    label,
  })),
  damageTypes: {
    damage: "All Damage",
    ...tableOf("ongoing acid cold fire force lightning necrotic physical poison psychic radiant thunder"),
  },
};

export const STATUSES =
  tableOf(`blinded bloodied dazed deafened dominated dying dead grabbed grantingCA hidden
  immobilized insubstantial invisible petrified prone removed restrained slowed stunned surprised unconscious
  weakened`);
