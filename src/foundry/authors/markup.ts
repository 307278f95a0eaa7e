// A description in a file is HTML, or text as someone typed it, or some of each.

/** A comment or a whole tag, whose name is the first group; or else a lone `<`. */
const MARKUP = /<!--|<\/?([a-z][\w-]*)(?:\s+[\w:-]+(?:\s*=\s*(?:"[^"]*"|'[^']*'|[^\s<>"']+))?)*\s*\/?>|</gi;

/** Words such as "<a third or >" have a tag's shape, but no attribute has a value and nothing closes them. */
function isTag(markup: string, name: string, text: string): boolean {
  const isProse = /^<[\w-]+\s+\w[^=]*$/.test(markup) && !text.includes(`</${name}>`);
  return !isProse && !(document.createElement(name) instanceof HTMLUnknownElement);
}

/** Without scripts. A `<` that starts no real tag, as in "if HP <half", stays text. */
export function cleanDescription(written: string): string {
  const html = written.replace(MARKUP, (markup, name?: string) =>
    markup === "<!--" || (name && isTag(markup, name, written)) ? markup : markup.replaceAll("<", "&lt;"),
  );
  // HTML would run the paragraphs of plain text together.
  const paragraphs = html.includes("<") ? [] : html.trim().split(/\n\s*\n/);
  return foundry.utils.cleanHTML(
    paragraphs.length > 1 ? paragraphs.map((text) => `<p>${text}</p>`).join("") : html,
  );
}
