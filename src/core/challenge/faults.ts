// What a draft may have, and yet could not be played as it is written.
import { closest } from "fastest-levenshtein";
import { say } from "../messages.js";
import type { Problem } from "../schema.js";
import type { ChallengeDefinition } from "./definition.js";
import { type Approach, BUILT_IN_TRACKS, type Move } from "./fields/approach.js";
import type { Phase } from "./fields/phase.js";
import { ENDINGS, PHASE_RESULTS, type Threshold, type Track } from "./fields/tracks.js";
import { approachesCalled } from "./layout.js";
import { type Parts, partsOf } from "./presets.js";

type Whole = Parts & Pick<ChallengeDefinition, "approaches">;

function missing(path: string, key: string, ids: (string | null)[], known: string[]): Problem[] {
  return ids.flatMap((value) =>
    value === null || known.includes(value)
      ? []
      : { path, message: say(key, { value, nearest: known.length > 0 ? closest(value, known) : "" }) },
  );
}

function idsOf(items: { id: string }[]): string[] {
  return items.map(({ id }) => id);
}

function endingIds({ otherEndings }: Whole): string[] {
  return [...ENDINGS, ...idsOf(otherEndings)];
}

function missingApproaches(
  { approaches, phases }: Whole,
  path: string,
  ids: string[],
  phase?: Phase,
): Problem[] {
  const unknown = ids.filter((id) => approachesCalled(id, approaches, phases, phase).length === 0);
  if (unknown.length === 0) return [];
  return missing(
    path,
    "TRIALS.Files.noSuchApproach",
    unknown,
    idsOf([...approaches, ...phases.flatMap((one) => one.approaches)]),
  );
}

function moveFaults({ tracks, rivals }: Whole, at: string, moves: Move[] | null): Problem[] {
  const known = [...BUILT_IN_TRACKS, ...idsOf(tracks), ...idsOf(rivals)];
  return (moves ?? []).flatMap(({ track }, index) =>
    missing(`${at}.${index}.track`, "TRIALS.ChallengeFault.noSuchTrack", [track], known),
  );
}

function approachFaults(whole: Whole, at: string, approaches: Approach[], phase?: Phase): Problem[] {
  return approaches.flatMap(({ unlocks, moves }, index) => [
    ...missingApproaches(whole, `${at}.${index}.unlocks`, unlocks, phase),
    ...moveFaults(whole, `${at}.${index}.moves`, moves),
  ]);
}

function happeningFaults(
  whole: Whole,
  at: string,
  written: Pick<Threshold, "reveals" | "closes">,
  phase?: Phase,
): Problem[] {
  return (["reveals", "closes"] as const).flatMap((field) =>
    missingApproaches(whole, `${at}.${field}`, written[field], phase),
  );
}

function thresholdFaults(
  whole: Whole,
  path: string,
  thresholds: Threshold[],
  { min, max }: Pick<Track, "min" | "max">,
  phase?: Phase,
): Problem[] {
  return thresholds.flatMap((threshold, index) => {
    const at = `${path}.thresholds.${index}`;
    const isOutside = threshold.at < min || threshold.at > (max ?? Infinity);
    const range =
      max === null
        ? say("TRIALS.ChallengeFault.belowTrack", { min })
        : say("TRIALS.ChallengeFault.outsideTrack", { min, max });
    return [
      ...(isOutside ? [{ path: `${at}.at`, message: range }] : []),
      ...happeningFaults(whole, at, threshold, phase),
      ...missing(`${at}.opens`, "TRIALS.ChallengeFault.noSuchPhase", [threshold.opens], idsOf(whole.phases)),
      ...(["ending", "offer"] as const).flatMap((field) =>
        missing(`${at}.${field}`, "TRIALS.ChallengeFault.noSuchEnding", [threshold[field]], endingIds(whole)),
      ),
    ];
  });
}

function trackFaults(whole: Whole, track: Track, index: number): Problem[] {
  const { id, start, min, max } = track;
  const at = `tracks.${index}`;
  const faults = thresholdFaults(whole, at, track.thresholds, track);
  if (start < min || start > (max ?? Infinity))
    faults.push({ path: `${at}.start`, message: say("TRIALS.ChallengeFault.startOutside") });
  if (id === "phase" || id === "secrets" || idsOf(whole.rivals).includes(id))
    faults.push({ path: `${at}.id`, message: say("TRIALS.ChallengeFault.idTaken") });
  return faults;
}

function thresholdsOf({ tracks, phases }: Whole): Threshold[] {
  return [...tracks, ...phases].flatMap(({ thresholds }) => thresholds);
}

function canGain(whole: Whole, phase: Phase): boolean {
  const gains = (moves: Move[] | null): boolean =>
    moves?.some(
      (move) => move.track === "phase" && Math.max(move.success, move.failure, move.criticalSuccess ?? 0) > 0,
    ) ?? true;
  const scoring = [...phase.approaches, ...whole.approaches.filter(({ skills }) => skills.length > 0)].filter(
    ({ kind, moves }) =>
      kind !== "futile" && (moves ? gains(moves) : kind === "primary" && gains(whole.moves)),
  );
  if (phase.approaches.length === 0) return gains(whole.moves) || scoring.length > 0;
  const opened = [...thresholdsOf(whole), ...whole.phases.flatMap(({ secrets }) => secrets)].flatMap(
    ({ reveals }) => reveals,
  );
  const unlocked = [whole, ...whole.phases].flatMap(({ approaches }) =>
    approaches.flatMap(({ unlocks }) => unlocks),
  );
  const usable = scoring.filter(
    ({ id, hidden }) =>
      !hidden || [...opened, ...unlocked].some((one) => one === id || one.endsWith(`.${id}`)),
  );
  return usable.reduce((passes, { cap }) => passes + (cap ?? Infinity), 0) >= (phase.goal ?? 1);
}

function resultsOf(whole: Whole, phase: Phase): (typeof PHASE_RESULTS)[number][] {
  const ends = [...whole.tracks.flatMap(({ thresholds }) => thresholds), ...phase.thresholds].map(
    ({ endsPhase }) => endsPhase,
  );
  const hasGoal = phase.goal !== 0;
  const can = {
    passed: hasGoal ? canGain(whole, phase) : phase.rounds !== null,
    failed: phase.failures !== null || (hasGoal && phase.rounds !== null),
  };
  return PHASE_RESULTS.filter((result) => can[result] || ends.includes(result));
}

function reachable(whole: Whole): Set<Phase> {
  const { phases, phaseOrder } = whole;
  const main = phases.filter(({ side }) => !side);
  const opened = thresholdsOf(whole).map(({ opens }) => opens);
  const found = new Set([
    ...main.slice(0, phaseOrder === "line" ? 1 : undefined),
    ...phases.filter(({ id }) => opened.includes(id)),
  ]);
  for (const phase of found) {
    const results = resultsOf(whole, phase);
    // One that cannot be left is named for that, and what lies behind it is not.
    for (const { next } of (results.length > 0 ? results : PHASE_RESULTS).map((result) => phase[result])) {
      const usual = opened.includes(phase.id)
        ? []
        : main.filter((one) => phases.indexOf(one) > phases.indexOf(phase)).slice(0, 1);
      for (const ahead of next.length > 0 ? phases.filter(({ id }) => next.includes(id)) : usual)
        found.add(ahead);
    }
  }
  return found;
}

function phaseFaults(whole: Whole, phase: Phase, index: number, reached: Set<Phase>): Problem[] {
  const at = `phases.${index}`;
  const name = phase.name || phase.id;
  // Among phases that are all open, one with no goal is simply always there.
  const mayStay = whole.phaseOrder === "open" && phase.goal === 0 && !phase.side;
  return [
    ...(reached.has(phase)
      ? []
      : [{ path: at, message: say("TRIALS.ChallengeFault.unreachable", { name }) }]),
    ...(mayStay || resultsOf(whole, phase).length > 0
      ? []
      : [{ path: at, message: say("TRIALS.ChallengeFault.noWayOut", { name }) }]),
    ...(endingIds(whole).includes(phase.id)
      ? [{ path: `${at}.id`, message: say("TRIALS.ChallengeFault.idTaken") }]
      : []),
    ...approachFaults(whole, `${at}.approaches`, phase.approaches, phase),
    ...thresholdFaults(whole, at, phase.thresholds, { min: 1, max: phase.goal || null }, phase),
    ...phase.secrets.flatMap((secret, place) =>
      happeningFaults(whole, `${at}.secrets.${place}`, secret, phase),
    ),
    ...PHASE_RESULTS.flatMap((result) =>
      missing(`${at}.${result}.next`, "TRIALS.ChallengeFault.noSuchPhase", phase[result].next, [
        ...idsOf(whole.phases),
        ...endingIds(whole),
      ]),
    ),
  ];
}

function rivalFaults(whole: Whole): Problem[] {
  const length = whole.phases.filter(({ side }) => !side).length;
  return whole.rivals.flatMap((rival, index) => {
    const at = `rivals.${index}`;
    const hasRoom = length > (rival.role === "quarry" ? rival.gap : 0);
    return [
      ...(hasRoom
        ? []
        : [{ path: `${at}.gap`, message: say("TRIALS.ChallengeFault.noRoom", { count: length }) }]),
      ...(["onMeeting", "onEscape"] as const).flatMap((field) =>
        missing(`${at}.${field}`, "TRIALS.ChallengeFault.noSuchEnding", [rival[field]], endingIds(whole)),
      ),
    ];
  });
}

export function faultsInChallenge(definition: ChallengeDefinition): Problem[] {
  const whole = { ...partsOf(definition), approaches: definition.approaches };
  const reached = reachable(whole);
  return [
    ...approachFaults(whole, "approaches", whole.approaches),
    ...moveFaults(whole, "moves", whole.moves),
    ...whole.tracks.flatMap((track, index) => trackFaults(whole, track, index)),
    ...whole.phases.flatMap((phase, index) => phaseFaults(whole, phase, index, reached)),
    ...rivalFaults(whole),
    ...whole.otherEndings.flatMap(({ id }, index) =>
      ENDINGS.some((usual) => usual === id)
        ? { path: `otherEndings.${index}.id`, message: say("TRIALS.ChallengeFault.idTaken") }
        : [],
    ),
  ];
}
