import { isFairClue, isWord } from "./dictionary.js";
import { isInOnePiece, spellsMessage, unless } from "./reading.js";

export const CASES = {
  "no input": {},
  "5×5": { size: 5 },
  "9×9 with a message": { size: 9, message: "Seal the east door" },
  "15×15": { size: 15 },
  "three of her words": { size: 11, words: ["Zorvath: The lich", "Ilmara: The queen", "raven"] },
  "nine of her words, one long": {
    size: 15,
    words: "Thunderspire Zorvath Ilmara Kragg Ossuary Vex Duskmere Halloran Oubliette"
      .split(" ")
      .map((word, index) => `${word}: Clue ${index}`),
    message: "Dig here",
  },
};

/** Across and then down, each in the order of its first square. */
function answersOf(rows) {
  const starts = rows.flatMap((row, y) => [...row].map((_, x) => [x, y]));
  const below = (x, y) =>
    rows
      .slice(y)
      .map((row) => row[x])
      .join("");
  const across = starts.filter(([x, y]) => (rows[y][x - 1] ?? "#") === "#").map(([x, y]) => rows[y].slice(x));
  const down = starts.filter(([x, y]) => (rows[y - 1]?.[x] ?? "#") === "#").map(([x, y]) => below(x, y));
  return [...across, ...down].map((line) => line.split("#")[0]).filter((run) => run.length > 1);
}

/** Whether about half of each word's letters are crossed, and at least two. */
function isWellCrossed(rows) {
  const columns = [...rows[0]].map((_, x) => rows.map((row) => row[x]).join(""));
  const isWhite = (lines, y, x) => (lines[y]?.[x] ?? "#") !== "#";
  return [rows, columns].every((lines) =>
    lines.every((line, y) =>
      [...line.matchAll(/[^#]{2,}/g)].every(({ 0: run, index }) => {
        const crossed = [...run].filter((_, at) =>
          [y - 1, y + 1].some((by) => isWhite(lines, by, index + at)),
        );
        return crossed.length >= Math.max(2, Math.floor(run.length / 2));
      }),
    ),
  );
}

/** What must hold of the blocks where the GM gave no words. */
export function faultsOfPattern(rows) {
  const blocks = [...rows.join("")].map((letter) => letter === "#");
  return unless({
    "the blocks are not symmetric": blocks.join() === blocks.toReversed().join(),
    "a word has too few crossings": isWellCrossed(rows),
  });
}

/** What must hold of any grid's shape. */
export function faultsOfShape(rows, size) {
  const runs = answersOf(rows);
  return unless({
    "it is the wrong size": rows.length === size && rows.every((row) => row.length === size),
    "a word is under three letters": runs.every((run) => run.length >= 3),
    "over a third of the words have three letters":
      3 * runs.filter((run) => run.length === 3).length <= runs.length,
    "it is in pieces": isInOnePiece(rows),
  });
}

export function faultsOf(puzzle, { size = 7, message, words = [] }) {
  const { rows, clues } = puzzle;
  const answers = answersOf(rows);
  const own = words.map((line) => line.split(": ")).map(([word, clue]) => [word.toUpperCase(), clue]);
  const others = answers.filter((answer) => !own.some(([word]) => word === answer));
  return [
    ...faultsOfShape(rows, size),
    ...(own.length === 0 ? faultsOfPattern(rows) : []),
    ...unless({
      [`${others.filter((answer) => !isWord(answer))} is no word`]: others.every(isWord),
      "a word is there twice": new Set(answers).size === answers.length,
      "a clue is missing or tells": answers.every((answer, index) => isFairClue(clues[index] ?? "", answer)),
      "one of her words or clues is lost": own.every(
        ([word, clue]) => answers.includes(word) && (!clue || clues[answers.indexOf(word)] === clue),
      ),
      "the message differs": spellsMessage(puzzle, message),
    }),
  ];
}
