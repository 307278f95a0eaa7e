// The stages of a poison, a disease or the like.
import type { IntervalUnit } from "./fields/common.js";
import { AFFLICTION_CONDITIONS, type AfflictionStage, type HarmOf } from "./fields/harms.js";

type Affliction = HarmOf<"affliction">;

const USUAL_STAGES = 3;

export function lastStageOf({ stages }: Affliction): number {
  return stages.length || USUAL_STAGES;
}

/** At stage 0 the victim has only been exposed. */
export function stageOf({ stages, affliction }: Affliction, stage: number): AfflictionStage {
  const conditions = stage > 0 ? [AFFLICTION_CONDITIONS[affliction]] : [];
  const usual = {
    amount: null,
    type: "poison",
    conditions,
    value: stage,
    every: null,
    unit: null,
    text: "",
  } as const;
  return stages[stage - 1] ?? usual;
}

/** How long a stage lasts before the next save, or its onset before the first stage. */
export function paceOf(harm: Affliction, stage: number): { every: number; unit: IntervalUnit } {
  const { every, unit } = (stage === 0 && harm.onset) || stageOf(harm, stage);
  return { every: every ?? harm.every, unit: unit ?? harm.unit };
}
