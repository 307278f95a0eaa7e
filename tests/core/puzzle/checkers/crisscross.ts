// Reads the grid back, run by run.
import {
  ACCENTED,
  CYRILLIC,
  GREEK,
  isInOnePiece,
  runsIn,
  sorted,
  spellsMessage,
  unless,
  WORDS,
} from "./reading.js";

export const CASES = {
  "no input": {},
  "own words and a message": { words: WORDS, message: "Go north at dawn" },
  "one word within another": { words: ["pirate", "rat", "rate", "treasure", "sure"] },
  accented: { words: ACCENTED },
  Greek: { words: GREEK },
  Cyrillic: { words: CYRILLIC, message: "Корона в замке" },
};

export function faultsOf(puzzle, options) {
  const words = (options.words ?? puzzle.words).map((word) => word.toUpperCase());
  const runs = runsIn(puzzle.rows).filter((run) => [...run].length > 1);
  return unless({
    "the grid's words are not the list": sorted(runs) === sorted(words),
    "it is in pieces": isInOnePiece(puzzle.rows),
    "the message differs": spellsMessage(puzzle, options.message),
    "a word has no clue": options.words || puzzle.clues.filter(Boolean).length === words.length,
  });
}
