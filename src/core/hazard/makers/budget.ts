// What an encounter may cost, what goes into it is worth, and the hazard that fills what is left.
import { pick, type Seed, seededDice } from "../../random.js";
import { type Rules, ruleSetFor } from "../../rulesets/index.js";
import { defaultHazard, type Rank, type Role } from "../definition.js";
import { hazardXp } from "../worth.js";
import { ROLLED_RANKS, type RolledRank } from "../one-roll/roll.js";
import { ARCHETYPE_NAMES, type ArchetypeName } from "../origin.js";

/** Each character's level, or one level for them all. */
export type PartyLevels = { levels: readonly number[] } | { size: number; level: number };

function levelsOf(party: PartyLevels): readonly number[] {
  // Some systems give a character a fraction of a level.
  return "levels" in party
    ? party.levels.map(Math.floor)
    : Array.from({ length: party.size }, () => party.level);
}

/** The average, to the nearest level. An empty party is of level 1. */
export function partyLevelOf(party: PartyLevels): number {
  const levels = levelsOf(party);
  return levels.length === 0 ? 1 : Math.round(levels.reduce((sum, level) => sum + level, 0) / levels.length);
}

/** The rule set's difficulties, easiest first, with the XP that each allows. */
export function encounterBudgets(party: PartyLevels, rules: Rules): { difficulty: string; xp: number }[] {
  const budgets = ruleSetFor(rules).encounterBudgets(levelsOf(party), partyLevelOf(party));
  return Object.entries(budgets).map(([difficulty, xp]) => ({ difficulty, xp }));
}

function rankedXp(level: number, rank: Rank, rules: Rules, partyLevel: number): number {
  return hazardXp({ ...defaultHazard("trap", 1), level, rank }, rules, partyLevel);
}

/** Whether monsters have challenge ratings in place of levels. */
export function hasRatings({ ruleSet }: Rules): boolean {
  return ruleSet === "5e";
}

export const MONSTER_LEVELS = { min: -1, max: 40 };
const HIGHEST_RATING = 30;
/** The ratings below 1, in each way that they are written. */
const FRACTIONS = new Map([
  [0.125, ["1/8", "⅛"]],
  [0.25, ["1/4", "¼"]],
  [0.5, ["1/2", "½"]],
]);

export function monsterLevelText(level: number): string {
  return FRACTIONS.get(level)?.[0] ?? String(level);
}

/** Null unless the rule set has such a level or rating. */
export function readMonsterLevel(typed: string, rules: Rules): number | null {
  const text = typed
    .trim()
    .replace(/\s*\/\s*/, "/")
    .replace(",", ".")
    .replace("−", "-");
  const fraction = [...FRACTIONS].find(([, spellings]) => spellings.includes(text))?.[0];
  const level = fraction ?? (/^-?\d*\.?\d+$/.test(text) ? Number(text) : NaN);
  if (hasRatings(rules) && FRACTIONS.has(level)) return level;
  const { min, max } = hasRatings(rules) ? { min: 0, max: HIGHEST_RATING } : MONSTER_LEVELS;
  return Number.isInteger(level) && level >= min && level <= max ? level : null;
}

/** In 5e its level is its challenge rating, with 0.125, 0.25 and 0.5 for the fractions. Only 4e has ranks. */
export function monsterXp(
  { level, rank = "standard" }: { level: number; rank?: Rank },
  rules: Rules,
  partyLevel: number,
): number {
  const { monsterXp: ownTable } = ruleSetFor(rules);
  const known = hasRatings(rules) ? level : Math.floor(level);
  return ownTable ? ownTable(known, partyLevel) : rankedXp(known, rank, rules, partyLevel);
}

export const MONSTER_ROLES = ["artillery", "brute", "controller", "lurker", "skirmisher", "soldier"] as const;
export type MonsterRole = (typeof MONSTER_ROLES)[number];

/** The monsters that a hazard of each role can replace, those that it suits, and those that it makes very strong. */
export const ROLE_FITS: Record<Role, Record<"standsInFor" | "suits" | "strongBeside", MonsterRole[]>> = {
  blaster: { standsInFor: ["artillery"], suits: ["artillery", "controller"], strongBeside: [] },
  lurker: { standsInFor: ["lurker"], suits: [], strongBeside: [] },
  obstacle: { standsInFor: [], suits: ["brute", "skirmisher"], strongBeside: ["soldier", "controller"] },
  warder: { standsInFor: [], suits: ["soldier", "controller", "lurker"], strongBeside: [] },
};

/** Further below the party it is no threat, and further above one hit can kill. */
const LEVEL_OFFSETS = [-4, -3, -2, -1, 0, 1, 2];
const HARMFUL_ARCHETYPES = ARCHETYPE_NAMES.filter((name) => name !== "utility");

/** It can be spread into `rollHazard`. */
export interface Filler {
  archetype: ArchetypeName;
  level: number;
  rank: RolledRank;
  xp: number;
}

/** The hazard worth most without going over the gap, or null when none fits. The seed settles a tie. */
export function fillGap(
  { gap, partyLevel, seed }: { gap: number; partyLevel: number; seed: Seed },
  rules: Rules,
): Filler | null {
  const { min, max } = ruleSetFor(rules).levels;
  const levels = new Set(LEVEL_OFFSETS.map((offset) => Math.min(Math.max(partyLevel + offset, min), max)));
  const fitting = [...levels]
    .flatMap((level) =>
      ROLLED_RANKS.map((rank) => ({ level, rank, xp: rankedXp(level, rank, rules, partyLevel) })),
    )
    .filter(({ xp }) => xp <= gap);
  if (fitting.length === 0) return null;

  const most = Math.max(...fitting.map(({ xp }) => xp));
  const best = fitting.filter(({ xp }) => xp === most);
  // Not the seed itself, which may go on to roll the hazard.
  const rollDie = seededDice(`gap ${seed}`);
  return { ...pick(best, rollDie), archetype: pick(HARMFUL_ARCHETYPES, rollDie) };
}
