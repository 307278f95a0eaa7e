// Reads a grid that the GM already has, and finds her words in it.
import { say } from "../../../messages.js";
import { PuzzleError } from "../../errors.js";
import { readText, tidy, type Word } from "../../input.js";
import { capitals, charactersOf, plain } from "../../letters.js";
import { bestOf, listed } from "../../lists.js";
import { DIRECTIONS, type Ends } from "./letter-grid.js";
import { leftoversOf, lettersIn, squaresBetween, tilesOf, type WordSearch } from "./puzzle.js";

/** Spaces, commas, quotes, and the lines of a table. */
const RULING = /[^\S\n]|[,;:"'|+=_*\-–—[\]\u2500-\u257f]/g;
/** Or a fence of Markdown's backticks, which `tidy` leaves as quotes. */
const HEADING = /^(?:.*:[^\S\n]*|'''\w*)$/gm;
const LONGEST_SIDE = 40;

function refuse(message: string): never {
  throw new PuzzleError("grid", message);
}

function readRows(input: string): string[] {
  const letters = readText("grid", tidy(input).replace(HEADING, "").replace(RULING, ""));
  const rows = capitals(letters).split("\n").filter(Boolean);
  const [stray] = /[^\p{L}\p{M}\p{N}]/u.exec(rows.join("")) ?? [];
  if (stray) refuse(say("TRIALS.PuzzleRefusal.strayInSearch", { stray }));
  if (rows.length < 2) refuse(say("TRIALS.PuzzleRefusal.oneRow"));

  const widths = rows.map((row) => charactersOf(row).length);
  const width = bestOf(widths, (one) => widths.filter((other) => other === one).length) ?? 0;
  const odd = widths.findIndex((one) => one !== width);
  if (odd >= 0)
    refuse(
      say("TRIALS.PuzzleRefusal.unevenRow", {
        row: odd + 1,
        text: rows[odd] ?? "",
        count: widths[odd] ?? 0,
        width,
      }),
    );
  if (Math.max(width, rows.length) > LONGEST_SIDE)
    refuse(say("TRIALS.PuzzleRefusal.largeSearch", { most: LONGEST_SIDE }));
  return rows;
}

/** The first place that it reads, in the easiest direction. An accent makes no difference. */
function find(grid: string[][], { letters }: Word): Ends | undefined {
  const [word, width] = [charactersOf(letters).map(plain), grid[0]?.length ?? 0];
  for (const { right, down } of DIRECTIONS)
    for (let from = 0; from < width * grid.length; from++) {
      const [row, column] = [Math.floor(from / width), from % width];
      if (word.every((letter, place) => grid[row + place * down]?.[column + place * right] === letter))
        return { from, to: from + (word.length - 1) * (down * width + right) };
    }
  return undefined;
}

type Terms = Omit<WordSearch, "rows" | "words">;

export function inPastedGrid(input: string, words: Word[], terms: Terms): WordSearch {
  const rows = readRows(input);
  const grid = rows.map((row) => charactersOf(row).map(plain));
  const found = words.map((word) => find(grid, word));
  const lost = words.filter((_, index) => !found[index]).map(({ text }) => text);
  if (lost.length > 0) refuse(say("TRIALS.PuzzleRefusal.notInGrid", { words: listed(lost, "or") }));

  const puzzle: WordSearch = { ...terms, rows, words: [], isPasted: true };
  puzzle.words = words.map(({ text, letters }, index) => {
    const ends = found[index] as Ends;
    // Where their accents differ, the word is listed as the grid spells it.
    const spelled = lettersIn(puzzle, squaresBetween(puzzle, ends));
    return { text: spelled === letters ? text : spelled, ...ends };
  });
  const leftovers = leftoversOf(puzzle).join("");
  if (terms.isInLeftovers && !leftovers.startsWith(tilesOf(terms.message).join("")))
    throw new PuzzleError(
      "message",
      say("TRIALS.PuzzleRefusal.otherLeftovers", { leftovers: leftovers.slice(0, 80) }),
    );
  return puzzle;
}
