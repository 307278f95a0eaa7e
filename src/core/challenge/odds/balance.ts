// The change to a challenge that comes closest to a chance of victory.
import type { Rules } from "../../rulesets/index.js";
import type { Roster } from "../check-options.js";
import type { ChallengeWithParty } from "../definition.js";
import { MAX_LIMIT, MAX_SHIFT } from "../fields/common.js";
import { partyShare, setupFor } from "../setup.js";
import { BUDGET, isTally, ROUGH, TOLERANCE } from "./forecast.js";
import { oddsByShift } from "./index.js";

/** A miss this small is not worth a change to the limits. */
const NEAR_ENOUGH = 0.05;
/** An estimate may be out by this much, so no closer one is looked for. */
const ESTIMATE_ERROR = 0.02;
/** The smallest change first. */
const LIMIT_CHANGES = [1, -1, 2, -2, 3, -3];

export interface Balance {
  dcShift: number;
  victory: number;
  /** Given when one of them has to change too. */
  limits?: ChallengeWithParty["limits"];
}

type ChanceAt = (dcShift: number) => number;

/** The last shift that `holds`, which is true up to some shift and false after it. It searches outwards from `start`. */
function lastWhere(holds: (dcShift: number) => boolean, start: number, firstStep = 1): number {
  let [low, high] = [-MAX_SHIFT - 1, MAX_SHIFT + 1];
  for (let [next, step] = [start, firstStep]; high - low > 1; step *= 2) {
    if (holds(next)) low = next;
    else high = next;
    const outwards = next === low ? start + step : start - step;
    next = outwards > low && outwards < high ? outwards : Math.floor((low + high) / 2);
  }
  return low;
}

/** The chance falls as DCs rise. Of two that are as close, the smaller shift. */
function closestShift(chanceAt: ChanceAt, target: number, start: number, firstStep = 1): number {
  const above = lastWhere((dcShift) => chanceAt(dcShift) > target, start, firstStep);
  const [smaller, larger] = above >= 0 ? [above, above + 1] : [above + 1, above];
  const miss = (dcShift: number): number =>
    Math.abs(dcShift) > MAX_SHIFT ? Infinity : Math.abs(chanceAt(dcShift) - target);
  return miss(smaller) < miss(larger) + TOLERANCE ? smaller : larger;
}

/** Several shifts can give one chance, as when only a natural 1 still fails. Any of `measures` can tell two apart. */
function smallestShiftLike(dcShift: number, measures: ChanceAt[]): number {
  const [sign, size] = [Math.sign(dcShift), Math.abs(dcShift)];
  const differs = (other: number): boolean =>
    measures.some((chanceAt) => Math.abs(chanceAt(sign * other) - chanceAt(dcShift)) > TOLERANCE);
  return sign * (lastWhere((other) => other < 0 || (other < size && differs(other)), size) + 1) || 0;
}

/** The DC shift whose chance of victory is closest to `target`, from 0 to 1. Of equals, the smaller shift. */
export function balance(
  definition: ChallengeWithParty,
  rules: Rules,
  roster: Roster,
  target: number,
): Balance {
  const setup = setupFor(definition, rules);
  const oddsAt = oddsByShift(setup, roster);
  const victoryAt: ChanceAt = (dcShift) => oddsAt(dcShift, BUDGET).endings.victory;
  // Harder checks only make a clock longer, since it cannot be lost.
  if (isTally(setup) && setup.rollsOptional && setup.failureLimit === null && setup.roundLimit === null)
    return { dcShift: 0, victory: victoryAt(0) };

  // With phases a whole forecast is slow, so rough ones find where to look.
  const roughlyAt: ChanceAt = isTally(setup)
    ? victoryAt
    : (dcShift) => oddsAt(dcShift, ROUGH).endings.victory;
  const guess = closestShift(roughlyAt, target, 0, 2);
  const isAsNearAsCanBeTold = (dcShift: number): boolean =>
    Math.abs(dcShift) <= MAX_SHIFT &&
    !oddsAt(dcShift, BUDGET).isExact &&
    Math.abs(victoryAt(dcShift) - target) < ESTIMATE_ERROR;
  const beside = guess + (victoryAt(guess) > target ? 1 : -1);
  const near = isTally(setup) ? undefined : [guess, beside].find(isAsNearAsCanBeTold);
  const closest = near ?? closestShift(victoryAt, target, guess);
  const dcShift = smallestShiftLike(closest, [roughlyAt, victoryAt]);
  return { dcShift, victory: victoryAt(dcShift) };
}

/**
 * Where one step of a target moves the odds by tens of points, no shift may come near. Then the failure limit
 * changes too, or else the goal, or else the rounds. A limit that has a line written for each step stays as it is.
 */
export function balanceWithLimits(
  definition: ChallengeWithParty,
  rules: Rules,
  roster: Roster,
  target: number,
): Balance {
  const { goal, failureLimit, roundLimit } = setupFor(definition, rules);
  const [limit, now, lines = []] =
    (
      [
        ["failures", failureLimit, definition.lines.failure],
        ["successes", goal, definition.lines.success],
        ["rounds", roundLimit, []],
      ] as const
    ).find(([, value]) => value !== null) ?? [];
  if (!limit || !now) return balance(definition, rules, roster, target);
  const typed =
    definition.limits[limit] ?? (limit === "rounds" ? now : Math.round(now / partyShare(definition)));
  const miss = ({ victory }: Balance): number => Math.abs(victory - target);

  let best = balance(definition, rules, roster, target);
  for (const value of lines.length > 0 ? [] : LIMIT_CHANGES.map((change) => typed + change)) {
    if (miss(best) <= NEAR_ENOUGH) break;
    if (value < 1 || value > MAX_LIMIT) continue;
    const limits = { ...definition.limits, [limit]: value };
    const other = { ...balance({ ...definition, limits }, rules, roster, target), limits };
    if (miss(other) < miss(best) - TOLERANCE) best = other;
  }
  return best;
}
