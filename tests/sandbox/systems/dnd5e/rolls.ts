// D20 tests, with the signatures and return values of dnd5e's module/dice/{basic,d20}-roll.mjs.
import { Roll } from "../../client/dice.js";
import { CONFIG, game, isV14 } from "../../client/globals.js";
import { Hooks } from "../../client/hooks.js";
import { mergeObject } from "../../common/utils.js";
import { askToRoll } from "../support/dialog.js";
import { AdvantageModeField, checkModePaths } from "./advantage.js";

const MODES = { advantage: 1, normal: 0, disadvantage: -1 };
const DICE = { 1: "2d20kh", 0: "1d20", "-1": "2d20kl" };

export class D20Roll extends Roll {
  get d20() {
    return this.dice[0];
  }
  get hasAdvantage() {
    return this.options.advantageMode === 1;
  }
  get hasDisadvantage() {
    return this.options.advantageMode === -1;
  }
  get isCritical() {
    return this.d20.total === 20;
  }
  get isFumble() {
    return this.d20.total === 1;
  }
  get isSuccess() {
    return Number.isFinite(this.options.target) && this.total >= this.options.target;
  }
  get isFailure() {
    return Number.isFinite(this.options.target) && this.total < this.options.target;
  }
}

/** A save reads only what its advantages come to, where a check counts each side. */
function edgeOf({ system }, { type, ability, skill, tool }) {
  if (type !== "save")
    return AdvantageModeField.combineFields(system, checkModePaths(ability, `${type}s`, skill ?? tool));
  const mode = system.abilities?.[ability]?.save.roll?.mode;
  return { advantage: mode === 1, disadvantage: mode === -1 };
}

/** After module/documents/chat-message.mjs. The card marks a success or a failure, and never shows the DC. */
export function highlightResult({ rolls: [roll], isContentVisible, isAuthor, author }, element) {
  if (!(roll instanceof D20Roll) || !isContentVisible || !roll.options.target) return;
  const setting = game.settings.get("dnd5e", "challengeVisibility");
  if (game.user.isGM || isAuthor || setting === "all" || (setting === "player" && !author.isGM))
    element.querySelector(".dice-total")?.classList.add(roll.isSuccess ? "success" : "failure");
}

/** 6.0 marks a roll's card with a message sub-type, and 5.x with flags. */
function cardData({ type, ability, skill, tool }) {
  if (isV14) return { type: type === "save" ? "save" : "check", system: { ability, skill, tool } };
  const roll = skill || tool ? { type, skillId: skill, toolId: tool } : { type, ability };
  return { flags: { dnd5e: { messageType: "roll", roll } } };
}

export async function rollD20Test(actor, test, config, dialog, message) {
  const { ability, skill, tool, flavor, hookNames } = test;
  // The system consumes the caller's array.
  const extra = config.rolls?.shift() ?? {};
  const process = {
    ...config,
    subject: actor,
    ability,
    rolls: [{ parts: [], data: {}, options: {}, ...extra }],
  };
  for (const name of [...hookNames, "D20Test", ""]) {
    if (Hooks.call(`dnd5e.preRoll${name}`, process, dialog, message) === false) return null;
  }
  const [{ parts, data, options }] = process.rolls;
  const own = edgeOf(actor, test);
  // The 2024 rules take 2 from the roll for each level of exhaustion.
  const penalty = actor._rollReduction;
  const bonuses = [test.modifier, (skill || tool) && process.bonus, penalty, ...parts];
  const formula = (mode, situational) =>
    [DICE[mode], ...bonuses, situational].filter(Boolean).join(" + ").replaceAll("+ -", "- ");

  const advantage = process.advantage || options.advantage || own.advantage;
  const disadvantage = process.disadvantage || options.disadvantage || own.disadvantage;
  const preferred = Object.keys(MODES).find((action) => MODES[action] === !!advantage - !!disadvantage);
  const question = { title: flavor, actor: actor.name, formula: new Roll(formula(0), data).formula };
  const choice =
    dialog.configure === false
      ? { action: preferred }
      : await askToRoll({ ...question, actions: Object.keys(MODES), preferred });
  if (!choice) return null;

  const mode = MODES[choice.action];
  const roll = new D20Roll(formula(mode, choice.situational?.trim()), data, {
    target: process.target,
    ...options,
    advantageMode: mode,
  });
  await roll.evaluate();
  if (message.create !== false) {
    const speaker = CONFIG.ChatMessage.documentClass.getSpeaker({ actor });
    const card = mergeObject({ flavor, speaker, ...cardData(test) }, message.data);
    // The option is named rollMode on both versions, but takes the running version's values.
    roll.parent = await roll.toMessage(card, { [isV14 ? "messageMode" : "rollMode"]: message.rollMode });
  }
  Hooks.callAll(`dnd5e.roll${tool ? "ToolCheck" : hookNames[0]}`, [roll], {
    subject: actor,
    ability,
    skill,
    tool,
  });
  return [roll];
}
