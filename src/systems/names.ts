import { ABILITIES } from "../core/trial/names.js";

/** The neutral name of a system's key, from a table of them. A key that has none is its own name. */
export function neutralName(names: Record<string, string>, key: string): string {
  return Object.hasOwn(names, key) ? (names[key] ?? key) : key;
}

/** Both D&D systems call an ability by its first three letters. */
export const ABILITY_NAMES = Object.fromEntries(ABILITIES.map((name) => [name.slice(0, 3), name]));
