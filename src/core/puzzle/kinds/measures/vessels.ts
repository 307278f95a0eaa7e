// Vessels with no marks on them. A pour goes on until one is empty or the other is full.
import { say } from "../../../messages.js";
import { range } from "../../lists.js";
import type { Mechanism, Step } from "../../mechanism/mechanism.js";
import type { MechanismPuzzle } from "../../mechanism/play.js";
import { type Position, type Search, shortestWay } from "../../mechanism/search.js";
import { filledIn, inWords } from "../../mechanism/verse.js";
import { DEMANDS } from "./verses.js";

export interface Measures extends MechanismPuzzle {
  kind: "measures";
  capacities: number[];
  /** What each holds at first. */
  start: number[];
  /** What any one of them must come to hold. */
  goal: number;
  moves: number;
}

export const VESSELS = { min: 3, max: 4 };
export const MOST_CAPACITY = 30;

function poured(capacities: number[], position: Position, from: number, to: number): Position | null {
  const [held, theirs, capacity] = [position[from] ?? 0, position[to] ?? 0, capacities[to] ?? 0];
  const amount = Math.min(held, capacity - theirs);
  return from === to || amount <= 0 ? null : position.with(from, held - amount).with(to, theirs + amount);
}

export function pouringFrom(capacities: number[], start: Position): Search<Step> {
  const vessels = range(capacities.length);
  const pours = vessels.flatMap((from) => vessels.map((to) => ({ type: "pour" as const, from, to })));
  return {
    start,
    stepsFrom(position) {
      const steps: [Step, Position][] = [];
      for (const pour of pours) {
        const next = poured(capacities, position, pour.from, pour.to);
        if (next) steps.push([pour, next]);
      }
      return steps;
    },
  };
}

function nameOf(index: number): string {
  return say("TRIALS.PuzzlePiece.vessel", { letter: "ABCD".charAt(index) });
}

export const POURING: Mechanism<Measures> = {
  start: ({ start }) => start,
  limits: ({ capacities }) => capacities,
  after: ({ capacities }, position, step) =>
    step.type === "pour" ? poured(capacities, position, step.from, step.to) : null,
  isGoal: ({ goal }, position) => position.includes(goal),
  solve: ({ capacities, goal }, from) =>
    shortestWay(pouringFrom(capacities, from), (position) => position.includes(goal)),
  describe: (_measures, { step }) =>
    step.type === "pour"
      ? say("TRIALS.PuzzleStep.pour", { from: nameOf(step.from), to: nameOf(step.to) })
      : "",
  draw({ capacities, goal, verse }, position) {
    // The goal is not in the stored verse, so that no edit to either can part them.
    const demand = DEMANDS[goal % DEMANDS.length] ?? [];
    return {
      columns: capacities.length,
      rows: 1,
      inscription: [...verse, ...demand.map((line) => filledIn(line, { goal: inWords(goal) }))],
      pieces: capacities.map((capacity, column) => ({
        column,
        row: 0,
        form: "vessel",
        name: nameOf(column),
        capacity,
        holds: position[column] ?? 0,
      })),
    };
  },
};
