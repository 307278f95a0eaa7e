import { DocumentSheetConfig } from "../../client/apps/document-sheet.js";
import { CONFIG, game } from "../../client/globals.js";
import { html } from "../../client/html.js";
import { BasicSheet, field } from "../../client/sheets/basic.js";
import { PARTY_ID } from "../../world/ids.js";
import { Actor5e } from "./actor.js";
import { DND5E } from "./config.js";
import { CreatureData, GearData, GroupData } from "./models.js";
import { D20Roll } from "./rolls.js";

class ItemSheet5e extends BasicSheet {}

class ActorSheet5e extends BasicSheet {
  static DEFAULT_OPTIONS = {
    position: { width: 520 },
    actions: {
      rollSkill(event, { dataset }) {
        this.document.rollSkill({ skill: dataset.key });
      },
      rollSave(event, { dataset }) {
        this.document.rollSavingThrow({ ability: dataset.key });
      },
    },
  };

  _details() {
    const { type, system } = this.document;
    if (type === "group") return html`<p>${system.playerCharacters.map(({ name }) => name).join(", ")}</p>`;
    const buttons = (action, entries, labels, bonusOf) =>
      Object.entries(entries).map(([key, entry]) => {
        const bonus = bonusOf(entry);
        return html`<button type="button" data-action="${action}" data-key="${key}">
          ${labels[key].label} ${bonus < 0 ? "" : "+"}${bonus}
        </button>`;
      });
    return html`${field("Hit points", "system.attributes.hp.value", system.attributes.hp.value, "number")}
      ${field("Temporary hit points", "system.attributes.hp.temp", system.attributes.hp.temp, "number")}
      ${field("Experience", "system.details.xp.value", system.details.xp.value, "number")}
      <fieldset class="roll-buttons">
        <legend>Skills</legend>
        ${buttons("rollSkill", system.skills, DND5E.skills, (skill) => skill.total)}
      </fieldset>
      <fieldset class="roll-buttons">
        <legend>Saving throws</legend>
        ${buttons("rollSave", system.abilities, DND5E.abilities, ({ save }) => save.value)}
      </fieldset>`;
  }
}

function init() {
  CONFIG.DND5E = DND5E;
  CONFIG.Actor.documentClass = Actor5e;
  // The system assigns these whole, which discards whatever a module added before `init`.
  CONFIG.Actor.dataModels = { character: CreatureData, npc: CreatureData, group: GroupData };
  CONFIG.Item.dataModels = { loot: GearData, weapon: GearData };
  CONFIG.ChatMessage.dataModels = {};
  CONFIG.JournalEntryPage.dataModels = {};
  CONFIG.Dice.rolls = [CONFIG.Dice.rolls[0], D20Roll];
  CONFIG.Dice.D20Roll = D20Roll;

  CONFIG.Actor.collection = class Actors5e extends CONFIG.Actor.collection {
    get party() {
      return this.get(PARTY_ID) ?? null;
    }
  };

  // With no `types`, these become the default for modules' sub-types too.
  DocumentSheetConfig.registerSheet(CONFIG.Item.documentClass, "dnd5e", ItemSheet5e, { makeDefault: true });
  DocumentSheetConfig.registerSheet(Actor5e, "dnd5e", ActorSheet5e, { makeDefault: true });
  globalThis.dnd5e = game.dnd5e = { config: DND5E, applications: { item: { ItemSheet5e } } };

  game.settings.register("dnd5e", "levelingMode", {
    name: "Leveling Mode",
    scope: "world",
    config: true,
    type: String,
    default: "xpBoons",
    choices: { noxp: "Milestones", xp: "Experience", xpBoons: "Experience and boons" },
  });
  game.settings.register("dnd5e", "rulesVersion", { scope: "world", type: String, default: "modern" });
}

export const dnd5eClient = {
  init,
  hitPoints: (actor) => actor.system.attributes.hp,
  translations: {
    TYPES: {
      Actor: { character: "Player Character", npc: "Non-Player Character", group: "Group" },
      Item: { loot: "Loot", weapon: "Weapon" },
    },
  },
};
