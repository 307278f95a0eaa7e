// A check, with the options of dnd4e's module/helpers/dice.mjs (module/dice.js in 0.7).
import { Roll } from "../../client/dice.js";
import { MODE_OPTION } from "../../client/documents/chat-message.js";
import { game } from "../../client/globals.js";
import { field } from "../../client/sheets/basic.js";
import { askToRoll } from "../support/dialog.js";

export class Roll4e extends Roll {}
export class RollWithOriginalExpression extends Roll4e {}

function d20Of(count = 1) {
  if (Math.abs(count) <= 1) return "1d20";
  return `${Math.abs(count)}d20${count > 0 ? "kh" : "kl"}`;
}

/**
 * Only the flavor says what was rolled. `messageData` is never read, but the nested `options` becomes the roll's
 * options, and its `flags` those of the card.
 */
export async function d20Roll(config) {
  const { data, title, speaker, critical = 20, fumble = 1, targetValue, options = {} } = config;
  const fastForward =
    config.fastForward ?? (options.fastForward || game.settings.get("dnd4e", "fastFowardSettings"));
  const formula = new Roll(["1d20", ...config.parts].join(" + "), data).formula;
  const extraField = [field("Number of d20s", "d20", 1, "number"), field("Flavor", "flavor", config.flavor)];
  const choice = fastForward ? {} : await askToRoll({ title, actor: speaker.alias, formula, extraField });
  if (!choice) return false;

  const parts = [d20Of(choice.d20), ...config.parts, ...(fastForward ? [] : ["@bonus"])];
  data.bonus = choice.situational?.trim().replace(/^\+/, "") || 0;
  // By default each part is put in parentheses, so that the first term is not the die.
  const expression = parts.map((part) => `(${part})`).join(" + ");
  Object.assign(options, { parts, expression: parts.join(" + ") });
  const roll = await new RollWithOriginalExpression(expression, data, options).evaluate();
  Object.assign(roll.dice[0].options, { critical, fumble }, targetValue && { target: targetValue });
  const card = { speaker, flavor: choice.flavor || config.flavor || title, flags: options.flags };
  await roll.toMessage(card, { [MODE_OPTION]: config[MODE_OPTION] || undefined });
  return roll;
}

/** After module/helpers/chat.mjs. Whoever can see the roll sees whether it met the DC, but not the DC. */
export function highlightResult(message, element) {
  const [roll] = message.isContentVisible ? message.rolls : [];
  const die = roll?.dice[0];
  if (die?.faces !== 20) return;
  const { critical = 20, fumble = 1, target } = die.options;
  const outcome = target && (roll.total >= target ? "success" : "failure");
  const mark = (die.total >= critical && "critical") || (die.total <= fumble && "fumble") || outcome;
  if (mark) element.querySelector(".dice-total")?.classList.add(mark);
}
