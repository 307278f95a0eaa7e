import { MODULE_ID } from "../constants.js";
import { mechanicFor } from "../core/mechanics/index.js";
import { PLAIN_DCS } from "../core/mechanics/mechanic.js";
import type { GameNumbers } from "../core/rulesets/game-numbers.js";
import { RULE_SET_IDS, type Rules } from "../core/rulesets/index.js";
import { worldPreset } from "../systems/generic/world-preset.js";
import { readsPreset, system, worldDice } from "../systems/index.js";
import { refreshViews } from "./ui/refresh.js";

export function registerSettings(): void {
  const world = { scope: "world", config: true, onChange: refreshViews } as const;

  game.settings.register(MODULE_ID, "ruleSet", {
    ...world,
    name: "TRIALS.Settings.ruleSet.name",
    hint: "TRIALS.Settings.ruleSet.hint",
    type: String,
    choices: {
      system: "TRIALS.Settings.followSystem",
      ...Object.fromEntries(RULE_SET_IDS.map((id) => [id, `TRIALS.RuleSet.${id}`])),
    },
    default: "system",
  });

  game.settings.register(MODULE_ID, "raiseDcs", {
    ...world,
    name: "TRIALS.Settings.raiseDcs.name",
    hint: "TRIALS.Settings.raiseDcs.hint",
    type: Boolean,
    default: false,
  });

  game.settings.register(MODULE_ID, "advancement", {
    ...world,
    name: "TRIALS.Settings.advancement.name",
    hint: "TRIALS.Settings.advancement.hint",
    type: String,
    choices: {
      system: "TRIALS.Settings.followSystem",
      xp: "TRIALS.Settings.advancement.xp",
      milestones: "TRIALS.Settings.advancement.milestones",
    },
    default: "system",
  });

  game.settings.register(MODULE_ID, "sound", {
    scope: "client",
    config: true,
    name: "TRIALS.Settings.sound.name",
    hint: "TRIALS.Settings.sound.hint",
    type: Boolean,
    default: true,
  });

  // The welcome card sets these. Empty and 0 leave them to the game system.
  game.settings.register(MODULE_ID, "party", { ...world, config: false, type: Array, default: [] });
  game.settings.register(MODULE_ID, "partyLevel", { ...world, config: false, type: Number, default: 0 });
}

export function worldRules(): Rules {
  const chosen = game.settings.get(MODULE_ID, "ruleSet");
  const dice = worldDice();
  // A trial keeps the rules that it starts with, so an unknown game's must suit whatever dice it turns out to have.
  const checkDcs = dice ? mechanicFor(dice).dcs : PLAIN_DCS;
  const numbers: GameNumbers = {
    ...(checkDcs && { checkDcs }),
    // A +2 for each helper is a d20's custom. Other games have their own way of rolling twice.
    ...(dice?.mechanic !== "d20" && { helping: "advantage" }),
    ...worldPreset().numbers,
  };
  return {
    ruleSet: chosen === "system" ? system().defaultRuleSet : chosen,
    raiseDcs: game.settings.get(MODULE_ID, "raiseDcs"),
    ...(Object.keys(numbers).length > 0 && { game: numbers }),
  };
}

/** An XP outcome of the GM's own counts wherever sheets keep XP, though trials earn none there. */
export function takesXp(): boolean {
  const isUnchosen = game.settings.get(MODULE_ID, "advancement") === "system";
  return usesXp() || (isUnchosen && readsPreset() && worldPreset().xp !== "");
}

export function usesXp(): boolean {
  const chosen = game.settings.get(MODULE_ID, "advancement");
  return chosen === "system" ? !system().usesMilestones() : chosen === "xp";
}
