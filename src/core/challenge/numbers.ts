import { type Rules, ruleSetFor, type RuleSetId, rulesSchema } from "../rulesets/index.js";
import type { Difficulty, RuleSet } from "../rulesets/rule-set.js";
import { checkArguments, wholeNumber } from "../schema.js";
import type { ChallengeWithParty } from "./definition.js";
import { sizeFields } from "./fields/size.js";

export interface ChallengeNumbersOptions {
  ruleSet: RuleSetId;
  level: number;
  complexity: number;
  difficulty?: Difficulty;
  halveFailures?: boolean;
  raiseDcs?: boolean;
}

export interface ChallengeNumbers {
  successes: number;
  failures: number;
  dc: Record<Difficulty, number>;
  rewardLevel: number;
  xp: number;
  xpFor: RuleSet["xpFor"];
}

type Scale = Pick<ChallengeWithParty, "level" | "complexity" | "difficulty" | "halveFailures">;

const REWARD_SHIFTS: Record<Difficulty, number> = { easy: -1, moderate: 0, hard: 2 };
const HALVED_REWARD_SHIFT = 2;

export function numbersFor(
  { level, complexity, difficulty, halveFailures }: Scale,
  rules: Rules,
): ChallengeNumbers {
  const ruleSet = ruleSetFor(rules);
  const failures = ruleSet.failureLimit(complexity);
  const shift = REWARD_SHIFTS[difficulty] + (halveFailures ? HALVED_REWARD_SHIFT : 0);
  const rewardLevel = Math.max(1, level + shift);
  return {
    successes: 2 * complexity + 2,
    failures: halveFailures ? Math.ceil(failures / 2) : failures,
    dc: ruleSet.checkDcs(level),
    rewardLevel,
    xp: ruleSet.challengeXp(rewardLevel, complexity),
    xpFor: ruleSet.xpFor,
  };
}

/** What a skill challenge takes to win, and what it pays. */
export function challengeNumbers(options: ChallengeNumbersOptions): ChallengeNumbers {
  const { ruleSet, raiseDcs } = rulesSchema.entries;
  const rules = checkArguments("challengeNumbers", { ruleSet, raiseDcs }, options);
  const { levels } = ruleSetFor(rules);
  const { complexity, difficulty, halveFailures } = sizeFields;
  const scale = checkArguments(
    "challengeNumbers",
    { level: wholeNumber(levels.min, levels.max), complexity: complexity.wrapped, difficulty, halveFailures },
    options,
  );
  return numbersFor(scale, rules);
}
