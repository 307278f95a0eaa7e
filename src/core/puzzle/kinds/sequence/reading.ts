// Reads the names and the order that a GM types.
import { say } from "../../../messages.js";
import { PuzzleError } from "../../errors.js";
import { readEntries, tidy } from "../../input.js";
import { plain } from "../../letters.js";
import { listed } from "../../lists.js";
import { LONGEST_NAME, MOST_TURNS, THINGS } from "./things.js";

type Typed = string | string[];

/** Arrows, "then", and the hyphens of "3-1-2". */
const ONWARD = /\s*(?:[-=–—]*>|[→⇒➔])\s*|[,;]?\s+(?:and\s+)?(?:then|finally|lastly),?\s+|(?<=\d)[-–](?=\d)/gi;

/** "the Wolf lever" is "wolf". */
export function gistOf(name: string): string {
  return plain(name)
    .replace(/^THE\s+/, "")
    .replace(/\s+(?:LEVER|BELL|STATUE)$/, "");
}

/** One line is a list too if only spaces or a last "and" part it, or if it is all digits. */
function entriesIn(option: string, input: Typed): string[] {
  if (typeof input !== "string") return readEntries(option, input);
  const parted = tidy(input)
    .replace(ONWARD, ", ")
    .replace(/^first,?\s+(?=.*,)/i, "");
  const entries = readEntries(option, parted.replace(/(?<=,[^,\n]+)\s+and\s+(?=[^,\n]+$)/i, ", "));
  const [only = ""] = entries;
  if (entries.length !== 1) return entries;
  return readEntries(option, /^\d+$/.test(only) ? [...only] : only.split(/ (?:and )?/));
}

function checked(option: string, names: string[]): string[] {
  if (names.length < THINGS.min || names.length > THINGS.max)
    throw new PuzzleError(option, say("TRIALS.PuzzleRefusal.nameCount", { count: names.length, ...THINGS }));
  const long = names.find((name) => name.length > LONGEST_NAME);
  if (long)
    throw new PuzzleError(option, say("TRIALS.PuzzleRefusal.longThing", { name: long, most: LONGEST_NAME }));
  return names;
}

function distinct(names: string[]): string[] {
  return names.filter((name, index) => names.findIndex((other) => gistOf(other) === gistOf(name)) === index);
}

export function readThings(input: Typed): string[] {
  const names = entriesIn("things", input);
  const twice = names.find((name, index) => distinct(names)[index] !== name);
  if (twice) throw new PuzzleError("things", say("TRIALS.PuzzleRefusal.nameTwice", { name: twice }));
  return checked("things", names);
}

/** The things that an order names, for a GM who lists them nowhere else. */
export function thingsIn(order: Typed): string[] {
  return checked("order", distinct(entriesIn("order", order)));
}

/** Each entry is a thing's name, or its place from the left. */
export function readOrder(input: Typed, names: string[]): number[] {
  const order = entriesIn("order", input).map((entry) => {
    const named = names.findIndex((name) => gistOf(name) === gistOf(entry));
    const index = named === -1 && /^\d+$/.test(entry) ? Number(entry) - 1 : named;
    if (names[index] !== undefined) return index;
    throw new PuzzleError(
      "order",
      say("TRIALS.PuzzleRefusal.notAThing", { name: entry, names: listed(names, "or") }),
    );
  });
  if (order.length >= THINGS.min && order.length <= MOST_TURNS) return order;
  const counts = { count: order.length, min: THINGS.min, max: MOST_TURNS };
  throw new PuzzleError("order", say("TRIALS.PuzzleRefusal.turnCount", counts));
}
