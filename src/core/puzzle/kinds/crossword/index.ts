// The crossword: a square of clued words, from our list, around the GM's own, or from a file.
import * as v from "valibot";
import { oncePer } from "../../../memo.js";
import { saying } from "../../../messages.js";
import { fields, flag, list, wholeNumber } from "../../../schema.js";
import { fillIn } from "../../fill-in.js";
import { listOption, MAX_WORDS, storedText, textOption } from "../../input.js";
import type { PuzzleKind } from "../../kind.js";
import { slotsOf } from "../../slots.js";
import * as grid from "../../word-grid.js";
import { lineFor } from "../../words/clued-words.js";
import { fromFile, ipuzOf } from "./from-file.js";
import { generate } from "./generate.js";
import { type Crossword, type CrosswordOptions, SIZE } from "./puzzle.js";

const fileOption = v.optional(
  v.union([v.string(), v.instance(ArrayBuffer), v.instance(Uint8Array)], saying("TRIALS.PuzzleProblem.file")),
);

function validate(crossword: Crossword): string[] {
  const faults = grid.faultsOfGrid(crossword);
  return faults.length > 0 ? faults : grid.faultsOfClues(crossword);
}

function optionsIn(crossword: Crossword): CrosswordOptions {
  const { rows, clues, message, words = [] } = crossword;
  if (crossword.isFromFile) return { file: ipuzOf(crossword), message };
  const clueOf = new Map(slotsOf(rows).map(({ answer }, index) => [answer, clues[index]]));
  const lines = words.map((word) => lineFor(word, clueOf.get(word)));
  return { size: rows.length, message, words: lines.join("\n") };
}

function holdsItsWords({ rows, words = [] }: Crossword): boolean {
  const answers = slotsOf(rows).map(({ answer }) => answer);
  return words.every((word) => answers.includes(word));
}

export const crossword: PuzzleKind<CrosswordOptions, Crossword> = {
  id: "crossword",
  options: {
    size: v.optional(wholeNumber(SIZE.min, SIZE.max)),
    words: listOption,
    file: fileOption,
    message: textOption,
  },
  form: [
    { name: "words", input: "prose", applies: ({ file }) => !file },
    { name: "size", input: "number", range: SIZE, applies: ({ file }) => !file },
    { name: "message", input: "text" },
    { name: "file", input: "file", accept: ".ipuz,.puz" },
  ],
  needsCluedWords: ({ file }) => file === undefined,
  generate: (options, tools) =>
    options.file === undefined ? generate(options, tools) : fromFile(options.file, options, tools.rollDie),

  schema: fields({
    kind: v.literal("crossword"),
    ...grid.wordGridFields,
    words: v.optional(list(storedText, 0, MAX_WORDS)),
    isFromFile: v.optional(flag),
  }),
  validate,
  notes: grid.notes,
  wording: grid.wording,
  optionsIn,
  afterEdit: (puzzle, rollDie) => (holdsItsWords(puzzle) ? grid.afterEdit(puzzle, rollDie) : null),

  ...fillIn<Crossword>(grid.solution),
  hint: grid.hint,
  board: oncePer((puzzle: Crossword) => grid.board(puzzle, "black")),
  secret: ({ message }) => message,
};
