// The futures of one position, when a character takes their best legal scoring approach.
import { DEGREES, type Degree } from "../../trial/roll.js";
import { advanceCheck, takeTurn } from "../advance.js";
import type { Call, Progress } from "../progress.js";
import { answerCall, endRoundIfAllActed } from "../rounds.js";
import { criticalsScore, dcOf, type Scheme } from "../scheme.js";
import { type Option, optionsFor, roundPenalty, type Talents, type Terms } from "../terms.js";
import { type Chances, chancesOf, chanceToPass } from "./die.js";

export interface Branch {
  progress: Progress;
  chance: number;
}

/** An unknown modifier counts as 0. The character's own advantage and the challenge's disadvantage cancel out. */
function chancesFor(scheme: Scheme, talents: Talents, skill: string, { dc, bonus, keep }: Terms): Chances {
  const own = talents.keep?.(skill) ?? null;
  const net = own && keep && own !== keep ? null : (own ?? keep);
  const terms = { dc, bonus, keep: net };
  return chancesOf(talents.modifier(skill) ?? 0, terms, scheme.naturalsShift, talents.lowestFace?.(skill));
}

/** The most points on average; of equals, the first on the list. */
export function bestOption(
  scheme: Scheme,
  progress: Progress,
  actor: string,
  talents: Talents,
): { option: Option; chances: Chances } | null {
  let best = null;
  let bestWorth = -Infinity;
  for (const option of optionsFor(scheme, progress, actor, talents)) {
    if (option.approach.kind !== "primary") continue;
    const chances = chancesFor(scheme, talents, option.skill, option);
    let worth = 0;
    for (const degree of DEGREES) worth += chances[degree] * scheme.points[degree];
    if (worth > bestWorth + 1e-9) [best, bestWorth] = [{ option, chances }, worth];
  }
  return best;
}

/** Where criticals score no differently, two branches do for four. */
function distinctDegrees(scheme: Scheme, chances: Chances): [Degree, number][] {
  const degrees: [Degree, number][] = criticalsScore(scheme)
    ? DEGREES.map((degree) => [degree, chances[degree]])
    : [
        ["success", chanceToPass(chances)],
        ["failure", chances.failure + chances.criticalFailure],
      ];
  return degrees.filter(([, chance]) => chance > 0);
}

/** Recurring checks score nothing, so the odds pass over them. */
function afterTurn(scheme: Scheme, progress: Progress): Progress {
  const next = endRoundIfAllActed(scheme, progress);
  return next.calls.length > 0 ? { ...next, calls: [] } : next;
}

export function passTurn(scheme: Scheme, progress: Progress, actor: string): Progress {
  return afterTurn(scheme, takeTurn(progress, actor));
}

/** Null when the character has nothing left to try. */
export function branchTurn(
  scheme: Scheme,
  progress: Progress,
  actor: string,
  talents: Talents,
): Branch[] | null {
  const best = bestOption(scheme, progress, actor, talents);
  if (!best) return null;
  const { approach, skill, dc } = best.option;
  return distinctDegrees(scheme, best.chances).map(([degree, chance]) => {
    const next = advanceCheck(scheme, progress, { actor, approach: approach.id, skill, dc, degree });
    return { progress: afterTurn(scheme, next), chance };
  });
}

export function branchAnswer(
  scheme: Scheme,
  progress: Progress,
  call: Call,
  actor: string,
  talents: Talents,
): Branch[] {
  const terms = { dc: dcOf(scheme, call.dc), bonus: roundPenalty(scheme, progress), keep: null };
  const chances = chancesFor(scheme, talents, call.skill, terms);
  return distinctDegrees(scheme, chances).map(([degree, chance]) => {
    return { progress: answerCall(scheme, progress, { actor, call: call.id, degree }), chance };
  });
}
