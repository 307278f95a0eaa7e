// Savage Worlds. Files are those of a copy of swade for Foundry v13, whose version is not known, under src/module/.
import type { PresetInput } from "./schema.js";
import { entries, standingFor } from "./tables.js";

// data/actor/base/creature.ts
const effects = (key: string): string => `system.stats.globalMods.${key}`;

export const swade: PresetInput = {
  dice: { mechanic: "wild-die" },
  // data/actor/. Vehicles and groups are no creatures.
  characterTypes: ["character"],
  creatureTypes: ["npc"],
  // `isWildcard` and the rolls of SwadeActor.ts, in an earlier version.
  wildCard: "system.wildcard",
  // data/item/skill.ts, whose `modifier` has the die's own and every effect's.
  items: {
    type: "skill",
    path: "system.die.sides",
    id: "system.swid",
    extra: "system.modifier|modifier|system.die.modifier",
    wildDie: "system.wild-die.sides",
    untrained: 4,
    untrainedExtra: [-2, effects("trait")],
  },
  skills: entries<[string]>(
    {
      "animal-handling": ["Riding"],
      arcana: ["Occult"],
      athletics: ["Athletics"],
      history: ["Academics"],
      intimidation: ["Intimidation"],
      investigation: ["Research"],
      medicine: ["Healing"],
      perception: ["Notice"],
      performance: ["Performance"],
      persuasion: ["Persuasion"],
      stealth: ["Stealth"],
      streetwise: ["Common Knowledge"],
      survival: ["Survival"],
      thievery: ["Thievery"],
    },
    (label) => ({ item: label.toLowerCase().replace(" ", "-") }),
  ),
  // data/actor/base/creature.ts
  abilities: entries<[string]>(
    {
      strength: ["Strength"],
      dexterity: ["Agility"],
      constitution: ["Vigor"],
      intelligence: ["Smarts"],
      wisdom: ["Spirit"],
    },
    (label) => {
      const key = label.toLowerCase();
      const at = `system.attributes.${key}.`;
      return {
        path: `${at}die.sides`,
        wildDie: `${at}wild-die.sides`,
        extra: [`${at}die.modifier`, `${at}effects`, effects(key), effects("trait")],
      };
    },
  ),
  // documents/actor/SwadeActor.ts
  modifiers: [
    { path: "system.wounds.value", less: "system.wounds.ignored", most: 3, times: -1 },
    { path: "system.fatigue.value", less: "system.fatigue.ignored", times: -1 },
    { path: "system.status.isDistracted", times: -2 },
  ],
  standIns: standingFor({
    athletics: "acrobatics",
    arcana: "mysticism",
    history: "religion",
    perception: "insight",
    persuasion: "deception",
    streetwise: "dungeoneering",
    survival: "nature",
    constitution: "endurance fortitude",
    dexterity: "reflex",
    wisdom: "charisma will",
  }),
  // statusEffects.ts
  conditions: {
    confused: "distracted",
    dazed: "shaken",
    grabbed: "entangled",
    immobilized: "entangled",
    restrained: "bound",
    unconscious: "incapacitated",
  },
  // data/actor/base/creature.ts
  health: { path: "system.wounds.value", countsUp: true, toughness: "system.stats.toughness.value" },
  numbers: {
    // A d8 passes 81% of moderate checks and 97% of easy ones, where a d20 expert passes 60% and 85%.
    challenges: { goal: 125, failures: -1, points: 140 },
    damage: { setback: "2d6", dangerous: "2d6+4", deadly: "3d6+4" },
    damageExplodes: true,
    fall: { each: "1d6+1", feet: 12, most: 10 },
    xp: null,
  },
};
