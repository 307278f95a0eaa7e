// What each kind of log entry does to a challenge.
import { isPass } from "../trial/roll.js";
import { end, endingShortOfGoal } from "./endings.js";
import { endPhase, follow } from "./following.js";
import { type ApproachSetup, NO_PHASE, type PhaseSetup } from "./layout.js";
import { openPhases } from "./places.js";
import {
  copyOf,
  including,
  NO_MODIFIERS,
  type Progress,
  replacing,
  roundOfTurn,
  skillKey,
  valueOf,
} from "./progress.js";
import { answerCall, callRecurring, dropOut, openCall, recurringEvery } from "./rounds.js";
import {
  applyMoves,
  discover,
  eraseFailure,
  movePoints,
  moveTrack,
  score,
  type Score,
  scorePlainly,
} from "./scoring.js";
import { type ChallengeSetup, dcOf } from "./setup.js";
import type { EntryOf, LogEntry } from "./state.js";

export const SUPPORT_MODIFIER = 2;

type Check = Pick<EntryOf<"check">, "actor" | "approach" | "skill" | "dc" | "degree" | "phase" | "edge"> & {
  round?: number;
};

export function approachOf({ approaches }: ChallengeSetup, id: string | null): ApproachSetup | undefined {
  return approaches.find((approach) => approach.id === id);
}

export function phaseCalled({ phases }: ChallengeSetup, id: string | undefined): PhaseSetup | undefined {
  return phases.find((phase) => phase.id === id);
}

/** For an entry that changes a copy, and then lets the rest follow. */
function changed(setup: ChallengeSetup, progress: Progress, change: (next: Progress) => void): Progress {
  const next = copyOf(progress);
  change(next);
  return next.ending ? next : follow(setup, next);
}

function adjust(setup: ChallengeSetup, next: Progress, entry: EntryOf<"adjust">): void {
  const phase = phaseCalled(setup, entry.phase) ?? setup.phases[openPhases(next)[0] ?? -1];
  const track = setup.tracks.findIndex(({ id }) => id === entry.track);
  if (track >= 0) moveTrack(setup, next, track, entry.by);
  else if (entry.track === "secrets") discover(setup, next, phase, entry.by);
  else if (entry.track === "phase" && phase) movePoints(setup, next, phase, entry.by, entry.actor);
}

export function advance(setup: ChallengeSetup, progress: Progress, entry: LogEntry): Progress {
  const { waiting } = progress;
  switch (entry.kind) {
    case "check":
      return advanceCheck(setup, progress, entry);
    case "help":
      return takeTurn(
        { ...progress, helped: entry.helped ? [...progress.helped, entry.lead] : progress.helped },
        entry.actor,
        entry.round,
      );
    case "skip":
      return takeTurn(progress, entry.actor, entry.round);
    case "offering":
      return advanceOffering(setup, takeTurn(progress, entry.actor, entry.round), entry);
    case "answer":
    case "excuse":
      return answerCall(setup, progress, entry);
    case "out":
      return dropOut(setup, progress, entry.actor);
    case "back":
      return { ...progress, out: progress.out.filter((actor) => actor !== entry.actor) };
    case "cancel":
      return { ...progress, ending: "cancelled" };
    case "ruling":
      if (entry.result === "erase") return eraseFailure(setup, progress);
      return scorePlainly(setup, progress, entry.result === "success", entry);
    case "adjust":
      return changed(setup, progress, (next) => adjust(setup, next, entry));
    case "endPhase": {
      const phase = phaseCalled(setup, entry.phase);
      return phase
        ? changed(setup, progress, (next) => endPhase(setup, next, phase, entry.result))
        : progress;
    }
    case "takeOffer":
      return changed(setup, progress, (next) => end(setup, next, endingShortOfGoal(setup, next)));
    case "modifier":
      return { ...progress, waiting: { ...waiting, bonus: entry.bonus } };
    case "twice":
      return { ...progress, waiting: { ...waiting, keep: entry.keep } };
    case "advantage": {
      const advantages = [...waiting.advantages, entry.use];
      return {
        ...progress,
        waiting: { ...waiting, advantages },
        advantagesSpent: progress.advantagesSpent + 1,
      };
    }
    case "reveal":
      return { ...progress, revealed: including(progress.revealed, entry.approach) };
    case "group": {
      const { id, skill, dc, called } = entry;
      return openCall(progress, { id, recurring: null, skill, dc, waiting: called });
    }
    case "recurring":
      return callRecurring(
        setup,
        progress,
        setup.definition.recurring.filter(({ id }) => id === entry.recurring),
        entry.id,
      );
    case "rest":
      return callRecurring(
        setup,
        { ...progress, rests: progress.rests + 1 },
        recurringEvery(setup, "rest"),
        entry.id,
      );
    case "end":
      return changed(setup, progress, (next) => end(setup, next, entry.ending));
  }
}

/** It is no check, so what was waiting for the next one still waits. A bonus that was paid for adds to that. */
function advanceOffering(
  setup: ChallengeSetup,
  next: Progress,
  { grant, actor, phase }: EntryOf<"offering">,
): Progress {
  if (grant === "erase") return eraseFailure(setup, next);
  if (grant === "bonus")
    return { ...next, waiting: { ...next.waiting, bonus: next.waiting.bonus + SUPPORT_MODIFIER } };
  return score(setup, next, {
    degree: "success",
    scoring: setup.scoring,
    phase: phaseCalled(setup, phase),
    actor,
  });
}

/** One that was owed from an earlier round leaves them their turn in this one. */
export function takeTurn(progress: Progress, actor: string, round = roundOfTurn(progress, actor)): Progress {
  const next = copyOf(progress);
  if (round >= next.round) next.acted = including(next.acted, actor);
  if (next.owed.length > 0)
    next.owed = next.owed.filter((turn) => turn.actor !== actor || turn.round !== round);
  return next;
}

export function advanceCheck(setup: ChallengeSetup, progress: Progress, check: Check): Progress {
  const approach = approachOf(setup, check.approach);
  const passed = isPass(check.degree);
  const next = takeTurn(progress, check.actor, check.round);
  recordUse(setup, next, check, approach);
  // A check counts in the phase that it was made in, even if a correction has put the party back before that.
  const phase =
    approach && approach.phase !== NO_PHASE ? setup.phases[approach.phase] : phaseCalled(setup, check.phase);
  const scored = { degree: check.degree, scoring: (approach ?? setup).scoring, phase, actor: check.actor };
  const edge = check.edge === undefined ? -1 : setup.tracks.findIndex(({ id }) => id === check.edge);
  // One that was earned after the check, or corrected away since, is owed.
  if (edge >= 0) next.values = replacing(next.values, edge, valueOf(next, edge) - 1);
  if (edge >= 0 && approach?.kind === "futile") return next;
  if (approach?.kind !== "support") return scoreCheck(setup, next, check, scored);

  if (approach.benefit === "modifier")
    next.waiting = { ...next.waiting, bonus: passed ? SUPPORT_MODIFIER : -SUPPORT_MODIFIER };
  return applyMoves(setup, approach.benefit === "erase" && passed ? eraseFailure(setup, next) : next, scored);
}

function recordUse(
  setup: ChallengeSetup,
  next: Progress,
  check: Check,
  approach: ApproachSetup | undefined,
): void {
  const { actor, skill } = check;
  // A proposed skill is good for one try, pass or fail.
  if (setup.eachSkillOnce || check.approach === null)
    next.usedUp = including(next.usedUp, skillKey(actor, skill));
  if (!isPass(check.degree)) return;

  if (setup.repeatsAreHard && approach?.kind !== "support")
    next.succeeded = including(next.succeeded, skillKey(actor, skill));
  if (approach?.cap) next.capped = [...next.capped, approach.id];
  if (approach?.unlocks.length) next.revealed = approach.unlocks.reduce(including, next.revealed);
}

/** A scoring check uses up what was waiting for it, but an advantage that needs a hard success waits for one. */
function scoreCheck(
  setup: ChallengeSetup,
  progress: Progress,
  { actor, dc, degree }: Check,
  scored: Score,
): Progress {
  if (progress.helped.length > 0) progress.helped = progress.helped.filter((lead) => lead !== actor);
  if (progress.waiting === NO_MODIFIERS) return score(setup, progress, scored);
  const passed = isPass(degree);
  const forHard = progress.waiting.advantages.filter((use) => use !== "easier");
  const boon = passed && dc >= dcOf(setup, "hard") ? forHard.shift() : undefined;
  const next = boon === "erase" ? eraseFailure(setup, progress) : progress;
  next.waiting = forHard.length > 0 ? { ...NO_MODIFIERS, advantages: forHard } : NO_MODIFIERS;
  return score(setup, next, boon === "double" ? { ...scored, factor: 2 } : scored);
}
