import type { RollDie } from "../../../dice.js";
import { say } from "../../../messages.js";
import { PuzzleError } from "../../errors.js";
import type { GeneratorRun, GeneratorTools } from "../../kind.js";
import { alphabetOf, lettersOf, plain } from "../../letters.js";
import { listed, range, sum } from "../../lists.js";
import { slotsOf } from "../../slots.js";
import { THEMES } from "../../themes.js";
import { lackedBy, readShadedMessage, shade } from "../../word-grid.js";
import { cluesFor, readCluedWords } from "../../words/clued-words.js";
import { type CluedWord, withoutGlosses } from "../../words/index.js";
import { growGrid } from "./grow.js";
import { patternsOf } from "./pattern.js";
import { type Crossword, type CrosswordOptions, type GridRequest, type GridTry, SIZE } from "./puzzle.js";
import { fillStockGrid } from "./stock-fill.js";

const USUAL_SIZE = 7;
/** Some words and messages fit in no grid, and the GM should not wait long to hear it. */
const TRIES = { stock: 60, grown: 20, lastGrown: 100 };
/** So many sizes of stock grid are tried for the GM's words, before a grid is grown around them. */
const STOCK_SIZES = 4;
/** Left to itself, a grid is large enough for the GM's letters to take no more of it than this. */
const OWN_SHARE = 0.25;

function readOwnWords(
  { words, size = SIZE.max }: CrosswordOptions,
  known: readonly CluedWord[],
): CluedWord[] {
  if (words === undefined) return [];
  const list = readCluedWords(words, { mayBeOne: true });
  const themed = THEMES.flatMap((theme) => Object.entries(theme.words)).map(([answer, clue]) => ({
    answer,
    clue,
  }));
  const clues = cluesFor(list, [...known, ...themed], "TRIALS.PuzzleRefusal.noCrosswordClue");
  const own = new Map<string, CluedWord>();
  for (const { text: word, letters } of list.words) {
    const answer = plain(letters);
    if (/[^A-Z]/.test(answer))
      throw new PuzzleError("words", say("TRIALS.PuzzleRefusal.foreignWord", { word }));
    if (answer.length > size)
      throw new PuzzleError(
        "words",
        say("TRIALS.PuzzleRefusal.wordPastGrid", { word, count: answer.length, size }),
      );
    if (!own.has(answer)) own.set(answer, { answer, clue: clues.get(letters) ?? "" });
  }
  return [...own.values()];
}

/** With no size given, the grid grows until it has room for the GM's words and the message's letters. */
function sizesFor(chosen: number | undefined, own: CluedWord[]): number[] {
  if (chosen !== undefined) return [chosen];
  const lengths = own.map(({ answer }) => answer.length);
  const least = Math.min(SIZE.max, Math.max(USUAL_SIZE, ...lengths, Math.sqrt(sum(lengths) / OWN_SHARE)));
  return range(SIZE.max + 1).filter((size) => size >= least && (own.length > 0 || size % 2 === 1));
}

function* inStockGrids(request: GridRequest, rollDie: RollDie): Generator<GridTry> {
  const [patterns, left] = [patternsOf(request.size), request.own.map(({ answer }) => answer)];
  for (let tries = 0; tries < TRIES.stock; tries++)
    yield { rows: fillStockGrid(patterns, request, rollDie), left };
}

/** From the handsomest way to make a grid to the surest. There is a request for each size. */
function* triesFor(requests: GridRequest[], { cluedWords, rollDie }: GeneratorTools): Generator<GridTry> {
  const largest = requests.at(-1) as GridRequest;
  const hasOwn = largest.own.length > 0;
  for (const request of hasOwn ? requests.slice(0, STOCK_SIZES) : requests)
    yield* inStockGrids(request, rollDie);
  for (const request of hasOwn ? requests : [])
    for (let tries = 0; tries < (request === largest ? TRIES.lastGrown : TRIES.grown); tries++)
      yield growGrid(request, tries % 2 === 1 && tries > TRIES.grown / 2, rollDie);
  // Glossed words may supply a message's rare letters.
  yield* inStockGrids({ ...largest, list: cluedWords }, rollDie);
}

function refusal(size: number, left: string[], needed: string): PuzzleError {
  if (left.length > 0)
    return new PuzzleError(
      "words",
      say("TRIALS.PuzzleRefusal.noRoomForWords", { size, words: listed(left) }),
    );
  if (needed) return new PuzzleError("message", say("TRIALS.PuzzleRefusal.noGridForMessage", { size }));
  return new PuzzleError("size", say("TRIALS.PuzzleRefusal.noGrid", { size }));
}

function* rowsFor(requests: GridRequest[], tools: GeneratorTools): GeneratorRun<string[]> {
  const { size, own, needed } = requests.at(-1) as GridRequest;
  let [count, fewestLeft] = [0, own.map(({ answer }) => answer)];
  for (const { rows, left } of triesFor(requests, tools)) {
    if (rows) return rows;
    if (left.length < fewestLeft.length) fewestLeft = left;
    yield ++count / (count + TRIES.stock);
  }
  throw refusal(size, fewestLeft, needed);
}

export function* generate(options: CrosswordOptions, tools: GeneratorTools): GeneratorRun<Crossword> {
  const { cluedWords, rollDie } = tools;
  const message = readShadedMessage(options.message);
  const foreign = lackedBy(alphabetOf("A"), message);
  if (foreign.length > 0)
    throw new PuzzleError(
      "message",
      say("TRIALS.PuzzleRefusal.foreignToCrossword", { letters: listed(foreign, "or") }),
    );

  const own = readOwnWords(options, cluedWords);
  const needed = lettersOf(plain(message)).join("");
  const list = withoutGlosses(cluedWords);
  const requests = sizesFor(options.size, own).map((size) => ({ size, own, list, needed }));
  const rows = yield* rowsFor(requests, tools);

  const clues = new Map([...cluedWords, ...own].map(({ answer, clue }) => [answer, clue]));
  return {
    kind: "crossword",
    rows,
    clues: slotsOf(rows).map(({ answer }) => clues.get(answer) ?? ""),
    message,
    shaded: shade(rows, message, rollDie),
    ...(own.length > 0 && { words: own.map(({ answer }) => answer) }),
  };
}
