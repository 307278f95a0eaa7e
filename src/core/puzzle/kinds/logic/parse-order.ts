// Reads a statement that compares: "Ada is older than Bram", "the axe is not next to Cora".
import { say } from "../../../messages.js";
import { mentionsIn, type TaggedSentence, thingsIn } from "./mentions.js";
import { NUMBERS, ORDER_WORDS } from "./order-words.js";
import { type Relation, type Scale, SCALES } from "./order.js";
import { checkWords, UnclearClueError } from "./parse-links.js";
import { wordPattern } from "./plain-words.js";
import type { Category, Comparison } from "./puzzle.js";
import { numberIn } from "./read-order.js";
import { AND, COMMAS, DENIALS, OR, PERSON_WITH } from "./vocabulary.js";

interface Comparing {
  pattern: string;
  scale: Scale;
  relation: "before" | "after" | "nextTo";
}

const BESIDE = "(?:RIGHT |DIRECTLY |IMMEDIATELY )?(?:NEXT TO|NEXT DOOR TO|BESIDE|ADJACENT TO|ALONGSIDE)";

const COMPARINGS: Comparing[] = SCALES.flatMap((scale): Comparing[] => [
  { pattern: ORDER_WORDS[scale].less.toUpperCase(), scale, relation: "before" },
  { pattern: ORDER_WORDS[scale].more.toUpperCase(), scale, relation: "after" },
  { pattern: scale === "place" ? BESIDE : `NEXT IN ${scale.toUpperCase()} TO`, scale, relation: "nextTo" },
]);

const JUST = "DIRECTLY|IMMEDIATELY|IMMEDIATE|JUST|RIGHT";
const LOOSELY = "SOMEWHERE|SOMETIME|SOME TIME|MUCH|FURTHER";
const GAP = `(?:EXACTLY )?(\\d+|${NUMBERS.join("|")}) (YEARS?|PLACES?|SEATS?|STEPS?|FLOORS?|DOORS?|HOUSES?)`;

function comparingIn(statement: TaggedSentence): (Comparing & { at: number; words: string }) | undefined {
  const found = COMPARINGS.flatMap((comparing) =>
    [...statement.matchAll(wordPattern(comparing.pattern))].map(({ index, 0: words }) => ({
      ...comparing,
      at: index,
      words,
    })),
  );
  return found.sort((one, other) => one.at - other.at)[0];
}

export function compares(statement: TaggedSentence): boolean {
  return comparingIn(statement) !== undefined;
}

/** "Ten years older" is one step only where every step is ten years. */
function isOneStep({ things }: Category, amount: string, unit: string): boolean {
  const count = /\d/.test(amount) ? Number(amount) : NUMBERS.indexOf(amount);
  if (!unit.startsWith("YEAR")) return count === 1;
  const values = things.map((thing) => Number(numberIn(thing)));
  return values.slice(1).every((value, index) => value - Number(values[index]) === count);
}

export function parseComparison(
  statement: TaggedSentence,
  categories: Category[],
  nouns: ReadonlySet<string>,
): Comparison[] {
  const comparing = comparingIn(statement);
  if (!comparing) return [];
  const along = categories.findIndex(({ scale }) => scale === comparing.scale);
  const category = categories[along];
  if (!category) {
    const example = `${categories.at(-1)?.name} (${ORDER_WORDS[comparing.scale].ends.join(" to ")})`;
    throw new UnclearClueError(say("TRIALS.PuzzleUnclear.noOrder", { example }));
  }

  const lead = statement.slice(0, comparing.at);
  const [gap] = lead.matchAll(wordPattern(GAP));
  if (gap && (comparing.relation === "nextTo" || !isOneStep(category, gap[1] ?? "", gap[2] ?? "")))
    throw new UnclearClueError(say("TRIALS.PuzzleUnclear.gap"));
  const isJust = gap !== undefined || lead.search(wordPattern(JUST)) >= 0;
  const subject = mentionsIn(lead.replace(wordPattern(`${GAP}|${JUST}|${LOOSELY}`), ""));
  const rest = statement.slice(comparing.at + comparing.words.length);
  const { mentions, tail } = mentionsIn(rest);
  const [first, ...more] = subject.mentions;
  if (!first || mentions.length === 0) throw new UnclearClueError(say("TRIALS.PuzzleUnclear.fewThings"));

  const denials = subject.tail.filter((word) => DENIALS.has(word));
  const isDenied = comparing.relation === "nextTo" && /^(?:NOT|NEVER)$/.test(denials.join());
  // "Older than Ada and Bram" and "not next to Ada or Bram" hold of each. The other two leave a choice.
  const isJoiner = (word: string): boolean =>
    word === "THE" || word === PERSON_WITH || COMMAS.has(word) || (isDenied ? OR : AND).has(word);
  const isList = mentions.slice(1).every(({ before }) => before.length > 0 && before.every(isJoiner));
  const plain = [...first.before, ...subject.tail.filter((word) => !isDenied || !DENIALS.has(word)), ...tail];
  const words = [...plain, ...(mentions[0]?.before ?? [])];
  if (more.length > 0 || !isList || words.some((word) => AND.has(word)))
    throw new UnclearClueError(say("TRIALS.PuzzleUnclear.tangled"));
  if (words.some((word) => DENIALS.has(word)))
    throw new UnclearClueError(say("TRIALS.PuzzleUnclear.vagueDenial"));
  for (const gap of [first.before, subject.tail, mentions[0]?.before ?? [], tail]) checkWords(gap, nouns);

  const exact = { before: "justBefore", after: "justAfter", nextTo: "nextTo" } as const;
  const relation: Relation = isDenied ? "notNextTo" : isJust ? exact[comparing.relation] : comparing.relation;
  const others = thingsIn(rest);
  if (others.some((other) => other.join() === first.thing.join()))
    throw new UnclearClueError(say("TRIALS.PuzzleUnclear.itself"));
  return others.map((other) => ({ thing: first.thing, relation, other, along }));
}
