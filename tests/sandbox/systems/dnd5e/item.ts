// Features, spells and classes, after dnd5e's module/documents/item.mjs and module/documents/advancement/.
import { NumberField, ObjectField, StringField } from "../../client/data/fields.js";
import { ChatMessage } from "../../client/documents/chat-message.js";
import { Collection } from "../../client/documents/collection.js";
import { Item } from "../../client/documents/primary.js";
import { fromUuidSync } from "../../client/documents/uuid.js";
import { game, ui } from "../../client/globals.js";
import { Hooks } from "../../client/hooks.js";
import { html, toElement } from "../../client/html.js";
import { Activity, prepareUses } from "./activity.js";
import { GearData } from "./models.js";

export class FeatureData extends GearData {
  static defineSchema() {
    return {
      ...super.defineSchema(),
      identifier: new StringField(),
      uses: new ObjectField(),
      activities: new ObjectField(),
    };
  }

  /** The actor calls this again, once the numbers that its formulas need are ready. */
  prepareDerivedData() {
    const { parent: item, _source: source } = this;
    const actor = item.actor?.system?.scale ? item.actor : null;
    this.uses = prepareUses(source.uses, actor);
    const activityOf = ([id, data]) => [
      id,
      new Activity(id, { ...data, uses: prepareUses(data.uses, actor) }, item),
    ];
    this.activities = new Collection(Object.entries(source.activities).map(activityOf));
  }
}

export class SpellData extends FeatureData {
  static defineSchema() {
    const method = new StringField({ initial: "spell" });
    return { ...super.defineSchema(), level: new NumberField({ initial: 1 }), method };
  }
}

/** A subclass has a `classIdentifier` and no levels of its own. */
export class ClassData extends GearData {
  static defineSchema() {
    return {
      ...super.defineSchema(),
      identifier: new StringField(),
      classIdentifier: new StringField(),
      levels: new NumberField({ initial: 1 }),
      hd: new ObjectField(),
      advancement: new ObjectField(),
    };
  }
}

function advancementOf(source) {
  const { identifier, scale = {}, choices } = source.configuration;
  return {
    ...source,
    identifier,
    levels: source.level ? [source.level] : Object.keys(choices ?? scale),
    valueForLevel(level) {
      const step = scale[Object.keys(scale).findLast((from) => from <= level)];
      return step ? { ...step, toString: () => String(step.value) } : null;
    },
  };
}

export class Item5e extends Item {
  get identifier() {
    return this.system.identifier || this.name.toLowerCase().replace(/\W+/g, "-");
  }
  get subclass() {
    return this.actor?.items.find(({ system }) => system.classIdentifier === this.identifier);
  }

  get advancement() {
    const index = { byLevel: {}, byType: {} };
    for (const one of Object.values(this.system.advancement ?? {}).map(advancementOf)) {
      (index.byType[one.type] ??= []).push(one);
      for (const level of one.levels) (index.byLevel[level] ??= []).push(one);
    }
    return index;
  }

  get scaleValues() {
    const scales = this.advancement.byType.ScaleValue ?? [];
    return Object.fromEntries(
      scales.map((scale) => [scale.identifier, scale.valueForLevel(this.system.levels)]),
    );
  }
}

export class ChatMessage5e extends ChatMessage {
  getAssociatedActivity() {
    const { item, activity } = this.flags.dnd5e ?? {};
    return item && fromUuidSync(item.uuid)?.system.activities.get(activity.id);
  }

  getOriginatingMessage() {
    return game.messages.get(this.system.origin ?? this.flags.dnd5e?.originatingMessage) ?? this;
  }

  /** 6.0 hides a save that a usage card called for, and sums it up on that card. */
  async renderHTML() {
    const element = await super.renderHTML();
    element.hidden = this.type === "save" && this.getOriginatingMessage() !== this;
    const saves =
      this.type === "usage" ? game.messages.filter(({ system }) => system.origin === this.id) : [];
    for (const { id, rolls } of saves) {
      const summary = html`<div class="card-summary" data-message-id="${id}">${rolls[0].total}</div>`;
      element.querySelector(".message-content").append(toElement(summary));
    }
    Hooks.callAll("dnd5e.renderChatMessage", this, element);
    return element;
  }

  #refreshOrigin() {
    if (this.system.origin) ui.chat.updateMessage(this.getOriginatingMessage());
  }

  _onCreate(...args) {
    super._onCreate(...args);
    this.#refreshOrigin();
  }

  _onUpdate(changes, ...rest) {
    super._onUpdate(changes, ...rest);
    if ("system" in changes) this.#refreshOrigin();
  }
}
