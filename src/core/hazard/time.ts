// Turns, rounds and the game's clock.
import { checkClock, endTurn, release, SECONDS, startTurn } from "./ailments.js";
import type { Moment } from "./commands.js";
import { resetsInTime, resolveAttempt } from "./countering.js";
import { showItself, spend, victimsOf } from "./firing.js";
import { blastOf } from "./numbers.js";
import type { Play } from "./play.js";
import type { Hazard } from "./state.js";
import { strikeAt } from "./strike.js";
import { checkTurn, isExempt } from "./triggering.js";

const BY_TURNS = ["startTurn", "endTurn", "linger"];

function countsDown({ definition, state }: Hazard): boolean {
  return state.status === "spent" && resetsInTime(definition);
}

/** Whether the passing of time could change anything. */
export function keepsTime(hazard: Hazard): boolean {
  const { definition, state } = hazard;
  const watchesTurns = state.status === "armed" && BY_TURNS.includes(definition.trigger.kind);
  const wearsOn = state.ailments.some(({ harm }) => harm.kind !== "mark");
  return watchesTurns || wearsOn || state.status === "active" || state.delay !== null || countsDown(hazard);
}

/** Ready to strike again, with nobody in its grip. */
function reset(play: Play): void {
  Object.assign(play.state, { status: "armed", action: null, spent: null, readied: [], lingering: [] });
  release(play);
}

/** A reset by hand also repairs it. */
export function rearm(play: Play): void {
  reset(play);
  Object.assign(play.state, { delay: null, successes: 0, wear: [] });
}

export function pass(play: Play, moment: Moment): void {
  if ("actor" in moment) {
    const { kind, actor } = moment;
    (kind === "startTurn" ? startTurn : endTurn)(play, actor);
    followDelay(play, kind, actor);
    checkTurn(play, kind, actor);
  } else if (moment.kind === "act") act(play);
  else {
    if (moment.kind === "round" && countsDown(play) && play.state.spent) play.state.spent.rounds++;
    checkClock(play);
    checkReset(play);
  }
}

/** One round outside combat: a turn for everyone whom it concerns, and then its own. */
export function step(play: Play): void {
  const { state, site } = play;
  const wasActive = state.status === "active";
  const concerned = [...state.ailments, ...state.lingering, ...(state.delay ? [state.delay] : [])];
  for (const actor of new Set([...concerned.map((one) => one.actor), ...site.inside()])) {
    pass(play, { kind: "startTurn", actor });
    pass(play, { kind: "endTurn", actor });
  }
  if (wasActive) pass(play, { kind: "act" });
  pass(play, { kind: "round" });
}

function followDelay(play: Play, moment: "startTurn" | "endTurn", actor: string): void {
  const { delay } = play.state;
  if (delay?.actor !== actor) return;
  if (moment === "startTurn") delay.hasTurnBegun = true;
  else if (delay.hasTurnBegun && play.context.rollDie(2) === 2) {
    play.state.delay = null;
    play.note("woke");
  }
}

function checkReset(play: Play): void {
  const { definition, state, site } = play;
  if (!countsDown(play) || !state.spent) return;
  const wait = definition.resetAfter * SECONDS[definition.reset === "rounds" ? "rounds" : "minutes"];
  // Some systems move the clock with each round and some do not, so whichever is further on counts.
  if (Math.max(site.time - state.spent.at, state.spent.rounds * SECONDS.rounds) < wait) return;
  reset(play);
  play.note("reset");
}

function act(play: Play): void {
  const { definition, state, site } = play;
  const { action } = state;
  if (!action || state.delay || site.customs.isOff) return;

  const hasStruck = action.rounds > 0 || definition.routine?.strikesAtOnce;
  action.rounds++;
  if (definition.role === "lurker" && !action.isWithdrawn && hasStruck) {
    action.isWithdrawn = true;
    play.note("withdrew");
  } else {
    action.isWithdrawn = false;
    for (const attempt of state.readied.splice(0)) resolveAttempt(play, attempt);
    if (state.status === "active" && !state.delay) strikeAgain(play);
  }

  if (state.status !== "active" || action.rounds < (definition.routine?.rounds ?? Infinity)) return;
  play.note("stopped");
  spend(play);
}

/** With nobody to strike it posts nothing, so that one left running in an empty room stays out of the chat. */
function strikeAgain(play: Play): void {
  const { definition, site, context } = play;
  const { shape, onTarget } = blastOf(definition);
  const written = definition.strike.blast;
  const range = written.shape === "target" ? written.size : definition.notice.range;
  const prey = site.within(range).filter((actor) => {
    const creature = site.creature(actor);
    return creature && !isExempt(definition, creature);
  });
  const isAimed = shape === "target" || onTarget;
  const target = isAimed && prey.length > 0 ? prey[context.rollDie(prey.length) - 1] : undefined;
  if (isAimed && !target) return;

  const victims = victimsOf(play, target ? [target] : []);
  const witnessed = showItself(play, victims);
  if (victims.length > 0) strikeAt(play, victims, witnessed);
}
