// The kinds of creature that a game system can tell apart.
import { pattern, words } from "./words.js";

const REGULAR = `aberration animal beast celestial construct daemon demon devil dragon elemental fiend giant ghost gnome
  goblin halfling hobgoblin human humanoid kobold monitor ooze orc plant spirit velstrac`;
const IRREGULAR: Record<string, string> = {
  undead: "undead",
  fey: "fey",
  fungus: "fungus",
  fungi: "fungus",
  dwarf: "dwarf",
  dwarves: "dwarf",
  elf: "elf",
  elves: "elf",
};

/** Singular or plural. */
export const KIND = `(?:${words(REGULAR)}s?|${Object.keys(IRREGULAR).join("|")})`;
/** "Non-plant", or "non-demon and non-fungus". */
export const NOT_OF_KIND = `non-?${KIND}(?:(?:,| and| or|, and) non-?${KIND}){0,3}`;
const SIZES = ["tiny", "small", "medium", "large", "huge", "gargantuan"];
export const LEAST_SIZE = `(?:${SIZES.join("|")})(?:-sized)? or (?:larger|bigger)`;
const ONE_KIND = pattern(String.raw`\b(?:non-?)?(${KIND})\b`, "g");

export function kindsIn(text: string): string[] {
  return [...text.toLowerCase().matchAll(ONE_KIND)].map(
    ([, kind = ""]) => IRREGULAR[kind] ?? kind.replace(/s$/, ""),
  );
}

/** Takes what `LEAST_SIZE` matches. */
export function sizesOf(least: string): { smaller: string[]; others: string[] } {
  const place = Math.max(
    0,
    SIZES.findIndex((size) => least.toLowerCase().startsWith(size)),
  );
  return { smaller: SIZES.slice(0, place), others: SIZES.slice(place) };
}

/** Those that "living", "non-fey" or "Medium or larger" leave out. */
export function kindsLeftOut(text: string): string[] {
  const isLiving = /\bliving\b/i.test(text) && !/(?<!non-?)\bundead\b/i.test(text);
  const [[others = ""], [least = ""]] = [
    pattern(NOT_OF_KIND).exec(text) ?? [],
    pattern(LEAST_SIZE).exec(text) ?? [],
  ];
  return [...new Set([...sizesOf(least).smaller, ...kindsIn(others), ...(isLiving ? ["undead"] : [])])];
}
