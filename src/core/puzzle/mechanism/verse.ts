// Builds inscriptions. They are English, as the riddles are, whatever the interface's language.
import type { RollDie } from "../../dice.js";
import { say } from "../../messages.js";
import { pick, shuffled } from "../../random.js";
import { PuzzleError } from "../errors.js";
import { readText } from "../input.js";
import { inRows } from "../lists.js";
import { MOST_LINES } from "./play.js";

const RHYMES = ["way", "all", "done", "gate", "heed"] as const;
type Rhyme = (typeof RHYMES)[number];

/** One thing said in several ways, by the rhyme that each ends on. Any two that have three share a rhyme. */
export type Wordings = Partial<Record<Rhyme, string>>;

/** They say nothing, and finish a couplet. */
const CLOSINGS: Wordings[] = [
  {
    way: "so reads the stone, and so obey",
    all: "so it is written on the wall",
    done: "and there the mason's tale is spun",
    gate: "now try your hand, and try your fate",
    heed: "and there is all that you shall need",
  },
  {
    way: "the wise pass on, the foolish stay",
    all: "get this by heart, and leave the hall",
    done: "by wit alone the door is won",
    gate: "the dead are patient, and they wait",
    heed: "so say the stones to those who read",
  },
];

const NUMBERS = "no one two three four five six seven eight nine ten eleven twelve".split(" ");
const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth".split(
  " ",
);

export function inWords(number: number): string {
  return NUMBERS[number] ?? String(number);
}

/** From 0, for "first". */
export function ordinal(index: number): string {
  return ORDINALS[index] ?? String(index + 1);
}

export function capitalised(line: string): string {
  return line.charAt(0).toUpperCase() + line.slice(1);
}

export function filledIn(line: string, values: Record<string, string>): string {
  return line.replace(/{(\w+)}/g, (slot, name: string) => values[name] ?? slot);
}

/** One of several verses, each written with " / " between its lines. */
export function oneVerse(
  verses: readonly string[],
  rollDie: RollDie,
  values: Record<string, string> = {},
): string[] {
  return pick(verses, rollDie)
    .split(" / ")
    .map((line) => capitalised(filledIn(line, values)));
}

export interface Line {
  wordings: Wordings;
  values?: Record<string, string>;
}

const lastWord = (line = ""): string | undefined => line.split(" ").at(-1);

/** The lines in order, rhymed in pairs. No rhyme comes twice while another will do. */
export function couplets(lines: Line[], rollDie: RollDie): string[] {
  const even = lines.length % 2 === 0 ? lines : [...lines, { wordings: pick(CLOSINGS, rollDie) }];
  const used = new Set<Rhyme>();
  return inRows(even, 2).flatMap((pair) => {
    const shared = shuffled(RHYMES, rollDie).filter((one) => pair.every(({ wordings }) => wordings[one]));
    const unlike = shared.filter(
      (one) => new Set(pair.map(({ wordings }) => lastWord(wordings[one]))).size > 1,
    );
    const rhyme = unlike.find((one) => !used.has(one)) ?? unlike[0] ?? (shared[0] as Rhyme);
    used.add(rhyme);
    return pair.map(
      ({ wordings, values = {} }, index) =>
        capitalised(filledIn(wordings[rhyme] ?? "", values)) + (index === 0 ? ";" : "."),
    );
  });
}

/** The GM's own, line for line. */
export function readVerse(input: string | string[]): string[] {
  const lines = readText("verse", [input].flat().join("\n"))
    .split("\n")
    .map((line) => line.replace(/\s+/g, " ").trim())
    .filter(Boolean);
  if (lines.length <= MOST_LINES) return lines;
  throw new PuzzleError(
    "verse",
    say("TRIALS.PuzzleRefusal.longVerse", { count: lines.length, most: MOST_LINES }),
  );
}

export function ownOrStockVerse(
  input: string | string[] | undefined,
  verses: readonly string[],
  rollDie: RollDie,
): string[] {
  // The die is rolled either way, so that typing a verse does not change the rest of the puzzle.
  const [own, stock] = [readVerse(input ?? ""), oneVerse(verses, rollDie)];
  return own.length > 0 ? own : stock;
}
