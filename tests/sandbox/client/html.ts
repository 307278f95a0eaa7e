import { escapeHTML } from "../common/utils.js";

class Markup extends String {}

/** Marks a string as HTML that needs no escaping. */
export const raw = (text) => new Markup(text);

function print(value) {
  if (Array.isArray(value)) return value.map(print).join("");
  if (value instanceof Markup) return String(value);
  return value === false || value === null || value === undefined ? "" : escapeHTML(value);
}

/** A template tag for the sandbox's own interface. It escapes every value but other markup. */
export function html(strings, ...values) {
  return raw(strings.reduce((text, string, index) => text + print(values[index - 1]) + string));
}

export function parseHTML(text) {
  const template = document.createElement("template");
  template.innerHTML = text;
  return template;
}

export const toElement = (text) => document.adoptNode(parseHTML(text).content.firstElementChild);

/** Removes scripts and inline handlers, and keeps other markup. */
export function cleanHTML(text) {
  const template = parseHTML(text);
  for (const element of template.content.querySelectorAll("*")) {
    if (element.matches("script, style")) element.remove();
    for (const { name, value } of [...element.attributes]) {
      if (name.startsWith("on") || /^\s*javascript:/i.test(value)) element.removeAttribute(name);
    }
  }
  return template.innerHTML;
}
