import type { Save } from "../core/trial/names.js";
import type { RollResult } from "../core/trial/roll.js";
import { addTo, measureChanges, numberAt } from "./actor-data.js";
import type { SystemAdapter } from "./adapter.js";

// dnd5e ships no typings. These shapes are from its module/documents/actor/actor.mjs and module/config.mjs.
type Rolls = Promise<{ total: number }[] | null>;

interface Actor5e {
  type: string;
  system: { skills?: object };
  rollSkill(config: { skill: string; target?: number }): Rolls;
  rollSavingThrow(config: { ability: string; target?: number }): Rolls;
  applyDamage(damages: { value: number; type?: string }[]): Promise<unknown>;
}

interface Globals5e {
  CONFIG: { DND5E: Record<"skills" | "abilities", Record<string, { label: string } | undefined>> };
  game: {
    actors: { party: { system: { playerCharacters: Actor[] } } | null };
    settings: { get(scope: "dnd5e", key: "levelingMode"): string };
  };
}

const globals = globalThis as unknown as Globals5e;

function as5e(actor: Actor): Actor5e {
  return actor as unknown as Actor5e;
}

const SKILL_KEYS = new Map([
  ["acrobatics", "acr"],
  ["animal-handling", "ani"],
  ["arcana", "arc"],
  ["athletics", "ath"],
  ["deception", "dec"],
  ["history", "his"],
  ["insight", "ins"],
  ["intimidation", "itm"],
  ["investigation", "inv"],
  ["medicine", "med"],
  ["nature", "nat"],
  ["perception", "prc"],
  ["performance", "prf"],
  ["persuasion", "per"],
  ["religion", "rel"],
  ["stealth", "ste"],
  ["survival", "sur"],
]);

const SAVE_ABILITIES: Record<Save, string> = { fortitude: "con", reflex: "dex", will: "wis" };
const HIT_POINTS = ["system.attributes.hp.value", "system.attributes.hp.temp"];

function keyOf(skill: string): string {
  return SKILL_KEYS.get(skill) ?? skill;
}

function nameOf(key: string): string {
  return [...SKILL_KEYS].find(([, candidate]) => candidate === key)?.[0] ?? key;
}

/** The system shows a target on the roller's own card, so a secret DC is not passed at all. */
function targetOf(dc: number | null): { target?: number } {
  return dc === null ? {} : { target: dc };
}

async function resultOf(rolling: Rolls): Promise<RollResult | null> {
  const roll = (await rolling)?.[0];
  return roll ? { total: Math.floor(roll.total) } : null;
}

export const dnd5e: SystemAdapter = {
  defaultRuleSet: "5e",

  party() {
    const members = globals.game.actors.party?.system.playerCharacters ?? [];
    if (members.length > 0) return members;
    return game.actors.filter((actor) => as5e(actor).type === "character" && actor.hasPlayerOwner);
  },

  level: (actor) => numberAt(actor, "system.details.level"),
  usesMilestones: () => globals.game.settings.get("dnd5e", "levelingMode") === "noxp",
  hasSkills: (actor) => "skills" in as5e(actor).system,
  skills: () => Object.keys(globals.CONFIG.DND5E.skills).map(nameOf),

  skill: (name, actor) => ({
    label: globals.CONFIG.DND5E.skills[keyOf(name)]?.label ?? name,
    modifier: numberAt(actor, `system.skills.${keyOf(name)}.total`),
  }),

  save: (save, actor) => ({
    label: globals.CONFIG.DND5E.abilities[SAVE_ABILITIES[save]]?.label ?? save,
    modifier: numberAt(actor, `system.abilities.${SAVE_ABILITIES[save]}.save.value`),
  }),

  rollCheck: (actor, skill, { dc }) =>
    resultOf(as5e(actor).rollSkill({ skill: keyOf(skill), ...targetOf(dc) })),

  rollSave: (actor, save, { dc }) =>
    resultOf(as5e(actor).rollSavingThrow({ ability: SAVE_ABILITIES[save], ...targetOf(dc) })),

  async applyDamage(actor, damage) {
    if (numberAt(actor, "system.attributes.hp.value") === null) return null;
    const parts = damage.map(({ type, amount }) =>
      type === "untyped" ? { value: amount } : { value: amount, type },
    );
    return measureChanges(actor, HIT_POINTS, () => as5e(actor).applyDamage(parts));
  },

  // On a monster this path holds what it is worth, not what it has earned.
  awardXp: async (actor, amount) =>
    as5e(actor).type === "character" ? addTo(actor, "system.details.xp.value", amount) : null,
};
