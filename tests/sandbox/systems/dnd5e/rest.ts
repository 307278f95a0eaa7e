// Rests, with the options and hooks of dnd5e's module/documents/actor/actor.mjs. Hit dice are not modelled.
import { DialogV2 } from "../../client/apps/dialog.js";
import { ChatMessage } from "../../client/documents/chat-message.js";
import { game, ui } from "../../client/globals.js";
import { Hooks } from "../../client/hooks.js";
import { html } from "../../client/html.js";
import { capitalize } from "../support/tables.js";

export async function rest(actor, type, given = {}) {
  if (actor.type === "vehicle") return undefined;
  if (!game.user.isGM && !game.settings.get("dnd5e", "allowRests") && !given.request) {
    ui.notifications.warn("Only the GM can start a rest.");
    return undefined;
  }
  const longRest = type === "long";
  const title = `${capitalize(type)} Rest`;
  const config = {
    type,
    dialog: true,
    chat: true,
    newDay: longRest,
    exhaustionDelta: longRest ? -1 : 0,
    ...given,
  };
  if (!Hooks.call(`dnd5e.pre${capitalize(type)}Rest`, actor, config)) return undefined;
  if (config.dialog && !(await DialogV2.prompt({ window: { title }, ok: { label: "Rest" } })))
    return undefined;
  if (!Hooks.call(`dnd5e.${type}Rest`, actor, config)) return undefined;

  const { hp, exhaustion } = actor.system.attributes;
  const hitPoints = longRest ? hp.max - hp.value : 0;
  const attributes = longRest ? { hp: { value: hp.max, temp: 0, tempmax: 0 } } : {};
  if (config.exhaustionDelta) attributes.exhaustion = Math.max(0, exhaustion + config.exhaustionDelta);
  const updateData = { system: { attributes } };
  const result = { type, longRest, newDay: config.newDay, deltas: { hitPoints, hitDice: 0 }, updateData };
  if (!Hooks.call("dnd5e.preRestCompleted", actor, result, config)) return result;
  await actor.update(updateData, { isRest: true });
  const card = {
    flavor: title,
    speaker: ChatMessage.getSpeaker({ actor }),
    content: String(html`${actor.name} rests.`),
  };
  if (config.chat) result.message = await ChatMessage.create(card);
  Hooks.callAll("dnd5e.restCompleted", actor, result, config);
  return result;
}
