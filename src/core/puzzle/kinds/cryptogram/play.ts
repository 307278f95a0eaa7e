// A letter that is written under a symbol appears under all of them, unless letters share symbols.
import { oncePer } from "../../../memo.js";
import { say } from "../../../messages.js";
import type { Board } from "../../board.js";
import { cellsAmiss, reveal } from "../../fill-in.js";
import type { Hint, Marks } from "../../kind.js";
import { alphabetOf, lettersOf, usualAlphabetOf } from "../../letters.js";
import { bestOf } from "../../lists.js";
import { passageOf } from "../../passage.js";
import { type Cryptogram, symbolsOf } from "./puzzle.js";

/** The cell of each letter of the message. */
function cellsOf({ cipher, ciphertext }: Cryptogram): string[] {
  const symbols = symbolsOf(ciphertext);
  const isByPlace = cipher === "fiendish" || cipher === "mirror";
  return lettersOf(ciphertext).map((symbol, place) => String(isByPlace ? place : symbols.indexOf(symbol)));
}

export const solution = oncePer((puzzle: Cryptogram): Marks => {
  const cells = cellsOf(puzzle);
  return Object.fromEntries(lettersOf(puzzle.message).map((letter, place) => [cells[place], letter]));
});

const countsIn = oncePer(({ message }: Cryptogram): Map<string, number> => {
  const counts = new Map<string, number>();
  for (const letter of lettersOf(message)) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  return counts;
});

function firstHint({ cipher, message, shift }: Cryptogram): string | null {
  if (cipher === "mirror") return say("TRIALS.PuzzleHint.mirror");
  if (cipher === "fiendish") return say("TRIALS.PuzzleHint.sharedSymbols");
  if (cipher !== "shift") return null;
  const alphabet = shift === undefined ? alphabetOf(message) : usualAlphabetOf(message);
  return say("TRIALS.PuzzleHint.shift", { alphabet: alphabet.join("") });
}

/** How the cipher works, and then the commonest letter that is not yet right. */
export function hint(puzzle: Cryptogram, marks: Marks, given: number): Hint | null {
  const text = given === 0 ? firstHint(puzzle) : null;
  if (text) return { text };
  const answers = solution(puzzle);
  const amiss = cellsAmiss(answers, marks);
  const missing = new Set(amiss.map((cell) => answers[cell]));
  const letter = bestOf([...missing], (one) => countsIn(puzzle).get(one ?? "") ?? 0);
  if (!letter) return null;
  const cells = amiss.filter((cell) => answers[cell] === letter);
  return { text: say("TRIALS.PuzzleHint.everyLetter", { letter }), marks: reveal(answers, cells) };
}

export function board(puzzle: Cryptogram): Board {
  const cells = cellsOf(puzzle);
  if (puzzle.cipher === "mirror") {
    const words = passageOf(puzzle.message, (_letter, place) => ({ cell: cells[place] }));
    return { type: "passage", mirrored: puzzle.message, words, entries: [] };
  }
  const words = passageOf(puzzle.ciphertext, (symbol, place) => {
    const rune = puzzle.cipher === "runes" ? puzzle.runes[Number(cells[place])] : undefined;
    return { cell: cells[place], code: rune === undefined ? symbol : { rune } };
  });
  return { type: "passage", words, entries: [] };
}
