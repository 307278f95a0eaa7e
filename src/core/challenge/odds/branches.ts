// The futures of one position.
import { type Degree, isPass } from "../../trial/roll.js";
import { advanceCheck, takeTurn } from "../advance.js";
import { roundPenalty } from "../check-options.js";
import { edgeAgainst } from "../edges.js";
import type { Call, Progress } from "../progress.js";
import { answerCall, endRoundIfAllActed } from "../rounds.js";
import { dcOf, type ChallengeSetup } from "../setup.js";
import type { Member } from "./member.js";
import { knownResults, type Position, type Positions } from "./positions.js";
import type { Choice } from "./stand-ins.js";

export interface Branch {
  position: Position;
  chance: number;
  /** A check that has yet to be played from there, and what it comes to. */
  choice: Choice | null;
  rolled: Degree;
  /** Set while a sample is drawn. */
  standing: number;
}

/** Recurring checks score nothing, so the odds pass over them. */
function afterTurn(setup: ChallengeSetup, progress: Progress): Progress {
  const next = endRoundIfAllActed(setup, progress);
  return next.calls.length > 0 ? { ...next, calls: [] } : next;
}

export function passTurn(setup: ChallengeSetup, progress: Progress, actor: string): Progress {
  return afterTurn(setup, takeTurn(progress, actor));
}

function afterCheck(
  setup: ChallengeSetup,
  progress: Progress,
  { actor, option: { approach, skill, dc }, phase }: Choice,
  rolled: Degree,
): Progress {
  // An edge is spent on the first failure that it can be.
  const edge = isPass(rolled) ? undefined : edgeAgainst(setup, progress, approach);
  const degree = edge === undefined ? rolled : "success";
  const check = { actor, approach: approach.id, skill, dc, phase, degree, edge };
  return afterTurn(setup, advanceCheck(setup, progress, check));
}

export function branchTo(position: Position, chance: number): Branch {
  return { position, chance, choice: null, rolled: "success", standing: 0 };
}

export function playCheck(setup: ChallengeSetup, positions: Positions, branch: Branch): void {
  const { position, choice, rolled } = branch;
  if (!choice) return;
  const known = knownResults(position, choice);
  known[rolled] ??= positions.after(position, afterCheck(setup, position.progress, choice, rolled));
  branch.position = known[rolled];
  branch.choice = null;
}

export function branchAnswer(
  setup: ChallengeSetup,
  positions: Positions,
  { position, chance }: Branch,
  call: Call,
  { actor, prospectOf }: Member,
): Branch[] {
  const { progress } = position;
  const checkNumbers = { dc: dcOf(setup, call.dc), bonus: roundPenalty(setup, progress), keep: null };
  return (prospectOf(call.skill, checkNumbers, setup.scoring)?.results ?? []).map(([degree, share]) => {
    const answered = answerCall(setup, progress, { actor, call: call.id, degree });
    return branchTo(positions.after(position, answered), chance * share);
  });
}
