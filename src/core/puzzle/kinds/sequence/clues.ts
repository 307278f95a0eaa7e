// What an inscription can say of an order, and the crossing out that finds the order from it.
import type { RollDie } from "../../../dice.js";
import { shuffled } from "../../../random.js";
import { range } from "../../lists.js";
import { type Grade, gradeOf, type GradeScale } from "../../mechanism/grading.js";

export const CLUE_TYPES = ["turn", "inner", "outer", "before", "next", "gap", "apart"] as const;
export type ClueType = (typeof CLUE_TYPES)[number];

export interface Clue {
  type: ClueType;
  thing: number;
  /** For "turn", the thing's turn, from 0. For a clue about two things, the second. Otherwise 0. */
  other: number;
}

const OF_ONE: Partial<Record<ClueType, (turn: number, last: number, stated: number) => boolean>> = {
  turn: (turn, _last, stated) => turn === stated,
  inner: (turn, last) => turn > 0 && turn < last,
  outer: (turn, last) => turn === 0 || turn === last,
};

/** By how many turns the second thing comes after the first. */
const OF_TWO: Partial<Record<ClueType, (later: number) => boolean>> = {
  before: (later) => later > 0,
  next: (later) => later === 1,
  gap: (later) => later === 2,
  apart: (later) => Math.abs(later) > 1,
};

export function isOfTwo({ type }: Pick<Clue, "type">): boolean {
  return type in OF_TWO;
}

export function holds({ type, thing, other }: Clue, order: number[]): boolean {
  if (type === "turn") return order[other] === thing;
  const [turn, otherTurn] = [order.indexOf(thing), order.indexOf(other)];
  return OF_ONE[type]?.(turn, order.length - 1, other) ?? OF_TWO[type]?.(otherTurn - turn) ?? false;
}

/** The turns that each thing may still have. */
type Turns = number[][];

function allows({ type, thing, other }: Clue, turns: Turns, own: number, turn: number): boolean {
  const fits = OF_TWO[type];
  if (!fits) return own !== thing || Boolean(OF_ONE[type]?.(turn, turns.length - 1, other));
  if (own === thing) return Boolean(turns[other]?.some((theirs) => fits(theirs - turn)));
  return own !== other || Boolean(turns[thing]?.some((theirs) => fits(turn - theirs)));
}

/** Reads every clue once. A turn that is settled is then no other's, and one that only one thing can have is its. */
function crossOut(clues: Clue[], before: Turns): Turns {
  const read = before.map((open, own) =>
    open.filter((turn) => clues.every((clue) => allows(clue, before, own, turn))),
  );
  return read.map((open, own) => {
    const others = read.filter((_, thing) => thing !== own);
    const alone = open.filter((turn) => !others.some((theirs) => theirs.includes(turn)));
    if (alone.length > 0) return alone;
    return open.filter((turn) => !others.some((theirs) => theirs.length === 1 && theirs[0] === turn));
  });
}

/** How many readings of true clues settle the order, with no guess. Null if they never do. */
export function readingsNeeded(clues: Clue[], count: number): number | null {
  let turns = range(count).map(() => range(count));
  for (let readings = 1, open = count * count; ; readings++) {
    turns = crossOut(clues, turns);
    const left = turns.reduce((total, own) => total + own.length, 0);
    if (left === count) return readings;
    if (left === open) return null;
    open = left;
  }
}

/** In readings, with one more for each clue that does not simply say when a thing comes, or what follows what. */
const SCALE: GradeScale = { medium: 4, hard: 7 };
const ROUNDABOUT: ClueType[] = ["inner", "outer", "gap", "apart"];

export function gradeOfClues(clues: Clue[], count: number): Grade {
  const roundabout = clues.filter(({ type }) => ROUNDABOUT.includes(type));
  return gradeOf((readingsNeeded(clues, count) ?? 0) + roundabout.length, SCALE);
}

function trueClues(type: ClueType, order: number[]): Clue[] {
  const others = type === "turn" || isOfTwo({ type }) ? range(order.length) : [0];
  return order
    .flatMap((thing) => others.map((other) => ({ type, thing, other })))
    .filter((clue) => holds(clue, order));
}

/** Clues that settle the order, none of which can be spared. The types take turns, so that no one fills the verse. */
export function chooseClues(order: number[], types: readonly ClueType[], rollDie: RollDie): Clue[] {
  const piles = shuffled(types, rollDie).map((type) => shuffled(trueClues(type, order), rollDie));
  const offered = range(order.length ** 2).flatMap((depth) => piles.flatMap((pile) => pile[depth] ?? []));
  const settles = (clues: Clue[]): boolean => readingsNeeded(clues, order.length) !== null;
  let chosen: Clue[] = [];
  for (const clue of offered) if (chosen.push(clue) && settles(chosen)) break;
  for (const clue of shuffled(chosen, rollDie)) {
    const rest = chosen.filter((other) => other !== clue);
    if (settles(rest)) chosen = rest;
  }
  return shuffled(chosen, rollDie);
}
