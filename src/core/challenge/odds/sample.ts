// A few positions that stand for many. It uses no randomness.
import { approachOf } from "../advance.js";
import type { ChallengeEvent } from "../layout.js";
import type { ChallengeSetup } from "../setup.js";
import { slotsPerPhase } from "../places.js";
import { copyOf, type Progress, valueOf } from "../progress.js";
import type { Branch } from "./branches.js";
import { decides } from "./keys.js";
import type { StandIns } from "./stand-ins.js";

const SECRET_POINTS = 0.7;

export function totalOf(branches: Branch[]): number {
  let total = 0;
  for (const { chance } of branches) total += chance;
  return total;
}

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

/** Roughly how well it is going: the share of the way to each goal, less the share of the way to each loss. */
export function standingIn(setup: ChallengeSetup, standIns: StandIns): (progress: Progress) => number {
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
  return (progress) => {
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
  };
}

/**
 * Keeps the likely positions, and picks among the rest at even steps of chance. They are lined up by
 * their standing first, so that good and bad ones keep almost exactly their shares.
 */
export function sample(
  branches: Branch[],
  size: number,
  standingOf: (progress: Progress) => number,
  draw: number,
): Branch[] {
  // Each that is kept whole leaves a finer step for the rest.
  const total = totalOf(branches);
  let step = total / size;
  for (let pass = 0; pass < 3; pass++) {
    let [likely, rest] = [0, total];
    for (const { chance } of branches) {
      if (chance < step) continue;
      likely++;
      rest -= chance;
    }
    if (likely < size) step = rest / (size - likely);
  }
  const kept: Branch[] = [];
  const unlikely: (Branch & { standing: number })[] = [];
  for (const branch of branches) {
    const { position, chance } = branch;
    if (chance >= step) kept.push(branch);
    else unlikely.push({ position, chance, standing: standingOf(position.progress) });
  }
  unlikely.sort((a, b) => a.standing - b.standing);

  const mass = totalOf(unlikely);
  const stride = mass / Math.max(1, Math.round(mass / step));
  // The golden ratio spreads the starting offsets evenly from one draw to the next.
  let untilNext = stride * ((0.5 + draw * 0.618034) % 1);
  for (const { position, chance } of unlikely) {
    for (untilNext -= chance; untilNext < 0; untilNext += stride) kept.push({ position, chance: stride });
  }
  return kept;
}
