import { DialogV2 } from "../../client/apps/dialog.js";
import { DocumentSheetConfig } from "../../client/apps/document-sheet.js";
import { Combat } from "../../client/documents/combat.js";
import { canvas, CONFIG, game, isV14 } from "../../client/globals.js";
import { Hooks } from "../../client/hooks.js";
import { html } from "../../client/html.js";
import { ActorSheetV1, signed } from "../../client/sheets/actor.js";
import { BasicSheet } from "../../client/sheets/basic.js";
import { setStatusEffects } from "../../client/statuses.js";
import { PARTY_ID } from "../../world/ids.js";
import { registerHelpers } from "../support/helpers.js";
import { ActorPF2e } from "./actor.js";
import { ChatMessagePF2e, Check, CheckRoll } from "./check.js";
import { CONDITIONS, ITEM_TYPES, PF2E, TRANSLATIONS } from "./config.js";
import { DamageRoll } from "./damage.js";
import { ConditionManager, documentClasses, ItemProxyPF2e } from "./item.js";
import { CheckModifier, Modifier } from "./statistic.js";

class ItemSheetPF2e extends BasicSheet {}

async function rollStatistic(event, { dataset }) {
  await this.actor.getStatistic(dataset.key).roll();
}

class ActorSheetPF2e extends ActorSheetV1 {
  static DEFAULT_OPTIONS = { actions: { rollSkill: rollStatistic, rollSave: rollStatistic } };
  static NUMBERS = {
    "system.attributes.hp.value": "Hit points",
    "system.attributes.hp.temp": "Temporary hit points",
    "system.details.xp.value": "Experience",
  };

  _rollGroups() {
    const { skills, saves, perception } = this.actor;
    const buttons = (statistics = {}) =>
      Object.values(statistics).map(({ slug, label, mod }) => [slug, `${label} ${signed(mod)}`]);
    return [
      ["Skills", "rollSkill", buttons(skills && { perception, ...skills })],
      ["Saving throws", "rollSave", buttons(saves)],
    ];
  }
}

/** After src/scripts/hooks/drop-canvas-data.ts. The sheet gets the whole payload, `x` and `y` included. */
function dropOnToken({ scene }, data) {
  const isUnder = (token) => {
    const { width, height } = token.getSize();
    const [across, down] = [data.x - token.x, data.y - token.y];
    return across >= 0 && across <= width && down >= 0 && down <= height && (!token.hidden || game.user.isGM);
  };
  const actor = data.type === "Item" && scene.tokens.find(isUnder)?.actor;
  if (!actor) return true;
  const dataTransfer = new DataTransfer();
  dataTransfer.setData("text/plain", JSON.stringify(data));
  actor.sheet._onDrop(new DragEvent("drop", { dataTransfer }));
  return false;
}

/** After src/scripts/macros/rest-for-the-night.ts. */
async function restForTheNight({ actors, skipDialog }) {
  const question = { window: { title: "Rest for the Night" }, content: "<p>Rest now?</p>" };
  if (!skipDialog && !(await DialogV2.confirm(question))) return [];
  const cards = [];
  for (const actor of [actors].flat().filter((one) => one?.type === "character")) {
    const { value, max } = actor.hitPoints;
    const healing = Math.max(actor.system.abilities.con.mod, 1) * actor.level;
    await actor.update({ "system.attributes.hp.value": Math.min(value + healing, max) });
    for (const slug of ["fatigued", "doomed", "drained"]) await actor.decreaseCondition(slug);
    cards.push({
      speaker: ChatMessagePF2e.getSpeaker({ actor }),
      content: String(html`${actor.name} has rested.`),
    });
    Hooks.callAll("pf2e.restForTheNight", actor);
  }
  return ChatMessagePF2e.createDocuments(cards);
}

/** 7.x silently drops a combatant whose token is not on the viewed scene, or has no actor. 8.x allows them. */
class EncounterPF2e extends Combat {
  createEmbeddedDocuments(name, data, options) {
    const kept = data.filter(({ tokenId }) => isV14 || canvas.scene?.tokens.get(tokenId)?.actor);
    return super.createEmbeddedDocuments(name, kept, options);
  }
}

function init() {
  // After src/scripts/handlebars.ts, which also replaces core's `concat` with one that gives a plain string.
  registerHelpers(
    `actionGlyph add any capitalize coalesce coinLabel developMode ifCond includes isNullish isNumber json lower
    multiply nor ordinal pad percentage raw sluggify times`,
    { concat: (...values) => values.slice(0, -1).join("") },
  );
  CONFIG.PF2E = { ...PF2E, Item: { documentClasses } };
  CONFIG.Combat.documentClass = EncounterPF2e;
  CONFIG.Actor.documentClass = ActorPF2e;
  CONFIG.Item.documentClass = ItemProxyPF2e;
  CONFIG.ChatMessage.documentClass = ChatMessagePF2e;
  CONFIG.Dice.rolls.push(CheckRoll, DamageRoll);
  CONFIG.Actor.collection = class ActorsPF2e extends CONFIG.Actor.collection {
    get party() {
      return this.get(PARTY_ID) ?? null;
    }
  };
  setStatusEffects(
    [...Object.keys(CONDITIONS), "dead"],
    (id) => PF2E.conditionTypes[id] ?? "EFFECT.Status.dead",
  );
  DocumentSheetConfig.registerSheet(ActorPF2e, "pf2e", ActorSheetPF2e, { makeDefault: true });
  DocumentSheetConfig.registerSheet(ItemProxyPF2e, "pf2e", ItemSheetPF2e, {
    types: ITEM_TYPES,
    makeDefault: true,
  });
  game.pf2e = {
    Check,
    CheckModifier,
    Modifier,
    ConditionManager,
    actions: { restForTheNight },
    settings: {
      metagame: { dcs: false, results: true, secretChecks: false },
      variants: { pwol: { enabled: false }, stamina: false },
    },
  };
}

export const pf2eClient = {
  // The system listens as its script loads, and so comes before every module.
  load: () => Hooks.on("dropCanvasData", dropOnToken),
  init,
  hitPoints: (actor) => actor.hitPoints,
  translations: TRANSLATIONS,
};
