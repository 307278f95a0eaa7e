// The one interface of every kind of puzzle.
import * as v from "valibot";
import type { RollDie } from "../dice.js";
import type { Seed } from "../random.js";
import { fields, mustBeOneOf, oneOf, type Schema, text, wholeNumber } from "../schema.js";
import type { Board, FloorPlan } from "./board.js";
import { MAZE_DIRECTIONS } from "./directions.js";
import { MAX_CHARACTERS } from "./input.js";
import type { LayoutFormat } from "./mechanism/layout.js";
import type { CluedWord } from "./words/index.js";

export interface GeneratePuzzleOptions {
  kind: string;
  seed?: Seed;
  [option: string]: unknown;
}

/** All that the table has done to a puzzle. Every player is shown it, so it holds no secret. */
export type Marks = Record<string, string>;

const place = wholeNumber(0, 9999);
/** The piece's `times` as the sender saw it, so that two who work it at once work it once. */
const times = v.optional(wholeNumber(0, Number.MAX_SAFE_INTEGER));

export const directionSchema = v.picklist([1, -1], mustBeOneOf([1, -1]));

export const moveSchema = v.variant("type", [
  /** An empty value rubs the cell out. */
  fields({ type: v.literal("write"), cell: text(20), value: text(8) }),
  fields({ type: v.literal("trace"), from: place, to: place }),
  fields({ type: v.literal("step"), way: oneOf(MAZE_DIRECTIONS) }),
  fields({ type: v.literal("answer"), text: text(MAX_CHARACTERS) }),
  /** To work a tile is to step on it. Only a ring has a direction, which is 1 if left out. */
  fields({ type: v.literal("work"), piece: place, direction: v.optional(directionSchema), times }),
  fields({ type: v.literal("pour"), from: place, to: place, times }),
  /** Off a floor's tiles. */
  fields({ type: v.literal("leave") }),
  /** The GM's alone. */
  fields({ type: v.literal("handOut"), clue: place }),
]);
export type Move = v.InferOutput<typeof moveSchema>;

export interface MoveResult {
  marks: Marks;
  /** A wrong move uses up an attempt. A near one is put to the GM. */
  verdict?: "wrong" | "near";
  /** Alike for two misses that are the same answer. A miss that has none counts each time that it is made. */
  gist?: string;
}

/** What counts as a wrong answer on a board where none is typed or handed in. */
export const MISTAKES = ["strayLine", "deadEnd", "wrongOrder", "wrongTile"] as const;
export type Mistake = (typeof MISTAKES)[number];

export interface Hint {
  text: string;
  /** Laid over the table's marks. Players cannot write over these. */
  marks?: Marks;
}

/** An option as the GM's form shows it. Left blank, it is left out. */
export type OptionField<Options> = {
  name: keyof Options & string;
  /** Whether it has any effect, given the other options. */
  applies?(options: Options): boolean;
} & (
  | { input: "text" | "prose" | "checkbox" }
  /** List it above any option that it puts out of use, or its grid will move as the GM starts to paint. */
  | { input: "layout"; format: LayoutFormat }
  /** A recipe holds its bytes as a data URL. `accept` lists its extensions. */
  | { input: "file"; accept: string }
  | { input: "number"; range: { min: number; max: number } }
  | {
      input: "select";
      choices: readonly (string | number)[];
      /** For choices that are named by content, such as themes. The interface names those that it leaves. */
      labelOf?(choice: string): string | undefined;
    }
);

/** A text in a finished puzzle that the GM may reword. */
export interface EditableText {
  /** Dotted, from the puzzle. It leads to a text, or to a list of them. */
  path: string;
  /** What it is a clue to, such as "3 across: RAVEN". */
  caption: string;
  /** Whether the options state it too, so that making the puzzle again loses nothing. */
  isInOptions?: boolean;
}

export interface GeneratorTools {
  rollDie: RollDie;
  /** Empty unless the kind asks for it. */
  cluedWords: readonly CluedWord[];
}

/** Work that yields every few milliseconds, with the share of it that is done, so that it can be cancelled. */
export type GeneratorRun<T> = Generator<number, T, void>;

export interface PuzzleKind<Options = Record<string, unknown>, Puzzle extends { kind: string } = AnyPuzzle> {
  id: Puzzle["kind"];
  /** A schema for each option. All may be left out. */
  options: { [Name in keyof Options]-?: v.GenericSchema<unknown, Options[Name]> };
  form: OptionField<Options>[];
  needsCluedWords?(options: Options): boolean;
  /** Throws a `PuzzleError` for what cannot be made. It gives up after a counted effort, so a seed decides all. */
  generate(options: Options, tools: GeneratorTools): Puzzle | Promise<Puzzle> | GeneratorRun<Puzzle>;

  /** The shape of a finished puzzle, which is what is stored. */
  schema: Schema<Puzzle>;
  /** Why a puzzle of that shape cannot be played fairly. Nothing below is called for one that has faults. */
  validate(puzzle: Puzzle): string[];
  /** What the GM should know of it, such as its grade, or that it is long. */
  notes?(puzzle: Puzzle): string[];
  wording?(puzzle: Puzzle): EditableText[];
  /** The options that would make one like it, as the GM's form holds them. Empty text stands for none. */
  optionsIn(puzzle: Puzzle): Options;
  /**
   * For a puzzle that may have been edited by hand, and may have faults. It gives the very same puzzle if its
   * parts agree, one in which they follow the edit, or null if it must be made again from `optionsIn`.
   */
  afterEdit?(puzzle: Puzzle, rollDie: RollDie): Puzzle | null;

  /** Null for a move that this puzzle does not allow. The actor is null for the party as one. */
  move(puzzle: Puzzle, marks: Marks, move: Move, actor?: string | null): MoveResult | null;
  /** For a puzzle that is filled in and then handed in. Without this, it is judged after every move. */
  isFilledIn?(puzzle: Puzzle, marks: Marks): boolean;
  /** Whether this one, though of a kind that is handed in, ends with an answer instead. */
  isAnswered?(puzzle: Puzzle): boolean;
  /** Given where no answer is typed or handed in: which move is a wrong one. Null if this puzzle has none. */
  mistake?(puzzle: Puzzle): Mistake | null;
  /** True for any answer that fits the rules, and not only for the one that was generated. */
  isSolved(puzzle: Puzzle, marks: Marks): boolean;
  /** The next hint, after `given` others. Null when there are no more. */
  hint(puzzle: Puzzle, marks: Marks, given: number): Hint | null;
  /** What players see. `isWhole` lifts the fog and shows withheld clues, for a preview or a handout. */
  board(puzzle: Puzzle, marks: Marks, isWhole: boolean): Board;
  solution(puzzle: Puzzle): Marks;
  /** What solving it tells the table. Empty where it hides nothing. */
  secret(puzzle: Puzzle): string;
  /** Given for one that can be built as a scene. */
  floorPlan?(puzzle: Puzzle): FloorPlan;
}

export interface AnyPuzzle {
  kind: string;
  [field: string]: unknown;
}
