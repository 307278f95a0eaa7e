// Makes a logic puzzle from a theme, from the GM's categories, or around her own clues.
import type { RollDie } from "../../../dice.js";
import { say } from "../../../messages.js";
import { pick } from "../../../random.js";
import { PuzzleError } from "../../errors.js";
import { readText } from "../../input.js";
import type { GeneratorTools, GeneratorRun } from "../../kind.js";
import { chooseFacts, type LogicDifficulty } from "./choose-clues.js";
import { smallestContradiction } from "./contradiction.js";
import {
  mysteryOf,
  orderedSettingFrom,
  plainStory,
  sentenceFor,
  type StorySetting,
  settingFrom,
} from "./phrasing.js";
import {
  type Category,
  type Fact,
  factOf,
  factsOf,
  goTogether,
  linksOf,
  type LogicClue,
  type LogicPuzzle,
  MAX_STORY,
  nameOf,
} from "./puzzle.js";
import { readQuestion, withQuestion } from "./question.js";
import { readCategories } from "./read-categories.js";
import { quoted, readClues } from "./read-clues.js";
import { countSolutions, isSettled, solutionAt } from "./solve.js";
import { LOGIC_THEMES } from "./themes.js";

export interface LogicOptions {
  theme?: string;
  categoryCount?: number;
  thingCount?: number;
  categories?: string | string[];
  clues?: string | string[];
  addClues?: boolean;
  difficulty?: LogicDifficulty;
  ordering?: boolean;
  withholdClues?: boolean;
  oneQuestion?: boolean;
  question?: string;
  story?: string;
  message?: string;
}

function settingOf(options: LogicOptions, rollDie: RollDie): StorySetting {
  if (options.categories !== undefined)
    return { categories: readCategories(options.categories), theme: null };
  if (options.clues !== undefined)
    throw new PuzzleError("categories", say("TRIALS.PuzzleRefusal.cluesNeedCategories"));
  if (options.question !== undefined)
    throw new PuzzleError("categories", say("TRIALS.PuzzleRefusal.questionNeedsCategories"));
  const theme = LOGIC_THEMES.find(({ id }) => id === options.theme) ?? pick(LOGIC_THEMES, rollDie);
  if (options.ordering) return orderedSettingFrom(theme, options.thingCount ?? 4, rollDie);
  return settingFrom(theme, options.categoryCount ?? 3, options.thingCount ?? 4, rollDie);
}

function readProse(option: "story" | "message", input: string | undefined): string | undefined {
  if (input === undefined) return undefined;
  const text = readText(option, input);
  if (text === "")
    throw new PuzzleError(
      option,
      option === "story" ? say("TRIALS.PuzzleRefusal.emptyStory") : say("TRIALS.PuzzleRefusal.emptyMessage"),
    );
  if (text.length > MAX_STORY)
    throw new PuzzleError(
      option,
      say("TRIALS.PuzzleRefusal.longText", { count: text.length, most: MAX_STORY }),
    );
  return text;
}

function* contradictionIn(categories: Category[], clues: LogicClue[]): GeneratorRun<PuzzleError> {
  const culprits = yield* smallestContradiction(categories, clues);
  const named = quoted(culprits);
  return new PuzzleError(
    "clues",
    culprits.length === 1
      ? say("TRIALS.PuzzleRefusal.impossibleClue", { clues: named })
      : say("TRIALS.PuzzleRefusal.contradiction", { clues: named }),
  );
}

function ambiguityIn(categories: Category[], facts: Fact[], count: number): PuzzleError {
  const [first, last] = [solutionAt(categories, facts, 0), solutionAt(categories, facts, count - 1)];
  const open = linksOf(categories).filter((link) => goTogether(first, link) && !goTogether(last, link));
  const left = open.map((link) => countSolutions(categories, [...facts, factOf(link, true)]));
  const names = open[left.indexOf(Math.min(...left))]?.map((thing) => nameOf(categories, thing)) ?? [];
  return new PuzzleError(
    "clues",
    say("TRIALS.PuzzleRefusal.manySolutions", { count: count.toLocaleString("en"), clue: names.join(" = ") }),
  );
}

export function* generate(options: LogicOptions, { rollDie }: GeneratorTools): GeneratorRun<LogicPuzzle> {
  const setting = settingOf(options, rollDie);
  const { categories, theme } = setting;
  const story = readProse("story", options.story) ?? theme?.story ?? plainStory(categories);
  const message = readProse("message", options.message) ?? "";
  const ownClues = options.clues === undefined ? [] : readClues(options.clues, categories);
  const ownFacts = factsOf(ownClues);
  const ownQuestion = options.question === undefined ? undefined : readQuestion(options.question, categories);
  const compares = options.ordering ?? false;
  if (compares && !categories.some(({ scale }) => scale))
    throw new PuzzleError("categories", say("TRIALS.PuzzleRefusal.noOrder"));

  const count = countSolutions(categories, ownFacts);
  if (count === 0) throw yield* contradictionIn(categories, ownClues);
  const isEnough = count === 1 || (ownClues.length > 0 && !options.addClues);
  if (isEnough && !isSettled(categories, ownFacts, ownQuestion))
    throw ambiguityIn(categories, ownFacts, count);
  yield 0;

  const solution = solutionAt(categories, ownFacts, rollDie(count) - 1);
  const requirements = {
    categories,
    solution,
    ownClues,
    difficulty: options.difficulty ?? "medium",
    compares,
  };
  const drawn = isEnough ? [] : yield* chooseFacts(requirements, rollDie);
  const asked =
    ownQuestion || options.oneQuestion ? withQuestion(setting, ownFacts, drawn, ownQuestion) : null;
  const [added, question] = [asked?.added ?? drawn, asked?.question];
  const mystery = mysteryOf(setting, solution, added, rollDie, question?.about);
  return {
    kind: "logic",
    story: question ? story : `${story} ${mystery.question}`.trim(),
    categories,
    clues: [...ownClues, ...added.map((fact) => ({ text: sentenceFor(setting, fact), facts: [fact] }))],
    ownClueCount: ownClues.length,
    withholdsClues: options.withholdClues ?? false,
    ...(question && { question }),
    solution,
    secret: `${mystery.answer} ${message}`.trim(),
  };
}
