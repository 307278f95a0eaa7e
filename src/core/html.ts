// HTML as text, and text as HTML.

const ENTITIES = new Map(
  Object.entries({
    amp: "&",
    lt: "<",
    gt: ">",
    quot: '"',
    apos: "'",
    nbsp: " ",
    shy: "",
    bull: "•",
    minus: "-",
    times: "×",
    ndash: "–",
    mdash: "—",
    lsquo: "'",
    rsquo: "'",
    ldquo: '"',
    rdquo: '"',
  }),
);
const BLOCKS = "p|div|br|hr|li|ul|ol|tr|table|h[1-6]|section|blockquote|dt|dd";
const BLOCK_TAG = new RegExp(`</?(?:${BLOCKS})\\b[^<>]{0,500}>`, "gi");
const ANY_TAG = /<\/?[a-z!][^<>]{0,500}>/gi;
const CELL_START = /<t[dh]\b[^<>]{0,500}>(?: ?<p>)?/gi;
const CELL_END = /(?:<\/p> ?)?<\/t[dh]>/gi;

/** pf2e sets these letters in a font of symbols. */
const GLYPH = /<span class="(?:action-glyph|pf2-icon)">([123ADTRF])<\/span>/gi;
const COSTS: Partial<Record<string, string>> = {
  ...{ 1: "one-action", 2: "two-actions", 3: "three-actions", R: "reaction" },
  ...{ A: "one-action", D: "two-actions", T: "three-actions", F: "free-action" },
};

function decode(entity: string, name: string): string {
  if (!name.startsWith("#")) return ENTITIES.get(name) ?? entity;
  const code = Number(`0${name.slice(1)}`);
  return code <= 0x10ffff ? String.fromCodePoint(code) : entity;
}

/** Paragraphs are parted by blank lines, and cells by bars. Text that is not HTML keeps its lines. */
export function withoutHtml(html: string): string {
  const flowed = /<(?:p|div|li|tr)\b[^<>]{0,500}>/i.test(html) ? html.replaceAll(/\s+/g, " ") : html;
  return flowed
    .replaceAll(GLYPH, (_span, glyph: string) => ` [${COSTS[glyph.toUpperCase()] ?? ""}] `)
    .replaceAll(CELL_START, "| ")
    .replaceAll(CELL_END, " ")
    .replaceAll(BLOCK_TAG, "\n\n")
    .replaceAll(ANY_TAG, "")
    .replaceAll(/&(#?\w{1,8});/g, decode);
}

export function escapeHtml(text: string): string {
  return text.replaceAll(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function paragraphsOf(text: string): string {
  return text
    .split("\n")
    .map((line) => line && `<p>${escapeHtml(line)}</p>`)
    .join("");
}
