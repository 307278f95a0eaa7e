// Finds which of the GM's categories are in order: "Seats (left to right): door, hearth, window", or "Ages: 9, 12, 30".
import { say } from "../../../messages.js";
import { PuzzleError } from "../../errors.js";
import { nounsOf, wordsOf } from "./mentions.js";
import { ORDER_WORDS, ORDINALS } from "./order-words.js";
import { type Scale, SCALES } from "./order.js";
import type { Category } from "./puzzle.js";

/** Takes an order that is written after the name, from either end: "(oldest to youngest)", "(oldest first)". */
export function inOrder(category: Category): Category {
  const [, name = "", first = ""] =
    /^(.+?) *\((?:from )?(\p{L}+) (?:first|to \p{L}+)\)$/iu.exec(category.name) ?? [];
  const isEnd = (scale: Scale, end: 0 | 1): boolean => {
    const { ends, least, most } = ORDER_WORDS[scale];
    return [ends[end], ...(end === 0 ? least : most).split("|")].includes(first.toLowerCase());
  };
  const scale = SCALES.find((one) => isEnd(one, 0) || isEnd(one, 1));
  if (!scale) return category;
  return { name, things: isEnd(scale, 0) ? category.things : [...category.things].reverse(), scale };
}

/** The number in a thing's name, such as "30 years" or "second". */
export function numberIn(thing: string): number | undefined {
  const [digits, ...more] = thing.match(/\d+/g) ?? [];
  if (digits) return more.length === 0 ? Number(digits) : undefined;
  const ordinal = ORDINALS.findIndex((word) => wordsOf(thing).includes(word));
  return ordinal < 0 ? undefined : ordinal + 1;
}

function impliedOrder(category: Category): Category {
  const names = nounsOf(category).map((noun) => noun.toLowerCase());
  const scale = SCALES.find((one) => ORDER_WORDS[one].names.split("|").some((name) => names.includes(name)));
  const values = category.things.map((thing) => numberIn(thing) ?? NaN);
  if (!scale || values.some(Number.isNaN) || new Set(values).size < values.length) return category;
  const things = [...category.things].sort((one, other) => Number(numberIn(one)) - Number(numberIn(other)));
  // The hours 11, 12 and 1 are in order already, and 6 feet is more than 70 inches.
  const units = new Set(
    things.map((thing) => (/\d/.test(thing) ? thing.replace(/\d+(?:st|nd|rd|th)?/, "") : "")),
  );
  const isPlain = units.size === 1 && (scale !== "time" || things.join() === category.things.join());
  return isPlain ? { ...category, things, scale } : category;
}

export function withOrders(categories: Category[]): Category[] {
  const taken = categories.flatMap(({ scale }) => scale ?? []);
  const twice = taken.find((scale, index) => taken.indexOf(scale) < index);
  if (twice) {
    const order = say(`TRIALS.PuzzleOrder.${twice}.order`);
    throw new PuzzleError("categories", say("TRIALS.PuzzleRefusal.orderTwice", { order }));
  }
  const implied = categories.map((category) => (category.scale ? category : impliedOrder(category)));
  const isAlone = ({ scale }: Category): boolean => implied.filter((one) => one.scale === scale).length === 1;
  return implied.map((category, index) => (isAlone(category) ? category : (categories[index] ?? category)));
}
