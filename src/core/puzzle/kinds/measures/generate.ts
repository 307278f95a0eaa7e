import type { RollDie } from "../../../dice.js";
import { say } from "../../../messages.js";
import { shuffled } from "../../../random.js";
import { PuzzleError } from "../../errors.js";
import { readSecret, readText } from "../../input.js";
import type { GeneratorTools } from "../../kind.js";
import { listed, sum } from "../../lists.js";
import {
  type Candidate,
  FEWEST_MOVES,
  type Grade,
  gradeOf,
  type GradeScale,
  nearestInGrade,
  ofGrade,
  USUAL_GRADE,
} from "../../mechanism/grading.js";
import { explore } from "../../mechanism/search.js";
import { ownOrStockVerse } from "../../mechanism/verse.js";
import { type Measures, MOST_CAPACITY, pouringFrom, VESSELS } from "./vessels.js";
import { VERSES } from "./verses.js";

export interface MeasuresOptions {
  capacities?: string | number[];
  start?: string | number[];
  goal?: number;
  difficulty?: Grade;
  verse?: string | string[];
  message?: string;
}

type Vessels = Pick<Measures, "capacities" | "start">;
type Task = Vessels & Pick<Measures, "goal" | "moves">;

export const SCALE: GradeScale = { medium: 4, hard: 7 };

/** The fewest pours that put each amount in a vessel. */
function amountsFrom({ capacities, start }: Vessels): Map<number, number> {
  const fewest = new Map<number, number>();
  for (const { position, moves } of explore(pouringFrom(capacities, start)))
    for (const amount of position) if (amount > 0 && !fewest.has(amount)) fewest.set(amount, moves);
  return fewest;
}

/** All poured into the largest, and what is over into the next. Players can come to this from anywhere. */
function gathered({ capacities, start }: Vessels): Vessels {
  const bySize = [...capacities.entries()].sort(([, one], [, other]) => other - one);
  const filled = capacities.map(() => 0);
  for (const [vessel, capacity] of bySize) filled[vessel] = Math.min(capacity, sum(start) - sum(filled));
  return { capacities, start: filled };
}

/** Those that stay in reach however the players pour, with the fewest pours for each. */
export function fairGoals(vessels: Vessels): Map<number, number> {
  const [amounts, again] = [amountsFrom(vessels), gathered(vessels)];
  const lasting = again.start.join() === vessels.start.join() ? amounts : amountsFrom(again);
  return new Map([...amounts].filter(([amount, moves]) => moves > 0 && lasting.has(amount)));
}

export function whyUnfair({ goal, ...vessels }: Vessels & { goal: number }): string {
  const goals = [...fairGoals(vessels).keys()].sort((one, other) => one - other).map(String);
  const advice = goals.length > 0 ? say("TRIALS.PuzzleFault.goals", { goals: listed(goals, "or") }) : "";
  const moves = amountsFrom(vessels).get(goal);
  const cause = moves === undefined ? "neverPoured" : moves === 0 ? "alreadyHeld" : "pouredAway";
  return `${say(`TRIALS.PuzzleFault.${cause}`, { goal })} ${advice}`.trim();
}

function tasksFor(vessels: Vessels, rollDie: RollDie): Candidate<Task>[] {
  return shuffled([...fairGoals(vessels)], rollDie)
    .filter(([goal, moves]) => moves >= FEWEST_MOVES && !vessels.capacities.includes(goal))
    .map(([goal, moves]) => ({ made: { ...vessels, goal, moves }, grade: gradeOf(moves, SCALE) }));
}

/** Takes "8, 5 and 3", "8 pints / 5 pints / 3 pints", or a numbered list. */
function readAmounts(option: string, input: string | number[]): number[] {
  if (typeof input !== "string") return input;
  const text = readText(option, input).replace(/^\s*(?:\(?\d+[.)]|[-*•–—])\s+/gm, "");
  const numbers = text.match(/(?<![\d\p{L}])[-−]\d+|\d+(?:\.\d+)?/gu) ?? [];
  const stray = numbers.find((number) => !/^\d+$/.test(number));
  if (stray) throw new PuzzleError(option, say("TRIALS.PuzzleRefusal.notWhole", { number: stray }));
  return numbers.map(Number);
}

export function filledFirst(capacities: number[]): Vessels {
  return gathered({ capacities, start: [Math.max(...capacities)] });
}

export function isHeld({ capacities, start }: Vessels): boolean {
  return start.length === capacities.length && start.every((held, index) => held <= (capacities[index] ?? 0));
}

function readVessels(sizes: string | number[], held: MeasuresOptions["start"]): Vessels {
  const capacities = readAmounts("capacities", sizes);
  const count = capacities.length;
  if (count === 2)
    throw new PuzzleError("capacities", say("TRIALS.PuzzleRefusal.twoVessels", { size: sum(capacities) }));
  if (count < VESSELS.min || count > VESSELS.max)
    throw new PuzzleError("capacities", say("TRIALS.PuzzleRefusal.vesselCount", { count, ...VESSELS }));
  const size = capacities.find((capacity) => capacity < 1 || capacity > MOST_CAPACITY);
  if (size !== undefined)
    throw new PuzzleError(
      "capacities",
      say("TRIALS.PuzzleRefusal.vesselSize", { size, most: MOST_CAPACITY }),
    );
  const vessels =
    held === undefined ? filledFirst(capacities) : { capacities, start: readAmounts("start", held) };
  if (!isHeld(vessels)) throw new PuzzleError("start", say("TRIALS.PuzzleFault.overfull", { count }));
  return vessels;
}

function fromSizes(vessels: Vessels, options: MeasuresOptions, rollDie: RollDie): Task {
  const { goal, difficulty = USUAL_GRADE } = options;
  if (goal !== undefined) {
    const moves = fairGoals(vessels).get(goal);
    if (moves === undefined) throw new PuzzleError("goal", whyUnfair({ ...vessels, goal }));
    return { ...vessels, goal, moves };
  }
  const tasks = tasksFor(vessels, rollDie);
  const task = nearestInGrade(difficulty, tasks.length, (index) => tasks[index] ?? null);
  if (!task) throw new PuzzleError("capacities", say("TRIALS.PuzzleRefusal.nothingToMeasure"));
  return task;
}

function byChance({ goal, difficulty = USUAL_GRADE }: MeasuresOptions, rollDie: RollDie): Task {
  return ofGrade(difficulty, () => {
    const small = 1 + rollDie(6);
    const middle = small + rollDie(6);
    const large = Math.min(MOST_CAPACITY, Math.max(middle, goal ?? 0) + rollDie(small + 2));
    const tasks = tasksFor(filledFirst([large, middle, small]), rollDie);
    const wanted = tasks.filter(({ made }) => made.goal === (goal ?? made.goal));
    return wanted.find(({ grade }) => grade === difficulty) ?? wanted[0] ?? null;
  });
}

function taskFor(options: MeasuresOptions, rollDie: RollDie): Task {
  const { capacities, start } = options;
  if (capacities !== undefined) return fromSizes(readVessels(capacities, start), options, rollDie);
  if (start !== undefined) throw new PuzzleError("capacities", say("TRIALS.PuzzleRefusal.startWithoutSizes"));
  return byChance(options, rollDie);
}

export function generate(options: MeasuresOptions, { rollDie }: GeneratorTools): Measures {
  const task = taskFor(options, rollDie);
  return {
    kind: "measures",
    ...task,
    verse: ownOrStockVerse(options.verse, VERSES, rollDie),
    secret: readSecret(options.message),
  };
}
