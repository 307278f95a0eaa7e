// Reads the GM's own categories: "Heirs: Ada, Bram, Cora".
import { say } from "../../../messages.js";
import { PuzzleError } from "../../errors.js";
import { readLines } from "../../input.js";
import { callOf } from "./mentions.js";
import { listed } from "../../lists.js";
import { inOrder, withOrders } from "./read-order.js";
import { ORDER_WORDS } from "./order-words.js";
import { type Category, CATEGORY_COUNT, MAX_NAME, THING_COUNT } from "./puzzle.js";

const COMMA = /[,，、]/;
/** As in running text: "three heirs A, B, C". Only a plural is taken for a name, so "Old Tom" stays whole. */
const WITHOUT_COLON = /^(?:(?:three|four|five|[345]) )?(\p{L}+s) ([^\s,]+(?:, ?[^\s,]+)+)$/iu;

function refuse(message: string): never {
  throw new PuzzleError("categories", message);
}

/** A semicolon parts categories where commas part their things, and otherwise it parts things. */
function splitLine(line: string): string[] {
  const parts = line
    .split(/[;；]/)
    .map((part) => part.trim())
    .filter(Boolean);
  return parts.every((part) => COMMA.test(part)) ? parts : [line];
}

function readCategory(line: string): Category {
  const [, name, rest] = /^([^:：]+)[:：](.*)$/.exec(line) ?? WITHOUT_COLON.exec(line) ?? [];
  if (name === undefined || rest === undefined) refuse(say("TRIALS.PuzzleRefusal.noCategoryName", { line }));
  // The shared reader of lists would take the initial of "J. Smith" for a bullet.
  const things = rest
    .replace(/[.。]$/, "")
    .split(/[,;|•·，；、]|\s\/\s/)
    .map((thing) =>
      thing
        .trim()
        .replace(/^and (?=.)/, "")
        .replace(/^(["'])(.*)\1$/, "$2")
        .trim(),
    )
    .filter(Boolean);
  return inOrder({ name: name.trim(), things });
}

/** As it could be typed. */
export function categoryLine({ name, things, scale }: Category): string {
  const order = scale ? ` (${ORDER_WORDS[scale].ends.join(" to ")})` : "";
  return `${name}${order}: ${things.join(", ")}`;
}

function checkCounts(categories: Category[]): void {
  if (categories.length < CATEGORY_COUNT.min || categories.length > CATEGORY_COUNT.max)
    refuse(say("TRIALS.PuzzleRefusal.categoryCount", { count: categories.length }));
  for (const { name, things } of categories)
    if (things.length < THING_COUNT.min || things.length > THING_COUNT.max)
      refuse(say("TRIALS.PuzzleRefusal.thingCount", { name, count: things.length }));
  if (new Set(categories.map(({ things }) => things.length)).size > 1) {
    const counts = categories.map(({ name, things }) =>
      say("TRIALS.PuzzleText.hasThings", { name, count: things.length }),
    );
    refuse(say("TRIALS.PuzzleRefusal.unevenCategories", { counts: listed(counts, "and") }));
  }
}

/** The first name that a clue could not tell from an earlier one. */
export function repeatIn(names: string[]): string | undefined {
  const calls = names.map((name) => callOf(name).join(" "));
  return names.find((_, index) => calls.indexOf(calls[index] ?? "") < index);
}

function checkNames(categories: Category[]): void {
  const names = categories.map(({ name }) => name);
  const things = categories.flatMap(({ things }) => things);
  const long = [...names, ...things].find((name) => name.length > MAX_NAME);
  if (long) refuse(say("TRIALS.PuzzleRefusal.longName", { name: long, most: MAX_NAME }));
  const [category, thing] = [repeatIn(names), repeatIn(things)];
  if (category) refuse(say("TRIALS.PuzzleRefusal.categoryTwice", { name: category }));
  if (thing) refuse(say("TRIALS.PuzzleRefusal.thingTwice", { name: thing }));
}

export function readCategories(input: string | string[]): Category[] {
  const categories = readLines("categories", input).flatMap(splitLine).map(readCategory);
  if (categories.length === 0) refuse(say("TRIALS.PuzzleRefusal.noCategories"));
  checkCounts(categories);
  checkNames(categories);
  return withOrders(categories);
}
