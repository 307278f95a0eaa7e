import { expandObject, isPlainObject } from "../../common/utils.js";
import { isV14 } from "../globals.js";
import { fail } from "../strict.js";

export class ForcedDeletion {
  operator = "-=";
  value = null;
}

export class ForcedReplacement {
  operator = "==";

  constructor(value) {
    this.value = value;
  }
  static create(value) {
    return new ForcedReplacement(value);
  }
}

function encode(value) {
  if (value instanceof Set || Array.isArray(value)) return [...value].map(encode);
  if (!isPlainObject(value)) return value?.toJSON ? value.toJSON() : value;
  const entries = Object.entries(value).map(([key, inner]) => {
    if (isV14 && /^[-=]=/.test(key))
      fail(`The key "${key}" is deprecated in v14: use foundry.data.operators.`);
    const isOperator = inner instanceof ForcedDeletion || inner instanceof ForcedReplacement;
    return isOperator ? [inner.operator + key, inner.value] : [key, encode(inner)];
  });
  return Object.fromEntries(entries);
}

/** Turns what a caller passed into nested plain data, with v14's operators written as v13's keys. */
export const toPlainData = (data) => encode(expandObject(data));
