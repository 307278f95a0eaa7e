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
  actor: string,
  { option: { approach, skill, dc }, phase }: Choice,
  rolled: Degree,
): Progress {
  // An edge is spent on the first failure that it can be.
  const edge = isPass(rolled) ? undefined : edgeAgainst(setup, progress, approach);
  const degree = edge === undefined ? rolled : "success";
  const check = { actor, approach: approach.id, skill, dc, phase, degree, edge };
  return afterTurn(setup, advanceCheck(setup, progress, check));
}

export function branchCheck(
  setup: ChallengeSetup,
  positions: Positions,
  from: Position,
  actor: string,
  choice: Choice,
): Branch[] {
  const known = knownResults(from, choice);
  return choice.prospect.results.map(([rolled, chance]) => {
    known[rolled] ??= positions.at(from.turn + 1, afterCheck(setup, from.progress, actor, choice, rolled));
    return { position: known[rolled], chance };
  });
}

export function branchAnswer(
  setup: ChallengeSetup,
  positions: Positions,
  { progress, turn }: Position,
  call: Call,
  { actor, prospectOf }: Member,
): Branch[] {
  const checkNumbers = { dc: dcOf(setup, call.dc), bonus: roundPenalty(setup, progress), keep: null };
  return (prospectOf(call.skill, checkNumbers, setup.scoring)?.results ?? []).map(([degree, chance]) => {
    const answered = answerCall(setup, progress, { actor, call: call.id, degree });
    return { position: positions.at(turn + 1, answered), chance };
  });
}
