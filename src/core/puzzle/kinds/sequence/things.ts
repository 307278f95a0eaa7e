// Things to be worked in order. The position is how many have been, and a mistake sends it back to none.
import { say } from "../../../messages.js";
import type { OrderedForm } from "../../mechanism-board.js";
import { type Mechanism, pieceOf, work } from "../../mechanism/mechanism.js";
import type { MechanismPuzzle } from "../../mechanism/play.js";
import type { Clue } from "./clues.js";

export interface Sequence extends MechanismPuzzle {
  kind: "sequence";
  form: OrderedForm;
  /** As they stand, from the left. */
  names: string[];
  /** Indexes of `names`. The GM's own may leave some out, or have one twice. */
  order: number[];
  /** What the verse means. Empty where the verse is the GM's. */
  clues: Clue[];
}

export const THINGS = { min: 2, max: 8 };
export const MOST_TURNS = 12;
export const LONGEST_NAME = 40;

function hasRepeats(order: number[]): boolean {
  return new Set(order).size < order.length;
}

export function isEachOnce({ names, order }: Pick<Sequence, "names" | "order">): boolean {
  return order.length === names.length && !hasRepeats(order);
}

export const ORDERED: Mechanism<Sequence> = {
  start: () => [0],
  limits: ({ order }) => [order.length],
  after({ names, order }, [done = 0], step) {
    if (step.type !== "work" || step.piece >= names.length || done === order.length) return null;
    if (order[done] === step.piece) return [done + 1];
    // One that is already down cannot be pulled again, unless the order calls for that.
    return !hasRepeats(order) && order.slice(0, done).includes(step.piece) ? null : [0];
  },
  isMistake: ({ order }, [done = 0], step) => order[done] !== pieceOf(step),
  isGoal: ({ order }, [done]) => done === order.length,
  solve: ({ order }, [done]) => order.slice(done).map(work),
  describe({ form, names }, { step, count }) {
    const once = say(`TRIALS.PuzzleStep.${form}`, { name: names[pieceOf(step)] ?? "" });
    return count === 1 ? once : say("TRIALS.PuzzleStep.repeated", { step: once, count });
  },
  draw: ({ form, names, order, verse }, [done]) => ({
    columns: names.length,
    rows: 1,
    inscription: verse,
    pieces: names.map((name, column) => ({
      column,
      row: 0,
      form,
      name,
      turn: order.slice(0, done).lastIndexOf(column) + 1 || null,
    })),
  }),
};
