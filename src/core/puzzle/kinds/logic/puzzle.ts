// A finished logic puzzle, as it is stored.
import * as v from "valibot";
import { say, saying } from "../../../messages.js";
import { fields, flag, list, oneOf, type Schema, text, wholeNumber } from "../../../schema.js";
import type { Thing } from "../../board.js";
import { listed } from "../../lists.js";
import { relates, type Relation, RELATIONS, type Scale, SCALES } from "./order.js";

export const CATEGORY_COUNT = { min: 3, max: 4 };
export const THING_COUNT = { min: 3, max: 5 };
export const MAX_NAME = 40;
export const MAX_CLUE = 400;
export const MAX_FACTS = 20;
export const MAX_OWN_CLUES = 60;
export const MAX_STORY = 2000;
/** Each clue that is added rules out a link, and the largest grid has 120 false ones. */
const MAX_CLUES = MAX_OWN_CLUES + 120;

export interface Category {
  name: string;
  things: string[];
  /** Given if its things are in order. No two categories have the same. */
  scale?: Scale;
}

/** A thing goes with at least one of some others or, if it is not linked, with none of them. */
export interface LinkFact {
  thing: Thing;
  isLinked: boolean;
  others: Thing[];
}

/** Where the groups of two things stand in the order of the category `along`. */
export interface Comparison {
  thing: Thing;
  relation: Relation;
  other: Thing;
  along: number;
}

export type Fact = LinkFact | Comparison;

/** Which thing of the category `asks` goes with this one? */
export interface Question {
  text: string;
  about: Thing;
  asks: number;
}

/** Only the facts are judged, so the text can be reworded. */
export interface LogicClue {
  text: string;
  facts: Fact[];
}

/** Things that go together: the index of one from each category. */
export type Group = number[];

export interface LogicPuzzle {
  kind: "logic";
  story: string;
  categories: Category[];
  clues: LogicClue[];
  /** So many of the first clues are the GM's own. */
  ownClueCount: number;
  withholdsClues: boolean;
  /** Given if the table answers this, and the grid is only for their notes. */
  question?: Question;
  solution: Group[];
  secret: string;
}

const index = wholeNumber(0, THING_COUNT.max - 1);
const categoryIndex = wholeNumber(0, CATEGORY_COUNT.max - 1);
const thing = v.strictTuple([categoryIndex, index], saying("TRIALS.PuzzleProblem.thing"));
const linkFact = fields({
  thing,
  isLinked: flag,
  others: list(thing, 1, CATEGORY_COUNT.max * THING_COUNT.max),
});
const comparison = fields({ thing, relation: oneOf(RELATIONS), other: thing, along: categoryIndex });
const fact = v.lazy((input): Schema<Fact> =>
  Object.hasOwn(input ?? {}, "relation") ? comparison : linkFact,
);
const category = fields({
  name: text(MAX_NAME),
  things: list(text(MAX_NAME), THING_COUNT.min, THING_COUNT.max),
  scale: v.optional(oneOf(SCALES)),
});

export const puzzleSchema: Schema<LogicPuzzle> = fields({
  kind: v.literal("logic"),
  // A theme adds its question to the GM's story, and its answer to her message.
  story: text(MAX_STORY + MAX_CLUE),
  categories: list(category, CATEGORY_COUNT.min, CATEGORY_COUNT.max),
  clues: list(fields({ text: text(MAX_CLUE), facts: list(fact, 1, MAX_FACTS) }), 1, MAX_CLUES),
  ownClueCount: wholeNumber(0, MAX_OWN_CLUES),
  withholdsClues: flag,
  question: v.optional(fields({ text: text(MAX_CLUE), about: thing, asks: categoryIndex })),
  solution: list(list(index, CATEGORY_COUNT.min, CATEGORY_COUNT.max), THING_COUNT.min, THING_COUNT.max),
  secret: text(MAX_STORY + MAX_CLUE),
});

export type Link = [Thing, Thing];

export function thingsOf(categories: Category[]): Thing[] {
  return categories.flatMap(({ things }, category) => things.map((_, index): Thing => [category, index]));
}

/** Every square of the grid, with the thing of the earlier category first. */
export function linksOf(categories: Category[]): Link[] {
  const things = thingsOf(categories);
  return things.flatMap((one) =>
    things.filter((other) => other[0] > one[0]).map((other): Link => [one, other]),
  );
}

export function nameOf(categories: Category[], [category, index]: Thing): string {
  return categories[category]?.things[index] ?? "";
}

export function goTogether(solution: Group[], [one, other]: Link): boolean {
  return solution.some((group) => group[one[0]] === one[1] && group[other[0]] === other[1]);
}

/** The thing of that category which goes with this one. */
export function partnerOf(solution: Group[], thing: Thing, category: number): Thing {
  return [category, solution.find((group) => group[thing[0]] === thing[1])?.[category] ?? 0];
}

export function isComparison(fact: Fact): fact is Comparison {
  return "relation" in fact;
}

export function isLinkFact(fact: Fact): fact is LinkFact {
  return !isComparison(fact);
}

export function holds(solution: Group[], fact: Fact): boolean {
  if (isLinkFact(fact))
    return fact.others.some((other) => goTogether(solution, [fact.thing, other])) === fact.isLinked;
  const rankOf = (thing: Thing): number => partnerOf(solution, thing, fact.along)[1];
  return relates(rankOf(fact.thing), fact.relation, rankOf(fact.other));
}

export function factOf([thing, other]: Link, isLinked: boolean): LinkFact {
  return { thing, isLinked, others: [other] };
}

export function factsOf(clues: LogicClue[]): Fact[] {
  return clues.flatMap(({ facts }) => facts);
}

/** Such as "is older than". */
export function relationText(
  categories: Category[],
  { relation, along }: Pick<Comparison, "relation" | "along">,
): string {
  return say(`TRIALS.PuzzleOrder.${categories[along]?.scale}.${relation}`);
}

/** What a clue means whatever its text, such as "Ada ≠ crypt or barrow". */
export function meaningOf(categories: Category[], { facts }: Pick<LogicClue, "facts">): string {
  const statements = facts.map((fact) => {
    if (isComparison(fact)) {
      const [one, other] = [nameOf(categories, fact.thing), nameOf(categories, fact.other)];
      return `${one} ${relationText(categories, fact)} ${other}`;
    }
    const { thing, isLinked, others } = fact;
    const names = others.map((other) => nameOf(categories, other));
    return `${nameOf(categories, thing)} ${isLinked ? "=" : "≠"} ${listed(names, "or")}`;
  });
  return statements.join("; ");
}
