import { deepClone, isPlainObject } from "../../common/utils.js";
import { fail } from "../strict.js";

export class DataField {
  static defaults = {};

  constructor(options = {}) {
    Object.assign(this, { required: false, nullable: false }, this.constructor.defaults, options);
    this.options = options;
  }

  /** Casts a value, or supplies the initial one, and fails if the result is not valid. */
  clean(value, path) {
    if (value === undefined || (value === null && !this.nullable)) {
      value = typeof this.initial === "function" ? this.initial({}) : deepClone(this.initial);
      if (value === undefined && this.required) value = this._empty();
    }
    if (value === undefined) return this.required ? fail(`${path} may not be undefined.`) : value;
    if (value === null) return this.nullable ? null : fail(`${path} may not be null.`);
    value = this._cast(value, path);
    const choices = typeof this.choices === "function" ? this.choices() : this.choices;
    const allowed = choices && (Array.isArray(choices) ? choices.map(String) : Object.keys(choices));
    if (allowed && value !== "" && !allowed.includes(String(value)))
      fail(`${path}: ${value} is not a valid choice.`);
    if (this.validate?.(value) === false) fail(`${path} is not valid.`);
    return value;
  }

  _empty() {
    return this.nullable ? null : undefined;
  }
}

export class StringField extends DataField {
  static defaults = { blank: true, trim: true };

  _empty() {
    return this.blank ? "" : super._empty();
  }

  _cast(value, path) {
    const text = this.trim ? String(value).trim() : String(value);
    return text || this.blank ? text : fail(`${path} may not be a blank string.`);
  }
}

export class HTMLField extends StringField {
  static defaults = { required: true, blank: true, trim: true };
}

export class NumberField extends DataField {
  static defaults = { nullable: true };

  _cast(value, path) {
    if (value === "" && this.nullable) return null;
    const number = this.integer ? Math.round(Number(value)) : Number(value);
    if (!Number.isFinite(number) || (this.positive && number <= 0)) fail(`${path} cannot be ${value}.`);
    return Math.clamp(number, this.min ?? -Infinity, this.max ?? Infinity);
  }
}

export class BooleanField extends DataField {
  static defaults = { required: true, initial: false };

  _cast(value) {
    return typeof value === "string" ? value === "true" : Boolean(value);
  }
}

export class ObjectField extends DataField {
  static defaults = { required: true };

  _empty() {
    return {};
  }
  _cast(value) {
    return isPlainObject(value) ? deepClone(value) : {};
  }
}

export class ArrayField extends DataField {
  static defaults = { required: true };

  constructor(element, options) {
    super(options);
    this.element = element;
  }

  _empty() {
    return [];
  }

  /** A form gives an object with numbers for keys. */
  _cast(value, path) {
    const list = isPlainObject(value)
      ? Object.values(value)
      : value instanceof Set
        ? [...value]
        : [value].flat();
    return list.map((one, index) => this.element.clean(one, `${path}.${index}`));
  }
}

export class SchemaField extends DataField {
  static defaults = { required: true };

  constructor(fields, options) {
    super(options);
    this.fields = fields;
    for (const [name, field] of Object.entries(fields)) {
      if (field.parent) fail(`The field "${name}" already belongs to another schema.`);
      Object.assign(field, { name, parent: this });
    }
  }

  _empty() {
    return {};
  }

  /** Keys that the schema lacks are dropped. */
  _cast(value, path) {
    const entries = Object.entries(this.fields).map(([key, field]) => [
      key,
      field.clean(value[key], `${path}.${key}`),
    ]);
    return Object.fromEntries(entries.filter(([, cleaned]) => cleaned !== undefined));
  }
}
