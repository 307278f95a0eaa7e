// HTML as lines and sentences, and text as HTML.

/** Many times the longest published hazard. It bounds the time that any pattern here can take. */
export const LONGEST_TEXT = 20_000;

const ENTITIES = new Map(
  Object.entries({
    amp: "&",
    lt: "<",
    gt: ">",
    quot: '"',
    apos: "'",
    nbsp: " ",
    ndash: "–",
    mdash: "—",
    lsquo: "‘",
    rsquo: "’",
  }),
);
const BLOCK_TAG = /<\/?(?:p|div|br|hr|li|tr|h\d|section|blockquote)\b[^<>]*>/gi;

function decode(entity: string, name: string): string {
  if (!name.startsWith("#")) return ENTITIES.get(name) ?? entity;
  const code = Number(`0${name.slice(1)}`);
  return code <= 0x10ffff ? String.fromCodePoint(code) : entity;
}

/** Plain text, with a line for each paragraph. */
export function plainText(html: string): string {
  return html
    .slice(0, LONGEST_TEXT)
    .replaceAll(/\s+/g, " ")
    .replaceAll(BLOCK_TAG, "\n")
    .replaceAll(/<\/?[a-z][^<>]*>/gi, "")
    .replaceAll(/&(#?\w{1,8});/g, decode)
    .split("\n")
    .map((line) => line.replaceAll(/\s+/g, " ").trim())
    .filter(Boolean)
    .join("\n");
}

export function sentencesOf(text: string): string[] {
  return text.split(/\n|(?<=[.!?]) (?=[A-Z])/).filter(Boolean);
}

/** What follows a label such as "Trigger" at the start of a line. */
export function labelled(text: string, label: string): string {
  return new RegExp(`^${label}\\b:? ?(.*)`, "m").exec(text)?.[1] ?? "";
}

export function shorten(text: string, length: number): string {
  const line = text.replaceAll("\n", " ").trim();
  return line.length > length ? `${line.slice(0, length - 1)}…` : line;
}

export function titleCase(words: string): string {
  return words.replaceAll("-", " ").replaceAll(/\b[a-z]/g, (letter) => letter.toUpperCase());
}

export function escapeHtml(text: string): string {
  return text.replaceAll(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
