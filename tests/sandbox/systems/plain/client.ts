// Core's document classes, status effects and rolls, with no data models.
import { DocumentSheetConfig } from "../../client/apps/document-sheet.js";
import { Roll } from "../../client/dice.js";
import { ChatMessage } from "../../client/documents/chat-message.js";
import { Actor, Item } from "../../client/documents/primary.js";
import { ActorSheetV2, signed } from "../../client/sheets/actor.js";
import { BasicSheet } from "../../client/sheets/basic.js";
import { registerHelpers } from "../support/helpers.js";
import { capitalize, tableOf } from "../support/tables.js";

function roller(formulaOf) {
  return async function (event, { dataset: { key } }) {
    const speaker = ChatMessage.getSpeaker({ actor: this.actor });
    await new Roll(formulaOf(key), this.actor.getRollData()).toMessage({ speaker, flavor: capitalize(key) });
  };
}

class PlainActorSheet extends ActorSheetV2 {
  static NUMBERS = { "system.vigour.current": "Vigour", "system.standing.renown": "Renown" };
  static DEFAULT_OPTIONS = {
    actions: {
      rollSkill: roller((key) => `1d20 + @talents.${key}.bonus`),
      rollSave: roller((key) => `1d20 + @resolve.${key}.bonus`),
      rollPercentile: roller(() => "1d100"),
    },
  };

  _rollGroups() {
    const { talents, resolve, crafts } = this.actor.system;
    const buttons = (entries = {}) =>
      Object.entries(entries).map(([key, { bonus, percent }]) => [
        key,
        `${capitalize(key)} ${percent ? `${percent}%` : signed(bonus)}`,
      ]);
    return [
      ["Talents", "rollSkill", buttons(talents)],
      ["Resolve", "rollSave", buttons(resolve)],
      ["Crafts", "rollPercentile", buttons(crafts)],
    ];
  }
}

export const plainClient = {
  init() {
    // SWADE registers `modifier`, DSA5 `floor`, and other systems the rest.
    registerHelpers("abs ceil div divide floor mod modifier round subtract");
    DocumentSheetConfig.registerSheet(Actor, "plain", PlainActorSheet, { makeDefault: true });
    DocumentSheetConfig.registerSheet(Item, "plain", BasicSheet, { makeDefault: true });
  },
  hitPoints: ({ system: { vigour } }) => vigour && { value: vigour.current, max: vigour.limit },
  translations: { TYPES: { Actor: tableOf("wanderer foe thing"), Item: tableOf("gear") } },
};
