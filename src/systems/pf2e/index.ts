import { IRREVERSIBLE } from "../../core/trial/effects.js";
import type { Damage } from "../../core/trial/damage.js";
import { type Save, SAVES } from "../../core/trial/names.js";
import { labelText, localize } from "../../text.js";
import {
  addTo,
  HIT_POINTS,
  kindsAt,
  measureChanges,
  numberAt,
  playersCharacters,
  surgeDamage,
  valueAt,
} from "../actor-data.js";
import type { Changes, RollSource, Statistic, SystemAdapter } from "../adapter.js";
import { DEFAULTS } from "../defaults.js";
import { neutralName } from "../names.js";
import { attackIn, damageIn, plainTotal } from "../rolls.js";
import { readChatRoll, roll, rollFlat, SKILL_NAMES } from "./checks.js";
import { conditionValue, setCondition } from "./conditions.js";
import { purse } from "./purse.js";
import { CONDITIONS, DAMAGE_TYPES, rollOptionsOf } from "./roll-options.js";
import { health, isIncapacitated, members, saveRule, senses } from "./state.js";
import { asPf2e, globals, type StatisticPf2e } from "./types.js";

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

function statisticsOf(actor: Actor, source?: RollSource): Statistic[] {
  // Perception and the saves are not among the skills.
  const keys = [...Object.keys(asPf2e(actor).skills ?? {}), "perception", ...SAVES];
  const against = source && { extraRollOptions: rollOptionsOf(source) };
  return keys.flatMap((key) => {
    const own = asPf2e(actor).getStatistic(key);
    return own ? describe(key, own.label, against ? own.withRollOptions(against) : own) : [];
  });
}

function defence(actor: Actor, name: Save | "ac", source?: RollSource): number | null {
  // Only a copy of the whole actor stacks a feat's bonus rightly with a shield's.
  const target = source ? asPf2e(actor).getContextualClone(rollOptionsOf(source)) : actor;
  if (name === "ac") return numberAt(target, "armorClass.value");
  return asPf2e(target).getStatistic(name)?.dc.value ?? null;
}

/** Lores are each character's own, so the GM chooses from the party's. */
function allStatistics(): Statistic[] {
  const lores = party()
    .flatMap((actor) => statisticsOf(actor))
    .filter(({ kind }) => kind === "lore");
  const labels = new Map([
    ...Object.entries(globals.CONFIG.PF2E.skills).map(([key, { label }]) => [key, labelText(label)] as const),
    ["perception", localize("TRIALS.Skill.perception")],
    ...SAVES.map((save) => [save, localize(`TRIALS.Save.${save}`)] as const),
    ...lores.map(({ key, label }) => [key, label] as const),
  ]);
  return [...labels].map(([key, label]) => describe(key, label));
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
    .map(
      ({ type, amount, ongoing }) =>
        `${amount}[${ongoing ? "persistent," : ""}${DAMAGE_TYPES[type] ?? type}]`,
    );
  if (parts.length === 0) return [];
  const DamageRoll = CONFIG.Dice.rolls.find(({ name }) => name === "DamageRoll") as typeof Roll | undefined;
  if (!DamageRoll) throw new Error("pf2e has no DamageRoll.");

  const options = {
    // Without this option, persistent damage would become a condition and deal nothing now.
    damage: await new DamageRoll(`{${parts.join(",")}}`, {}, {
      evaluatePersistent: true,
    } as object).evaluate(),
    token: await tokenFor(actor),
  };
  const pools = [HIT_POINTS, "system.attributes.hp.temp", "system.attributes.hp.sp.value"];
  const earlier = new Set(game.messages);
  const changes = await measureChanges(actor, pools, () => asPf2e(actor).applyDamage(options));
  // The system's own card gives the amount and has an undo button, so it goes when the damage is taken back.
  const card = game.messages.contents.findLast(
    (message) =>
      !earlier.has(message) && valueAt(message, `flags.${game.system.id}.appliedDamage.uuid`) === actor.uuid,
  );
  return card && changes.length > 0 ? [...changes, { created: card.uuid, usage: "" }] : changes;
}

export const pf2e: SystemAdapter = {
  ...DEFAULTS,
  defaultRuleSet: "pf2e",
  hazardsAttack: false,
  spendsXp: true,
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
  conditions: CONDITIONS,

  party,
  level: (actor) => numberAt(actor, "level"),
  threat: () => null,
  initiative: (actor) => numberAt(actor, "initiative.mod"),
  dexterity: (actor) => numberAt(actor, "system.abilities.dex.mod"),
  kinds: (actor) => kindsAt(actor, "system.traits.value", "system.traits.size.value"),
  proficiencyBonus: (actor) => 2 + (numberAt(actor, "level") ?? 0),
  usesMilestones: () => false,
  statistics: (actor, source) => (actor ? statisticsOf(actor, source) : allStatistics()),
  defence,

  health,
  isIncapacitated,
  saveRule,
  senses,
  members,

  roll,
  rollFlat,
  readChatRoll,
  readWeaponRoll(message) {
    const type = valueAt(message, `flags.${game.system.id}.context.type`);
    if (type === "attack-roll") return attackIn(message);
    // Any further roll is the splash on those nearby.
    return type === "damage-roll" ? damageIn(message.rolls.slice(0, 1)) : null;
  },
  readTotal: plainTotal,

  applyDamage,
  conditionValue,
  setCondition,
  addExhaustion: (actor, levels) => setCondition(actor, "fatigued", Number(levels > 0)),
  loseSurges: (actor, surges) => applyDamage(actor, surgeDamage(actor, surges)),
  get coinName() {
    return game.system.id === "sf2e" ? "TRIALS.Coin.credits" : "TRIALS.Coin.gp";
  },
  purse,
  awardXp: (actor, amount) => addTo(actor, "system.details.xp.value", amount),
  async rest(actor, length) {
    // It has no short rest.
    if (length === "short") return null;
    const cards = await globals.game.pf2e.actions.restForTheNight({ actors: [actor], skipDialog: true });
    return cards.length > 0 ? [IRREVERSIBLE] : null;
  },
};
