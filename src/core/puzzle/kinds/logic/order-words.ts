// The English for each way in which things can be in order.
import { wordsOf } from "./mentions.js";
import type { Scale } from "./order.js";

interface OrderWords {
  /** What a category of numbers or ordinals is called when it measures this. */
  names: string;
  /** As they are written after a category's name. */
  ends: [least: string, most: string];
  /** Patterns. The first choice of each is how we write it. */
  less: string;
  more: string;
  least: string;
  most: string;
}

export const ORDER_WORDS: Record<Scale, OrderWords> = {
  place: {
    names: "place|seat|position|chair|house|door|cell|berth|stall|pedestal|niche",
    ends: ["left", "right"],
    less: "left of|further left than",
    more: "right of|further right than",
    least: "leftmost|left - most|far left|left end|left - hand end|furthest left|farthest left",
    most: "rightmost|right - most|far right|right end|right - hand end|furthest right|farthest right",
  },
  age: {
    names: "age|year old",
    ends: ["youngest", "oldest"],
    less: "younger than|born after",
    more: "older than|born before",
    least: "youngest",
    most: "oldest|eldest",
  },
  time: {
    names: "time|arrival|order|hour|day|turn",
    ends: ["earliest", "latest"],
    less: "earlier than|before|sooner than",
    more: "later than|after",
    least: "earliest|first",
    most: "latest|last",
  },
  height: {
    names: "height",
    ends: ["shortest", "tallest"],
    less: "shorter than",
    more: "taller than",
    least: "shortest",
    most: "tallest",
  },
  weight: {
    names: "weight",
    ends: ["lightest", "heaviest"],
    less: "lighter than|weighs less than",
    more: "heavier than|weighs more than",
    least: "lightest",
    most: "heaviest",
  },
  wealth: {
    names: "wealth|gold|coin|purse|price",
    ends: ["poorest", "richest"],
    less: "poorer than|cheaper than|costs less than|less gold than|fewer coins than",
    more: "richer than|dearer than|costs more than|more gold than|more coins than",
    least: "poorest|cheapest",
    most: "richest|dearest",
  },
  floor: {
    names: "floor|storey",
    ends: ["lowest", "highest"],
    less: "below|lower than|beneath",
    more: "above|higher than",
    least: "lowest|bottom",
    most: "highest|top",
  },
};

export const ORDINALS = wordsOf("first second third fourth fifth");
export const NUMBERS = wordsOf("zero one two three four five six seven eight nine ten");
