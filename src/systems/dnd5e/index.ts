import { modeFor } from "../../compat.js";
import type { Save } from "../../core/trial/names.js";
import {
  addTo,
  HIT_POINTS,
  measureChanges,
  numberAt,
  playersCharacters,
  setStatus,
  statusValue,
  surgeDamage,
  valueAt,
} from "../actor-data.js";
import type { ChatRoll, RollOptions, Statistic, SystemAdapter } from "../adapter.js";
import { DEFAULTS } from "../defaults.js";
import { ABILITY_NAMES, neutralName } from "../names.js";
import { type FinishedRoll, isRequested, plainTotal, requestedFlags, resultOf } from "../rolls.js";
import { EXHAUSTION, isImmuneTo, isIncapacitated, MOST_EXHAUSTION } from "./sheet.js";
import { attackRule, health, members, saveRule, senses } from "./state.js";

// dnd5e ships no typings. These shapes are from its module/documents/actor/actor.mjs and module/config.mjs.
type RollMethod = (config: object, dialog: object, message: object) => Promise<FinishedRoll[] | null>;
type RestMethod = (config: object) => Promise<object | undefined>;

interface Actor5e extends Record<
  "rollSkill" | "rollToolCheck" | "rollAbilityCheck" | "rollSavingThrow",
  RollMethod
> {
  applyDamage(damages: { value: number; type?: string }[]): Promise<unknown>;
  shortRest: RestMethod;
  longRest: RestMethod;
}

interface Globals5e {
  CONFIG: {
    DND5E: Record<"skills" | "abilities", Record<string, { label: string }>> & {
      tools: Record<string, { ability: string }>;
    };
  };
  dnd5e: { documents: { Trait: { keyLabel(key: string, config: { trait: "tool" }): string } } };
  game: {
    actors: { party: { system: { playerCharacters: Actor[] } } | null };
    settings: { get(scope: "dnd5e", key: "levelingMode"): string };
  };
}

const globals = globalThis as unknown as Globals5e;
const as5e = (actor: Actor): Actor5e => actor as unknown as Actor5e;

const SKILL_NAMES = {
  acr: "acrobatics",
  ani: "animal-handling",
  arc: "arcana",
  ath: "athletics",
  dec: "deception",
  his: "history",
  ins: "insight",
  inv: "investigation",
  itm: "intimidation",
  med: "medicine",
  nat: "nature",
  per: "persuasion",
  prc: "perception",
  prf: "performance",
  rel: "religion",
  ste: "stealth",
  sur: "survival",
};
const TOOL_NAMES = { thief: "thievery" };
const SAVE_NAMES: Record<string, Save> = { con: "fortitude", dex: "reflex", wis: "will" };

function statistics(actor?: Actor): Statistic[] {
  const { skills, tools, abilities } = globals.CONFIG.DND5E;
  const has = (field: string): boolean => !actor || valueAt(actor, `system.${field}`) !== undefined;
  const numbers = (total: string, training: string): Pick<Statistic, "modifier" | "passive" | "trained"> => {
    const modifier = numberAt(actor, `system.${total}`);
    const trained = (numberAt(actor, `system.${training}`) ?? 0) >= 1;
    return { modifier, passive: modifier === null ? null : 10 + modifier, trained };
  };

  const skillList = Object.entries(skills).map(([key, { label }]): Statistic => {
    const own = numbers(`skills.${key}.total`, `skills.${key}.value`);
    const passive = numberAt(actor, `system.skills.${key}.passive`);
    return { name: neutralName(SKILL_NAMES, key), key, kind: "skill", label, ...own, passive };
  });
  const toolList = Object.entries(tools).map(([key, { ability }]): Statistic => {
    // A tool that is not on the sheet rolls its usual ability.
    const total = has(`tools.${key}`) ? `tools.${key}.total` : `abilities.${ability}.mod`;
    const label = globals.dnd5e.documents.Trait.keyLabel(key, { trait: "tool" });
    return {
      name: neutralName(TOOL_NAMES, key),
      key,
      kind: "tool",
      label,
      ...numbers(total, `tools.${key}.value`),
    };
  });
  const abilityList = Object.entries(abilities).flatMap(([key, { label }]): Statistic[] => {
    const own = { ...numbers(`abilities.${key}.mod`, ""), trained: false };
    const check: Statistic = { name: neutralName(ABILITY_NAMES, key), key, kind: "ability", label, ...own };
    const name = SAVE_NAMES[key] ?? `${check.name}-save`;
    const save = numbers(`abilities.${key}.save.value`, `abilities.${key}.proficient`);
    return [check, { name, key, kind: "save", label, ...save }];
  });
  // A vehicle has abilities but no skills, and a group has neither.
  return [
    ...(has("skills") ? [...skillList, ...toolList] : []),
    ...(has("abilities.dex") ? abilityList : []),
  ];
}

function callFor({ kind, key }: Statistic): [method: keyof Actor5e & `roll${string}`, subject: object] {
  if (kind === "skill") return ["rollSkill", { skill: key }];
  if (kind === "tool") return ["rollToolCheck", { tool: key }];
  return [kind === "save" ? "rollSavingThrow" : "rollAbilityCheck", { ability: key }];
}

/** Only what is set is passed: an explicit `false` would overwrite the character's own advantage. */
function configFor({ dc, bonus, keep }: RollOptions): object {
  return {
    ...(dc !== undefined && { target: dc }),
    ...(bonus ? { rolls: [{ parts: ["@trial"], data: { trial: bonus } }] } : {}),
    ...(keep && { [keep === "better" ? "advantage" : "disadvantage"]: true }),
  };
}

/** 5.x says what was rolled in flags, and 6 in the message's type and data. */
function rolledIn(
  message: ChatMessage,
): { skill?: unknown; tool?: unknown; ability?: unknown; isSave: boolean } | null {
  const flags = valueAt(message, "flags.dnd5e.roll") as Record<string, string | undefined> | undefined;
  if (flags) {
    if (!["skill", "tool", "ability", "save"].includes(flags.type ?? "")) return null;
    return {
      skill: flags.skillId,
      tool: flags.toolId,
      ability: flags.ability,
      isSave: flags.type === "save",
    };
  }
  const type: string = message.type;
  const { skill, tool, ability, type: purpose } = message.toObject().system as Record<string, unknown>;
  if ((type !== "check" && type !== "save") || purpose === "initiative") return null;
  return { skill, tool, ability, isSave: type === "save" };
}

function readChatRoll(message: ChatMessage, actor: Actor): ChatRoll | null {
  const rolled = rolledIn(message);
  if (!rolled) return null;
  const abilityKind = rolled.isSave ? "save" : "ability";
  const toolKind = rolled.tool ? "tool" : abilityKind;
  const kind = rolled.skill ? "skill" : toolKind;
  const key = rolled.skill || rolled.tool || rolled.ability;
  const statistic = statistics(actor).find((candidate) => candidate.kind === kind && candidate.key === key);
  return statistic ? { name: statistic.name, isRequested: isRequested(message) } : null;
}

export const dnd5e: SystemAdapter = {
  ...DEFAULTS,
  defaultRuleSet: "5e",
  hazardsAttack: false,
  standIns: {
    dungeoneering: "investigation",
    endurance: "constitution",
    mysticism: "arcana",
    streetwise: "charisma",
  },
  conditions: {
    confused: "incapacitated",
    dazed: "incapacitated",
    grabbed: "grappled",
    immobilized: "grappled",
    sickened: "poisoned",
    weakened: "poisoned",
  },

  party() {
    const members = globals.game.actors.party?.system.playerCharacters ?? [];
    return members.length > 0 ? members : playersCharacters("character");
  },
  level: (actor) => numberAt(actor, "system.details.level"),
  threat: (actor) => ({ level: numberAt(actor, "system.details.cr") }),
  initiative: (actor) => numberAt(actor, "system.attributes.init.total"),
  dexterity: (actor) => numberAt(actor, "system.abilities.dex.mod"),
  proficiencyBonus: (actor) => numberAt(actor, "system.attributes.prof") ?? 2,
  usesMilestones: () => globals.game.settings.get("dnd5e", "levelingMode") === "noxp",
  statistics,
  defence: (actor, defence) => (defence === "ac" ? numberAt(actor, "system.attributes.ac.value") : null),

  health,
  isIncapacitated,
  saveRule,
  attackRule,
  senses,
  members,

  async roll(actor, statistic, options) {
    const [method, subject] = callFor(statistic);
    // The option is named `rollMode` on both versions, but takes the running version's values.
    const mode = options.visibility && { rollMode: modeFor(options.visibility) };
    const message = { ...mode, create: !options.silent, data: { flags: requestedFlags(options.bonus) } };
    const dialog = options.skipDialog ? { configure: false } : {};
    const [roll] = (await as5e(actor)[method]({ ...subject, ...configFor(options) }, dialog, message)) ?? [];
    return roll ? resultOf(roll) : null;
  },
  readChatRoll,
  readTotal: plainTotal,

  async applyDamage(actor, damage) {
    if (numberAt(actor, HIT_POINTS) === null) return null;
    const parts = damage.map(({ type, amount: value }) => (type === "untyped" ? { value } : { value, type }));
    return measureChanges(actor, [HIT_POINTS, "system.attributes.hp.temp"], () =>
      as5e(actor).applyDamage(parts),
    );
  },
  conditionValue: statusValue,
  async setCondition(actor, key, value) {
    // It has levels, and toggling it in 6.0 only ever adds one.
    if (key === "exhaustion") return null;
    // The system would add the effect, and only then ignore it.
    return value > 0 && isImmuneTo(actor, key) ? [] : setStatus(actor, key, value);
  },
  async addExhaustion(actor, levels) {
    const level = numberAt(actor, EXHAUSTION);
    if (level === null) return null;
    const next = Math.min(Math.max(level + levels, 0), MOST_EXHAUSTION);
    await actor.update({ [EXHAUSTION as string]: next });
    // Not measured: the system shows the new level only once it has made its effect, later.
    return next === level ? [] : [{ path: EXHAUSTION, by: next - level }];
  },
  loseSurges: (actor, surges) => dnd5e.applyDamage(actor, surgeDamage(actor, surges)),
  // On a monster this path holds what it is worth, not what it has earned.
  awardXp: async (actor, amount) =>
    (actor.type as string) === "character" ? addTo(actor, "system.details.xp.value", amount) : null,
  async rest(actor, length) {
    const config = { dialog: false, advanceTime: false, advanceBastionTurn: false, newDay: false };
    return (await as5e(actor)[`${length}Rest`](config)) ? [] : null;
  },
};
