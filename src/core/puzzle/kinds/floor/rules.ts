// The rules by which a floor's safe tiles can be told from its false ones.
import type { RollDie } from "../../../dice.js";
import { pick, shuffled } from "../../../random.js";
import { entriesOf } from "../../../records.js";
import type { Glyph } from "../../glyph.js";
import { alphabetOf } from "../../letters.js";
import { range, sum } from "../../lists.js";
import type { Grade } from "../../mechanism/grading.js";
import { inWords, oneVerse } from "../../mechanism/verse.js";

export interface Carving {
  /** For each safe tile, in the order that they are trodden. */
  trail: Glyph[];
  /** What a false tile may bear. */
  decoys: Glyph[];
  verse: string[];
}

export interface Rule {
  grade: Grade;
  /** Given where each tile follows from the last, so that the path must be one line: how long it can be. */
  longest?: number;
  carve(length: number, rollDie: RollDie): Carving;
}

const ALPHABET = alphabetOf("A");
const TWO_DIGITS = range(90).map((number) => number + 10);

/** By their numbers among the gems. Amber and opal are too like topaz and sapphire. */
const COLOURS = [
  "red of blood",
  "blue of the sea",
  "green of grass",
  "yellow of corn",
  "violet of dusk",
  "white of bone",
  "black of night",
];

const NAMES = [
  "DRAGON",
  "WIZARD",
  "KNIGHT",
  "SHADOW",
  "GOBLIN",
  "TEMPLAR",
  "PHANTOM",
  "VAMPIRE",
  "WARLOCK",
  "SPHINX",
];

/** Every tile that passes the test is safe, wherever it lies. */
function sorted<T extends string | number>(
  all: T[],
  isSafe: (one: T) => boolean,
  length: number,
  rollDie: RollDie,
): Omit<Carving, "verse"> {
  const safe = shuffled(all.filter(isSafe), rollDie);
  return {
    trail: range(length).map((index) => String(safe[index % safe.length])),
    decoys: all.filter((one) => !isSafe(one)).map(String),
  };
}

/** The false tiles bear near misses. */
function series(numbers: number[]): Omit<Carving, "verse"> {
  const near = numbers.flatMap((number) => [number - 2, number - 1, number + 1, number + 2]);
  return {
    trail: numbers.map(String),
    decoys: near.filter((one) => one > 0 && !numbers.includes(one)).map(String),
  };
}

function someColours(
  count: number,
  rollDie: RollDie,
): { gems: Glyph[]; others: Glyph[]; values: Record<string, string> } {
  const order = shuffled(range(COLOURS.length), rollDie);
  const [a = "", b = "", c = ""] = order.map((gem) => COLOURS[gem]);
  const gems = order.map((gem) => ({ gem }));
  return { gems: gems.slice(0, count), others: gems.slice(count, count + 3), values: { a, b, c } };
}

export const RULES = {
  colours: {
    grade: "easy",
    carve(length, rollDie) {
      const { gems, others, values } = someColours(2, rollDie);
      const verses = [
        "The {a} will bear your weight, / The {b} as well. / On any other hue, your fate / Is one that none will tell.",
        "The {a} is sound, so have no fear; / So is the {b}. All else is hollow here.",
        "Two hues were true when all the others lied: / The {a} and {b} shall be your guide.",
      ];
      return {
        trail: range(length).map(() => pick(gems, rollDie)),
        decoys: others,
        verse: oneVerse(verses, rollDie, values),
      };
    },
  },
  name: {
    grade: "easy",
    carve(length, rollDie) {
      const [name, isSafe] = [pick(NAMES, rollDie), rollDie(2) === 1];
      const verses = isSafe
        ? [
            "The {name} lent its letters to this floor. / Tread those, in any order, and no more.",
            "What letters go to make a {name}, keep; / On any other, you shall fall, and deep.",
          ]
        : [
            "The {name} cursed each letter of its name. / Step on the others, and go free of blame.",
            "Shun every letter that the {name} owns, / And you may trust the rest of these old stones.",
          ];
      const tiles = sorted(ALPHABET, (letter) => name.includes(letter) === isSafe, length, rollDie);
      return { ...tiles, verse: oneVerse(verses, rollDie, { name }) };
    },
  },
  alphabet: {
    grade: "easy",
    longest: 20,
    carve(length, rollDie) {
      const from = rollDie(ALPHABET.length - length + 1) - 1;
      const trail = ALPHABET.slice(from, from + length);
      const verses = [
        "Begin at {first}, and say what children say, / Each letter in its turn, to find the way.",
        "The scribe set out from {first}, and never skipped / A letter of the alphabet, or slipped.",
      ];
      return { trail, decoys: ALPHABET, verse: oneVerse(verses, rollDie, { first: trail[0] ?? "" }) };
    },
  },
  strokes: {
    grade: "medium",
    carve(length, rollDie) {
      // Some typefaces draw I and J with a curve, and some without.
      const letters = ALPHABET.filter((letter) => !"IJ".includes(letter));
      const isStraight = rollDie(2) === 1;
      const verses = isStraight
        ? [
            "The honest mason cut each stroke quite straight. / Where any letter curves, there lies your fate.",
            "Trust what a sword could carve, all line and edge; / A letter with a curve is a crumbling ledge.",
          ]
        : [
            "The river bends, and so comes safe to sea. / Tread only letters with a curve, and so go free.",
            "A letter all of straight lines is a spear. / Where there's a curve, step on and have no fear.",
          ];
      const tiles = sorted(
        letters,
        (letter) => "BCDGOPQRSU".includes(letter) !== isStraight,
        length,
        rollDie,
      );
      return { ...tiles, verse: oneVerse(verses, rollDie) };
    },
  },
  shares: {
    grade: "medium",
    carve(length, rollDie) {
      const share = pick([3, 4, 6, 7, 9], rollDie);
      const verses = [
        "{count} thieves will let you tread on any sum / That they can share alike, and leave no crumb.",
        "Our soldiers march in ranks of {count}, no less. / Tread hosts that leave none over; do not guess.",
        "{count} heirs divide whatever I bequeath. / Where some is over, there's a pit beneath.",
      ];
      const tiles = sorted(TWO_DIGITS, (number) => number % share === 0, length, rollDie);
      return { ...tiles, verse: oneVerse(verses, rollDie, { count: inWords(share) }) };
    },
  },
  counting: {
    grade: "medium",
    longest: 40,
    carve(length, rollDie) {
      const [first, more] = [rollDie(9), 2 + rollDie(7)];
      const verses = [
        "The toll is {first} upon the first stone crossed, / And every step adds {more} to the cost.",
        "Begin with {first}, and as you cross the floor, / Let each stone be the last and {more} more.",
        "My debt was {first}, and grew by {more} a day. / Tread each day's reckoning, and come away.",
      ];
      const values = { first: inWords(first), more: inWords(more) };
      return {
        ...series(range(length).map((step) => first + step * more)),
        verse: oneVerse(verses, rollDie, values),
      };
    },
  },
  round: {
    grade: "medium",
    longest: 40,
    carve(length, rollDie) {
      const { gems, others, values } = someColours(3, rollDie);
      const verses = [
        "The {a} comes first, and then / The {b}, as wise men ken; / The {c} is next, and when / You've trod all three, begin again.",
        "The {a} is where you start to go; / The {b} is next, for those who know; / The {c} is third. Begin anew, / And keep that round till you are through.",
      ];
      const trail = range(length).map((step) => gems[step % gems.length] ?? "");
      return {
        trail,
        decoys: [...gems, ...gems, ...others.slice(0, 1)],
        verse: oneVerse(verses, rollDie, values),
      };
    },
  },
  figures: {
    grade: "hard",
    carve(length, rollDie) {
      const total = 6 + rollDie(5);
      const verses = [
        "Two figures lie in every stone, entwined. / Where they add up to {total}, the stone is kind.",
        "Care not how great the number seems to be: / If its two figures sum to {total}, walk free.",
      ];
      const isSafe = (number: number): boolean => sum([...String(number)].map(Number)) === total;
      return {
        ...sorted(TWO_DIGITS, isSafe, length, rollDie),
        verse: oneVerse(verses, rollDie, { total: inWords(total) }),
      };
    },
  },
  primes: {
    grade: "hard",
    carve(length, rollDie) {
      const verses = [
        "Trust the proud numbers, those that will not break / In equal heaps, save ones, for any's sake.",
        "A host that can form equal ranks will fall. / Tread those that march in single file, or not at all.",
        "What none divides but one and its own self / Is solid rock. The rest is rotten shelf.",
      ];
      const numbers = TWO_DIGITS.filter((number) => number < 70 && (number % 2 === 1 || number % 3 === 0));
      const isPrime = (number: number): boolean => [2, 3, 5, 7].every((factor) => number % factor !== 0);
      return { ...sorted(numbers, isPrime, length, rollDie), verse: oneVerse(verses, rollDie) };
    },
  },
  sums: {
    grade: "hard",
    longest: 12,
    carve(length, rollDie) {
      const first = rollDie(3);
      const numbers = [first, first + rollDie(4)];
      const values = { first: inWords(first), second: inWords(numbers[1] ?? 0) };
      while (numbers.length < length) numbers.push(sum(numbers.slice(-2)));
      const verses = [
        "First {first}, then {second}; and after, every heir / Is the last two added up, all fair and square.",
        "Tread {first}, tread {second}, and then keep this in mind: / Each step is the sum of the two you left behind.",
      ];
      return { ...series(numbers), verse: oneVerse(verses, rollDie, values) };
    },
  },
} satisfies Record<string, Rule>;

export const CARVED_RULES = entriesOf(RULES).map(([id]) => id);
