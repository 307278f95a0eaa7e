// Roughly how well a future is going, by which a sample lines them up.
import { approachOf } from "../advance.js";
import { type ChallengeEvent, PHASE_POINTS, SECRETS } from "../layout.js";
import { slotsPerPhase } from "../places.js";
import { copyOf, type Progress, valueOf } from "../progress.js";
import type { ChallengeSetup } from "../setup.js";
import type { Branch } from "./branches.js";
import { decides } from "./keys.js";
import type { StandIns } from "./stand-ins.js";

const SECRET_POINTS = 0.7;

/** What the items of a list take from a round of checks. Each is weighed once, where it is first met. */
function costOf(
  standIns: StandIns,
  list: "succeeded" | "usedUp" | "capped",
  timesOf: (item: string) => number = () => 1,
): (progress: Progress) => number {
  const costs = new Map<string, number>();
  return (progress) => {
    let sum = 0;
    for (const item of progress[list]) {
      let cost = costs.get(item);
      if (cost === undefined) {
        const rest = progress[list].filter((other) => other !== item);
        const [before = 0, after = 0] = [rest, [...rest, ...Array<string>(timesOf(item)).fill(item)]].map(
          (items) => standIns.worthOfRound(Object.assign(copyOf(progress), { [list]: items })),
        );
        costs.set(item, (cost = (before - after) / timesOf(item)));
      }
      sum += cost;
    }
    return sum;
  };
}

/** The share of the way to each goal, less the share of the way to each loss. */
export function standingIn(setup: ChallengeSetup, standIns: StandIns): (branch: Branch) => number {
  const slots = slotsPerPhase(setup);
  const main = setup.phases.filter(({ side }) => !side);
  const needs = setup.phases.map(({ goal, isForEach }) => goal * (isForEach ? slots : 1));
  const perPoint = 1 / (main.reduce((sum, { index }) => sum + (needs[index] ?? 0), 0) || slots);
  const perValue = setup.tracks.map(({ kind, start, rival, thresholds }) => {
    if (kind === "edge") return perPoint;
    const far = rival
      ? [main.length]
      : thresholds.flatMap(({ at, event }) => (decides(event) ? Math.abs(at - start) : []));
    return far.length > 0 ? (kind === "threat" ? -1 : 1) / Math.max(1, ...far) : 0;
  });
  const perSuccess = Math.max(setup.goesByTracks ? 0 : perPoint, ...perValue);
  const [repeats, tries] = [costOf(standIns, "succeeded"), costOf(standIns, "usedUp")];
  const caps = costOf(standIns, "capped", (id) => approachOf(setup, id)?.cap ?? 1);
  const perTurn =
    setup.tracks.reduce((sum, { perRound }, track) => sum + perRound * (perValue[track] ?? 0), 0) / slots;
  const perPhasePoint = setup.goesByTracks ? perPoint / 100 : perPoint;
  function perMove(track: number): number {
    if (track === PHASE_POINTS) return perPhasePoint;
    return track === SECRETS ? SECRET_POINTS * perPhasePoint : (perValue[track] as number);
  }
  function standingAt(progress: Progress): number {
    let points = 0;
    for (const { index, side, isForEach } of setup.phases) {
      const result = progress.results[index];
      const need = needs[index] as number;
      if (result) points += result === "passed" && !side ? need : 0;
      else {
        for (let slot = 0; slot < (isForEach ? slots : 1); slot++)
          points += progress.points[index * slots + slot] as number;
        if (side && progress.interruptions.includes(index)) points -= need;
      }
    }
    // A secret is worth about the check that found it.
    for (const index of progress.reached) {
      const { secret, phase } = setup.events[index] as ChallengeEvent;
      if (secret && !progress.results[phase]) points += SECRET_POINTS;
    }
    let standing =
      points * perPhasePoint - perSuccess * (repeats(progress) + tries(progress) + caps(progress));
    for (let track = 0; track < perValue.length; track++)
      standing += (perValue[track] as number) * valueOf(progress, track);
    // Where some are through a phase and are passed over, futures are at different points of a round.
    return standing + perTurn * progress.acted.length;
  }
  // The results of one check are asked about one after another.
  let [last, before]: [Progress | null, number] = [null, 0];
  return ({ position: { progress }, choice, rolled }) => {
    if (progress !== last) [last, before] = [progress, standingAt(progress)];
    let standing = before;
    if (choice)
      for (const { track, by } of choice.option.approach.scoring.moves[rolled])
        standing += by * perMove(track);
    return standing;
  };
}
