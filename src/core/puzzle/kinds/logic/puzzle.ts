// A finished logic puzzle, as it is stored.
import * as v from "valibot";
import { saying } from "../../../messages.js";
import { fields, flag, list, type Schema, text, wholeNumber } from "../../../schema.js";
import type { Thing } from "../../board.js";
import { listed } from "../../lists.js";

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
}

/** A thing goes with at least one of some others or, if it is not linked, with none of them. */
export interface Fact {
  thing: Thing;
  isLinked: boolean;
  others: Thing[];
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
  solution: Group[];
  secret: string;
}

const index = wholeNumber(0, THING_COUNT.max - 1);
const thing = v.strictTuple(
  [wholeNumber(0, CATEGORY_COUNT.max - 1), index],
  saying("TRIALS.PuzzleProblem.thing"),
);
const fact = fields({ thing, isLinked: flag, others: list(thing, 1, CATEGORY_COUNT.max * THING_COUNT.max) });
const category = fields({
  name: text(MAX_NAME),
  things: list(text(MAX_NAME), THING_COUNT.min, THING_COUNT.max),
});

export const puzzleSchema: Schema<LogicPuzzle> = fields({
  kind: v.literal("logic"),
  // A theme adds its question to the GM's story, and its answer to her message.
  story: text(MAX_STORY + MAX_CLUE),
  categories: list(category, CATEGORY_COUNT.min, CATEGORY_COUNT.max),
  clues: list(fields({ text: text(MAX_CLUE), facts: list(fact, 1, MAX_FACTS) }), 1, MAX_CLUES),
  ownClueCount: wholeNumber(0, MAX_OWN_CLUES),
  withholdsClues: flag,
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

export function factOf([thing, other]: Link, isLinked: boolean): Fact {
  return { thing, isLinked, others: [other] };
}

export function factsOf(clues: LogicClue[]): Fact[] {
  return clues.flatMap(({ facts }) => facts);
}

/** What a clue means whatever its text, such as "Ada ≠ crypt or barrow". */
export function meaningOf(categories: Category[], { facts }: LogicClue): string {
  const statements = facts.map(({ thing, isLinked, others }) => {
    const names = others.map((other) => nameOf(categories, other));
    return `${nameOf(categories, thing)} ${isLinked ? "=" : "≠"} ${listed(names, "or")}`;
  });
  return statements.join("; ");
}
