import type { RollDie } from "../../../dice.js";
import { say } from "../../../messages.js";
import { pick, shuffled } from "../../../random.js";
import { PuzzleError } from "../../errors.js";
import { readSecret } from "../../input.js";
import type { GeneratorTools } from "../../kind.js";
import { range } from "../../lists.js";
import {
  FEWEST_MOVES,
  type Grade,
  gradeOf,
  type GradeScale,
  ofGrade,
  USUAL_GRADE,
} from "../../mechanism/grading.js";
import {
  type Layout,
  type LayoutFormat,
  placeName,
  placeOf,
  readLayout,
  squaresWith,
} from "../../mechanism/layout.js";
import { fewestMoves } from "../../mechanism/play.js";
import { ownOrStockVerse } from "../../mechanism/verse.js";
import { BRAZIERS, type Lights, MOST_BRAZIERS, type Pattern, togglesOf } from "./braziers.js";
import { VERSES } from "./verses.js";

export interface LightsOptions {
  difficulty?: Grade;
  pattern?: Pattern;
  layout?: string | string[];
  verse?: string | string[];
  message?: string;
}

export const [DARK, LIT] = ["o", "*"];

export const FORMAT: LayoutFormat = {
  brushes: [
    { id: "dark", characters: DARK },
    { id: "lit", characters: LIT },
    { id: "empty", characters: "." },
  ],
  aliases: { 0: DARK, "○": DARK, 1: LIT, x: LIT, "#": LIT, "●": LIT, "•": LIT },
  mostSide: 9,
};

export const SCALE: GradeScale = { medium: 4, hard: 6 };

const SHAPES: Record<Grade, string[]> = {
  easy: ["ooo;ooo", "ooo;o.o;ooo", "ooo;ooo;ooo", "oooo;oooo"],
  medium: ["ooo;ooo;ooo", "oooo;o..o;oooo", "oooo;oooo;oooo", ".oo.;oooo;oooo;.oo."],
  hard: ["oooo;oooo;oooo", "ooooo;ooooo;ooooo", "..o..;.ooo.;ooooo;.ooo.;..o..", "oooo;o..o;o..o;oooo"],
};
const TOUCHES: Record<Grade, number[]> = { easy: [2, 3], medium: [4, 5], hard: [6, 7, 8] };

/** How many tangles are tried for a layout of the GM's. About three in ten can be solved from any start. */
const TANGLES = 40;

/** Each flips itself and one or two others. */
function tangle(count: number, rollDie: RollDie): number[][] {
  return range(count).map((own) => {
    const others = shuffled(
      range(count).filter((other) => other !== own),
      rollDie,
    );
    return [own, ...others.slice(0, rollDie(2))].sort((one, other) => one - other);
  });
}

function laidOut(layout: Layout, pattern: Pattern, rollDie: RollDie): Lights {
  const { columns } = layout;
  const squares = squaresWith(layout, DARK + LIT);
  return {
    kind: "lights",
    columns,
    rows: layout.squares.length / columns,
    squares,
    lit: squares.map((square) => layout.squares[square] === LIT),
    toggles:
      pattern === "tangled" ? tangle(squares.length, rollDie) : togglesOf({ columns, squares }, pattern),
    moves: 0,
    verse: [],
    secret: "",
  };
}

/** It names a brazier to change, where one change is enough. */
export function whyUnsolvable(lights: Lights): string {
  const changed = (index: number): Lights => ({ ...lights, lit: lights.lit.with(index, !lights.lit[index]) });
  const index = lights.lit.findIndex((_, one) => fewestMoves(BRAZIERS, changed(one)));
  const square = lights.squares[index];
  if (square === undefined) return say("TRIALS.PuzzleFault.neverLit");
  const place = placeName(placeOf(square, lights.columns));
  return say(lights.lit[index] ? "TRIALS.PuzzleFault.startDark" : "TRIALS.PuzzleFault.startLit", { place });
}

function fromLayout(layout: Layout, pattern: Pattern, rollDie: RollDie): Lights {
  const count = squaresWith(layout, DARK + LIT).length;
  if (count < 2 || count > MOST_BRAZIERS)
    throw new PuzzleError("layout", say("TRIALS.PuzzleRefusal.brazierCount", { count, most: MOST_BRAZIERS }));
  for (let left = pattern === "tangled" ? TANGLES : 1; ; left--) {
    const lights = laidOut(layout, pattern, rollDie);
    const moves = fewestMoves(BRAZIERS, lights);
    if (moves === 0) throw new PuzzleError("layout", say("TRIALS.PuzzleRefusal.allLit"));
    if (moves !== null) return { ...lights, moves };
    if (left === 1) throw new PuzzleError("layout", whyUnsolvable(lights));
  }
}

/** Touches that are made on lit braziers can be made again to light them, so there is always a solution. */
function byChance(difficulty: Grade, pattern: Pattern, rollDie: RollDie): Lights {
  return ofGrade(difficulty, () => {
    const lights = laidOut(readLayout("layout", pick(SHAPES[difficulty], rollDie), FORMAT), pattern, rollDie);
    const touched = shuffled(lights.toggles, rollDie).slice(0, pick(TOUCHES[difficulty], rollDie));
    const lit = lights.lit.map(
      (_, index) => touched.filter((flipped) => flipped.includes(index)).length % 2 === 0,
    );
    const moves = fewestMoves(BRAZIERS, { ...lights, lit }) ?? 0;
    return moves < FEWEST_MOVES ? null : { made: { ...lights, lit, moves }, grade: gradeOf(moves, SCALE) };
  });
}

export function generate(options: LightsOptions, { rollDie }: GeneratorTools): Lights {
  const { difficulty = USUAL_GRADE, pattern = "beside", layout } = options;
  const lights =
    layout === undefined
      ? byChance(difficulty, pattern, rollDie)
      : fromLayout(readLayout("layout", layout, FORMAT), pattern, rollDie);
  return {
    ...lights,
    verse: ownOrStockVerse(options.verse, VERSES, rollDie),
    secret: readSecret(options.message),
  };
}
