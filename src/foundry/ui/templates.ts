import { template } from "../../constants.js";
import { keepingViewState } from "./view-state.js";

/** A template and the plain data that it draws. */
export interface Panel {
  template: string;
  context: object;
}

/** Each as text or compiled, by its file's path. Foundry asks its server for no template that Handlebars already has. */
export function registerTemplates(sources: Record<string, string | object>): void {
  for (const [path, source] of Object.entries(sources)) {
    const name = path.slice("../templates/".length, -".hbs".length);
    const isText = typeof source === "string";
    const drawing = isText
      ? Handlebars.compile(source, { preventIndent: true })
      : Handlebars.template(source);
    Handlebars.registerPartial(template(name), drawing);
  }
}

export async function renderPanel(panel: Panel): Promise<string> {
  return foundry.applications.handlebars.renderTemplate(template(panel.template), { ...panel.context });
}

/**
 * Foundry's Handlebars mixin with `keepingViewState`, typed as the class that it wraps. With the mixin's own typings, a
 * window whose context holds a document overflows the compiler's stack (TS2321).
 */
export function withTemplates<Base>(base: Base): Base {
  return keepingViewState(foundry.applications.api.HandlebarsApplicationMixin(base as never) as Base);
}
