import { BUDGET } from "../../src/core/challenge/odds/forecast.js";

const NEAR = 0.02;

/** An estimate that is near a bound, on either side of it, is too rough to judge by. */
export function chanceWithin(bounds, chanceOn) {
  const estimate = chanceOn(BUDGET);
  return bounds.some((bound) => Math.abs(estimate - bound) < NEAR) ? chanceOn(10 * BUDGET) : estimate;
}
