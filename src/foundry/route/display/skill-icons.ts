// A Font Awesome icon for each skill, whichever game it is from.
import type { NeutralSkill } from "../../../core/trial/names.js";

type Icon = readonly [icon: string, words: RegExp];

/** Each has the parts of other games' skill names that mean the same. The first that matches is taken. */
const ICONS: Record<NeutralSkill, Icon> & Record<string, Icon> = {
  athletics: ["fa-hand-fist", /athlet/],
  acrobatics: ["fa-person-running", /acrobat|agility|tumbl|balanc|dodge/],
  "animal-handling": ["fa-paw", /animal|beast|\brid(e|ing)/],
  arcana: ["fa-wand-sparkles", /arcan|magic|spell/],
  deception: ["fa-masks-theater", /decei|decep|bluff|disguis/],
  dungeoneering: ["fa-dungeon", /dungeon|caving|mining/],
  endurance: ["fa-heart-pulse", /endur|stamina|vigou?r|constitution|fortitude/],
  history: ["fa-scroll", /histor|lore|academ|knowledge/],
  insight: ["fa-lightbulb", /insight|psycholog|empath|wisdom/],
  intimidation: ["fa-skull", /intimid|taunt/],
  investigation: ["fa-magnifying-glass", /investig|search|research/],
  medicine: ["fa-kit-medical", /medic|heal|first.aid/],
  mysticism: ["fa-hat-wizard", /mystic|occult/],
  nature: ["fa-leaf", /natur|herb/],
  perception: ["fa-eye", /percep|notice|spot|aware|observ|scout/],
  performance: ["fa-music", /perform|\bsing|danc/],
  persuasion: ["fa-comments", /persua|diploma|charm|charisma/],
  religion: ["fa-hands-praying", /religio|faith|pray/],
  stealth: ["fa-shoe-prints", /stealth|sneak|hide/],
  streetwise: ["fa-city", /street|society/],
  survival: ["fa-compass", /surviv|track|navigat|bushcraft/],
  thievery: ["fa-key", /thie|lock|sleight/],
  strength: ["fa-dumbbell", /strength|might|brawn|lift/],
  dexterity: ["fa-feather", /dexter|finesse|reflex/],
  intelligence: ["fa-brain", /intelli|smarts|reason|wits/],
  climb: ["fa-person-hiking", /climb|scale|mountain/],
  jump: ["fa-angles-up", /jump|leap/],
  swim: ["fa-person-swimming", /swim|diving/],
  craft: ["fa-hammer", /craft|repair|engineer|mechanic/],
  sail: ["fa-sailboat", /sail|boat|\brow|pilot/],
  listen: ["fa-ear-listen", /listen|hear/],
};

/** Those that suit a skill, best first: by the game's own word for it, and then by ours. */
export function iconsFor(name: string, label: string): string[] {
  const named = (words: string): string[] =>
    Object.values(ICONS).flatMap(([icon, pattern]) => (pattern.test(words.toLowerCase()) ? icon : []));
  return [...named(label), ...named(name)];
}
