// Puts clues into rhyme. Each line speaks of time and never of place, as the things also stand in a row.
import type { RollDie } from "../../../dice.js";
import type { OrderedForm } from "../../mechanism-board.js";
import { couplets, inWords, type Line, oneVerse, ordinal, type Wordings } from "../../mechanism/verse.js";
import type { Clue, ClueType } from "./clues.js";

const OPENINGS: Record<OrderedForm, string[]> = {
  lever: [
    "{count} levers, and a turn for each. / Now learn what we are here to teach.",
    "Pull each but once, and pull with care, / For all have turns they will not share.",
    "{count} arms of brass hold shut the stone, / And each has one turn of its own.",
  ],
  bell: [
    "{count} bells, and each to sound one time. / Their order hides within this rhyme.",
    "Ring each but once, and ring them right, / Or stand and listen all the night.",
    "{count} tongues of bronze, and one true song. / Ring each one once, and ring none wrong.",
  ],
  statue: [
    "{count} sleepers stand in coats of stone. / Wake each in turn, and each alone.",
    "Lay hand but once on each cold brow. / The lines below will tell you how.",
    "We {count} keep watch, and do not tire. / Touch each in turn, as we require.",
  ],
};

/** For an order that leaves things out, or has one twice. */
const COUNTED_OPENINGS = [
  "{turns} turns there are, no less, no more, / To wake the works behind this door.",
  "In {turns} turns is the riddle told. / Take each in order, and be bold.",
];

const LINES: Record<ClueType | "first" | "last", Wordings> = {
  first: {
    way: "let {a} be first, and lead the way",
    all: "{a} must wake before them all",
    done: "with {a} the work must be begun",
    gate: "{a} goes first, and will not wait",
    heed: "of all of them, {a} must lead",
  },
  last: {
    way: "{a} comes last, to end the day",
    all: "{a} shall be the last of all",
    done: "{a} comes last, and all is done",
    gate: "{a} comes last, for ever late",
    heed: "leave {a} till last, if you'd succeed",
  },
  turn: {
    way: "{a} is {nth} to join the fray",
    all: "{a} will heed the {nth} call",
    done: "{a} comes {nth}, as the turns are run",
    gate: "{a} is {nth} to pass the gate",
    heed: "{a} comes {nth}, as was decreed",
  },
  inner: {
    way: "not first nor last is {a}, they say",
    all: "{a} heeds neither first nor final call",
    done: "with {a} it's neither ended nor begun",
    gate: "{a} is neither first nor last to meet its fate",
    heed: "{a} will neither come the last, nor lead",
  },
  outer: {
    way: "{a} is first or last upon the way",
    all: "{a} is either first or last of all",
    done: "with {a} it's either ended or begun",
    heed: "{a} must either come the last, or lead",
  },
  before: {
    way: "until {a} has stirred, {b} must stay",
    all: "{a} some time before {b} must fall",
    done: "{b} may not start until {a} is done",
    gate: "{b} comes after {a}, soon or late",
    heed: "{b} comes later than {a}, take heed",
  },
  next: {
    way: "{b} follows {a} without delay",
    all: "{a}, then {b} at the very next call",
    done: "{b} wakes the moment {a} is done",
    gate: "from {a} go to {b}, and go there straight",
    heed: "{b} is next when {a} has done the deed",
  },
  gap: {
    way: "{a}, one other, then {b}: this is the way",
    all: "two turns after {a}, {b} must fall",
    done: "{a}, then {b}, and in between just one",
    gate: "two turns past {a}, no more, {b} must wait",
  },
  apart: {
    way: "neither {a} nor {b} follows the other straight away",
    done: "{a} and {b} are parted by turns, at least one",
    gate: "from {a} to {b}, or back, go never straight",
  },
};

interface Subject {
  form: OrderedForm;
  /** What the verse calls each thing. */
  titles: string[];
  turns: number;
  isEachOnce: boolean;
}

function lineFor({ type, thing, other }: Clue, { titles, turns }: Subject): Line {
  const end = other === 0 ? "first" : other === turns - 1 && "last";
  return {
    wordings: LINES[(type === "turn" && end) || type],
    values: { a: titles[thing] ?? "", b: titles[other] ?? "", nth: ordinal(other) },
  };
}

export function inscribe(clues: Clue[], subject: Subject, rollDie: RollDie): string[] {
  const openings = subject.isEachOnce ? OPENINGS[subject.form] : COUNTED_OPENINGS;
  const lines = clues.map((clue) => lineFor(clue, subject));
  return [
    ...oneVerse(openings, rollDie, { count: inWords(subject.titles.length), turns: inWords(subject.turns) }),
    ...couplets(lines, rollDie),
  ];
}
