// What befalls a victim besides damage, by how they fared. It comes and goes as their save is corrected.
import { ruleSetFor } from "../rulesets/index.js";
import type { Effect } from "../trial/effects.js";
import type { Outcome } from "../trial/outcomes.js";
import { lastStageOf, stageOf } from "./afflictions.js";
import { afflict, saveAgainstHarm, withdrawAilments } from "./ailments.js";
import { rollHarm } from "./ongoing-damage.js";
import type { ExactAction } from "./exact-action.js";
import type { Action } from "./fields/action.js";
import { FAILURES, type HarmDegree, isLeftToGm, type Lingering } from "./fields/harms.js";
import { effectsOf, holdLocks } from "./reports.js";
import type { HazardPlay } from "./site.js";
import { failureOf, type Strike, type Victim } from "./state-fields/strike.js";

type Roll = Pick<Strike, "save" | "isCheck">;

function outcomesByDegree({ onFail, onCriticalFail, onSuccess }: Action): [HarmDegree[], Outcome[]][] {
  return [
    [FAILURES, onFail],
    [["criticalFailure"], onCriticalFail],
    [["success"], onSuccess],
  ];
}

/** An affliction with stages of its own takes hold at once, if the save that they failed was the one against it. */
function firstStage(play: HazardPlay, harm: Lingering, roll: Roll, degree: HarmDegree): number {
  if (harm.kind !== "affliction" || harm.stages.length === 0 || !FAILURES.includes(degree)) return 0;
  if (roll.isCheck || saveAgainstHarm(play, harm, roll) !== roll.save) return 0;
  const isDouble = degree === "criticalFailure" && ruleSetFor(play.context.rules).hasDegrees;
  return Math.min(isDouble ? 2 : 1, lastStageOf(harm));
}

function stageDamage(play: HazardPlay, harm: Lingering, stage: number): Effect[] {
  const { type, amount } = harm.kind === "affliction" && !harm.onset ? stageOf(harm, stage) : {};
  return type && amount ? [rollHarm(play, { type }, amount)] : [];
}

/** The damage of that first stage belongs to the strike, so that a correction takes it back. */
function firstStageDamage(play: HazardPlay, harm: Lingering, place: number, roll: Roll): Strike["outcomes"] {
  const stages = new Set(harm.degrees.map((degree) => firstStage(play, harm, roll, degree)));
  return [...stages].map((stage) => ({
    degrees: harm.degrees.filter((degree) => firstStage(play, harm, roll, degree) === stage),
    effects: stageDamage(play, harm, stage),
    harm: place,
  }));
}

/** Ongoing damage that goes by degree is one harm for each. */
function withShares({ context }: HazardPlay, harm: Lingering): Lingering[] {
  if (harm.kind !== "ongoing" || harm.share !== "byDegree") return [harm];
  const worst = ruleSetFor(context.rules).hasDegrees ? "double" : "full";
  const shares = {
    criticalFailure: worst,
    failure: "full",
    success: "half",
    criticalSuccess: "half",
  } as const;
  return harm.degrees.map((degree) => ({ ...harm, share: shares[degree], degrees: [degree] }));
}

export function effectsByDegree(
  play: HazardPlay,
  action: ExactAction,
  roll: Roll,
): Pick<Strike, "harms" | "outcomes"> {
  const harms = action.effects
    .filter((harm) => harm.kind !== "damage")
    .filter((harm): boolean => !isLeftToGm(harm))
    .flatMap((harm) => withShares(play, harm));
  const outcomes: Strike["outcomes"] = [
    ...outcomesByDegree(action).map(([degrees, listed]) => ({
      degrees,
      effects: effectsOf(play, listed, action.dc),
    })),
    ...action.effects
      .filter(isLeftToGm)
      .map(({ kind, condition, value, degrees }) => ({ degrees, effects: [{ kind, condition, value }] })),
    ...harms.flatMap((harm, place) => firstStageDamage(play, harm, place, roll)),
  ];
  return { harms, outcomes: outcomes.filter(({ effects }) => effects.length > 0) };
}

/** Makes what lingers follow a victim's degree, which was `before`. */
export function followDegree(
  play: HazardPlay,
  strike: Strike,
  victim: Victim,
  before: HarmDegree | null,
): void {
  const { actor, degree } = victim;
  const stageAt = (harm: Lingering, at: HarmDegree | null): number | null =>
    at && harm.degrees.includes(at) ? firstStage(play, harm, strike, at) : null;
  const isSame = (harm: Lingering): boolean => stageAt(harm, before) === stageAt(harm, degree);
  const cause = failureOf(strike, victim);
  withdrawAilments(play, cause, isSame);
  for (const [place, harm] of strike.harms.entries()) {
    if (isSame(harm)) continue;
    const stage = stageAt(harm, degree);
    const reached = stage === null ? undefined : afflict(play, harm, { cause, actor, strike, stage });
    victim.doses &&= victim.doses.filter((dose) => dose.harm !== place);
    if (reached) (victim.doses ??= []).push({ harm: place, effects: stageDamage(play, harm, reached) });
  }

  const action = play.definition.actions[strike.action ?? -1];
  for (const [degrees, outcomes] of action ? outcomesByDegree(action) : [])
    if (degree && degrees.includes(degree) && !(before && degrees.includes(before)))
      holdLocks(play, outcomes, strike.id);
}
