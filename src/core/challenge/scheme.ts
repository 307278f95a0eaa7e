// Every format is a preset of one model. This works out that model's numbers for a party.
import { type Rules, ruleSetFor } from "../rulesets/index.js";
import type { Dc } from "../rulesets/rule-set.js";
import { customaryTurns, shareOfXp } from "../trial/party.js";
import type { Degree } from "../trial/roll.js";
import type { CastDefinition, Ending } from "./definition.js";
import { type ChallengeNumbers, numbersFor } from "./numbers.js";

interface Preset {
  /** Successes, or victory points. */
  goal: number;
  failureLimit: number | null;
  roundLimit: number | null;
  /** Short of the goal, it is a partial victory with this many; or with this many more successes than failures. */
  partialAt: number | null;
  partialLead: number | null;
  points: Record<Degree, number>;
  trainedOnly: boolean;
  eachSkillOnce: boolean;
  /** Nobody is waited for: the GM moves it on. */
  rollsOptional: boolean;
}

export interface Scheme extends Preset {
  definition: CastDefinition;
  numbers: ChallengeNumbers;
  turns: NonNullable<CastDefinition["turns"]>;
  helping: NonNullable<CastDefinition["helping"]>;
  advantages: number;
  /** A skill that a character has succeeded with becomes hard for them. */
  repeatsAreHard: boolean;
  naturalsShift: boolean;
}

const PLAIN: Omit<Preset, "goal"> = {
  failureLimit: null,
  roundLimit: null,
  partialAt: null,
  partialLead: null,
  points: { criticalFailure: 0, failure: 0, success: 1, criticalSuccess: 1 },
  trainedOnly: false,
  eachSkillOnce: false,
  rollsOptional: false,
};

const VICTORY_POINTS = { criticalFailure: -1, failure: 0, success: 1, criticalSuccess: 2 };
const ADVANTAGES_BY_COMPLEXITY = [0, 0, 2, 4, 6];

function presetFor(
  { format, complexity, participants, halveFailures, limits }: CastDefinition,
  numbers: ChallengeNumbers,
): Preset {
  const size = participants.length;
  const halved = (failures: number): number => (halveFailures ? Math.ceil(failures / 2) : failures);
  // Montages and clocks come in three sizes.
  const step = Math.min(complexity, 3) - 1;
  switch (format) {
    case "classic":
      return { ...PLAIN, goal: numbers.successes, failureLimit: numbers.failures };
    case "three-strikes":
      return { ...PLAIN, goal: 6, failureLimit: halved(3), trainedOnly: true, eachSkillOnce: true };
    // In these two, a partial victory follows the goal, even one of the GM's own.
    case "timed": {
      const goal = limits.successes ?? size + 3;
      return { ...PLAIN, goal, partialAt: Math.max(1, goal - 2), roundLimit: 3 };
    }
    case "victory-points": {
      const goal = limits.successes ?? Math.max(2, 2 * size);
      return { ...PLAIN, goal, partialAt: Math.ceil(goal / 2), roundLimit: 3, points: VICTORY_POINTS };
    }
    case "montage":
      return {
        ...PLAIN,
        goal: Math.max(2, size + step),
        failureLimit: halved(Math.max(2, size - step)),
        partialLead: 2,
        roundLimit: 2,
      };
    case "clock":
      return { ...PLAIN, goal: 4 + 2 * step, rollsOptional: true };
  }
}

export function schemeFor(definition: CastDefinition, rules: Rules): Scheme {
  const preset = presetFor(definition, numbersFor(definition, rules));
  const { limits, complexity } = definition;
  const failureLimit = limits.failures ?? preset.failureLimit;
  // With no failure limit to halve, there is no reward for halving it.
  const halveFailures = definition.halveFailures && failureLimit !== null;
  const isCompendium = rules.ruleSet === "4e-rc";
  return {
    ...preset,
    goal: limits.successes ?? preset.goal,
    failureLimit,
    roundLimit: limits.rounds ?? preset.roundLimit,
    partialAt: limits.partial ?? preset.partialAt,
    definition,
    numbers: numbersFor({ ...definition, halveFailures }, rules),
    turns: definition.turns ?? customaryTurns(rules),
    helping: definition.helping ?? (rules.ruleSet === "5e" ? "advantage" : "bonus"),
    advantages: isCompendium ? (ADVANTAGES_BY_COMPLEXITY[complexity - 1] ?? 0) : 0,
    repeatsAreHard: isCompendium,
    naturalsShift: ruleSetFor(rules).hasDegrees,
  };
}

/** Whether a critical result scores differently from a plain one. */
export function criticalsScore({ points }: Scheme): boolean {
  return points.criticalSuccess !== points.success || points.criticalFailure !== points.failure;
}

/** Null stands for the challenge's own difficulty. */
export function dcOf({ definition, numbers }: Scheme, dc: Dc | null): number {
  const chosen = dc ?? definition.difficulty;
  return (typeof chosen === "number" ? chosen : numbers.dc[chosen]) + definition.dcShift;
}

/** A partial victory pays half. */
export function xpFor({ definition, numbers }: Scheme, ending: Ending): { total: number; each: number } {
  const shares = {
    victory: 1,
    partial: definition.xpOnDefeat ? 1 : 0.5,
    defeat: Number(definition.xpOnDefeat),
  };
  const total = definition.paysXp ? Math.floor(numbers.xp * shares[ending]) : 0;
  return { total, each: shareOfXp(total, numbers.xpFor, definition.participants.length) };
}
