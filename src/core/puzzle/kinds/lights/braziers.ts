// Braziers that flip one another, and the fewest touches that light them all.
import { say } from "../../../messages.js";
import { range } from "../../lists.js";
import { placeOf } from "../../mechanism/layout.js";
import { type Mechanism, pieceOf, type Step, timesIn, work } from "../../mechanism/mechanism.js";
import type { MechanismPuzzle } from "../../mechanism/play.js";
import type { Position } from "../../mechanism/search.js";
import { RULES } from "./verses.js";

export interface Lights extends MechanismPuzzle {
  kind: "lights";
  columns: number;
  rows: number;
  /** Where each brazier stands. The squares are numbered row by row, from 0. */
  squares: number[];
  lit: boolean[];
  /** For each brazier, those that it flips, itself among them. */
  toggles: number[][];
  moves: number;
}

export const MOST_BRAZIERS = 25;

export const PATTERNS = ["beside", "around", "lines", "tangled"] as const;
export type Pattern = (typeof PATTERNS)[number];
type PlainPattern = Exclude<Pattern, "tangled">;

const FLIPS: Record<PlainPattern, (across: number, down: number) => boolean> = {
  beside: (across, down) => across + down <= 1,
  around: (across, down) => across <= 1 && down <= 1,
  lines: (across, down) => across === 0 || down === 0,
};

export function togglesOf(
  { columns, squares }: Pick<Lights, "columns" | "squares">,
  pattern: PlainPattern,
): number[][] {
  const places = squares.map((square) => placeOf(square, columns));
  return places.map((one) =>
    places.flatMap(({ column, row }, index) =>
      FLIPS[pattern](Math.abs(one.column - column), Math.abs(one.row - row)) ? [index] : [],
    ),
  );
}

/** Read from the toggles, so that the inscription stays true of a file whose toggles were edited. */
export function patternOf(lights: Lights): Pattern {
  const toggles = JSON.stringify(lights.toggles);
  return (
    PATTERNS.find((one) => one !== "tangled" && JSON.stringify(togglesOf(lights, one)) === toggles) ??
    "tangled"
  );
}

const bitsOf = (indexes: number[]): number => indexes.reduce((bits, index) => bits | (1 << index), 0);

interface Touches {
  touched: number;
  flipped: number;
  count: number;
}

function everyChoice(braziers: number[], toggles: number[][]): Touches[] {
  const choices = [{ touched: 0, flipped: 0, count: 0 }];
  for (const brazier of braziers) {
    const flips = bitsOf(toggles[brazier] ?? []);
    for (const { touched, flipped, count } of choices.slice())
      choices.push({ touched: touched | (1 << brazier), flipped: flipped ^ flips, count: count + 1 });
  }
  return choices;
}

/**
 * Order does not matter and a second touch undoes the first, so a solution is a set. Matching the sets of one half
 * against those of the other takes 12,000 steps for 25 braziers, where a search of positions would take 33 million.
 */
function solve({ toggles }: Lights, position: Position): Step[] | null {
  const all = range(toggles.length);
  const dark = bitsOf(all.filter((brazier) => !position[brazier]));
  const half = all.length >> 1;
  const fewest = new Map<number, Touches>();
  for (const choice of everyChoice(all.slice(0, half), toggles))
    if (choice.count < (fewest.get(choice.flipped)?.count ?? Infinity)) fewest.set(choice.flipped, choice);

  let [best, least] = [0, Infinity];
  for (const { touched, flipped, count } of everyChoice(all.slice(half), toggles)) {
    const rest = fewest.get(flipped ^ dark);
    if (rest && count + rest.count < least) [best, least] = [touched | rest.touched, count + rest.count];
  }
  return least === Infinity ? null : all.filter((brazier) => best & (1 << brazier)).map(work);
}

export const BRAZIERS: Mechanism<Lights> = {
  start: ({ lit }) => lit.map(Number),
  limits: ({ lit }) => lit.map(() => 1),
  after({ toggles }, position, step) {
    const flipped = step.type === "work" && toggles[step.piece];
    return flipped ? position.map((isLit, brazier) => isLit ^ Number(flipped.includes(brazier))) : null;
  },
  isGoal: (_lights, position) => position.every(Boolean),
  solve,
  describe: ({ squares, columns }, { step }) => {
    const { row, column } = placeOf(squares[pieceOf(step)] ?? 0, columns);
    return say("TRIALS.PuzzleStep.brazier", { number: pieceOf(step) + 1, row: row + 1, column: column + 1 });
  },
  draw(lights, position, marks) {
    const { columns, rows, squares, toggles, verse } = lights;
    const [pattern, times] = [patternOf(lights), timesIn(marks)];
    return {
      columns,
      rows,
      inscription: [...verse, ...RULES[pattern]],
      pieces: squares.map((square, index) => ({
        ...placeOf(square, columns),
        form: "brazier",
        name: say("TRIALS.PuzzlePiece.brazier", { number: index + 1 }),
        isLit: position[index] === 1,
      })),
      // Where no pattern says what a brazier flips, players learn it by touching.
      links: toggles.flatMap((flipped, from) =>
        flipped
          .filter((to) => to !== from && (pattern !== "tangled" || times[from]))
          .map((to) => ({ from, to, direction: 1 as const })),
      ),
    };
  },
};
