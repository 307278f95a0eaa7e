// Numbers that tell positions apart by all that can matter later, and by nothing else. Each is a sum of
// scattered 42-bit weights, so two that differ are alike about once in a million million times.
import { seededDice } from "../../random.js";
import { isIn, isRevealed, isSpent } from "../check-options.js";
import { type ChallengeEvent, FAILURES, NO_PHASE, type PhaseSetup } from "../layout.js";
import { slotsPerPhase } from "../places.js";
import { countOf, NO_MODIFIERS, type Progress, roundOfTurn, skillKey, valueOf } from "../progress.js";
import type { ChallengeSetup } from "../setup.js";

export type KeyOf = (progress: Progress) => number;

const HALF = 2 ** 21;
const rollDie = seededDice("keys");
const weights: number[] = [];

function weight(index: number): number {
  while (weights.length <= index) weights.push(rollDie(HALF) * HALF + rollDie(HALF));
  return weights[index] as number;
}

/** Hands out weights, a new one for each name or for each call without one. */
export class Weights {
  #used = 0;
  #named = new Map<string, number>();

  next(): number {
    return weight(this.#used++);
  }

  of(name: string): number {
    const known = this.#named.get(name) ?? this.next();
    this.#named.set(name, known);
    return known;
  }

  /** For a list in which order does not matter. Items that do not count weigh nothing. */
  list(counts: (item: string) => boolean = () => true): (items: readonly string[]) => number {
    const known = new Map<string, number>();
    let [last, sum]: [readonly string[], number] = [[], 0];
    return (items) => {
      if (items === last) return sum;
      last = items;
      sum = 0;
      for (const item of items) {
        let one = known.get(item);
        if (one === undefined) known.set(item, (one = counts(item) ? this.next() : 0));
        sum += one;
      }
      return sum;
    };
  }

  waiting({ waiting }: Progress): number {
    return waiting === NO_MODIFIERS ? 0 : this.of(JSON.stringify(waiting));
  }
}

/** It is only once that it does these, so it matters whether it has happened. */
function isRemembered({ dcShift, secret, endsPhase, opens }: ChallengeEvent): boolean {
  return dcShift !== 0 || secret !== null || endsPhase !== null || opens !== NO_PHASE;
}

export function decides(event: ChallengeEvent): boolean {
  return event.ending !== null || event.offer !== null || event.stops;
}

function onlySpeaks(event: ChallengeEvent): boolean {
  return !isRemembered(event) && !decides(event) && event.reveals.length + event.closes.length === 0;
}

function canComeBack({ phases, events }: ChallengeSetup, { index }: PhaseSetup): boolean {
  const leadsAnywhere = phases.some(({ exits }) => exits.passed.next.length + exits.failed.next.length > 0);
  return leadsAnywhere || events.some(({ opens }) => opens === index);
}

function phasesKey(setup: ChallengeSetup, scale: Weights): KeyOf {
  const slots = slotsPerPhase(setup);
  const parts = setup.phases.map((phase) => ({
    phase,
    hasOffers: phase.thresholds.some(({ event }) => event.offer !== null),
    points: Array.from({ length: phase.isForEach ? slots : 1 }, () => scale.next()),
    passed: scale.next(),
    failed: scale.next(),
    offered: scale.next(),
    holdsUp: scale.next(),
    misses: phase.failures === null ? 0 : scale.next(),
    firstRound: phase.rounds === null ? 0 : scale.next(),
  }));
  const [acted, round, owed] = [scale.list(), scale.next(), scale.next()];
  return (progress) => {
    let key = acted(progress.acted) + round * progress.round + owed * progress.owed.length;
    for (const part of parts) {
      const { index } = part.phase;
      const result = progress.results[index];
      if (result) key += result === "passed" ? part.passed : part.failed;
      else
        key +=
          part.misses * (progress.misses[index] ?? 0) + part.firstRound * (progress.firstRounds[index] ?? 0);
      if (result && !part.hasOffers) continue;
      for (let slot = 0; slot < part.points.length; slot++)
        key += (part.points[slot] as number) * (progress.points[index * slots + slot] as number);
    }
    for (const index of progress.offered) key += parts[index]?.offered ?? 0;
    progress.interruptions.forEach((index, depth) => (key += (parts[index]?.holdsUp ?? 0) * (depth + 1)));
    return key;
  };
}

/** Futures advance in step, so without phases they share their round and their turn. */
export function positionKey(setup: ChallengeSetup): KeyOf {
  const scale = new Weights();
  const tracks = setup.tracks.map(({ kind, rival, thresholds }, track) => {
    const isLead = track <= FAILURES && setup.partialLead !== null;
    return isLead || rival || kind === "edge" || !thresholds.every(({ event }) => onlySpeaks(event))
      ? scale.next()
      : 0;
  });
  const isLeftForGood = setup.phases.map((phase) => !canComeBack(setup, phase));
  const events = setup.events.map((event) => ({
    weight: isRemembered(event) ? scale.next() : 0,
    until: isLeftForGood[event.phase] ? event.phase : NO_PHASE,
  }));
  const ofPhases = setup.phases.length > 0 ? phasesKey(setup, scale) : null;
  const [capped, usedUp, succeeded] = [scale.list(), scale.list(), scale.list()];
  const [revealed, closed, helped, passes] = [scale.list(), scale.list(), scale.list(), scale.next()];
  return (progress) => {
    let key = scale.waiting(progress) + (ofPhases ? ofPhases(progress) : 0);
    for (let track = 0; track < tracks.length; track++)
      key += (tracks[track] as number) * valueOf(progress, track);
    for (const index of progress.reached) {
      const { weight, until } = events[index] as (typeof events)[number];
      if (until === NO_PHASE || !progress.results[until]) key += weight;
    }
    for (const call of progress.calls) key += passes * call.passes;
    key += capped(progress.capped) + usedUp(progress.usedUp) + succeeded(progress.succeeded);
    return key + revealed(progress.revealed) + closed(progress.closed) + helped(progress.helped);
  };
}

/** With `phaseKey`, all that one character's options in one phase depend on. */
export function characterKey(setup: ChallengeSetup, actor: string, scale: Weights): KeyOf {
  const isTheirs = (key: string): boolean => key.startsWith(skillKey(actor, ""));
  const [usedUp, succeeded, helpers] = [scale.list(isTheirs), scale.list(isTheirs), scale.next()];
  const round = setup.definition.roundPenalty > 0 ? scale.next() : 0;
  return (progress) => {
    const key = scale.waiting(progress) + usedUp(progress.usedUp) + succeeded(progress.succeeded);
    return key + helpers * countOf(progress.helped, actor) + (round && round * roundOfTurn(progress, actor));
  };
}

export function phaseKey(setup: ChallengeSetup, phase: number, scale: Weights): KeyOf {
  const closable = setup.events.flatMap(({ closes }) => closes);
  const approaches = setup.approaches
    .filter((one) => isIn(one, [phase]) && (one.hidden || one.cap !== null || closable.includes(one.id)))
    .map((approach) => ({ approach, hidden: scale.next(), spent: scale.next() }));
  const events = setup.events.map((event) =>
    (event.dcShift !== 0 || event.secret !== null) && [NO_PHASE, phase].includes(event.phase)
      ? scale.next()
      : 0,
  );
  const [own, round] = [scale.next(), setup.definition.roundPenalty > 0 ? scale.next() : 0];
  return (progress) => {
    let key = own + round * progress.round;
    for (const { approach, hidden, spent } of approaches)
      key += !isRevealed(approach, progress) ? hidden : isSpent(setup, approach, progress) ? spent : 0;
    for (const index of progress.reached) key += events[index] as number;
    return key;
  };
}
