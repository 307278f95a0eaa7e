// The numbers are from the System Reference Document 5.1: see NOTICES.md.
import { fallDice, rowFor, type RuleSet, type Severity } from "./rule-set.js";

const XP_BY_CHALLENGE_RATING = [
  200, 450, 700, 1100, 1800, 2300, 2900, 3900, 5000, 5900, 7200, 8400, 10000, 11500, 13000, 15000, 18000,
  20000, 22000, 25000,
];

const DAMAGE_BY_TIER: Record<Severity, string>[] = [
  { setback: "1d10", dangerous: "2d10", deadly: "4d10" },
  { setback: "2d10", dangerous: "4d10", deadly: "10d10" },
  { setback: "4d10", dangerous: "10d10", deadly: "18d10" },
  { setback: "10d10", dangerous: "18d10", deadly: "24d10" },
];
const TIER_STARTS = [1, 5, 11, 17];

function tierOf(level: number): number {
  return TIER_STARTS.filter((start) => level >= start).length;
}

/** A fifth of a monster: what a hazard, or one point of complexity, is worth. */
function xpShare(level: number): number {
  return rowFor(XP_BY_CHALLENGE_RATING, level) / 5;
}

export const FIFTH_EDITION: RuleSet = {
  levels: { min: 1, max: 20 },
  xpFor: "party",
  hasDegrees: false,
  checkDcs: () => ({ easy: 10, moderate: 15, hard: 20 }),
  saveDcs: () => ({ easy: 11, moderate: 14, hard: 17 }),
  failureLimit: () => 3,
  challengeXp: (rewardLevel, complexity) => complexity * xpShare(rewardLevel),
  hazardXp: xpShare,
  damage: (level, severity) => rowFor(DAMAGE_BY_TIER, tierOf(level))[severity],
  halvesRepeatedDamage: true,
  saveDcOverAcAttack: 7,
  critical: "extraDice",
  fallDamage: (feet) => fallDice(feet, 6, 20),
};
