// A lone lever or plate. It is stored and played as a puzzle that one move solves, so that its outcomes are an
// ending's. Throwing it back reopens it.
import * as v from "valibot";
import { say } from "../messages.js";
import { fields, flag, oneOf } from "../schema.js";
import type { AnyPuzzle, Marks, Move, PuzzleKind } from "./kind.js";

export const LEVER_FORMS = ["lever", "plate"] as const;

export interface Lever {
  kind: "lever";
  form: (typeof LEVER_FORMS)[number];
  /** Players cannot throw it back. */
  stays: boolean;
}

const THROWN: Marks = { thrown: "yes" };

export function isLever(puzzle: Pick<AnyPuzzle, "kind"> | null): puzzle is Lever {
  return puzzle?.kind === "lever";
}

/** Its `times` is 1 while it is thrown, so two who pull at once do not undo one another. */
export function worksLever(move: Move, isThrown: boolean): boolean {
  return move.type === "work" && move.piece === 0 && (move.times ?? Number(isThrown)) === Number(isThrown);
}

export const lever: PuzzleKind<Partial<Omit<Lever, "kind">>, Lever> = {
  id: "lever",
  options: { form: v.optional(oneOf(LEVER_FORMS)), stays: v.optional(flag) },
  form: [
    {
      name: "form",
      input: "select",
      choices: LEVER_FORMS,
      labelOf: (form) => say(`TRIALS.LoneLever.${form as Lever["form"]}`),
    },
    { name: "stays", input: "checkbox" },
  ],
  generate: ({ form = "lever", stays = false }) => ({ kind: "lever", form, stays }),
  schema: fields({ kind: v.literal("lever"), form: oneOf(LEVER_FORMS), stays: flag }),
  validate: () => [],
  optionsIn: ({ form, stays }) => ({ form, stays }),
  move: (_lever, _marks, move) => (worksLever(move, false) ? { marks: THROWN } : null),
  mistake: () => null,
  isSolved: (_lever, { thrown }) => thrown !== undefined,
  hint: () => null,
  board({ form }, { thrown }) {
    const [name, turn] = [say(`TRIALS.LoneLever.${form}`), thrown ? 1 : null];
    return {
      ...{ type: "mechanism", columns: 1, rows: 1, inscription: [], links: [], beam: [], answer: [] },
      pieces: [{ form, name, turn, times: turn ?? 0, column: 0, row: 0 }],
      mistaken: null,
      hinted: null,
    };
  },
  solution: () => THROWN,
  secret: () => "",
};
