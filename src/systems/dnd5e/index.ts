import { modeFor } from "../../compat.js";
import { type Change, IRREVERSIBLE } from "../../core/trial/effects.js";
import type { Save } from "../../core/trial/names.js";
import {
  addTo,
  currencyOf,
  HIT_POINTS,
  kindsAt,
  measureChanges,
  numberAt,
  playersCharacters,
  setStatus,
  statusValue,
  surgeDamage,
  valueAt,
} from "../actor-data.js";
import type { Changes, ChatRoll, RollOptions, RollSource, Statistic, SystemAdapter } from "../adapter.js";
import { DEFAULTS } from "../defaults.js";
import { ABILITY_NAMES, neutralName } from "../names.js";
import { attackIn, damageIn, isRequested, plainTotal, requestedFlags, resultOf } from "../rolls.js";
import {
  type AdvantageState,
  advantageStateOf,
  lowestFaceOf,
  modeOf,
  PASSIVE_ADVANTAGE,
  sheetAdvantageState,
  unlistedPenalty,
} from "./advantage.js";
import { EXHAUSTION, isImmuneTo, isIncapacitated, MOST_EXHAUSTION } from "./sheet.js";
import { attackRule, health, members, saveRule, senses } from "./state.js";
import { type Actor5e, as5e, globals } from "./types.js";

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

/** A check's total is on the sheet only since 6.0. */
function checkTotal(actor: Actor | undefined, ability: string): number | null {
  const part = (field: string): number | null => numberAt(actor, `system.abilities.${ability}.${field}`);
  const modifier = part("mod");
  if (modifier === null) return null;
  return part("check.value") ?? modifier + (part("checkBonus") ?? 0) + (part("checkProf.flat") ?? 0);
}

type Numbers = Pick<Statistic, "modifier" | "passive" | "keep" | "lowestFace">;

/** The numbers that the character rolls with now, from the sheet's total. */
function numbersOf(
  actor: Actor,
  test: Pick<Statistic, "kind" | "key">,
  total: number,
  source?: RollSource,
): Numbers {
  const mode = modeOf(advantageStateOf(actor, test, source));
  const lowestFace = lowestFaceOf(actor, test);
  const penalty = unlistedPenalty(actor);
  // A skill's own passive score has the sheet's advantage in it, and feats such as Observant.
  const listed = test.kind === "skill" ? numberAt(actor, `system.skills.${test.key}.passive`) : null;
  const plain =
    listed === null ? 10 + total : listed - PASSIVE_ADVANTAGE * modeOf(sheetAdvantageState(actor, test));
  return {
    modifier: total - penalty,
    passive: plain - penalty + PASSIVE_ADVANTAGE * mode,
    ...(mode !== 0 && { keep: mode > 0 ? "better" : "worse" }),
    ...(lowestFace > 1 && { lowestFace }),
  };
}

function statistics(actor?: Actor, source?: RollSource): Statistic[] {
  const { skills, tools, abilities } = globals.CONFIG.DND5E;
  const has = (field: string): boolean => !actor || valueAt(actor, `system.${field}`) !== undefined;
  const at = (field: string): number | null => numberAt(actor, `system.${field}`);
  const describe = (
    named: Pick<Statistic, "name" | "key" | "kind" | "label">,
    total: number | null,
    training: number | null,
  ): Statistic => {
    const trained = (training ?? 0) >= 1;
    if (!actor || total === null) return { ...named, modifier: null, passive: null, trained };
    // They take dozens of looks at the sheet, and most who ask for the list want one entry or only the names.
    let known: Numbers | undefined;
    const numbers = (): Numbers => (known ??= numbersOf(actor, named, total, source));
    return {
      ...named,
      trained,
      get modifier() {
        return numbers().modifier;
      },
      get passive() {
        return numbers().passive;
      },
      get keep() {
        return numbers().keep;
      },
      get lowestFace() {
        return numbers().lowestFace;
      },
    };
  };

  const skillList = Object.entries(skills).map(([key, { label }]) => {
    const name = neutralName(SKILL_NAMES, key);
    return describe(
      { name, key, kind: "skill", label },
      at(`skills.${key}.total`),
      at(`skills.${key}.value`),
    );
  });
  const toolList = Object.entries(tools).map(([key, { ability }]) => {
    // A tool that is not on the sheet rolls its usual ability.
    const total = at(`tools.${key}.total`) ?? checkTotal(actor, ability);
    const label = globals.dnd5e.documents.Trait.keyLabel(key, { trait: "tool" });
    return describe(
      { name: neutralName(TOOL_NAMES, key), key, kind: "tool", label },
      total,
      at(`tools.${key}.value`),
    );
  });
  const abilityList = Object.entries(abilities).flatMap(([key, { label }]) => {
    const name = neutralName(ABILITY_NAMES, key);
    const save = { name: SAVE_NAMES[key] ?? `${name}-save`, key, kind: "save", label } as const;
    return [
      describe({ name, key, kind: "ability", label }, checkTotal(actor, key), 0),
      describe(save, at(`abilities.${key}.save.value`), at(`abilities.${key}.proficient`)),
    ];
  });
  // A vehicle has abilities but no skills, and a group has neither.
  return [
    ...(has("skills") ? [...skillList, ...toolList] : []),
    ...(has("abilities.dex") ? abilityList : []),
  ];
}

function callFor({
  kind,
  key,
}: Statistic): [method: keyof Actor5e & `roll${string}`, subject: Record<string, string>] {
  if (kind === "skill") return ["rollSkill", { skill: key }];
  if (kind === "tool") return ["rollToolCheck", { tool: key }];
  return [kind === "save" ? "rollSavingThrow" : "rollAbilityCheck", { ability: key }];
}

interface RollConfig {
  disadvantage?: boolean;
  advantage?: boolean;
  rolls?: { parts: string[]; data: { trial: number } }[];
  target?: number;
}

/** Only what is set is passed: an explicit `false` would overwrite the character's own advantage. */
function configFor({ dc, bonus, keep }: RollOptions, advantageState: AdvantageState): RollConfig {
  return {
    ...(dc !== undefined && { target: dc }),
    ...(bonus ? { rolls: [{ parts: ["@trial"], data: { trial: bonus } }] } : {}),
    ...((advantageState.advantage || keep === "better") && { advantage: true }),
    ...((advantageState.disadvantage || keep === "worse") && { disadvantage: true }),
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

async function setCondition(actor: Actor, key: string, value: number): Changes {
  // It has levels, and toggling it in 6.0 only ever adds one.
  if (key === "exhaustion") return null;
  // The system would add the effect, and only then ignore it.
  if (value > 0 && isImmuneTo(actor, key)) return [];
  // Not measured: the system adds it a moment later.
  const falls = value > 0 && ["unconscious", "sleeping"].includes(key) && !statusValue(actor, "prone");
  const prone: Change[] =
    falls && !isImmuneTo(actor, "prone") ? [{ condition: "prone", was: 0, lasting: true }] : [];
  const changes = await setStatus(actor, key, value);
  return changes?.length ? [...changes, ...prone] : changes;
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
  kinds: (actor) =>
    kindsAt(actor, "system.details.type.value", "system.details.type.subtype", "system.traits.size"),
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
    const config = { ...subject, ...configFor(options, advantageStateOf(actor, statistic, options.source)) };
    const [roll] = (await as5e(actor)[method](config, dialog, message)) ?? [];
    return roll ? resultOf(roll) : null;
  },
  readChatRoll,
  readWeaponRoll(message) {
    const type = valueAt(message, "flags.dnd5e.roll.type") ?? message.type;
    if (type === "attack") return attackIn(message);
    // Each type of damage has a roll of its own.
    return type === "damage" ? damageIn(message.rolls) : null;
  },
  readTotal: plainTotal,

  async applyDamage(actor, damage) {
    if (numberAt(actor, HIT_POINTS) === null) return null;
    const parts = damage.map(({ type, amount: value }) => (type === "untyped" ? { value } : { value, type }));
    return measureChanges(actor, [HIT_POINTS, "system.attributes.hp.temp"], () =>
      as5e(actor).applyDamage(parts),
    );
  },
  conditionValue: statusValue,
  setCondition,
  async addExhaustion(actor, levels) {
    const level = numberAt(actor, EXHAUSTION);
    if (level === null) return null;
    if (levels > 0 && isImmuneTo(actor, "exhaustion")) return [];
    const next = Math.min(Math.max(level + levels, 0), MOST_EXHAUSTION);
    await actor.update({ [EXHAUSTION as string]: next });
    // Not measured: the system shows the new level only once it has made its effect, later.
    return next === level ? [] : [{ path: EXHAUSTION, by: next - level }];
  },
  loseSurges: (actor, surges) => dnd5e.applyDamage(actor, surgeDamage(actor, surges)),
  // On a monster this path holds what it is worth, not what it has earned.
  coinName: "TRIALS.Coin.gp",
  // A world may have coins of its own. The system gives how many of each make a gold piece.
  purse: () =>
    currencyOf(
      Object.entries(globals.CONFIG.DND5E.currencies).map(([key, { conversion }]) => [key, 1 / conversion]),
    ),
  awardXp: async (actor, amount) =>
    (actor.type as string) === "character" ? addTo(actor, "system.details.xp.value", amount) : null,
  async rest(actor, length) {
    const config = { dialog: false, advanceTime: false, advanceBastionTurn: false, newDay: false };
    return (await as5e(actor)[`${length}Rest`](config)) ? [IRREVERSIBLE] : null;
  },
};
