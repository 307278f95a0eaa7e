// The acrostic: the answers to some clues use up the letters of a message.
import * as v from "valibot";
import { oncePer } from "../../../memo.js";
import { say } from "../../../messages.js";
import { fields, list, text, wholeNumber } from "../../../schema.js";
import type { PassageBoard, PuzzleSquare } from "../../board.js";
import { cellsAmiss, fillIn, reveal } from "../../fill-in.js";
import { isAsRead, MAX_CHARACTERS, storedText, textOption } from "../../input.js";
import type { Hint, Marks, PuzzleKind } from "../../kind.js";
import { lettersOf, plain } from "../../letters.js";
import { notesOnWithheld, passageOf } from "../../passage.js";
import { type MessageOptions, themeField, themeOption } from "../../themes.js";
import { type Acrostic, generate, lettersToUse } from "./generate.js";

/** A to Z, and then A2 to Z2. */
function labelOf(index: number): string {
  const round = Math.floor(index / 26);
  return String.fromCharCode("A".charCodeAt(0) + (index % 26)) + (round > 0 ? round + 1 : "");
}

function usesEachLetter({ message, words }: Acrostic): boolean {
  const letters = lettersToUse(message);
  const places = words.flatMap((word) => word.places);
  const spells = words.every(
    (word) => word.places.map((place) => letters[place - 1] ?? "?").join("") === word.answer,
  );
  return spells && places.length === letters.length && new Set(places).size === letters.length;
}

function validate(puzzle: Acrostic): string[] {
  if (!usesEachLetter(puzzle)) return [say("TRIALS.PuzzleFault.acrosticLetters")];
  return puzzle.words
    .filter(({ clue }) => clue.trim() === "")
    .map(({ answer }) => say("TRIALS.PuzzleFault.noClue", { answer }));
}

/** A cell is named by its number in the key. */
function solution({ message }: Acrostic): Marks {
  return Object.fromEntries(lettersOf(message).map((letter, index) => [index + 1, plain(letter)]));
}

function hint(puzzle: Acrostic, marks: Marks): Hint | null {
  const answers = solution(puzzle);
  const amiss = new Set(cellsAmiss(answers, marks).map(Number));
  const index = puzzle.words.findIndex(({ places }) => places.some((place) => amiss.has(place)));
  const word = puzzle.words[index];
  if (!word) return null;
  return {
    text: say("TRIALS.PuzzleHint.wordIs", { label: labelOf(index), word: word.answer }),
    marks: reveal(answers, word.places.map(String)),
  };
}

function board({ message, words }: Acrostic): PassageBoard {
  const squareAt = (place: number): PuzzleSquare => ({ cell: String(place), label: String(place) });
  return {
    type: "passage",
    words: passageOf(message, (_letter, index) => squareAt(index + 1)),
    entries: words.map(({ clue, places }, index) => ({
      label: labelOf(index),
      text: clue,
      squares: places.map(squareAt),
    })),
  };
}

const place = wholeNumber(1, MAX_CHARACTERS);
const word = fields({ answer: text(20), clue: storedText, places: list(place, 1, 20) });

export const acrostic: PuzzleKind<MessageOptions, Acrostic> = {
  id: "acrostic",
  options: { message: textOption, theme: themeOption },
  form: [{ name: "message", input: "prose" }, themeField(({ message }) => !message)],
  needsCluedWords: () => true,
  generate,

  schema: fields({ kind: v.literal("acrostic"), message: storedText, words: list(word, 1, MAX_CHARACTERS) }),
  validate,
  notes: ({ message }) => notesOnWithheld(message),
  wording: ({ words }) =>
    words.map(({ answer }, index) => ({
      path: `words.${index}.clue`,
      caption: `${labelOf(index)}: ${answer}`,
    })),
  optionsIn: ({ message }) => ({ message }),
  afterEdit: (puzzle) => (isAsRead(puzzle.message) && usesEachLetter(puzzle) ? puzzle : null),

  ...fillIn(solution),
  hint,
  board: oncePer(board),
  secret: ({ message }) => message,
};
