// The kinds of creature that a game system can tell apart.
import { pattern, words } from "./words.js";

const REGULAR = `aberration aeon angel animal archon azata beast boggard caligni catfolk celestial clockwork construct daemon
  demon devil div dragon drow duergar elemental fiend ghost ghoul giant gnoll gnome goblin golem gremlin hag halfling hobgoblin
  human humanoid kobold leshy lizardfolk mephit monitor morlock nindoru ooze orc plant protean psychopomp qlippoth ratfolk
  sahkil serpentfolk skeleton spirit tengu troll vampire velstrac xulgath zombie`;
const IRREGULAR: Record<string, string> = {
  undead: "undead",
  fey: "fey",
  fungus: "fungus",
  fungi: "fungus",
  dwarf: "dwarf",
  dwarves: "dwarf",
  elf: "elf",
  elves: "elf",
  daemonic: "daemon",
  demonic: "demon",
  // Pathfinder no longer has alignments, and this is what took that one's place.
  evil: "unholy",
};

/** Singular or plural. */
export const KIND = `(?:${words(REGULAR)}s?|${Object.keys(IRREGULAR).join("|")})`;
/** "Non-plant", or "non-demon and non-fungus". It takes any word, to stay small: see `knowsEachKind`. */
export const NOT_OF_KIND = "non-?[a-z]{2,12}(?:(?:,| and| or|, and) non-?[a-z]{2,12}){0,4}";
const SIZES = ["tiny", "small", "medium", "large", "huge", "gargantuan"];
export const LEAST_SIZE = `(?:${SIZES.join("|")})(?:-sized)? or (?:larger|bigger)`;
const [OTHER_KINDS, SMALLEST] = [pattern(NOT_OF_KIND), pattern(LEAST_SIZE)];
const ONE_KIND = pattern(String.raw`\b(?:non-?)?(${KIND})\b`, "g");

const UNKNOWN_KIND = pattern(String.raw`\bnon-?(?!-|${KIND}(?![\w-]))`);

/** Whether every "non-" in it is of a kind that we can tell. */
export function knowsEachKind(text: string): boolean {
  return !UNKNOWN_KIND.test(text);
}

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
  const [[others = ""], [least = ""]] = [OTHER_KINDS.exec(text) ?? [], SMALLEST.exec(text) ?? []];
  return [...new Set([...sizesOf(least).smaller, ...kindsIn(others), ...(isLiving ? ["undead"] : [])])];
}
