// A hazard that is several like pieces, such as four nozzles, which are stopped one by one.
import { countOf, NUMBER } from "../grammar/quantities.js";
import { anyOf, pattern, WORD, words } from "../grammar/words.js";
import { MOST_ENTRIES, type Reading } from "../reading.js";
import { type Span, titleCase } from "../text/spans.js";

export interface Pieces {
  /** Whether the words speak of one of them. */
  isNamedIn(words: string): boolean;
  without(words: string): string;
}

const OF_THEM = String.raw`(?: of (?:the|its)(?: \w+'s)?(?: ${NUMBER})?)?`;
const ONE_OF = `(?:each|per|an?|one|any|a single)${OF_THEM}`;
const STOPS = words(
  "disable disarm unlock open seal erase deface destroy break close jam banish apart plug remove cover realign block cut smash counteract dispel",
);
const SMALL_WORD = words("of to and or in on the that from with without by for");
const NOUN = `(?!${SMALL_WORD}\\b)${WORD}`;
const JUST_ONE = anyOf(
  "each|per",
  String.raw`(?<=\b(?:to|on) (?:\S+ ){0,3})(?:one|a single)`,
  `(?<=${STOPS} )an?(?! few)`,
);
/** "Each nozzle", "one of the runes", "to jam a blade". A lone "a" may be of anything: "to say a prayer". */
const ONE_PIECE = pattern(
  String.raw`\b${JUST_ONE}${OF_THEM} (?!check|success|turn|round)((?:${NOUN} ?){1,3})`,
  "g",
);
const MOST_NOUNS = 6;

export function isAboutOnePiece(text: string): boolean {
  return text.search(ONE_PIECE) >= 0;
}

function singular(noun: string): string {
  return noun.replace(/(?<=ch|sh|ss|x)es$|(?<!s)s$/i, "");
}

/** Makes a part for each. */
export function addPieces(reading: Reading, name: string, count: number): Pieces {
  for (let number = 1; number <= count; number++)
    reading.parts.push({ name: `${titleCase(name)} ${number}`, breakable: false });
  reading.partsNeeded = count;
  const nouns = anyOf(...name.split(" ").filter((word, at, all) => at === all.length - 1 || word.length > 5));
  const one = pattern(`\\b${ONE_OF}(?: ${WORD}){0,2}? ${nouns}(?:e?s)?\\b`);
  return { isNamedIn: (text) => one.test(text), without: (text) => text.replace(one, "") };
}

/** "Four iron darts". Null unless the text gives one number of them, which is more than one. */
export function countIn(text: string, noun: string): number | null {
  const between = `(?: (?!feet|actions?|rounds?|times)${NOUN},?){0,3}?`;
  const counted = pattern(`(?<!DC |to |or |[+-])\\b(${NUMBER}|both)${between} ${singular(noun)}e?s\\b`, "g");
  const [count = null, ...others] = new Set(
    [...text.matchAll(counted)].map(([, word = ""]) => countOf(word.replace(/both/i, "2"), MOST_ENTRIES)),
  );
  return others.length === 0 && count !== 1 ? count : null;
}

/** `entries` may speak of one piece, and `bodies` may say how many there are. */
export function findPieces(reading: Reading, entries: Span[], bodies: Span[]): Pieces | null {
  const nouns = entries
    .flatMap(({ text }) => [...text.matchAll(ONE_PIECE)])
    .flatMap(([, name = ""]) => name.trim().split(" ").reverse().map(singular))
    .slice(0, MOST_NOUNS);
  const all = bodies.map(({ text }) => text).join("\n");
  for (const noun of reading.parts.length === 0 ? nouns : []) {
    const count = countIn(all, noun);
    if (count) return addPieces(reading, noun, count);
  }
  return null;
}

/** Pieces that can be neither broken nor disabled are no parts. */
export function dropIdlePieces(reading: Reading, pieces: Pieces | null): void {
  if (!pieces || reading.parts.some(({ disable, breakable }) => disable ?? breakable)) return;
  reading.parts.length = 0;
  reading.partsNeeded = null;
}
