// Draw Steel: 2d10 and a characteristic, in three tiers. A medium test needs the second, and a hard one the third.
import type { RollResult } from "../trial/roll.js";
import { type Edges, type Keep, type Mechanic, onLadder, PLAIN_DCS, plus, raiseTotal } from "./mechanic.js";

export const SECOND_TIER = 12;
export const THIRD_TIER = 17;
export const EDGE = 2;
const CRITICAL_NATURAL = 19;

/** The game's easy test cannot fail, which would make a trap harmless. Ours is the second tier, with a bonus. */
const LADDER = [
  [7, SECOND_TIER - 2 * EDGE],
  [12, SECOND_TIER - EDGE],
  [17, SECOND_TIER],
  [18, THIRD_TIER - EDGE],
  [19, THIRD_TIER],
] as const;

/** A target between the tiers is the next one up, with the difference as a bonus. */
export function tierFor(target: number): { needed: number; bonus: number } {
  const needed = target > SECOND_TIER ? THIRD_TIER : SECOND_TIER;
  return { needed, bonus: needed - target };
}

/** From −2 to 2. No more than two of each count, and then they cancel. */
function netOf({ edges, banes }: Edges, keep?: Keep | null): number {
  return Math.min(2, edges + Number(keep === "better")) - Math.min(2, banes + Number(keep === "worse"));
}

/** A double one adds nothing, and moves the tier instead. */
export function bonusOfEdges(edges: Edges, keep?: Keep | null): number {
  const net = netOf(edges, keep);
  return Math.abs(net) === 1 ? net * EDGE : 0;
}

/** The nearest result in the tier that a double edge or bane makes of it. */
function moved(result: number, mark: RollResult["mark"]): number {
  if (mark === "doubleEdge") return result < SECOND_TIER ? SECOND_TIER : Math.max(result, THIRD_TIER);
  if (mark === "doubleBane") return result >= THIRD_TIER ? THIRD_TIER - 1 : Math.min(result, SECOND_TIER - 1);
  return result;
}

export const powerRoll: Mechanic = {
  dcs: PLAIN_DCS,
  talents: { min: -99, max: 99 },
  middling: 1,
  initiative: "1d10",
  dice({ talent, extra, bonus, keep, edges = { edges: 0, banes: 0 } }) {
    const own = talent + extra - bonusOfEdges(edges);
    const added = bonus + bonusOfEdges(edges, keep);
    const net = netOf(edges, keep);
    const double = Math.abs(net) === 2 && ({ mark: net > 0 ? "doubleEdge" : "doubleBane" } as const);
    return {
      formula: plus(plus("2d10", own), added),
      read: (total) =>
        total - own - added >= CRITICAL_NATURAL ? { total, mark: "critical" } : { total, ...double },
    };
  },
  targetFor: (dc) => onLadder(LADDER, dc),
  judge({ total, mark }, target) {
    const { needed, bonus } = tierFor(target);
    const result = moved(total + bonus, mark);
    const margin = result - needed;
    if (mark === "critical") return { degree: "criticalSuccess", margin, slips: false };
    // The first tier of a hard test is a failure with a consequence, and the second of a medium one a success with one.
    if (target > SECOND_TIER && result < SECOND_TIER)
      return { degree: "criticalFailure", margin, slips: true };
    if (margin < 0) return { degree: "failure", margin, slips: false };
    if (target > SECOND_TIER) return { degree: "success", margin, slips: false };
    const [second, third] =
      target < SECOND_TIER
        ? (["success", "criticalSuccess"] as const)
        : (["successAtCost", "success"] as const);
    return { degree: result >= THIRD_TIER ? third : second, margin, slips: false };
  },
  add: raiseTotal,
  withTalent: raiseTotal,
  passive: (talent, extra) => ({ total: 10 + talent + extra }),
};
