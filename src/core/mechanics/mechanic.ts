// One way of rolling a check. A definition's DC is on one scale for every game, where 15 is moderate
// and a point is worth about 5%. Bonuses and margins are in those points too.
import type { Difficulty } from "../rulesets/rule-set.js";
import type { Degree, RollResult } from "../trial/roll.js";
import type { DiceRules } from "./dice-rules.js";

export const MODERATE_DC = 15;
export const PLAIN_DCS: Record<Difficulty, number> = { easy: 10, moderate: MODERATE_DC, hard: 20 };

/** Rolling twice, or whatever the game has in its place. */
export type Keep = "better" | "worse";

/** How many of each they have in Draw Steel, before any cancel. */
export interface Edges {
  edges: number;
  banes: number;
}

/** What one character brings to one skill. */
export interface Talent {
  dice: DiceRules;
  /** A modifier, a score, a die's faces or a number of dice. */
  value: number;
  /** A modifier beside it, in the game's own numbers, such as the −2 of a d4−2. */
  extra?: number;
  /** Given when their own state has them roll it twice, as being poisoned does in 5e. */
  keep?: Keep | null;
  /** Given when a lower d20 counts as this, as with Reliable Talent in 5e. */
  lowestFace?: number;
  /** The faces of their Wild Die in Savage Worlds, where that is no d6. An Extra has none, which is 0. */
  wildDie?: number;
  /** What these add to a total by themselves is in `extra` already. */
  edges?: Edges;
}

/** What a trial asks of a roll. */
export interface CheckTerms {
  /** Some games roll more dice for an easy check. Left out where the roller may not know. */
  dc?: number;
  bonus?: number;
  keep?: Keep | null;
}

/** A talent and a trial's terms together. */
export interface Check {
  talent: number;
  extra: number;
  dc: number;
  bonus: number;
  keep: Keep | null;
  lowestFace: number;
  wildDie?: number;
  edges?: Edges;
}

export interface Dice {
  /** In Foundry's notation. */
  formula: string;
  /** Given when judging needs each of the formula's dice apart, and not its total. */
  terms?: string[];
  /** Makes a result of the total, or of each term's. */
  read(...totals: number[]): RollResult;
}

export interface Verdict {
  degree: Degree;
  /** By how many points it passed; negative when it missed. */
  margin: number;
  /** It missed badly enough to set off what they were working on. */
  slips: boolean;
}

export interface Mechanic {
  /** The DCs of easy, moderate and hard. Left out where the rule set gives them. */
  dcs?: Record<Difficulty, number>;
  talents: { min: number; max: number };
  /** The talent of one who is neither the party's best nor its worst, where the rule set does not give it. */
  middling: number;
  /** The dice that put a hazard among the game's own initiatives. */
  initiative: string;
  /** A bonus is more dice, so a total that is typed in has it already. */
  rollsBonus?: boolean;
  /** A save has no success at a cost, though a check has. */
  hasPlainSaves?: boolean;
  /** How much talent a point of `extra` is worth, where that is not 1. */
  talentPerExtra?: number;

  dice(check: Check): Dice;
  /** The game's own target. */
  targetFor(dc: number): number;
  /** `hasDegrees` is the rule set's. */
  judge(roll: RollResult, target: number, hasDegrees: boolean): Verdict;
  /** A bonus that comes after the dice have fallen. */
  add(roll: RollResult, points: number): RollResult;
  /** The same roll, had the talent been so much greater. */
  withTalent(roll: RollResult, more: number): RollResult;
  /** What they are taken to have rolled when they roll nothing. */
  passive(talent: number, extra: number, dc: number): RollResult;
}

export function plus(formula: string, amount: number): string {
  return amount === 0 ? formula : `${formula} ${amount > 0 ? "+" : "-"} ${Math.abs(amount)}`;
}

/** 1 for the better of two, and −1 for the worse. */
export function signOf(keep: Keep | null): number {
  return keep ? (keep === "better" ? 1 : -1) : 0;
}

/** One die, or the higher or the lower of two. */
export function oneOrTwo(die: string, sign: number): string {
  return sign === 0 ? `1${die}` : `2${die}${sign > 0 ? "kh" : "kl"}`;
}

/** Points in a game's coarser steps. A bonus never rounds to nothing. */
export function inSteps(points: number, stepsPerPoint: number): number {
  return Math.sign(points) * Math.max(1, Math.round(Math.abs(points * stepsPerPoint)));
}

/** From rungs of the highest DC that has each target. The last one stands for all above it. */
export function onLadder(ladder: readonly (readonly [number, number])[], dc: number): number {
  return (ladder.find(([highest]) => dc <= highest) ?? ladder.at(-1))?.[1] ?? 0;
}

export function raiseTotal(roll: RollResult, by: number): RollResult {
  return { ...roll, total: roll.total + by };
}

export function raiseTalent(roll: RollResult, by: number): RollResult {
  return { ...roll, talent: (roll.talent ?? 0) + by };
}
