// Updates as they travel: objects merge, arrays replace, "-=key" deletes and "==key" replaces.
import { deepClone, isEmpty, isPlainObject } from "./utils.js";

export function applyChanges(target, changes) {
  for (const [key, value] of Object.entries(changes)) {
    if (value === undefined || key === "__proto__") continue;
    if (key.startsWith("-=")) Reflect.deleteProperty(target, key.slice(2));
    else if (key.startsWith("==")) target[key.slice(2)] = deepClone(value);
    else if (!isPlainObject(value)) target[key] = deepClone(value);
    else target[key] = applyChanges(isPlainObject(target[key]) ? target[key] : {}, value);
  }
  return target;
}

/** The smallest update that turns one source into another. */
export function diffSources(before, after) {
  const diff = {};
  for (const key of Object.keys(before)) if (!(key in after)) diff[`-=${key}`] = null;
  for (const [key, value] of Object.entries(after)) {
    if (isPlainObject(value) && isPlainObject(before[key])) {
      const inner = diffSources(before[key], value);
      if (!isEmpty(inner)) diff[key] = inner;
    } else if (JSON.stringify(value) !== JSON.stringify(before[key])) diff[key] = value;
  }
  return diff;
}
