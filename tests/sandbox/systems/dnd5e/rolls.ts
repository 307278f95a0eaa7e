// D20 tests, with the signatures and return values of dnd5e's module/dice/{basic,d20}-roll.mjs.
import { DialogV2 } from "../../client/apps/dialog.js";
import { Roll } from "../../client/dice.js";
import { CONFIG, isV14 } from "../../client/globals.js";
import { Hooks } from "../../client/hooks.js";
import { html } from "../../client/html.js";
import { mergeObject } from "../../common/utils.js";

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

/** Resolves to null when the dialog is closed. */
function configure(title, actor, formula, suggested) {
  const content = html`<p><strong>${actor.name}</strong>: ${formula}</p>
    <label class="form-group"><span>Situational bonus</span><input type="text" name="situational" /></label>`;
  return DialogV2.wait({
    classes: ["roll-configuration"],
    window: { title },
    position: { width: 400 },
    content: String(content),
    buttons: Object.entries(MODES).map(([action, mode]) => ({
      action,
      label: action[0].toUpperCase() + action.slice(1),
      default: mode === suggested,
      callback: (event, button) => ({ mode, situational: button.form.elements.situational.value.trim() }),
    })),
  });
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
  const bonuses = [test.modifier, (skill || tool) && process.bonus, ...parts];
  const formula = (mode, situational) =>
    [DICE[mode], ...bonuses, situational].filter(Boolean).join(" + ").replaceAll("+ -", "- ");

  let choice = {
    mode:
      Number(!!(process.advantage || options.advantage)) -
      Number(!!(process.disadvantage || options.disadvantage)),
  };
  if (dialog.configure !== false)
    choice = await configure(flavor, actor, new Roll(formula(0), data).formula, choice.mode);
  if (!choice) return null;

  const roll = new D20Roll(formula(choice.mode, choice.situational), data, {
    target: process.target,
    ...options,
    advantageMode: choice.mode,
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
