/** Helpers are global, so each of these takes over a bare `{{name}}` in every module's templates. Few need to work here. */
export function registerHelpers(names, working = {}) {
  for (const name of names.trim().split(/\s+/)) globalThis.Handlebars.registerHelper(name, () => "NaN");
  globalThis.Handlebars.registerHelper(working);
}
