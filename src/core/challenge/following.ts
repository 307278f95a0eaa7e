// What follows from where the tracks and phases stand. Each rule here changes `next`, which must be a fresh copy.
import { end, endingByPhases, endingShortOfGoal } from "./endings.js";
import type { PhaseResult } from "./fields/tracks.js";
import type { ChallengeEvent, PhaseSetup, ThresholdSetup, TrackSetup } from "./layout.js";
import { lengthOf, openPhases, partyPointsIn, placeOf, slotsPerPhase, usualNext } from "./places.js";
import { inAction, including, type Progress, replacing, valueOf } from "./progress.js";
import type { ChallengeSetup } from "./setup.js";

export function happen(setup: ChallengeSetup, next: Progress, event: ChallengeEvent): void {
  if (next.reached.includes(event.index)) return;
  next.reached = next.reached.toSpliced(next.reached.length, 0, event.index);
  if (event.reveals.length > 0) next.revealed = event.reveals.reduce(including, next.revealed);
  if (event.closes.length > 0) next.closed = event.closes.reduce(including, next.closed);
  if (event.ending) end(setup, next, event.ending);
  if (event.stops) end(setup, next, endingShortOfGoal(setup, next));
  const ended = event.endsPhase && setup.phases[event.phase >= 0 ? event.phase : (openPhases(next)[0] ?? -1)];
  if (ended && event.endsPhase) endPhase(setup, next, ended, event.endsPhase);
  const opened = setup.phases[event.opens];
  if (opened && !next.interruptions.includes(opened.index)) {
    enter(setup, next, opened);
    next.interruptions = [...next.interruptions, opened.index];
  }
}

/** One that has been played before starts again. The round in which it is come to counts only if nobody has acted. */
function enter(setup: ChallengeSetup, next: Progress, { index }: PhaseSetup): void {
  next.firstRounds = replacing(next.firstRounds, index, next.round + Number(next.acted.length > 0));
  if (!next.results[index]) return;
  next.results = next.results.with(index, null);
  next.misses = next.misses.with(index, 0);
  next.points = next.points.map((points, slot) =>
    Math.floor(slot / slotsPerPhase(setup)) === index ? 0 : points,
  );
}

export function endPhase(
  setup: ChallengeSetup,
  next: Progress,
  phase: PhaseSetup,
  result: PhaseResult,
): void {
  const { index, exits } = phase;
  const isInterruption = next.interruptions.includes(index);
  if (!isInterruption && !next.offered.includes(index)) return;
  const { event, next: named } = exits[result];
  next.results = next.results.with(index, result);
  if (isInterruption) next.interruptions = next.interruptions.filter((one) => one !== index);
  happen(setup, next, event);
  if (event.ending) end(setup, next, event.ending);
  if (isInterruption && named.length === 0) return;

  const ahead = event.ending ? [] : named.length > 0 ? named : usualNext(setup, next, phase);
  const stillOpen = setup.phaseOrder === "open" ? next.offered.filter((one) => one !== index) : [];
  for (const one of ahead) if (!stillOpen.includes(one)) enter(setup, next, setup.phases[one] as PhaseSetup);
  next.offered =
    stillOpen.length > 0 ? stillOpen.concat(ahead.filter((one) => !stillOpen.includes(one))) : ahead;
  if (next.offered.length > 0 || event.ending) return;
  end(setup, next, setup.goesByTracks ? endingShortOfGoal(setup, next) : endingByPhases(setup, next, false));
}

function reach(setup: ChallengeSetup, next: Progress, thresholds: ThresholdSetup[], value: number): void {
  for (const { at, isFromAbove, event } of thresholds)
    if (isFromAbove ? value <= at : value >= at) happen(setup, next, event);
}

function resultIn(setup: ChallengeSetup, progress: Progress, phase: PhaseSetup): PhaseResult | null {
  if (phase.goal > 0 && partyPointsIn(setup, progress, phase) >= phase.goal) return "passed";
  return phase.failures !== null && (progress.misses[phase.index] ?? 0) >= phase.failures ? "failed" : null;
}

/** After a correction, a later phase may hold all its points already, and be passed as it is come to. */
function followPhases(setup: ChallengeSetup, next: Progress): void {
  for (const index of openPhases(next)) {
    const phase = setup.phases[index] as PhaseSetup;
    if (phase.thresholds.length > 0) reach(setup, next, phase.thresholds, partyPointsIn(setup, next, phase));
    // A threshold may have ended it, or opened another.
    if (!openPhases(next).includes(index)) return followPhases(setup, next);
    const result = resultIn(setup, next, phase);
    if (!result) continue;
    endPhase(setup, next, phase, result);
    return followPhases(setup, next);
  }
}

function followRivals(setup: ChallengeSetup, next: Progress): void {
  for (let track = 0; track < setup.tracks.length; track++) {
    const { rival } = setup.tracks[track] as TrackSetup;
    if (!rival || next.ending) continue;
    const place = valueOf(next, track);
    if (rival.role === "pursuer") {
      if (place >= placeOf(setup, next)) end(setup, next, rival.onMeeting ?? "defeat");
    } else if (
      inAction(setup.definition.participants, next).some((actor) => placeOf(setup, next, actor) >= place)
    )
      end(setup, next, rival.onMeeting ?? "victory");
    else if (place >= lengthOf(setup)) end(setup, next, rival.onEscape ?? "defeat");
  }
}

/** All that follows from where the tracks and the phases now stand. */
export function follow(setup: ChallengeSetup, next: Progress): Progress {
  const { tracks, phases } = setup;
  for (let track = 0; track < tracks.length; track++)
    reach(setup, next, tracks[track]?.thresholds ?? [], valueOf(next, track));
  if (phases.length === 0) return next;
  followPhases(setup, next);
  followRivals(setup, next);
  return next;
}
