import { MODULE_ID } from "../../constants.js";
import type { DiceRules } from "../../core/mechanics/dice-rules.js";
import type { Talent } from "../../core/mechanics/mechanic.js";
import { isTalent, talentRule } from "../../core/mechanics/talents.js";
import { localize } from "../../text.js";
import { addTo, setStatus, statusValue } from "../actor-data.js";
import type { Changes, Statistic, SystemAdapter } from "../adapter.js";
import { DEFAULTS } from "../defaults.js";
import { hasStatus, healthOf } from "../health.js";
import { plainTotal, rollCheck } from "../rolls.js";
import { askForTalent, rememberedTalent, talentKind } from "../typed-modifier.js";
import { numberIn, pathIn } from "./amounts.js";
import { hurt, isOutOfHealth, requiredPath } from "./health.js";
import { isCreature, lacksWildDie, type Reading, readingsOf } from "./sheet.js";
import { diceOf, worldPreset } from "./world-preset.js";

/** The ids of Foundry's own status effects, which many systems keep. */
const FOUNDRY_CONDITIONS = {
  blinded: "blind",
  deafened: "deaf",
  frightened: "fear",
  paralyzed: "paralysis",
  diseased: "disease",
  poisoned: "poison",
  restrained: "restrain",
  stunned: "stun",
};

function party(): Actor[] {
  const preset = worldPreset();
  const { characterTypes } = preset;
  const assigned = game.users.contents.flatMap(({ isGM, character }) =>
    !isGM && character && isCreature(character, preset) ? [character] : [],
  );
  if (assigned.length > 0) return [...new Set(assigned)];
  const isCharacter = (actor: Actor): boolean =>
    characterTypes.length > 0 ? characterTypes.includes(actor.type) : isCreature(actor, preset);
  return game.actors.filter((actor) => actor.hasPlayerOwner && isCharacter(actor));
}

function readingOf(actor: Actor, name: string): Reading | undefined {
  return readingsOf(actor, worldPreset(), party).find((reading) => reading.name === name);
}

function canRoll(dice: DiceRules | null, value: number | null): value is number {
  return value !== null && (!dice || isTalent(dice, value));
}

function statisticOf(reading: Reading, dice: DiceRules | null, actor?: Actor): Statistic {
  const { name, kind, label, keep } = reading;
  const known = canRoll(dice, reading.modifier) ? reading : rememberedTalent(actor, name, dice);
  const { modifier = null, extra = 0 } = known ?? {};
  const passive = modifier !== null && dice?.mechanic === "d20" ? 10 + modifier + extra : null;
  const wildDie = actor && lacksWildDie(actor, worldPreset()) ? 0 : reading.wildDie;
  // Nothing says what training is here, so no rule that needs it shuts anyone out.
  const statistic = { name, key: name, kind, label, modifier, passive, trained: true };
  return {
    ...statistic,
    ...(extra !== 0 && { extra }),
    ...(keep && { keep }),
    ...(known === reading && reading.edges && { edges: reading.edges }),
    ...(wildDie !== undefined && { wildDie }),
  };
}

/** Why the sheet gives no number to roll. Empty where it was never meant to. */
function faultOf(actor: Actor, dice: DiceRules, { label, path, modifier, isMissing }: Reading): string {
  const { name } = actor;
  if (modifier !== null)
    return localize("TRIALS.Generic.badNumberAt", {
      name,
      label,
      path,
      value: modifier,
      rule: talentRule(dice),
    });
  if (isMissing) return localize("TRIALS.Generic.noItem", { name, label });
  return path && localize("TRIALS.Generic.noNumberAt", { name, path });
}

/** From the sheet, or else from the roller. Null if they back out. */
async function talentFor(
  actor: Actor,
  statistic: Statistic,
  dice: DiceRules,
  skipDialog = false,
): Promise<Talent | null> {
  const reading = readingOf(actor, statistic.name);
  const { modifier, extra, keep, wildDie, edges } = statistic;
  const isOnSheet = reading && canRoll(dice, reading.modifier);
  if (modifier !== null && (isOnSheet || skipDialog))
    return { dice, value: modifier, extra, keep, wildDie, edges };
  const reason = reading ? faultOf(actor, dice, reading) : "";
  if (skipDialog && !reason && talentKind(dice) === "modifier") return { dice, value: 0, keep };
  const typed = await askForTalent(actor, statistic, dice, reason);
  return typed && { ...typed, keep, wildDie };
}

async function setCondition(actor: Actor, key: string, value: number): Changes {
  const effect = actor.effects.find(({ statuses }) => statuses.has(key));
  if (value > 0 || !effect || !worldPreset().conditionsStack) return setStatus(actor, key, value);
  await effect.delete();
  return [{ condition: key, was: 1 }];
}

const byHand = async (): Changes => null;

/** For any system that has no adapter of its own. In what a registered adapter takes from it, `this` is that adapter. */
export const generic: SystemAdapter = {
  ...DEFAULTS,
  defaultRuleSet: "5e",
  mechanic: null,
  hazardsAttack: false,
  get standIns() {
    return worldPreset().standIns as Record<string, string>;
  },
  get conditions() {
    return { ...FOUNDRY_CONDITIONS, ...worldPreset().conditions };
  },

  party,
  level: (actor) => numberIn(actor, worldPreset().level),
  threat: () => null,
  initiative: () => null,
  kinds: () => [],
  dexterity(actor) {
    return diceOf(this)?.mechanic === "d20" ? (readingOf(actor, "dexterity")?.modifier ?? null) : null;
  },
  proficiencyBonus: () => 2,
  usesMilestones() {
    const { numbers, xp: path } = worldPreset();
    if (numbers.xp !== undefined) return numbers.xp === null;
    // The rule sets' XP is a d20 game's. Another game is shown it only if its sheets have a place for it.
    return !path && diceOf(this)?.mechanic !== "d20";
  },
  statistics(actor) {
    const dice = diceOf(this);
    return readingsOf(actor, worldPreset(), party).map((reading) => statisticOf(reading, dice, actor));
  },
  defence: (actor, defence) => (defence === "ac" ? numberIn(actor, worldPreset().armorClass) : null),

  health(actor) {
    const { health, characterTypes } = worldPreset();
    const isChosen = game.settings.get(MODULE_ID, "party").includes(actor.uuid);
    return healthOf(actor, {
      isDead: false,
      // Where a pool goes on below 0, as Draw Steel's does, the dying still act.
      isUnconscious: hasStatus(actor, "unconscious", "sleep") || (!health.min && hasStatus(actor, "dying")),
      isOutOfHitPoints: isOutOfHealth(actor, health),
      isMonster: !isChosen && !characterTypes.includes(actor.type),
    });
  },
  isIncapacitated: (actor) =>
    hasStatus(actor, "paralysis", "paralyzed", "stun", "stunned", "petrified", "incapacitated"),
  senses: (actor) => ({
    isBlind: hasStatus(actor, CONFIG.specialStatusEffects.BLIND, "blinded"),
    darkvision: 0,
    blindsight: 0,
    hasLowLightVision: false,
    dimPenalty: 0,
  }),

  async roll(actor, statistic, options) {
    const dice = diceOf(this);
    const talent = dice && (await talentFor(actor, statistic, dice, options.skipDialog));
    return talent && rollCheck(actor, statistic.label, talent, options);
  },
  readChatRoll: () => null,
  readTotal: plainTotal,

  applyDamage: (actor, damage) => hurt(actor, worldPreset().health, damage),
  conditionValue: statusValue,
  setCondition,
  addExhaustion: byHand,
  loseSurges: byHand,
  coinName: "TRIALS.Coin.plain",
  purse(actor) {
    const path = pathIn(actor, worldPreset().purse);
    return path ? { coins: { [path]: 1 } } : null;
  },
  async awardXp(actor, amount) {
    const { xp } = worldPreset();
    return xp ? addTo(actor, requiredPath(actor, xp), amount) : null;
  },
  rest: byHand,
};
