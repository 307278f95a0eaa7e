// What tells players the setting of the rings.
import type { RollDie } from "../../../dice.js";
import { couplets, inWords, oneVerse, type Wordings } from "../../mechanism/verse.js";
import { opensWithRiddleOf, riddleOf } from "../../mechanism/word.js";

/** Things to count, for each digit. */
const COUNTS: Wordings[] = [
  {
    way: "the feathers that grow on a fish in the bay",
    all: "the coins in an empty purse, in all",
    done: "the legs of the adder that basks in the sun",
  },
  {
    way: "the horns that a unicorn brings to the fray",
    all: "the eyes of the cyclops, grim and tall",
    done: "the tongues in your head, when the talking is done",
  },
  {
    way: "the wings that bear a crow away",
    all: "the faces of a coin let fall",
    gate: "the horns of the bull that stands at the gate",
  },
  {
    way: "the prongs of a trident, wet with spray",
    done: "a triangle's corners, missing none",
    gate: "the legs of a tripod, standing straight",
  },
  {
    way: "the hooves of a mare on her way to the hay",
    all: "the corners of a square-built hall",
    done: "the seasons that a year must run",
  },
  {
    way: "the points of a pentagram scratched in the clay",
    all: "the toes on your foot, the great with the small",
    gate: "the fingers and thumb of a hand held straight",
  },
  {
    way: "the faces of a cube of clay",
    all: "the legs that help a beetle crawl",
    gate: "the sides of the cell that the bees create",
  },
  {
    way: "the hues of the rainbow, after the grey",
    done: "half the days that a fortnight must run",
    gate: "a dozen less five, if you reckon it straight",
  },
  {
    all: "the legs of the spider that waits on the wall",
    done: "the legs of two wolves that are out for a run",
    gate: "the arms of an octopus, lying in wait",
  },
  {
    way: "the lives of a cat, or so they say",
    all: "the legs of three tripods, counted all",
    gate: "the lives that a cat is allowed by fate",
  },
];

/** Each of two lines. */
const COUNT_OPENINGS = [
  "From left to right, a line a ring: / Set each to the count of the thing I sing.",
  "{count} wheels, {count} tallies, left to right. / Count what I name, by candlelight.",
  "The steward locked his hoard, and died. / Count these, a ring each, from the left-hand side.",
];

const RUNE_VERSES = [
  "One sign alone is cut in every ring. / Bring it to face you, and the lock will spring.",
  "{count} wheels, and just one mark they share. / Let each one show it, if you dare.",
  "They quarrel over every rune but one. / Let all show that, and it is done.",
  "Of all the signs these circles bear, / Show only that which all {count} share.",
  "The masons each had marks their own; / Their master's is on every stone. / Turn every ring to show his sign, / And what was his shall then be thine.",
  "One rune runs through us, first to last. / Set it in line, and you have passed.",
];

const NAMING = [
  "Turn the rings and spell my name.",
  "Spell me, and the lock will yield.",
  "Name me, a letter to a ring.",
];

const UNTOLD = [
  "Who knows the word may turn the rings; / The rest must wait for what time brings.",
  "A friend would know what we should spell. / A stranger, we shall never tell.",
];

export function runeVerse(count: number, rollDie: RollDie): string[] {
  return oneVerse(RUNE_VERSES, rollDie, { count: inWords(count) });
}

export function isNumber(letters: string[]): boolean {
  return letters.every((letter) => /^\d$/.test(letter));
}

/** Whether the verse is one of ours that leads to those letters, and so would be false of any others. */
export function tells(verse: string[], letters: string[]): boolean {
  if (!isNumber(letters)) return opensWithRiddleOf(letters, verse);
  const counts = verse.slice(2).map((line) => line.toLowerCase().slice(0, -1));
  return letters.every((digit, ring) =>
    Object.values(COUNTS[Number(digit)] ?? {}).includes(counts[ring] ?? ""),
  );
}

export function wordVerse(letters: string[], rollDie: RollDie): string[] {
  if (isNumber(letters)) {
    const lines = letters.map((digit) => ({ wordings: COUNTS[Number(digit)] ?? {} }));
    return [
      ...oneVerse(COUNT_OPENINGS, rollDie, { count: inWords(letters.length) }),
      ...couplets(lines, rollDie),
    ];
  }
  const riddle = riddleOf(letters);
  return riddle ? [...riddle, ...oneVerse(NAMING, rollDie)] : oneVerse(UNTOLD, rollDie);
}
