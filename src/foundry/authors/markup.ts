// A description in a file is HTML, or text as someone typed it, or some of each.

/** A comment or a whole tag, whose name is the first group; or else a lone `<`. */
const MARKUP = /<!--|<\/?([a-z][\w-]*)(?:\s+[\w:-]+(?:\s*=\s*(?:"[^"]*"|'[^']*'|[^\s<>"']+))?)*\s*\/?>|</gi;

function isElement(name: string): boolean {
  return !(document.createElement(name) instanceof HTMLUnknownElement);
}

/** Without scripts. A `<` that starts no real tag, as in "if HP <half", stays text. */
export function cleanDescription(written: string): string {
  const html = written.replace(MARKUP, (markup, name?: string) =>
    markup === "<!--" || (name && isElement(name)) ? markup : markup.replaceAll("<", "&lt;"),
  );
  return foundry.utils.cleanHTML(html);
}
