// Fits a workshop trap's written numbers to a world's rule set.
import { ruleSetFor } from "../../rulesets/index.js";
import { DCS } from "../../rulesets/rule-set.js";
import { averageOf } from "../../trial/dice.js";
import { MAX_COUNT } from "../definition.js";
import { type TrapNumbers, writtenNumbers } from "./numbers.js";
import type { Recipe } from "./recipe.js";

const MODERATE_AS_WRITTEN = 14;

export interface ScaledNumbers extends TrapNumbers {
  /** How often spears, darts or spikes can hit one victim. */
  mostHits: number;
}

function shifted(dc: number, moderate: number): number {
  return Math.max(DCS.min, dc + moderate - MODERATE_AS_WRITTEN);
}

export function scaledNumbers(recipe: Recipe): ScaledNumbers {
  const written = writtenNumbers(recipe);
  const { ruleSet: id, raiseDcs, level } = recipe;
  if (id === null) return { ...written, mostHits: MAX_COUNT };

  const ruleSet = ruleSetFor({ ruleSet: id, raiseDcs });
  const deadly = averageOf(ruleSet.damage(level, "deadly"));
  return {
    ...written,
    disableDc: shifted(written.disableDc, ruleSet.checkDcs(level).moderate),
    avoidDc: shifted(written.avoidDc, ruleSet.saveDcs(level).moderate),
    mostHits: written.damage ? Math.max(1, Math.round(deadly / averageOf(written.damage))) : MAX_COUNT,
  };
}
