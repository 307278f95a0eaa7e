import { deepClone } from "../../common/utils.js";
import { SchemaField } from "./fields.js";

const schemas = new Map();

export class TypeDataModel {
  static LOCALIZATION_PREFIXES = [];

  // As in Foundry, the data is assigned here, so a subclass's class field of the same name wipes it.
  constructor(data = {}, { parent = null } = {}) {
    Object.defineProperties(this, {
      parent: { value: parent },
      _source: { value: this.constructor.cleanData(data) },
    });
    Object.assign(this, deepClone(this._source));
  }

  static get schema() {
    if (!schemas.has(this)) schemas.set(this, new SchemaField(this.defineSchema()));
    return schemas.get(this);
  }

  static cleanData(source = {}) {
    return this.schema.clean(source, "system");
  }
  static migrateData(source) {
    return source;
  }

  get schema() {
    return this.constructor.schema;
  }

  toObject() {
    return deepClone(this._source);
  }
  toJSON() {
    return this.toObject();
  }

  prepareBaseData() {}
  prepareDerivedData() {}
  async _preCreate() {}
  async _preUpdate() {}
  async _preDelete() {}
  _onCreate() {}
  _onUpdate() {}
  _onDelete() {}
}

/** Region events are not raised. */
export class RegionBehaviorType extends TypeDataModel {
  static events = {};

  get behavior() {
    return this.parent;
  }
  get region() {
    return this.parent?.parent ?? null;
  }
  get scene() {
    return this.region?.parent ?? null;
  }
}
