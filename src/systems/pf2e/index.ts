import { modeOption } from "../../compat.js";
import { MODULE_ID } from "../../constants.js";
import type { Damage } from "../../core/trial/damage.js";
import { type DamageType, SAVES } from "../../core/trial/names.js";
import { DEGREES, type RollResult } from "../../core/trial/roll.js";
import { labelText, localize } from "../../text.js";
import {
  addTo,
  HIT_POINTS,
  measureChanges,
  numberAt,
  playersCharacters,
  surgeDamage,
  valueAt,
} from "../actor-data.js";
import type { Changes, ChatRoll, RollOptions, Statistic, SystemAdapter } from "../adapter.js";
import { DEFAULTS } from "../defaults.js";
import { neutralName } from "../names.js";
import { plainTotal, resultOf } from "../rolls.js";
import { health, isIncapacitated, members, saveRule, senses } from "./state.js";
import { asPf2e, globals, type StatisticPf2e } from "./types.js";

const SKILL_NAMES = { diplomacy: "persuasion" };

/** Radiant is not vitality, which does nothing to the living. */
const DAMAGE_TYPES: Partial<Record<DamageType, string>> = {
  lightning: "electricity",
  necrotic: "void",
  psychic: "mental",
  radiant: "spirit",
  thunder: "sonic",
};

function party(): Actor[] {
  const characters =
    globals.game.actors.party?.members.filter((actor) => (actor.type as string) === "character") ?? [];
  return characters.length > 0 ? characters : playersCharacters("character");
}

function kindOf(key: string): Statistic["kind"] {
  if ((SAVES as readonly string[]).includes(key)) return "save";
  return key === "perception" || key in globals.CONFIG.PF2E.skills ? "skill" : "lore";
}

function describe(key: string, label: string, own?: StatisticPf2e): Statistic {
  const numbers = {
    modifier: own?.mod ?? null,
    passive: own?.dc.value ?? null,
    trained: own?.proficient ?? false,
    // A monster has no ranks.
    ...(typeof own?.rank === "number" && { rank: own.rank }),
  };
  return { name: neutralName(SKILL_NAMES, key), key, kind: kindOf(key), label, ...numbers };
}

function statisticsOf(actor: Actor): Statistic[] {
  // Perception and the saves are not among the skills.
  const keys = [...Object.keys(asPf2e(actor).skills ?? {}), "perception", ...SAVES];
  return keys.flatMap((key) => {
    const own = asPf2e(actor).getStatistic(key);
    return own ? describe(key, own.label, own) : [];
  });
}

/** Lores are each character's own, so the GM chooses from the party's. */
function allStatistics(): Statistic[] {
  const lores = party()
    .flatMap(statisticsOf)
    .filter(({ kind }) => kind === "lore");
  const labels = new Map([
    ...Object.entries(globals.CONFIG.PF2E.skills).map(([key, { label }]) => [key, labelText(label)] as const),
    ["perception", localize("TRIALS.Skill.perception")],
    ...SAVES.map((save) => [save, localize(`TRIALS.Save.${save}`)] as const),
    ...lores.map(({ key, label }) => [key, label] as const),
  ]);
  return [...labels].map(([key, label]) => describe(key, label));
}

async function roll(actor: Actor, { key }: Statistic, options: RollOptions): Promise<RollResult | null> {
  const { dc, showDc = false, bonus, keep, visibility } = options;
  // Untyped, so that it counts in full beside the character's own circumstance bonuses.
  const modifier = { slug: MODULE_ID, label: "TRIALS.Roll.bonus", modifier: bonus ?? 0, type: "untyped" };
  const rolled = await asPf2e(actor)
    .getStatistic(key)
    ?.roll({
      // The card takes no flags of ours, but it keeps this.
      identifier: MODULE_ID,
      createMessage: !options.silent,
      ...(options.skipDialog && { skipDialog: true }),
      ...(dc !== undefined && { dc: { value: dc, visible: showDc } }),
      ...(bonus ? { modifiers: [new globals.game.pf2e.Modifier(modifier)] } : {}),
      ...(keep && { rollTwice: keep === "better" ? "keep-higher" : "keep-lower" }),
      ...modeOption(visibility),
    });
  if (!rolled) return null;
  const degree = DEGREES[rolled.degreeOfSuccess ?? -1];
  return { ...resultOf(rolled), ...(degree && dc !== undefined && { judged: { dc, degree } }) };
}

function readChatRoll(message: ChatMessage): ChatRoll | null {
  const flags = valueAt(message, `flags.${game.system.id}`) as
    | {
        modifierName?: string;
        modifiers?: { slug?: string; modifier?: number }[];
        context?: { type?: string; identifier?: string; isReroll?: boolean };
      }
    | undefined;
  const { type = "", identifier, isReroll = false } = flags?.context ?? {};
  if (!flags?.modifierName || !["skill-check", "perception-check", "saving-throw"].includes(type))
    return null;
  return {
    name: neutralName(SKILL_NAMES, flags.modifierName),
    isRequested: identifier === MODULE_ID,
    isReroll,
    bonus: flags.modifiers?.find(({ slug }) => slug === MODULE_ID)?.modifier,
  };
}

/** The system wants a token to name on its card, and an unsaved one will do. */
async function tokenFor(actor: Actor): Promise<TokenDocument> {
  const placed = game.scenes.contents
    .flatMap((scene) => scene.tokens.contents)
    .find((token) => token.actor === actor);
  return placed ?? actor.getTokenDocument();
}

async function applyDamage(actor: Actor, damage: Damage[]): Changes {
  if (numberAt(actor, HIT_POINTS) === null) return null;
  // A plain number would skip resistances, and a roll of 0 would be raised to 1.
  const parts = damage
    .filter(({ amount }) => amount > 0)
    .map(({ type, amount }) => `${amount}[${DAMAGE_TYPES[type] ?? type}]`);
  if (parts.length === 0) return [];
  const DamageRoll = CONFIG.Dice.rolls.find(({ name }) => name === "DamageRoll") as typeof Roll | undefined;
  if (!DamageRoll) throw new Error("pf2e has no DamageRoll.");

  const options = {
    damage: await new DamageRoll(`{${parts.join(",")}}`).evaluate(),
    token: await tokenFor(actor),
  };
  return measureChanges(actor, [HIT_POINTS, "system.attributes.hp.temp"], () =>
    asPf2e(actor).applyDamage(options),
  );
}

function conditionValue(actor: Actor, key: string): number {
  const condition = asPf2e(actor).getCondition(key);
  return condition ? (condition.value ?? 1) : 0;
}

/** Conditions are Items here, and the system can only add to one's value or remove it. */
async function setCondition(actor: Actor, key: string, value: number): Changes {
  if (!(key in globals.CONFIG.PF2E.conditionTypes)) return null;
  const current = (): number => conditionValue(actor, key);
  const was = current();
  if (value < was) await asPf2e(actor).decreaseCondition(key, { forceRemove: true });
  if (value > current()) await asPf2e(actor).increaseCondition(key, { value: value - current() });
  return current() === was ? [] : [{ condition: key, was }];
}

export const pf2e: SystemAdapter = {
  ...DEFAULTS,
  defaultRuleSet: "pf2e",
  hazardsAttack: false,
  standIns: {
    "animal-handling": "nature",
    dungeoneering: "survival",
    endurance: "fortitude",
    history: "society",
    insight: "perception",
    investigation: "perception",
    mysticism: "arcana",
    streetwise: "society",
    // It has no ability checks.
    strength: "athletics",
    dexterity: "acrobatics",
    constitution: "fortitude",
    intelligence: "society",
    wisdom: "perception",
    charisma: "persuasion",
  },
  conditions: { dazed: "stupefied", diseased: "sickened", poisoned: "sickened", weakened: "enfeebled" },

  party,
  level: (actor) => numberAt(actor, "level"),
  threat: () => null,
  initiative: (actor) => numberAt(actor, "initiative.mod"),
  dexterity: (actor) => numberAt(actor, "system.abilities.dex.mod"),
  proficiencyBonus: (actor) => 2 + (numberAt(actor, "level") ?? 0),
  usesMilestones: () => false,
  statistics: (actor) => (actor ? statisticsOf(actor) : allStatistics()),
  defence: (actor, defence) =>
    defence === "ac"
      ? numberAt(actor, "armorClass.value")
      : (asPf2e(actor).getStatistic(defence)?.dc.value ?? null),

  health,
  isIncapacitated,
  saveRule,
  senses,
  members,

  roll,
  readChatRoll,
  readTotal: plainTotal,

  applyDamage,
  conditionValue,
  setCondition,
  addExhaustion: (actor, levels) => setCondition(actor, "fatigued", Number(levels > 0)),
  loseSurges: (actor, surges) => applyDamage(actor, surgeDamage(actor, surges)),
  awardXp: (actor, amount) => addTo(actor, "system.details.xp.value", amount),
  async rest(actor, length) {
    // It has no short rest.
    if (length === "short") return null;
    const cards = await globals.game.pf2e.actions.restForTheNight({ actors: [actor], skipDialog: true });
    return cards.length > 0 ? [] : null;
  },
};
