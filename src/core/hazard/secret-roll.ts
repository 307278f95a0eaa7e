// A character's one hidden roll to notice a hazard.
import { type Outcome, outcomesOf } from "../mechanics/chances.js";
import type { Talent } from "../mechanics/mechanic.js";
import type { RollResult } from "../trial/roll.js";

/**
 * From 0 up to 1. It is drawn from their ids, which are random, so that the mover's client knows it before
 * the move, and a miss needs no write that could give the hazard away.
 */
export function secretLuck(hazardUuid: string, renewals: number, actor: string): number {
  let hash = 0x811c9dc5;
  for (const letter of `${hazardUuid} ${renewals} ${actor}`) {
    hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  }
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  return ((hash ^ (hash >>> 13)) >>> 0) / 2 ** 32;
}

const sorted = new WeakMap<Outcome[], Outcome[]>();

/**
 * The roll that this luck picks. They are in order of their totals, so that one luck is as good for one clue
 * as for the next. Null for a formula whose rolls we cannot list.
 */
export function secretRoll(
  { dice, value, extra, wildDie, edges }: Talent,
  dc: number,
  luck: number,
): RollResult | null {
  // It stands for the whole time that they are near, so what has them roll twice just now is left out.
  const outcomes = outcomesOf({ dice, value, extra, wildDie, edges }, { dc });
  if (!outcomes) return null;
  const inOrder = sorted.get(outcomes) ?? [...outcomes].sort(([a], [b]) => a.total - b.total);
  sorted.set(outcomes, inOrder);
  let reached = 0;
  return (inOrder.find(([, chance]) => (reached += chance) > luck) ?? inOrder.at(-1))?.[0] ?? null;
}
