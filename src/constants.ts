export const MODULE_ID = "trials-and-traps";

/** The module's socket. */
export const CHANNEL = `module.${MODULE_ID}`;

/** Relative, because Foundry may be served under a route prefix. */
export function modulePath(path: string): string {
  return `modules/${MODULE_ID}/${path}`;
}

/** The name that templates/`name`.hbs is registered under, for a window's parts and as a partial. */
export function template(name: string): string {
  return `tnt/${name}`;
}

/** The class of a table's result that is for the GM alone. */
export const SECRET_RESULT = "tnt-secret-result";
/** The ids of our tables that have no such results: Riddles, Climbing Mishaps and Setbacks. */
export const OPEN_TABLES = ["cd9e2a3d1e2f609a", "35134ca120c9c924", "setbacks00000000"];
