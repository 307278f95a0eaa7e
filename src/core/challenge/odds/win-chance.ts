import * as v from "valibot";
import { saying } from "../../messages.js";
import { checkArguments, wholeNumber } from "../../schema.js";

export interface WinChanceOptions {
  successes: number;
  failures: number;
  /** The chance that one check passes, from 0 to 1. */
  chance: number;
}

const CHANCE_MESSAGE = saying("TRIALS.Odds.chanceRange");

const ARGUMENTS = {
  successes: wholeNumber(1, 1000),
  failures: wholeNumber(1, 1000),
  chance: v.pipe(v.number(CHANCE_MESSAGE), v.minValue(0, CHANCE_MESSAGE), v.maxValue(1, CHANCE_MESSAGE)),
};

/** The exact chance of reaching the successes before the failures. */
export function winChance(options: WinChanceOptions): number {
  const { successes, failures, chance } = checkArguments("winChance", ARGUMENTS, options);

  // wins[n] is the chance of winning while n + 1 more failures would lose. With no successes
  // to go it is certain; each pass works back by one success. Unlike a sum of binomial terms,
  // this neither overflows nor underflows on a long challenge.
  let wins = new Array<number>(failures).fill(1);
  for (let toGo = 1; toGo <= successes; toGo++) {
    let afterFailure = 0;
    wins = wins.map((afterSuccess) => {
      afterFailure = chance * afterSuccess + (1 - chance) * afterFailure;
      return afterFailure;
    });
  }
  return wins.at(-1) ?? 0;
}
