import type { RollDie } from "../../../dice.js";
import { say } from "../../../messages.js";
import { pick } from "../../../random.js";
import { PuzzleError } from "../../errors.js";
import { readMessage, readText, readWords, type Word } from "../../input.js";
import type { GeneratorTools, GeneratorRun } from "../../kind.js";
import { charactersOf } from "../../letters.js";
import { inRows } from "../../lists.js";
import { pickTheme, type Theme, wordsFrom } from "../../themes.js";
import { hide, LONGEST_WORD } from "./hide.js";
import { DIRECTIONS, type Ends } from "./letter-grid.js";
import { outerWordsOf } from "./nesting.js";
import { inPastedGrid } from "./pasted.js";
import { tilesByWord, tilesOf, type WordSearch } from "./puzzle.js";

export const HIDDEN_IN = ["leftovers", "words"] as const;
export const DIRECTION_COUNTS = [2, 4, 8] as const;

export interface WordSearchOptions {
  words?: string | string[];
  theme?: string;
  message?: string;
  hiddenIn?: (typeof HIDDEN_IN)[number];
  directions?: (typeof DIRECTION_COUNTS)[number];
  hideList?: boolean;
  title?: string;
  grid?: string;
}

const SORTS_OF_TILE = [/\p{N}/u, /\p{Script=Latin}/u, /\p{Script=Greek}/u, /\p{Script=Cyrillic}/u];

export function wordsOfMessage(message: string): Word[] {
  const words = tilesByWord(message).filter((tiles) => tiles.length > 1);
  if (words.length === 0) throw new PuzzleError("message", say("TRIALS.PuzzleRefusal.noLongWord"));
  return readWords(
    words.map((tiles) => tiles.join("")),
    "message",
  );
}

/** A digit among letters, or a letter of another alphabet, would be read at a glance. */
function refuseConspicuous(message: string, words: Word[]): void {
  const sortOf = (tile: string): number => SORTS_OF_TILE.findIndex((sort) => sort.test(tile));
  const usual = new Set(words.flatMap(({ letters }) => charactersOf(letters)).map(sortOf));
  const odd = message.split(" ").find((word) => tilesOf(word).some((tile) => !usual.has(sortOf(tile))));
  if (odd)
    throw new PuzzleError("message", say("TRIALS.PuzzleRefusal.standsOut", { found: tilesOf(odd).join("") }));
}

function contentOf(
  options: WordSearchOptions,
  theme: Theme,
  rollDie: RollDie,
): { words: Word[]; message: string } {
  if (options.hiddenIn === "words") {
    if (options.words !== undefined)
      throw new PuzzleError("words", say("TRIALS.PuzzleRefusal.listAndOwnWords"));
    const message = readMessage(options.message ?? pick(theme.messages, rollDie));
    return { words: wordsOfMessage(message), message };
  }
  const message =
    options.message ?? (options.words === undefined ? pick(theme.messages, rollDie) : undefined);
  return {
    words: readWords(options.words ?? wordsFrom(theme, rollDie)),
    message: message === undefined ? "" : readMessage(message),
  };
}

export function* generate(options: WordSearchOptions, { rollDie }: GeneratorTools): GeneratorRun<WordSearch> {
  const hasNoList = (options.hiddenIn === "words" ? options.message : options.words) === undefined;
  if (options.grid !== undefined && hasNoList)
    throw new PuzzleError("words", say("TRIALS.PuzzleRefusal.gridWithoutWords"));
  const theme = pickTheme(options.theme, rollDie);
  const { words, message } = contentOf(options, theme, rollDie);
  const isOfMessage = options.hiddenIn === "words";
  const isThemed = options.words === undefined && !isOfMessage;
  const terms = {
    kind: "word-search",
    isListed: !isOfMessage && !options.hideList,
    theme: readText("title", options.title ?? (isThemed ? theme.name : "")),
    message,
    isInLeftovers: !isOfMessage && message !== "",
  } as const;
  if (options.grid !== undefined) return inPastedGrid(options.grid, words, terms);

  const option = isOfMessage ? "message" : "words";
  const long = words.find(({ letters }) => charactersOf(letters).length > LONGEST_WORD);
  if (long)
    throw new PuzzleError(
      option,
      say("TRIALS.PuzzleRefusal.longWord", { word: long.text, most: LONGEST_WORD }),
    );

  if (!isOfMessage) refuseConspicuous(message, words);
  const outerWords = outerWordsOf(words, isOfMessage);
  const directions = DIRECTIONS.slice(0, options.directions ?? 8);
  const letterGrid = yield* hide(
    { outerWords, directions, message: isOfMessage ? [] : tilesOf(message) },
    rollDie,
  );
  const nestedWords = outerWords.flatMap((outerWord) => outerWord.nestedWords);
  const ends = new Map(nestedWords.map(({ word, letters }) => [word, letterGrid.ends.get(letters) as Ends]));
  return {
    ...terms,
    rows: inRows(letterGrid.letters, letterGrid.width).map((row) => row.join("")),
    words: words.map((word) => ({ text: word.text, ...(ends.get(word) as Ends) })),
  };
}
