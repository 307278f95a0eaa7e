import { levelSchema } from "../../rulesets/rule-set.js";
import { checkArguments } from "../../schema.js";

export interface OneRollNumbers {
  detectionDc: number;
  reactionDc: number;
  /** The passive scores at which a character learns each of the four clues. */
  rungs: [number, number, number, number];
  damage: string;
}

/** The numbers of a one-roll hazard, as written. */
export function oneRollNumbers(level: number): OneRollNumbers {
  checkArguments("oneRollNumbers", { level: levelSchema }, { level });
  return {
    detectionDc: 15 + level,
    reactionDc: 15 + level,
    rungs: [level + 1, level + 6, level + 11, level + 16],
    damage: `${Math.max(1, level)}d6`,
  };
}
