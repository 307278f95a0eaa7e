// Rounds, and the checks that everyone is called to make.
import { type Degree, isPass } from "../trial/roll.js";
import type { Recurring } from "./definition.js";
import { end, endingShortOfGoal } from "./endings.js";
import { follow } from "./following.js";
import { hasSomethingToDo } from "./places.js";
import { type Call, copyOf, inAction, including, owedTurnOf, type Progress } from "./progress.js";
import { scorePlainly, scoreRound } from "./scoring.js";
import type { ChallengeSetup } from "./setup.js";

export function openCall(progress: Progress, call: Omit<Call, "passes" | "misses">): Progress {
  const waiting = inAction(call.waiting, progress);
  if (waiting.length === 0) return progress;
  return { ...progress, calls: [...progress.calls, { ...call, waiting, passes: 0, misses: 0 }] };
}

/** A call's id starts with its recurring check's, so that an answer alone says what a miss costs. */
export function callRecurring(
  setup: ChallengeSetup,
  progress: Progress,
  checks: Recurring[],
  occasion: string,
): Progress {
  const waiting = setup.definition.participants;
  return checks.reduce(
    (next, { id, skill, dc }) =>
      openCall(next, { id: `${id}/${occasion}`, recurring: id, skill, dc, waiting }),
    progress,
  );
}

export function recurringOf({ definition }: ChallengeSetup, callId: string): Recurring | undefined {
  return definition.recurring.find(({ id }) => callId.startsWith(`${id}/`));
}

export function recurringEvery({ definition }: ChallengeSetup, interval: Recurring["every"]): Recurring[] {
  return definition.recurring.filter(({ every }) => every === interval);
}

/** A quick group check is called as it starts, and no entry can take that back. */
export function withOpeningCall({ definition }: ChallengeSetup, progress: Progress): Progress {
  if (!definition.groupCheck) return progress;
  const {
    skills: [skill = ""],
    dc,
  } = definition.groupCheck;
  return openCall(progress, { id: "group", recurring: null, skill, dc, waiting: definition.participants });
}

function endGroupCheck(progress: Progress, { passes, misses }: Call, halfMustPass: boolean): Progress {
  if (passes + misses === 0) return { ...progress, ending: "cancelled" };
  const hasWon = halfMustPass ? passes >= misses : misses === 0;
  const ending = hasWon ? "victory" : halfMustPass || passes === 0 ? "defeat" : "partial";
  return { ...progress, ending, endingId: ending };
}

/** A group check scores one success if at least half of those who rolled passed, and else one failure. */
export function answerCall(
  setup: ChallengeSetup,
  progress: Progress,
  entry: { actor: string; call: string; degree?: Degree },
): Progress {
  const call = progress.calls.find(({ id, waiting }) => id === entry.call && waiting.includes(entry.actor));
  if (!call) return progress;
  const answered = { ...call, waiting: call.waiting.filter((actor) => actor !== entry.actor) };
  if (entry.degree) answered[isPass(entry.degree) ? "passes" : "misses"]++;

  const calls = progress.calls.map((other) => (other === call ? answered : other));
  const next = { ...progress, calls: calls.filter(({ waiting }) => waiting.length > 0) };
  const { waiting, recurring, passes, misses } = answered;
  const { groupCheck } = setup.definition;
  if (groupCheck && waiting.length === 0 && recurring === null)
    return endGroupCheck(next, answered, groupCheck.halfMustPass);
  if (waiting.length > 0 || recurring !== null || passes + misses === 0) return next;
  return scorePlainly(setup, next, passes >= misses);
}

/** They are excused from every open call, which may settle it; and no phase waits for them. */
export function dropOut(setup: ChallengeSetup, progress: Progress, actor: string): Progress {
  const out = { ...progress, out: including(progress.out, actor) };
  const excused = progress.calls.reduce<Progress>(
    (next, { id }) => answerCall(setup, next, { actor, call: id }),
    out,
  );
  return excused.ending || setup.phases.length === 0 ? excused : follow(setup, copyOf(excused));
}

export function endRound(setup: ChallengeSetup, progress: Progress): Progress {
  const { participants } = setup.definition;
  const isLast = setup.roundLimit !== null && progress.round >= setup.roundLimit;
  // Time does not run out on someone who is owed a turn.
  if (
    isLast &&
    participants.some((actor) => owedTurnOf(progress, actor) && hasSomethingToDo(setup, progress, actor))
  )
    return { ...progress, acted: participants };
  const next = scoreRound(setup, progress);
  if (isLast && !next.ending) end(setup, next, endingShortOfGoal(setup, next));
  if (next.ending) return next;
  next.round++;
  next.acted = [];
  if (setup.definition.recurring.length === 0) return next;
  return callRecurring(setup, next, recurringEvery(setup, "round"), `round${progress.round}`);
}

/** Each round on the way is played through, so an absurd number in damaged data would freeze every client. */
const FURTHEST_ROUND = 1000;

export function reachRound(setup: ChallengeSetup, progress: Progress, round: number): Progress {
  let next = progress;
  for (let left = Math.min(round, FURTHEST_ROUND) - next.round; left > 0 && !next.ending; left--)
    next = endRound(setup, next);
  return next;
}

/** With nobody in action, the round waits. */
export function endRoundIfAllActed(setup: ChallengeSetup, progress: Progress): Progress {
  if (progress.ending) return progress;
  const { participants } = setup.definition;
  for (const actor of participants)
    if (!progress.acted.includes(actor) && hasSomethingToDo(setup, progress, actor)) return progress;
  const isAnyoneAble = participants.some((actor) => hasSomethingToDo(setup, progress, actor));
  return isAnyoneAble ? endRound(setup, progress) : progress;
}
