import { isNeutralSkill, SKILLS } from "../core/trial/names.js";
import type { SystemAdapter } from "./adapter.js";
import { rollPlain } from "./plain-roll.js";

/** For a system that has no adapter: a bare d20, and damage and XP left to the GM. */
export const generic: SystemAdapter = {
  defaultRuleSet: "5e",
  party: () => game.actors.filter((actor) => actor.hasPlayerOwner),
  level: () => null,
  usesMilestones: () => false,
  hasSkills: () => true,
  skills: () => [...SKILLS],
  skill: (name) => ({
    label: isNeutralSkill(name) ? game.i18n.localize(`TRIALS.Skill.${name}`) : name,
    modifier: null,
  }),
  save: (save) => ({ label: game.i18n.localize(`TRIALS.Save.${save}`), modifier: null }),
  rollCheck: (actor, skill) => rollPlain(actor, generic.skill(skill)),
  rollSave: (actor, save) => rollPlain(actor, generic.save(save)),
  applyDamage: async () => null,
  awardXp: async () => null,
};
