import type { Rules } from "../../rulesets/index.js";
import { type CastDefinition, MAX_SHIFT } from "../definition.js";
import { START } from "../progress.js";
import { schemeFor } from "../scheme.js";
import { standingOf, turnOrder } from "../standing.js";
import type { StartedChallenge } from "../state.js";
import type { Roster } from "../terms.js";
import { forecast, type Odds } from "./forecast.js";

export function oddsFromStart(definition: CastDefinition, rules: Rules, roster: Roster): Odds {
  return forecast(schemeFor(definition, rules), START, definition.participants, roster);
}

export function oddsFromHere(challenge: StartedChallenge, roster: Roster): Odds {
  const standing = standingOf(challenge);
  return forecast(standing.scheme, standing.progress, turnOrder(standing), roster);
}

/** The DC shift whose chance of victory is closest to `target`, from 0 to 1. Of equals, the smaller shift. */
export function balance(
  definition: CastDefinition,
  rules: Rules,
  roster: Roster,
  target: number,
): { dcShift: number; victory: number } {
  const tried = new Map<number, number>();
  const victoryAt = (dcShift: number): number => {
    const victory =
      tried.get(dcShift) ?? oddsFromStart({ ...definition, dcShift }, rules, roster).endings.victory;
    tried.set(dcShift, victory);
    return victory;
  };

  // The chance falls as DCs rise, so halving finds where it crosses the target, on the side nearer no shift.
  const isEnough =
    victoryAt(0) > target
      ? (chance: number) => chance > target + 1e-9
      : (chance: number) => chance >= target - 1e-9;
  let [low, high] = [-MAX_SHIFT, MAX_SHIFT];
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2);
    if (isEnough(victoryAt(middle))) low = middle;
    else high = middle;
  }
  const miss = (dcShift: number): number => Math.round(Math.abs(victoryAt(dcShift) - target) * 1e9);
  const [dcShift = 0] = [0, low, high].sort((a, b) => miss(a) - miss(b) || Math.abs(a) - Math.abs(b));
  return { dcShift, victory: victoryAt(dcShift) };
}
