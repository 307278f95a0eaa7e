export const MODULE_ID = "trials-and-traps";

/** Relative, because Foundry may be served under a route prefix. */
export function modulePath(path: string): string {
  return `modules/${MODULE_ID}/${path}`;
}

export function template(name: string): string {
  return modulePath(`templates/${name}.hbs`);
}
