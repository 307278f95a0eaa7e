// Draw Steel. Files are those of draw-steel 1.0.0, under src/module/.
import type { EntryInput, PresetInput } from "./schema.js";
import { entries, standingFor } from "./tables.js";

// data/actor/creature.mjs.
function test(characteristic: string, skills?: string): Partial<EntryInput> {
  const at = `system.characteristics.${characteristic}.`;
  return {
    path: `${at}value`,
    edges: `${at}edges`,
    banes: `${at}banes`,
    // data/actor/hero.mjs. They moved in 0.11.
    extra: skills ? [{ path: "system.skills.value|system.hero.skills", has: skills, times: 2 }] : [],
  };
}

export const drawSteel: PresetInput = {
  dice: { mechanic: "power-roll" },
  // data/actor/. Objects and parties are no creatures.
  characterTypes: ["hero"],
  creatureTypes: ["npc", "retainer"],
  // config.mjs. The game leaves a skill's characteristic to the Director.
  skills: entries<[string, string, string]>(
    {
      acrobatics: ["Gymnastics", "agility", "gymnastics"],
      "animal-handling": ["Handle Animals", "presence", "handleAnimals"],
      arcana: ["Magic", "reason", "magic"],
      athletics: ["Climb or Jump", "might", "climb|jump"],
      deception: ["Lie", "presence", "lie"],
      dungeoneering: ["Navigate", "reason", "navigate"],
      endurance: ["Endurance", "might", "endurance"],
      history: ["History", "reason", "history"],
      insight: ["Read Person", "intuition", "readPerson"],
      intimidation: ["Intimidate", "presence", "intimidate"],
      investigation: ["Search", "intuition", "search"],
      medicine: ["Heal", "reason", "heal"],
      nature: ["Nature", "reason", "nature"],
      perception: ["Alertness", "intuition", "alertness"],
      performance: ["Perform", "presence", "perform|music"],
      persuasion: ["Persuade", "presence", "persuade"],
      religion: ["Religion", "reason", "religion"],
      stealth: ["Sneak or Hide", "agility", "sneak|hide"],
      streetwise: ["Rumors", "presence", "rumors|criminalUnderworld"],
      survival: ["Track", "intuition", "track"],
      thievery: ["Pick Lock or Sabotage", "agility", "pickLock|sabotage"],
    },
    (_label, characteristic, skills) => test(characteristic, skills),
  ),
  abilities: entries<[string]>(
    {
      strength: ["Might"],
      dexterity: ["Agility"],
      intelligence: ["Reason"],
      wisdom: ["Intuition"],
      charisma: ["Presence"],
    },
    (label) => test(label.toLowerCase()),
  ),
  standIns: standingFor({
    arcana: "mysticism",
    strength: "constitution fortitude",
    dexterity: "reflex",
    wisdom: "will",
  }),
  // config.mjs
  conditions: { immobilized: "restrained", sickened: "weakened", stunned: "dazed" },
  // data/actor/base-actor.mjs. A dying hero still acts, down to the `min` of data/actor/hero.mjs.
  health: {
    path: "system.stamina.value",
    min: "system.stamina.min",
    temporary: "system.stamina.temporary",
    units: ["Stamina"],
    immunities: "system.damage.immunities",
    weaknesses: "system.damage.weaknesses",
    damageTypes: { necrotic: "corruption", radiant: "holy", thunder: "sonic" },
  },
  // data/actor/hero.mjs. XP comes of victories.
  level: "system.level",
  xp: "system.hero.xp",
  numbers: {
    // A skilled hero reaches the second tier 79% of the time, where a d20 expert passes 60%.
    challenges: { goal: 125 },
    damage: { setback: "1d4+1", dangerous: "1d6+5", deadly: "2d6+9" },
    damageByLevel: [
      { level: 4, setback: "1d6+5", dangerous: "2d6+11", deadly: "3d6+20" },
      { level: 7, setback: "2d6+5", dangerous: "3d6+18", deadly: "4d6+34" },
    ],
    fall: { each: "2", feet: 5, most: 25 },
    xp: null,
  },
};
