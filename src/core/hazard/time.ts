// Turns, rounds and the game's clock.
import { type MaybeRefusal, nameOf, validateActor } from "../trial/play.js";
import { refuse } from "../trial/refusals.js";
import { release } from "./ailments.js";
import type { Moment } from "./commands.js";
import { resetsInTime } from "./countermeasures.js";
import { hasTrigger, TURN_TRIGGERS } from "./definition.js";
import { checkClock, endFight, endTurn, hasTurns, rest, resumed, startTurn } from "./durations.js";
import { SECONDS } from "./fields/common.js";
import { rewind } from "./firing.js";
import { hasUsesLeft } from "./progress.js";
import { addNote } from "./reports.js";
import { act, checkDelays, countDelays, countRounds, countsRounds, stopIfIdle } from "./running.js";
import type { HazardPlay } from "./site.js";
import { type Hazard, noProgress } from "./state.js";
import { checkTurn } from "./triggering.js";
import { turnsOf } from "./turns.js";

function countsDown(hazard: Hazard): boolean {
  return hazard.state.status === "spent" && resetsInTime(hazard.definition) && hasUsesLeft(hazard);
}

function waitsForTurn(hazard: Hazard): boolean {
  return hazard.state.status === "spent" && hazard.definition.reset === "turn" && hasUsesLeft(hazard);
}

/** Whether the passing of time could change anything. */
export function keepsTime(hazard: Hazard): boolean {
  const { definition, state } = hazard;
  const watchesTurns = state.status === "armed" && hasTrigger(definition, ...TURN_TRIGGERS);
  return watchesTurns || state.status === "active" || waitsForTurn(hazard) || hasTimers(hazard);
}

export function hasTimers(hazard: Hazard): boolean {
  const { ailments, delay, running } = hazard.state;
  const isRunning = countsRounds(hazard) || (running?.timers.length ?? 0) > 0;
  return (
    ailments.some(({ harm, timer }) => timer || "dc" in harm) ||
    delay !== null ||
    isRunning ||
    countsDown(hazard)
  );
}

/** Those whose turns it counts, even if they are in no fight. */
export function timedBy({ state: { ailments, delay, running } }: Hazard): string[] {
  const springers = running?.timers.flatMap(({ actors }) => actors.slice(0, 1)) ?? [];
  return [...new Set([...[...ailments, ...(delay ? [delay] : [])].map(({ actor }) => actor), ...springers])];
}

function moveTimers({ state }: HazardPlay, move: (start: number) => number): void {
  const { ailments, delay, spent, running } = state;
  const timers = [
    ...ailments,
    ...ailments.map(({ timer }) => timer),
    delay,
    running,
    ...(running?.timers ?? []),
  ];
  for (const timer of timers) if (timer) timer.since = move(timer.since);
  if (spent) spent.at = move(spent.at);
}

/** The time that passes while traps are switched off is not owed when they come back on. */
export function followSwitch(play: HazardPlay): void {
  const { state, site } = play;
  const { pausedAt } = state;
  if (site.settings.isOff) return void (state.pausedAt ??= hasTimers(play) ? site.time : null);
  if (pausedAt === null) return;
  moveTimers(play, (start) => resumed(start, pausedAt, site.time));
  state.pausedAt = null;
}

/** Ready to strike again, with nobody in its grip. */
function reset(play: HazardPlay): void {
  rewind(play);
  play.state.lingering = [];
  release(play);
}

/** A reset by hand also repairs it. */
export function rearm(play: HazardPlay): void {
  reset(play);
  Object.assign(play.state, noProgress());
}

function passTurn(play: HazardPlay, kind: "startTurn" | "endTurn", actor: string): void {
  const { running } = play.state;
  if (kind === "startTurn") {
    if (waitsForTurn(play)) rewind(play);
    if (running) running.met = [];
    startTurn(play, actor);
    countDelays(play, actor);
  } else endTurn(play, actor);
  followDelay(play, kind, actor);
  checkTurn(play, kind, actor);
}

function passClock(play: HazardPlay, isEndOfRound: boolean): void {
  if (isEndOfRound && countsDown(play) && play.state.spent) play.state.spent.rounds++;
  // Nothing waits for a clock that was set back to catch up. In a fight, that is only a round gone over again.
  if (!play.site.hasCombat()) moveTimers(play, (start) => Math.min(start, play.site.time));
  checkClock(play);
  checkDelay(play);
  if (isEndOfRound) countDelays(play, undefined);
  else checkDelays(play);
  countRounds(play, isEndOfRound);
  if (isEndOfRound) stopIfIdle(play);
  checkReset(play);
}

export function pass(play: HazardPlay, moment: Moment): void {
  const { state, site } = play;
  if (moment.kind === "rest") return void rest(play, moment.actor, moment.length);
  if (moment.kind === "endFight") {
    if (state.delay) state.delay.since = site.time;
    if (state.running) Object.assign(state.running, { since: site.time, met: [] });
    if (waitsForTurn(play)) rewind(play);
    return endFight(play);
  }
  if (site.settings.isOff) return;
  if ("actor" in moment) passTurn(play, moment.kind, moment.actor);
  else if (moment.kind === "act") act(play, moment);
  else passClock(play, moment.kind === "round");
}

/** One round outside combat: a turn for everyone whom it concerns, and then its own. */
export function step(play: HazardPlay): void {
  const { state, site } = play;
  const turns = turnsOf(play);
  for (const actor of new Set([
    ...timedBy(play),
    ...state.lingering.map((one) => one.actor),
    ...site.inside(),
  ])) {
    pass(play, { kind: "startTurn", actor });
    pass(play, { kind: "endTurn", actor });
  }
  for (const { count } of turns) pass(play, { kind: "act", count });
  pass(play, { kind: "round" });
}

/** Outside a fight nothing else would bring a victim's next turn. */
export function takeTurn(play: HazardPlay, actor: string): MaybeRefusal {
  const refusal = validateActor(play, actor);
  if (refusal) return refusal;
  if (play.site.settings.isOff) return refuse("paused");
  if (hasTurns(play.site, actor)) return refuse("outOfTurn", nameOf(play, actor));
  const ailments = play.state.ailments.filter((ailment) => ailment.actor === actor);
  if (ailments.length === 0 || ailments.some(({ saveDue }) => saveDue)) return refuse("alreadySettled");
  startTurn(play, actor);
  endTurn(play, actor);
  return undefined;
}

function mayWake(play: HazardPlay): void {
  if (play.context.rollDie(2) === 1) return;
  play.state.delay = null;
  addNote(play, "woke");
}

/** After so many even chances it is all but sure to have woken. */
const MOST_CHANCES = 30;

function checkDelay(play: HazardPlay): void {
  const { state, site } = play;
  if (!state.delay || hasTurns(site, state.delay.actor)) return;
  const rounds = Math.max(0, Math.floor((site.time - state.delay.since) / SECONDS.rounds));
  state.delay.since += rounds * SECONDS.rounds;
  for (let round = 0; round < Math.min(rounds, MOST_CHANCES) && play.state.delay; round++) mayWake(play);
}

function followDelay(play: HazardPlay, moment: "startTurn" | "endTurn", actor: string): void {
  const { delay } = play.state;
  if (delay?.actor !== actor) return;
  if (moment === "startTurn") delay.hasTurnBegun = true;
  else if (delay.hasTurnBegun) mayWake(play);
}

function checkReset(play: HazardPlay): void {
  const { definition, state, site } = play;
  if (!countsDown(play) || !state.spent) return;
  const wait = definition.resetAfter * SECONDS[definition.reset === "rounds" ? "rounds" : "minutes"];
  // Some systems move the clock with each round and some do not, so whichever is further on counts.
  if (Math.max(site.time - state.spent.at, state.spent.rounds * SECONDS.rounds) < wait) return;
  reset(play);
  addNote(play, "reset");
}
