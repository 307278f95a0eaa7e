// The chance of each ending. It plays every future at once with the engine's own rules,
// one check at a time, and merges the futures that have come to the same position.
import { advance } from "../advance.js";
import { type Ending, ENDINGS } from "../fields/tracks.js";
import { FAILURES } from "../layout.js";
import { hasSomethingToDo } from "../places.js";
import { hasTurn, type Progress } from "../progress.js";
import { endRoundIfAllActed } from "../rounds.js";
import type { ChallengeSetup } from "../setup.js";
import { type Branch, branchAnswer, branchTo, passTurn, playCheck } from "./branches.js";
import { positionKey } from "./keys.js";
import type { Member } from "./member.js";
import { Positions } from "./positions.js";
import { sample, totalOf } from "./sample.js";
import { StandIns } from "./stand-ins.js";
import { standingIn } from "./standing.js";

type Endings = Record<Ending, number>;

export interface ChallengeOdds {
  endings: Endings;
  /** The chance that the party runs out of things to try, or can never finish. */
  stalled: number;
  checks: number;
  isExact: boolean;
}

/** Two chances this close are the same, but for rounding. */
export const TOLERANCE = 1e-9;
/** About how many positions a forecast plays on from. They are counted and not timed, so every machine agrees. */
export const BUDGET = 1300;
/** A budget of nothing gives a rough guess, from a few positions a turn. */
export const ROUGH = 0;
const ROUGH_SIZE = 4;
/** A plain tally is played out exactly, whatever that takes, while it has no more positions at once than this. */
const MOST_EXACT = 600;
/** What one position takes from the budget. A tally's are cheap, and a list of each character's successes makes them dear. */
const COSTS = { tally: 0.5, phases: 1, repeats: 1.25 };
/** A sample is never smaller. One of this size is played first, to find how long the challenge lasts. */
const FEWEST = 3;
const MOST_TURNS = 600;
/** What is still open is left out once it is this unlikely. */
const NEGLIGIBLE = { exact: 1e-12, estimate: 1e-3 };

interface Game {
  setup: ChallengeSetup;
  start: Progress;
  /** The party in each order. */
  parties: Member[][];
  positions: Positions;
  standIns: StandIns;
  standingOf: (branch: Branch) => number;
  /** How many samples have been drawn. */
  draws: number;
}

/** Of the forecast so far. Turns are counted by their chance. */
interface Spent {
  positions: number;
  turns: number;
}

type Sizer = (open: Branch[], spent: Spent) => number;

export function isTally({ phases, tracks }: ChallengeSetup): boolean {
  return phases.length === 0 && tracks.length === FAILURES + 1;
}

function lonePositions(setup: ChallengeSetup): Positions {
  return new Positions(positionKey(setup), false);
}

/** The mean over each order that the participants may act in. It is exact only if the order makes no difference. */
export function forecast(
  setup: ChallengeSetup,
  from: Progress,
  orders: Member[][],
  budget: number,
  positions = lonePositions(setup),
): ChallengeOdds {
  const parties = orders.map((order) => order.filter(({ actor }) => !from.out.includes(actor)));
  const standIns = new StandIns(setup, parties[0] ?? []);
  const standingOf = standingIn(setup, standIns);
  const game = { setup, start: opening(setup, from), parties, positions, standIns, standingOf, draws: 0 };
  const share = budget / COSTS[isTally(setup) ? "tally" : setup.repeatsAreHard ? "repeats" : "phases"];
  const mostExact = isTally(setup) ? MOST_EXACT * Math.min(orders.length, 2) : FEWEST;
  let length: number | undefined;

  // What is left of the budget is spread over the turns that are left, by how likely each is to be played.
  return playOut(game, (open, { positions, turns }) => {
    if (budget === ROUGH) return ROUGH_SIZE;
    if (budget === Infinity || (game.draws === 0 && open.length <= mostExact)) return Infinity;
    length ??= playOut({ ...game, positions: lonePositions(setup) }, () => FEWEST).turns;
    const mass = totalOf(open);
    const left = Math.max(share - positions, isTally(setup) ? share * (1 - turns / length) : 0);
    const size = left / Math.min(Math.max((length - turns) / mass, length / 4), length);
    // The last turns decide the most, so they are not starved when the earlier ones have taken too much.
    return Math.max(FEWEST, Math.floor(Math.max(size, (share / length) * Math.sqrt(mass))));
  }).odds;
}

function playOut(game: Game, sizeFor: Sizer): { odds: ChallengeOdds; turns: number } {
  const { setup, start, parties, positions } = game;
  const odds = { stalled: 0, checks: 0, isExact: true };
  const byOrder = parties.map(noEndings);
  const spent = { positions: 0, turns: 0 };
  const first = parties.map((_, order) => branchTo(positions.at(order, 0, start), 1 / parties.length));
  let open = gather(byOrder, first);

  for (let turn = 0; totalOf(open) > NEGLIGIBLE[odds.isExact ? "exact" : "estimate"]; turn++) {
    if (turn === MOST_TURNS) {
      odds.stalled += totalOf(open.splice(0));
      odds.isExact = false;
      break;
    }
    const size = sizeFor(open, spent);
    if (open.length > size) odds.isExact = false;
    spent.positions += Math.min(size, open.length);
    spent.turns += totalOf(open);

    let futures: Branch[] = [];
    for (const from of open) {
      const before = futures.length;
      if (addNextTurn(game, from, futures) === "check") odds.checks += from.chance;
      if (futures.length === before) odds.stalled += from.chance;
    }
    if (!odds.isExact && futures.length > size)
      futures = sample(futures, size, game.standingOf, game.draws++);
    for (const branch of futures) playCheck(setup, positions, branch);
    positions.leave(turn);
    open = gather(byOrder, futures);
  }
  return { odds: inAll(odds, byOrder, odds.isExact ? 1 : 1 / (1 - totalOf(open))), turns: spent.turns };
}

function noEndings(): Endings {
  return { victory: 0, partial: 0, defeat: 0 };
}

/** `scale` makes up for what was left out. */
function inAll(odds: Omit<ChallengeOdds, "endings">, byOrder: Endings[], scale: number): ChallengeOdds {
  const endings = noEndings();
  for (const one of byOrder) for (const ending of ENDINGS) endings[ending] += one[ending] * scale;
  const agrees = (one: Endings): boolean =>
    ENDINGS.every((ending) => Math.abs(one[ending] * byOrder.length - endings[ending]) < TOLERANCE);
  return { ...odds, endings, stalled: odds.stalled * scale, isExact: odds.isExact && byOrder.every(agrees) };
}

/** Counts the futures that have ended, and merges the rest. */
function gather(byOrder: Endings[], futures: Branch[]): Branch[] {
  const merged: Branch[] = [];
  for (const branch of futures) {
    const { position, chance } = branch;
    const { ending } = position.progress;
    if (ending === "cancelled") continue;
    if (ending) (byOrder[position.order] as Endings)[ending] += chance;
    else if (position.place < 0) position.place = merged.push(branch) - 1;
    else (merged[position.place] as Branch).chance += chance;
  }
  for (const { position } of merged) position.place = -1;
  return merged;
}

/** In a combat everyone may have acted while the round still runs. Recurring checks score nothing. */
function opening(setup: ChallengeSetup, start: Progress): Progress {
  const now = endRoundIfAllActed(setup, start);
  return { ...now, calls: now.calls.filter(({ recurring }) => recurring === null) };
}

const TAKING_THE_OFFER = { kind: "takeOffer", id: "", actor: "", name: "" } as const;

/** It adds none when the party can get no further. */
function addNextTurn(
  { setup, parties, positions, standIns }: Game,
  from: Branch,
  futures: Branch[],
): "check" | "other" {
  const { position, chance } = from;
  const { progress, order } = position;
  const call = progress.calls.length > 0 ? progress.calls[0] : undefined;
  const next = parties[order]?.find(({ actor }) =>
    call
      ? call.waiting.includes(actor)
      : hasTurn(progress, actor) && hasSomethingToDo(setup, progress, actor),
  );
  if (!next) return "other";
  if (standIns.takesOffer(progress)) {
    futures.push(branchTo(positions.after(position, advance(setup, progress, TAKING_THE_OFFER)), chance));
    return "other";
  }
  if (call) {
    futures.push(...branchAnswer(setup, positions, from, call, next));
    return "check";
  }
  const choice = standIns.choiceOf(progress, next);
  if (choice) {
    // Their results are not played yet, since a sample would throw most of them away.
    for (const [rolled, share] of choice.prospect.results)
      futures.push({ position, chance: chance * share, choice, rolled, standing: 0 });
    return "check";
  }
  // The GM skips whoever has nothing to try, as long as someone else or the round limit can end it.
  if (setup.roundLimit !== null || goesByRounds(setup) || standIns.canTry(progress))
    futures.push(branchTo(positions.after(position, passTurn(setup, progress, next.actor)), chance));
  return "other";
}

function goesByRounds({ tracks, phases }: ChallengeSetup): boolean {
  return tracks.some(({ perRound }) => perRound !== 0) || phases.some(({ rounds }) => rounds !== null);
}
