// Rewrites a sentence in fewer and plainer words that say the same, so that the readers have less to know.
import { nounsOf, TAG, type TaggedSentence, tagOf } from "./mentions.js";
import { ORDER_WORDS } from "./order-words.js";
import type { Category } from "./puzzle.js";
import { IDIOMS, PERSON_WITH, PERSONS, PREPOSITIONS, VERBS } from "./vocabulary.js";

const patterns = new Map<string, RegExp>();

/** A pattern of whole words, in which a # stands for any thing. */
export function wordPattern(source: string): RegExp {
  const pattern =
    patterns.get(source) ?? new RegExp(`(?<![^ ])(?:${source.replaceAll("#", TAG)})(?:(?<= )|(?![^ ]))`, "g");
  patterns.set(source, pattern);
  return pattern;
}

export function rewritten(
  sentence: TaggedSentence,
  rules: [pattern: string, plain: string][],
): TaggedSentence {
  let text = sentence;
  for (const [pattern, plain] of rules)
    text = text.replace(wordPattern(pattern), plain).replace(/ +/g, " ").trim();
  return text;
}

export function anyOf(words: Iterable<string>): string {
  return `(?:${[...words].filter((word) => /^[\p{L}\p{N}]+$/u.test(word)).join("|")})`;
}

/** "The oldest" and "at one end" are things of an ordered category. */
function endsOf(categories: Category[]): [string, string][] {
  return categories.flatMap(({ things, scale }, category): [string, string][] => {
    if (!scale) return [];
    const [first, last] = [tagOf([category, 0]), tagOf([category, things.length - 1])];
    const { least, most } = ORDER_WORDS[scale];
    const ends: [string, string][] = [
      [`(?:${least.toUpperCase()})(?: OF (?:THEM )?ALL)?`, first],
      [`(?:${most.toUpperCase()})(?: OF (?:THEM )?ALL)?`, last],
    ];
    if (scale !== "place") return ends;
    const middle = tagOf([category, (things.length - 1) / 2]);
    const inRow: [string, string][] = [
      ["(?:OF|AT|IN) THE (?:TABLE|ROW|LINE|BENCH|STREET|SHELF)", ""],
      ["(?:ONE|AN|EITHER) END|ONE OF THE ENDS", `${first} OR ${last}`],
      ["(#) FROM THE LEFT", "$1"],
      // In a row this may be a distance, and not only a denial.
      ["(?:FAR|AWAY) FROM|NOWHERE NEAR", "NEAR"],
    ];
    if (things.length % 2 === 1) inRow.push(["MIDDLE|CENTRE|CENTER", middle]);
    return [...ends, ...inRow];
  });
}

/** "Whoever lives at the inn" and "the axe's owner" are in the group of the thing that they name. */
function personsOf(categories: Category[]): [string, string][] {
  const person = anyOf([...PERSONS, ...categories.flatMap(nounsOf)]);
  const link = `(?:${anyOf([...VERBS, ...PREPOSITIONS])} )`;
  return [
    [
      `(?:(?:THE|A) ${person} (?:WHO |THAT )?|WHOEVER |WHOSOEVER )${link}{1,4}(?:THE |AN? )?(#)`,
      `THE ${PERSON_WITH} $1`,
    ],
    [
      `THE (#) (?:S |- )?${anyOf([...PERSONS, ...categories.slice(0, 1).flatMap(nounsOf)])}`,
      `THE ${PERSON_WITH} $1`,
    ],
  ];
}

const THING = `(?:THE )?(?:${PERSON_WITH} )?(#)`;
const SAID = "((?:[A-Z]+ ){1,5}#)";

/** Sentences of a set shape. A stop parts the statements that one makes. */
const SHAPES: [string, string][] = [
  [`^${THING} AND ${THING} (?:DO )?(NOT |NEVER )?(?:GO|BELONG) TOGETHER$`, "$1 IS $3 WITH $2"],
  [`^${THING} AND ${THING} (?:ARE|WERE) (?:TWO )?DIFFERENT(?: PEOPLE| PERSONS)?$`, "$1 ≠ $2"],
  [`^${THING} AND ${THING} (?:ARE|WERE) (NOT )?(?:ONE AND )?THE SAME(?: PERSON)?$`, "$1 IS $3 $2"],
  [
    `^${THING} AND ${THING} ((?:[A-Z]+ ){1,3})(?:SIDE BY SIDE|NEIGHBOU?RS|(?:NEXT TO|BESIDE) (?:EACH OTHER|ONE ANOTHER))$`,
    "$1 $3 NEXT TO $2",
  ],
  [`^${THING} , WHO ${SAID} , (.+)$`, "$1 $2 . $1 $3"],
  [
    `^${THING} ((?:[A-Z]+ ){1,3})(?:DIRECTLY|IMMEDIATELY|RIGHT) BETWEEN ${THING} AND ${THING}$`,
    "$1 $2 NEXT TO $3 . $1 $2 NEXT TO $4 . $3 DIFFERS $4",
  ],
  [
    `^(?:OF|BETWEEN) ${THING} AND ${THING} ,? ?ONE ((?:[A-Z]+ ){1,5})(#) (?:, )?AND THE OTHER ((?:[A-Z]+ ){1,5})(#)$`,
    "$1 OR $2 $3 $4 . $1 OR $2 $5 $6 . $4 DIFFERS $6 . $1 DIFFERS $2",
  ],
];

export function plainStatements(sentence: TaggedSentence, categories: Category[]): TaggedSentence[] {
  const plain = rewritten(sentence, [...endsOf(categories), ...IDIOMS, ...personsOf(categories), ...SHAPES]);
  // Two things of one category differ without saying so.
  return plain
    .split(" . ")
    .filter((statement) => !/^#(\d):(\d) DIFFERS #\1:(?!\2)\d$/.test(statement))
    .map((statement) => statement.replace(/^(\S+) DIFFERS (\S+)$/, "$1 ≠ $2"));
}
