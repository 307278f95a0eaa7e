// Text as it comes from a PDF, a web page, Markdown or Foundry, made plain.
import { withoutHtml } from "../../../html.js";
import { withWholeLines } from "./lines.js";
import { withoutTags } from "./tags.js";

type Replacement = [pattern: RegExp, replacement: string];

const CHARACTERS: Replacement[] = [
  [/\r\n?|[\v\f\u0085\u2028\u2029]/g, "\n"],
  [/\u00ad\n/g, ""],
  // A terminal's colours.
  [/[^\P{Cc}\n\t]\[[\d;]{1,12}m/gu, ""],
  [/[^\P{Cc}\n\t]/gu, ""],
  [/[\u00ad\u200b-\u200f\u2060\ufeff]/g, ""],
  [/[‘’‛′`]/g, "'"],
  [/[“”„]/g, '"'],
  [/[\u2010-\u2013\u2212]/g, "-"],
  [/[⤾↺⟳⬲]/g, "[reaction]"],
  [/[^\S\n]+/g, " "],
  [/ ?\n ?/g, "\n"],
];

const MARKDOWN: Replacement[] = [
  [/^(?:> ?)+/gm, ""],
  [/^(?:[|:_*= -]{3,}|'''\w*)$/gm, ""],
  [/^#{1,6} (.*)/gm, "\n$1\n"],
  [/^(?:[*+-] |[•●▪■◦✦✧♦◆·] ?)/gm, "\n"],
  [/ [•●▪✦♦◆] /g, "\n\n"],
  // A wiki's link, with or without a label.
  [/\[\[(?:[^[\]|\n]{1,200}\|)?([^[\]|\n]{1,100})\]\]/g, "$1"],
  [/\[([^[\]\n]{1,100})\]\([^()\s]{1,300}\)/g, "$1"],
  [/(?<![\d)] ?)\*{1,3}|\*{1,3}(?! ?[\d(])|\*\*|(?<![a-z\d])_{1,3}|_{1,3}(?![a-z\d])/gi, ""],
];

/** Ways to write the same thing. */
const SPELLINGS: Replacement[] = [
  [/(?<=\d)[ -]?(?:ft\b\.?|foot\b)(?=[ -](?:cone|line|radius|square|burst|cube|deep|wide|long))/gi, "-foot"],
  [/(?<=\d) ?ft\b(?:\.(?! [A-Z]|$))?/gm, " feet"],
  [/\bDC:? ?(?=\d)/g, "DC "],
  // Two of 5e's skills that share a DC.
  [/\b(DC \d{1,3}) (\w+ \([\w ]{1,20}\) or) (?=\w+ \([\w ]{1,20}\) check)/g, "$1 $2 $1 "],
  [/(?<=\d)\((?=DC)/g, " ("],
  [/(?<=[a-z\d]\.)(?=(?:The|An?|It|Each|On|If) [a-z])/g, " "],
  [/(?<=\dd\d{1,2})(?=[A-Z][a-z])/g, " "],
  [/ (?=[,;]|\.(?: |$))/gm, ""],
];

function replaced(text: string, replacements: Replacement[]): string {
  return replacements.reduce((all, [pattern, replacement]) => all.replaceAll(pattern, replacement), text);
}

/** With a line for each paragraph or labelled entry. Normalising parts ligatures into their letters. */
export function clean(source: string): string {
  const plain = replaced(withoutTags(withoutHtml(source)).normalize("NFKC"), CHARACTERS);
  return replaced(withWholeLines(replaced(plain, MARKDOWN)), SPELLINGS);
}
