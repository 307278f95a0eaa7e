// Levers, bells or statues, to be worked in the one order that an inscription allows.
import * as v from "valibot";
import { say } from "../../../messages.js";
import { fields, list, notEmpty, oneOf, text, wholeNumber } from "../../../schema.js";
import { listOption, storedText, textOption } from "../../input.js";
import type { PuzzleKind } from "../../kind.js";
import { ORDERED_FORMS } from "../../mechanism-board.js";
import { difficultyOption, gradeNote, GRADES } from "../../mechanism/grading.js";
import { playOf, verseSchema } from "../../mechanism/play.js";
import { CLUE_TYPES, gradeOfClues, holds, readingsNeeded } from "./clues.js";
import { generate, type SequenceOptions } from "./generate.js";
import { isEachOnce, LONGEST_NAME, MOST_TURNS, ORDERED, type Sequence, THINGS } from "./things.js";

const thing = wholeNumber(0, THINGS.max - 1);
const clueSchema = fields({ type: oneOf(CLUE_TYPES), thing, other: wholeNumber(0, MOST_TURNS - 1) });

function isSettled(sequence: Sequence): boolean {
  const { order, clues } = sequence;
  if (!clues.every((clue) => holds(clue, order))) return false;
  if (isEachOnce(sequence)) return readingsNeeded(clues, order.length) !== null;
  return order.every((_, turn) => clues.some(({ type, other }) => type === "turn" && other === turn));
}

function validate(sequence: Sequence): string[] {
  const { names, order, clues } = sequence;
  if (new Set(names).size < names.length || Math.max(...order) >= names.length)
    return [say("TRIALS.PuzzleFault.things")];
  return clues.length === 0 || isSettled(sequence) ? [] : [say("TRIALS.PuzzleFault.orderUnsettled")];
}

function notes(sequence: Sequence): string[] {
  const { names, order, clues } = sequence;
  const answer = say("TRIALS.PuzzleNote.order", { order: order.map((index) => names[index]).join(", ") });
  if (clues.length === 0) return [answer, say("TRIALS.PuzzleNote.ownVerse")];
  const grade = isEachOnce(sequence) ? gradeOfClues(clues, order.length) : "easy";
  return [answer, gradeNote(grade, order.length), say("TRIALS.PuzzleNote.oneOrder")];
}

function optionsIn({ form, names, order, clues, verse, secret }: Sequence): SequenceOptions {
  return {
    form,
    things: names.join(", "),
    order: order.map((index) => names[index] ?? index + 1).join(", "),
    verse: clues.length === 0 ? verse.join("\n") : "",
    message: secret,
  };
}

export const sequence: PuzzleKind<SequenceOptions, Sequence> = {
  id: "sequence",
  options: {
    form: v.optional(oneOf(ORDERED_FORMS)),
    count: v.optional(wholeNumber(3, THINGS.max)),
    things: listOption,
    order: listOption,
    verse: listOption,
    difficulty: difficultyOption,
    message: textOption,
  },
  form: [
    { name: "form", input: "select", choices: ORDERED_FORMS },
    { name: "difficulty", input: "select", choices: GRADES, applies: ({ verse }) => !verse },
    {
      name: "count",
      input: "number",
      range: { min: 3, max: THINGS.max },
      applies: ({ things, order }) => !things && !order,
    },
    { name: "things", input: "prose" },
    { name: "order", input: "prose" },
    { name: "verse", input: "prose" },
    { name: "message", input: "text" },
  ],
  generate,

  schema: fields({
    kind: v.literal("sequence"),
    form: oneOf(ORDERED_FORMS),
    names: list(v.pipe(text(LONGEST_NAME), notEmpty), THINGS.min, THINGS.max),
    order: list(thing, THINGS.min, MOST_TURNS),
    clues: list(clueSchema, 0, 40),
    verse: verseSchema,
    secret: storedText,
  }),
  validate,
  notes,
  // A generated verse is written anew for an order that has been edited.
  afterEdit: (puzzle) => (puzzle.clues.length === 0 || isSettled(puzzle) ? puzzle : null),

  ...playOf(ORDERED, optionsIn),
  mistake: () => "wrongOrder",
};
