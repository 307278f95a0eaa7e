// A few futures that stand for many. It uses no randomness.
import type { Branch } from "./branches.js";

export function totalOf(branches: Branch[]): number {
  let total = 0;
  for (const { chance } of branches) total += chance;
  return total;
}

/**
 * Keeps the likely positions, and picks among the rest at even steps of chance. They are lined up by
 * their standing first, so that good and bad ones keep almost exactly their shares.
 */
export function sample(
  branches: Branch[],
  size: number,
  standingOf: (branch: Branch) => number,
  draw: number,
): Branch[] {
  // Each that is kept whole leaves a finer step for the rest.
  const total = totalOf(branches);
  let step = total / size;
  for (let pass = 0; pass < 3; pass++) {
    let [likely, rest] = [0, total];
    for (const { chance } of branches) {
      if (chance < step) continue;
      likely++;
      rest -= chance;
    }
    if (likely < size) step = rest / (size - likely);
  }
  const kept: Branch[] = [];
  const unlikely: Branch[] = [];
  for (const branch of branches) {
    (branch.chance >= step ? kept : unlikely).push(branch);
  }
  for (const branch of unlikely) branch.standing = standingOf(branch);
  unlikely.sort((a, b) => a.standing - b.standing);

  const mass = totalOf(unlikely);
  const stride = mass / Math.max(1, Math.round(mass / step));
  // The golden ratio spreads the starting offsets evenly from one draw to the next.
  let untilNext = stride * ((0.5 + draw * 0.618034) % 1);
  for (const branch of unlikely) {
    untilNext -= branch.chance;
    for (branch.chance = 0; untilNext < 0; untilNext += stride) branch.chance += stride;
    if (branch.chance > 0) kept.push(branch);
  }
  return kept;
}
