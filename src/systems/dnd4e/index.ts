import { IRREVERSIBLE } from "../../core/trial/effects.js";
import { modeOption } from "../../compat.js";
import { blowsOf, type Damage } from "../../core/trial/damage.js";
import { SAVES } from "../../core/trial/names.js";
import { D20_RULES } from "../../core/mechanics/dice-rules.js";
import type { RollResult } from "../../core/trial/roll.js";
import { labelText, localize } from "../../text.js";
import {
  addTo,
  currencyOf,
  HIT_POINTS,
  measureChanges,
  numberAt,
  playersCharacters,
  setStatus,
  statusValue,
  surgeDamage,
  valueAt,
} from "../actor-data.js";
import type { Changes, ChatRoll, RollOptions, Statistic, SystemAdapter } from "../adapter.js";
import { DEFAULTS } from "../defaults.js";
import { ABILITY_NAMES, neutralName } from "../names.js";
import {
  attackIn,
  damageIn,
  type FinishedRoll,
  isRequested,
  plainTotal,
  requestedFlags,
  resultOf,
  rollCheck,
} from "../rolls.js";
import { attackRule, CHARACTER, health, isIncapacitated, senses } from "./state.js";

// dnd4e ships no typings. These shapes are from its module/documents/actor.mjs and module/config.mjs.
type RollMethod = (key: string, options: object) => Promise<FinishedRoll | false>;
type RestMethod = (event: null, options: object) => Promise<void>;

interface Actor4e
  extends Record<"rollSkill" | "rollAbility", RollMethod>, Record<"shortRest" | "longRest", RestMethod> {
  calcDamageInner(damage: [amount: number, type: string][]): Promise<number>;
  applyDamage(amount: number, multiplier: number): Promise<unknown>;
}

interface Globals4e {
  CONFIG: {
    DND4E: Record<"skills" | "defensives", Record<string, { label: string }>> & {
      abilities: Record<string, string>;
    };
  };
}

const globals = globalThis as unknown as Globals4e;
const as4e = (actor: Actor): Actor4e => actor as unknown as Actor4e;

const SURGES = "system.details.surges.value";
const DEFENCE_KEYS = { ac: "ac", fortitude: "fort", reflex: "ref", will: "wil" };
const PHYSICAL = ["bludgeoning", "piercing", "slashing", "untyped"];
const PASSIVE_KEYS: Record<string, string | undefined> = { prc: "pasprc", ins: "pasins" };

const SKILL_NAMES = {
  acr: "acrobatics",
  arc: "arcana",
  ath: "athletics",
  blu: "deception",
  dip: "persuasion",
  dun: "dungeoneering",
  end: "endurance",
  hea: "medicine",
  his: "history",
  ins: "insight",
  itm: "intimidation",
  nat: "nature",
  prc: "perception",
  rel: "religion",
  stl: "stealth",
  stw: "streetwise",
  thi: "thievery",
};

const defence: SystemAdapter["defence"] = (actor, name) => {
  const path = `system.defences.${DEFENCE_KEYS[name]}`;
  return valueAt(actor, `${path}.none`) ? null : numberAt(actor, `${path}.value`);
};

function statistics(actor?: Actor): Statistic[] {
  // A Hazard actor has the fields of skills, but the system never totals them.
  if (actor && numberAt(actor, "system.skills.prc.total") === null) return [];
  const { skills, abilities, defensives } = globals.CONFIG.DND4E;
  const tenPlus = (modifier: number | null): number | null => (modifier === null ? null : 10 + modifier);

  const skillList = Object.entries(skills).map(([key, { label }]): Statistic => {
    const modifier = numberAt(actor, `system.skills.${key}.total`);
    const passive = numberAt(actor, `system.passive.${PASSIVE_KEYS[key]}.value`) ?? tenPlus(modifier);
    const trained = (numberAt(actor, `system.skills.${key}.training`) ?? 0) > 0;
    return {
      name: neutralName(SKILL_NAMES, key),
      key,
      kind: "skill",
      label: labelText(label),
      modifier,
      passive,
      trained,
    };
  });
  const abilityList = Object.entries(abilities).map(([key, label]): Statistic => {
    const modifier = numberAt(actor, `system.abilities.${key}.check.total`);
    const name = neutralName(ABILITY_NAMES, key);
    return {
      name,
      key,
      kind: "ability",
      label: labelText(label),
      modifier,
      passive: tenPlus(modifier),
      trained: false,
    };
  });
  // 4e has no such saves. Where one must be rolled, the defence less 10 is its modifier.
  const saveList = SAVES.map((name): Statistic => {
    const key = DEFENCE_KEYS[name];
    const passive = actor ? defence(actor, name) : null;
    const label = labelText(defensives[key]?.label ?? name);
    return {
      name,
      key,
      kind: "save",
      label,
      modifier: passive === null ? null : passive - 10,
      passive,
      trained: false,
    };
  });
  return [...skillList, ...abilityList, ...saveList];
}

/** Before 0.8.3 the system overwrites `parts`, and in no version can it be asked to roll twice or in silence. */
async function roll(actor: Actor, statistic: Statistic, options: RollOptions): Promise<RollResult | null> {
  const { dc, bonus = 0, keep, visibility } = options;
  if (statistic.kind === "save" || keep || options.silent) {
    const talent = { dice: D20_RULES, value: statistic.modifier ?? 0, keep: statistic.keep };
    return rollCheck(actor, statistic.label, talent, options);
  }

  const takesBonus = foundry.utils.isNewerVersion(game.system.version, "0.8.2");
  const addedAfter = takesBonus ? 0 : bonus;
  const rolled = await as4e(actor)[statistic.kind === "skill" ? "rollSkill" : "rollAbility"](statistic.key, {
    ...(dc !== undefined && { targetValue: dc - addedAfter }),
    ...(bonus !== addedAfter && { parts: ["@mod", String(bonus)] }),
    ...modeOption(visibility),
    ...(options.skipDialog && { fastForward: true }),
    options: { flags: requestedFlags(bonus - addedAfter) },
  });
  return rolled ? resultOf({ total: (rolled.total ?? 0) + addedAfter, dice: rolled.dice }) : null;
}

/** Only a card's flavour says what was rolled. It is the line that the actor keeps for that skill. */
function readChatRoll(message: ChatMessage, actor: Actor): ChatRoll | null {
  const statistic = statistics(actor).find(({ kind, key }) => {
    const entry = valueAt(actor, `system.${kind === "skill" ? "skills" : "abilities"}.${key}`);
    const { chat, label = "" } = (entry ?? {}) as { chat?: string; label?: string };
    return chat?.replace("@name", actor.name).replace("@label", label) === message.flavor;
  });
  return statistic ? { name: statistic.name, isRequested: isRequested(message) } : null;
}

async function applyDamage(actor: Actor, damage: Damage[]): Changes {
  if (numberAt(actor, HIT_POINTS) === null) return null;
  const typeOf = ({ type }: Damage): string => (PHYSICAL.includes(type) ? "physical" : type);
  const tagsOf = (part: Damage): string[] => [typeOf(part), ...(part.ongoing ? ["ongoing"] : [])];
  // The system reads resistance to a type, but not immunity to it.
  const felt = damage.filter(
    (part) => !tagsOf(part).some((tag) => valueAt(actor, `system.resistances.${tag}.immune`)),
  );
  let amount = 0;
  for (const blow of blowsOf(felt))
    amount += await as4e(actor).calcDamageInner(blow.map((part) => [part.amount, tagsOf(part).join(",")]));
  return loseHitPoints(actor, amount);
}

function loseHitPoints(actor: Actor, amount: number): Changes {
  const paths = [HIT_POINTS, "system.attributes.temphp.value"];
  return measureChanges(actor, paths, async () => amount > 0 && as4e(actor).applyDamage(amount, 1));
}

async function loseSurges(actor: Actor, surges: number): Changes {
  const lacking = Math.max(0, surges - (numberAt(actor, SURGES) ?? 0));
  const lost = (await addTo(actor, SURGES, -surges, 0)) ?? [];
  const hurt = await loseHitPoints(actor, surgeDamage(actor, lacking)[0]?.amount ?? 0);
  return [...lost, ...(hurt ?? [])];
}

export const dnd4e: SystemAdapter = {
  ...DEFAULTS,
  defaultRuleSet: "4e-rc",
  hazardsAttack: true,
  standIns: {
    "animal-handling": "nature",
    "intelligence-save": "intelligence",
    investigation: "perception",
    mysticism: "arcana",
    performance: "deception",
    survival: "nature",
  },
  conditions: {
    confused: "dazed",
    frightened: "grantingCA",
    paralyzed: "stunned",
    poisoned: "weakened",
    clumsy: "grantingCA",
    drained: "weakened",
    sickened: "weakened",
  },

  party: () => playersCharacters(CHARACTER),
  level: (actor) => numberAt(actor, "system.details.level"),
  threat: (actor) => ({
    level: dnd4e.level(actor),
    rank: String(valueAt(actor, "system.details.role.secondary")),
  }),
  initiative: (actor) => numberAt(actor, "system.attributes.init.value"),
  dexterity: (actor) => numberAt(actor, "system.abilities.dex.mod"),
  kinds: () => [],
  proficiencyBonus: () => 5,
  usesMilestones: () => false,
  statistics,
  defence,

  health,
  isIncapacitated,
  attackRule,
  senses,

  roll,
  // Here it is the saving throw. The system's own call for that returns nothing.
  rollFlat(actor, _statistic, options) {
    const talent = { dice: D20_RULES, value: numberAt(actor, "system.details.saves.value") ?? 0 };
    return rollCheck(actor, localize("TRIALS.Roll.savingThrow"), talent, options);
  },
  readChatRoll,
  // Its cards have no flags, but its rolls keep the options that they were made with.
  readWeaponRoll(message) {
    const option = (name: string): unknown => valueAt(message.rolls[0], `options.${name}`);
    if (option("hitTypeDamage") === true) return damageIn(message.rolls);
    const isD20 = message.rolls[0]?.dice[0]?.faces === 20;
    // Later versions drop `parent` from an attack's options, which leaves only its heading.
    const isAttack =
      typeof option("parent") === "string" || message.flavor.includes(labelText("DND4E.AttackRoll"));
    return isD20 && isAttack ? attackIn(message) : null;
  },
  readTotal: plainTotal,

  applyDamage,
  conditionValue: statusValue,
  setCondition: setStatus,
  addExhaustion: loseSurges,
  loseSurges,
  // On a monster this path holds what it is worth, not what it has earned.
  coinName: "TRIALS.Coin.gp",
  purse: () => currencyOf(Object.entries({ ad: 10_000, pp: 100, gp: 1, sp: 0.1, cp: 0.01 })),
  awardXp: async (actor, amount) =>
    (actor.type as string) === CHARACTER ? addTo(actor, "system.details.exp", amount) : null,
  async rest(actor, length) {
    // Anything but this very text makes it a hospitable rest, which forgets the surges that the wilds have taken.
    const options = length === "short" ? { surge: 0, bonus: "" } : { envi: "false" };
    await as4e(actor)[`${length}Rest`](null, options);
    return [IRREVERSIBLE];
  },
};
