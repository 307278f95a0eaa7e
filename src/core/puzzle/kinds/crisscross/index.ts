// The crisscross: the GM's own words, in one grid.
import * as v from "valibot";
import { oncePer } from "../../../memo.js";
import { say } from "../../../messages.js";
import { fields, list, oneOf } from "../../../schema.js";
import type { GridBoard } from "../../board.js";
import { fillIn } from "../../fill-in.js";
import { listOption, MAX_WORDS, storedText, textOption, withoutJoiners } from "../../input.js";
import type { Marks, PuzzleKind } from "../../kind.js";
import { capitals, charactersOf, plain } from "../../letters.js";
import { slotsOf } from "../../slots.js";
import { themeField, themeOption } from "../../themes.js";
import * as grid from "../../word-grid.js";
import { lineFor } from "../../words/clued-words.js";
import { type Crisscross, type CrisscrossOptions, generate, SHOWN_AS } from "./generate.js";

const play = fillIn<Crisscross>(grid.solution);

function areTheWords({ words }: Crisscross, answers: string[]): boolean {
  const inOrder = (list: string[]): string => list.map(plain).sort().join();
  return inOrder(answers) === inOrder(words.map(withoutJoiners));
}

function holdsItsWords(puzzle: Crisscross): boolean {
  return areTheWords(
    puzzle,
    slotsOf(puzzle.rows).map(({ answer }) => answer),
  );
}

/** A word that has been changed by hand takes the clue of the one that it replaced. */
function optionsIn({ rows, words, clues, message }: Crisscross): CrisscrossOptions {
  if (clues.length === 0) return { words: words.join("\n"), show: "list", message };
  const clueOf = new Map(slotsOf(rows).map(({ answer }, index) => [answer, clues[index]]));
  const answers = words.map((word) => withoutJoiners(capitals(word)));
  const spare = [...clueOf].filter(([answer]) => !answers.includes(answer)).map(([, clue]) => clue);
  const lines = words.map((word, index) => lineFor(word, clueOf.get(answers[index] ?? "") ?? spare.shift()));
  return { words: lines.join("\n"), show: "clues", message };
}

function validate(puzzle: Crisscross): string[] {
  const faults = grid.faultsOfGrid(puzzle);
  if (faults.length > 0) return faults;
  if (!holdsItsWords(puzzle)) return [say("TRIALS.PuzzleFault.wordsDiffer")];
  return puzzle.clues.length > 0 ? grid.faultsOfClues(puzzle) : [];
}

/** With a list and no clues, any way of fitting all the words in is right. */
function isSolved(puzzle: Crisscross, marks: Marks): boolean {
  if (puzzle.clues.length > 0) return play.isSolved(puzzle, marks);
  const written = slotsOf(puzzle.rows).map(({ squares }) =>
    squares.map((square) => marks[square] ?? " ").join(""),
  );
  return areTheWords(puzzle, written);
}

function board(puzzle: Crisscross): GridBoard {
  const lengthOf = (word: string): number => charactersOf(withoutJoiners(word)).length;
  const words = puzzle.words.toSorted().sort((one, other) => lengthOf(one) - lengthOf(other));
  return { ...grid.board(puzzle, "blank"), ...(puzzle.clues.length === 0 && { words }) };
}

export const crisscross: PuzzleKind<CrisscrossOptions, Crisscross> = {
  id: "crisscross",
  options: { words: listOption, theme: themeOption, show: v.optional(oneOf(SHOWN_AS)), message: textOption },
  form: [
    { name: "words", input: "prose" },
    themeField(({ words }) => !words),
    { name: "show", input: "select", choices: SHOWN_AS },
    { name: "message", input: "text" },
  ],
  needsCluedWords: ({ words, show }) => words !== undefined && show === "clues",
  generate,

  schema: fields({
    kind: v.literal("crisscross"),
    ...grid.wordGridFields,
    words: list(storedText, 1, MAX_WORDS),
  }),
  validate,
  notes: grid.notes,
  wording: grid.wording,
  optionsIn,
  afterEdit: (puzzle, rollDie) => (holdsItsWords(puzzle) ? grid.afterEdit(puzzle, rollDie) : null),

  ...play,
  isSolved,
  hint: grid.hint,
  board: oncePer(board),
  secret: ({ message }) => message,
};
