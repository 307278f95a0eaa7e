// The chance of each ending. It plays every future at once with the engine's own rules,
// one check at a time, and merges the futures that have come to the same position.
import { advance } from "../advance.js";
import type { Ending } from "../fields/tracks.js";
import { FAILURES } from "../layout.js";
import { hasSomethingToDo } from "../places.js";
import { hasTurn, type Progress } from "../progress.js";
import { endRoundIfAllActed } from "../rounds.js";
import type { ChallengeSetup } from "../setup.js";
import { type Branch, branchAnswer, branchCheck, passTurn } from "./branches.js";
import { positionKey } from "./keys.js";
import type { Member } from "./member.js";
import { type Position, Positions } from "./positions.js";
import { sample, standingIn, totalOf } from "./sample.js";
import { StandIns } from "./stand-ins.js";

export interface ChallengeOdds {
  endings: Record<Ending, number>;
  /** The chance that the party runs out of things to try, or can never finish. */
  stalled: number;
  checks: number;
  isExact: boolean;
}

/** About how many positions a forecast plays on from. They are counted and not timed, so every machine agrees. */
export const BUDGET = 1300;
/** A budget of nothing gives a rough guess, from a few positions a turn. */
export const ROUGH = 0;
const ROUGH_SIZE = 4;
/** A plain tally is played out exactly, whatever that takes, while it has no more positions at once than this. */
const MOST_EXACT = 600;
/** Its positions are so much cheaper. */
const TALLY_FACTOR = 2;
/** A sample is never smaller. One of this size is played first, to find how long the challenge lasts. */
const FEWEST = 3;
const MOST_TURNS = 600;
/** What is still open is left out once it is this unlikely. */
const NEGLIGIBLE = { exact: 1e-12, estimate: 1e-3 };

interface Game {
  setup: ChallengeSetup;
  start: Progress;
  standIns: StandIns;
  standingOf: (progress: Progress) => number;
  /** How many samples have been drawn. */
  draws: number;
}

/** Of one order's forecast so far. Turns are counted by their chance. */
interface Spent {
  positions: number;
  turns: number;
}

type Sizer = (open: Branch[], spent: Spent) => number;

export function isTally({ phases, tracks }: ChallengeSetup): boolean {
  return phases.length === 0 && tracks.length === FAILURES + 1;
}

/** One forecast for each order that the participants may act in. They share the budget, and `played` is added to. */
export function forecast(
  setup: ChallengeSetup,
  from: Progress,
  orders: Member[][],
  budget: number,
  played?: Positions[],
): ChallengeOdds[] {
  const parties = orders.map((order) => order.filter(({ actor }) => !from.out.includes(actor)));
  const [first = []] = parties;
  const standIns = new StandIns(setup, first);
  const game = {
    setup,
    start: opening(setup, from),
    standIns,
    standingOf: standingIn(setup, standIns),
    draws: 0,
  };
  const positionsOf = (order: number): Positions =>
    played
      ? (played[order] ??= new Positions(positionKey(setup), true))
      : new Positions(positionKey(setup), false);
  const share = (budget * (isTally(setup) ? TALLY_FACTOR : 1)) / orders.length;
  const mostExact = isTally(setup)
    ? Math.min(MOST_EXACT, Math.ceil((2 * MOST_EXACT) / orders.length))
    : FEWEST;
  let length: number | undefined;

  // What is left of the budget is spread over the turns that are left, by how likely each is to be played.
  const sizeFor: Sizer = (open, { positions, turns }) => {
    if (budget === ROUGH) return ROUGH_SIZE;
    if (budget === Infinity || (game.draws === 0 && open.length <= mostExact)) return Infinity;
    length ??= playOut(game, first, positionsOf(0), () => FEWEST).turns;
    const mass = totalOf(open);
    const left = Math.max(share - positions, isTally(setup) ? share * (1 - turns / length) : 0);
    const size = left / Math.min(Math.max((length - turns) / mass, length / 4), length);
    return Math.max(FEWEST, Math.floor(size));
  };
  return parties.map((party, order) => playOut(game, party, positionsOf(order), sizeFor).odds);
}

function playOut(
  game: Game,
  party: Member[],
  positions: Positions,
  sizeFor: Sizer,
): { odds: ChallengeOdds; turns: number } {
  const odds = noOdds();
  const spent = { positions: 0, turns: 0 };
  let open = gather(odds, [{ position: positions.at(0, game.start), chance: 1 }]);

  for (let turn = 0; totalOf(open) > NEGLIGIBLE[odds.isExact ? "exact" : "estimate"]; turn++) {
    if (turn === MOST_TURNS)
      return { odds: { ...odds, stalled: odds.stalled + totalOf(open), isExact: false }, turns: spent.turns };
    const size = sizeFor(open, spent);
    if (open.length > size) {
      open = sample(open, size, game.standingOf, game.draws++);
      odds.isExact = false;
    }
    spent.positions += open.length;
    spent.turns += totalOf(open);

    const futures: Branch[] = [];
    for (const { position, chance } of open) {
      const { branches, isCheck } = nextTurn(game, positions, position, party);
      if (isCheck) odds.checks += chance;
      if (branches.length === 0) odds.stalled += chance;
      for (const branch of branches) {
        branch.chance *= chance;
        futures.push(branch);
      }
    }
    positions.leave(turn);
    open = gather(odds, futures);
  }
  return { odds: odds.isExact ? odds : scaled(odds, 1 / (1 - totalOf(open))), turns: spent.turns };
}

function scaled(
  { endings: { victory, partial, defeat }, stalled, ...rest }: ChallengeOdds,
  by: number,
): ChallengeOdds {
  return {
    ...rest,
    endings: { victory: victory * by, partial: partial * by, defeat: defeat * by },
    stalled: stalled * by,
  };
}

/** Counts the futures that have ended, and merges the rest. */
function gather({ endings }: ChallengeOdds, futures: Branch[]): Branch[] {
  const merged: Branch[] = [];
  for (const branch of futures) {
    const { ending } = branch.position.progress;
    if (ending) {
      if (ending !== "cancelled") endings[ending] += branch.chance;
      continue;
    }
    const { position } = branch;
    if (position.place < 0) position.place = merged.push(branch) - 1;
    else (merged[position.place] as Branch).chance += branch.chance;
  }
  for (const { position } of merged) position.place = -1;
  return merged;
}

export function noOdds(): ChallengeOdds {
  return { endings: { victory: 0, partial: 0, defeat: 0 }, stalled: 0, checks: 0, isExact: true };
}

/** In a combat everyone may have acted while the round still runs. Recurring checks score nothing. */
function opening(setup: ChallengeSetup, start: Progress): Progress {
  const now = endRoundIfAllActed(setup, start);
  return { ...now, calls: now.calls.filter(({ recurring }) => recurring === null) };
}

const TAKING_THE_OFFER = { kind: "takeOffer", id: "", actor: "", name: "" } as const;

/** No branches when the party can get no further. */
function nextTurn(
  { setup, standIns }: Game,
  positions: Positions,
  from: Position,
  party: Member[],
): { branches: Branch[]; isCheck: boolean } {
  const { progress, turn } = from;
  const call = progress.calls.length > 0 ? progress.calls[0] : undefined;
  const next = party.find(({ actor }) =>
    call
      ? call.waiting.includes(actor)
      : hasTurn(progress, actor) && hasSomethingToDo(setup, progress, actor),
  );
  if (!next) return { branches: [], isCheck: false };
  if (standIns.takesOffer(progress))
    return {
      branches: [{ position: positions.at(turn + 1, advance(setup, progress, TAKING_THE_OFFER)), chance: 1 }],
      isCheck: false,
    };
  if (call) return { branches: branchAnswer(setup, positions, from, call, next), isCheck: true };

  const choice = standIns.choiceOf(progress, next);
  if (choice) return { branches: branchCheck(setup, positions, from, next.actor, choice), isCheck: true };

  // The GM skips whoever has nothing to try, as long as someone else or the round limit can end it.
  const canEnd = setup.roundLimit !== null || goesByRounds(setup) || standIns.canTry(progress);
  return {
    branches: canEnd
      ? [{ position: positions.at(turn + 1, passTurn(setup, progress, next.actor)), chance: 1 }]
      : [],
    isCheck: false,
  };
}

function goesByRounds({ tracks, phases }: ChallengeSetup): boolean {
  return tracks.some(({ perRound }) => perRound !== 0) || phases.some(({ rounds }) => rounds !== null);
}
