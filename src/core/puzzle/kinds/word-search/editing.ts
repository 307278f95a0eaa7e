// A finished word search, read back as the options that would make one like it.
import { isAsRead } from "../../input.js";
import { charactersOf } from "../../letters.js";
import { DIRECTION_COUNTS, type WordSearchOptions, wordsOfMessage } from "./generate.js";
import { DIRECTIONS } from "./letter-grid.js";
import { validate, type WordSearch } from "./puzzle.js";

function isOfMessage({ isInLeftovers, isListed, message }: WordSearch): boolean {
  return !isInLeftovers && !isListed && message !== "";
}

function directionsIn({ rows, words }: WordSearch): WordSearchOptions["directions"] {
  const width = charactersOf(rows[0] ?? "").length;
  const used = words.map(({ from, to }) =>
    DIRECTIONS.findIndex(
      ({ right, down }) =>
        right === Math.sign((to % width) - (from % width)) &&
        down === Math.sign(Math.floor(to / width) - Math.floor(from / width)),
    ),
  );
  return DIRECTION_COUNTS.find((count) => used.every((index) => index < count));
}

export function optionsIn(puzzle: WordSearch): WordSearchOptions {
  const { words, message, isListed, theme } = puzzle;
  const shared = {
    message,
    title: theme,
    directions: directionsIn(puzzle),
    grid: puzzle.isPasted ? puzzle.rows.join("\n") : undefined,
  };
  if (isOfMessage(puzzle)) return { ...shared, hiddenIn: "words" };
  return {
    ...shared,
    hiddenIn: "leftovers",
    words: words.map(({ text }) => text).join("\n"),
    hideList: !isListed,
  };
}

export function afterEdit(puzzle: WordSearch): WordSearch | null {
  const { words, message, isInLeftovers } = puzzle;
  const textOf = (some: { text: string }[]): string => some.map(({ text }) => text).join();
  const hidesMessage = isOfMessage(puzzle)
    ? textOf(words) === textOf(wordsOfMessage(message))
    : isInLeftovers || message === "";
  return hidesMessage && isAsRead(message) && validate(puzzle).length === 0 ? puzzle : null;
}
