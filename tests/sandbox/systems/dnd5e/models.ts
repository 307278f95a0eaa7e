import { ArrayField, HTMLField, ObjectField, SchemaField } from "../../client/data/fields.js";
import { TypeDataModel } from "../../client/data/model.js";
import { game } from "../../client/globals.js";

export class CreatureData extends TypeDataModel {
  static defineSchema() {
    const names = ["abilities", "skills", "tools", "attributes", "traits", "details"];
    return Object.fromEntries(names.map((name) => [name, new ObjectField()]));
  }

  prepareDerivedData() {
    const { abilities, attributes, details } = this;
    const prof = Math.floor((Math.max(details.level ?? details.cr, 1) + 7) / 4);
    for (const ability of Object.values(abilities)) {
      ability.mod = Math.floor((ability.value - 10) / 2);
      ability.save = { value: ability.mod + ability.proficient * prof };
    }
    for (const entry of [...Object.values(this.skills), ...Object.values(this.tools)]) {
      entry.mod = abilities[entry.ability].mod;
      entry.total = entry.mod + Math.floor(entry.value * prof);
    }
    for (const skill of Object.values(this.skills)) skill.passive = 10 + skill.total;
    for (const trait of Object.values(this.traits)) trait.value = new Set(trait.value);
    attributes.prof = prof;
    attributes.init = { total: abilities.dex?.mod ?? 0 };
    if (!attributes.hp) return;
    attributes.hp.effectiveMax = attributes.hp.max + attributes.hp.tempmax;
    attributes.hp.value = Math.min(attributes.hp.value, attributes.hp.effectiveMax);
  }
}

export class GroupData extends TypeDataModel {
  static defineSchema() {
    return {
      members: new ArrayField(new ObjectField()),
      attributes: new ObjectField(),
      details: new ObjectField(),
    };
  }

  prepareBaseData() {
    this.members = this.members.map(({ actor: id }) => ({
      get actor() {
        return game.actors.get(id) ?? null;
      },
    }));
  }

  get playerCharacters() {
    return this.members.map(({ actor }) => actor).filter((actor) => actor?.type === "character");
  }

  get level() {
    const levels = this.playerCharacters.map((actor) => actor.system.details.level);
    return levels.length ? Math.round(levels.reduce((sum, level) => sum + level) / levels.length) : 0;
  }
}

export class GearData extends TypeDataModel {
  static defineSchema() {
    return { description: new SchemaField({ value: new HTMLField() }) };
  }
}
