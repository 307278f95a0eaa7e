// The chance of each ending. It plays every future at once with the engine's own rules,
// one check at a time, and merges the futures that have come to the same position.
import type { Ending } from "../definition.js";
import type { Progress } from "../progress.js";
import type { Scheme } from "../scheme.js";
import type { Roster } from "../terms.js";
import { bestOption, type Branch, branchAnswer, branchTurn, passTurn } from "./branches.js";

export interface Odds {
  endings: Record<Ending, number>;
  /** The chance that the party runs out of things to try, or can never finish. */
  stalled: number;
  checks: number;
  isExact: boolean;
}

/** Past this many positions at once, a weighted sample of them stands for the rest. */
const MOST_POSITIONS = 600;
const MOST_TURNS = 600;
const NEGLIGIBLE = 1e-12;

/** `order` is the participants in the order that they act. */
export function forecast(scheme: Scheme, start: Progress, order: string[], roster: Roster): Odds {
  const odds: Odds = { endings: { victory: 0, partial: 0, defeat: 0 }, stalled: 0, checks: 0, isExact: true };
  const party = order.map((actor) => ({ actor, talents: roster(actor) }));
  const isStuck = (progress: Progress): boolean =>
    scheme.roundLimit === null &&
    party.every(({ actor, talents }) => !bestOption(scheme, progress, actor, talents));

  function futuresOf({ progress, chance }: Branch): Branch[] {
    const [call] = progress.calls;
    const next = party.find(({ actor }) =>
      call ? call.waiting.includes(actor) : !progress.acted.includes(actor),
    );
    const futures =
      next &&
      (call
        ? branchAnswer(scheme, progress, call, next.actor, next.talents)
        : branchTurn(scheme, progress, next.actor, next.talents));
    if (futures) odds.checks += chance;
    else if (next && !isStuck(progress))
      return [{ progress: passTurn(scheme, progress, next.actor), chance: 1 }];
    else odds.stalled += chance;
    return futures ?? [];
  }

  function stillOpen(branches: Branch[]): Branch[] {
    for (const { progress, chance } of branches) {
      if (progress.ending) odds.endings[progress.ending] += chance;
    }
    return merge(
      scheme,
      branches.filter(({ progress }) => !progress.ending),
    );
  }

  const calls = start.calls.filter(({ recurring }) => recurring === null);
  const acted = scheme.rollsOptional ? [] : start.acted;
  // In a combat everyone may have acted while the round still runs.
  const hasTurnsLeft = order.some((actor) => !acted.includes(actor));
  const now = hasTurnsLeft || !order[0] ? start : passTurn(scheme, start, order[0]);
  let open = stillOpen([{ progress: { ...now, acted: hasTurnsLeft ? acted : [], calls }, chance: 1 }]);

  for (let turn = 0; turn < MOST_TURNS && totalOf(open) > NEGLIGIBLE; turn++) {
    open = stillOpen(
      open.flatMap((from) =>
        futuresOf(from).map(({ progress, chance }) => ({ progress, chance: chance * from.chance })),
      ),
    );
    if (open.length > MOST_POSITIONS) {
      open = sample(open, turn);
      odds.isExact = false;
    }
  }
  const unfinished = totalOf(open);
  return unfinished > NEGLIGIBLE ? { ...odds, stalled: odds.stalled + unfinished, isExact: false } : odds;
}

function totalOf(branches: Branch[]): number {
  return branches.reduce((sum, { chance }) => sum + chance, 0);
}

/** All that can matter later. Futures advance in step, so they share their round and their turn. */
function keyOf(scheme: Scheme, progress: Progress): string {
  const { points, failures, waiting, calls } = progress;
  const failuresMatter = scheme.failureLimit !== null || scheme.partialLead !== null;
  const lists = [progress.capped, progress.usedUp, progress.succeeded, progress.revealed, progress.helped];
  const sorted = lists.map((list) => (list.length > 1 ? list.toSorted() : list).join());
  const passes = calls.map((call) => call.passes);
  return [
    points,
    failuresMatter && failures,
    waiting.bonus,
    waiting.keep,
    waiting.advantages,
    passes,
    ...sorted,
  ].join("|");
}

function merge(scheme: Scheme, branches: Branch[]): Branch[] {
  const merged = new Map<string, Branch>();
  for (const branch of branches) {
    const key = keyOf(scheme, branch.progress);
    const same = merged.get(key);
    if (same) same.chance += branch.chance;
    else merged.set(key, branch);
  }
  return [...merged.values()];
}

/**
 * Keeps the likely positions, and picks among the rest at even steps of chance. They are lined up
 * by tally first, so each tally keeps almost exactly its share. It uses no randomness.
 */
function sample(branches: Branch[], turn: number): Branch[] {
  const step = totalOf(branches) / MOST_POSITIONS;
  const unlikely = branches.filter(({ chance }) => chance < step);
  unlikely.sort((a, b) => a.progress.failures - b.progress.failures || a.progress.points - b.progress.points);

  const mass = totalOf(unlikely);
  const stride = mass / Math.max(1, Math.round(mass / step));
  const kept = branches.filter(({ chance }) => chance >= step);
  // The golden ratio spreads the starting offsets evenly from turn to turn.
  let untilNext = stride * ((0.5 + turn * 0.618034) % 1);
  for (const { progress, chance } of unlikely) {
    for (untilNext -= chance; untilNext < 0; untilNext += stride) kept.push({ progress, chance: stride });
  }
  return kept;
}
