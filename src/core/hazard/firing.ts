// A hazard goes off. Then it goes on, or is spent, or resets.
import { rollInitiativeWith } from "../trial/party.js";
import { doAction, pickActions, rise } from "./acting.js";
import { recordAct } from "./acts.js";
import { isMet } from "./audience.js";
import { escalate, nextThreshold } from "./escalation.js";
import type { ExactAction } from "./exact-action.js";
import { type ActionTime, happens } from "./fields/action.js";
import { noteCaught } from "./mapless.js";
import { burstsFor, initiativeBonus, resetsIn } from "./numbers.js";
import { keptWithin } from "./path-bounds.js";
import { actionStatusOf, hasRunOut, hasUsesLeft, liveActions } from "./progress.js";
import { addNote, effectsOf, holdLocks, logEffects } from "./reports.js";
import type { HazardPlay } from "./site.js";
import type { Hazard, Running } from "./state.js";
import { strikeAt } from "./strike.js";
import { victimsOf } from "./targets.js";
import { startTimer } from "./timers.js";
import { startOf } from "./travel.js";
import { rollsInitiative } from "./turns.js";
import { showItself } from "./witnesses.js";

export const WHILE_ACTIVE: ActionTime[] = ["turn", "enter", "startTurn", "endTurn"];

/** Whether one that is active has anything more to do. */
export function goesOn(hazard: Hazard): boolean {
  const { definition, state } = hazard;
  const isLeft = (index: number): boolean => {
    const action = definition.actions[index];
    return action !== undefined && actionStatusOf(hazard, action) !== "stopped";
  };
  if (state.running?.timers.some(({ action }) => isLeft(action))) return true;
  const acts = definition.actions.some((action, index) => happens(action, ...WHILE_ACTIVE) && isLeft(index));
  // One with no such actions may be a countdown, made only of steps.
  const countsDown =
    !definition.actions.some((action) => happens(action, ...WHILE_ACTIVE)) &&
    definition.escalation.some(
      (step, index) => step.after === "rounds" && nextThreshold(hazard, step, index) !== null,
    );
  return !hasRunOut(hazard) && (acts || countsDown || definition.movement !== null);
}

function newRunning({ definition, site, context }: HazardPlay, actors: string[]): Running {
  const timers = definition.actions.flatMap((one, action) =>
    happens(one, "delay") ? { ...startTimer(one.delay, site.time, context.rollDie), action, actors } : [],
  );
  return {
    initiative: null,
    rounds: 0,
    lastTurn: null,
    since: site.time,
    isWithdrawn: false,
    timers,
    met: [],
  };
}

/** `named` is given when the GM or another trial springs it: they are struck wherever they are. */
export function goOff(
  play: HazardPlay,
  actors: string[],
  { named, isFromAfar }: { named?: string[]; isFromAfar?: boolean } = {},
): void {
  const { definition, state, site, context } = play;
  const caughtBy = (action: ExactAction): string[] => {
    if (isFromAfar && site.hasMap && action.blast.shape === "area") return site.inside();
    const caught = named && action.blast.shape === "target" ? actors : victimsOf(play, action, actors);
    return [...new Set([...(named ?? []), ...caught])];
  };
  const strikes = pickActions(play, liveActions(play, "sprung")).map((action) => ({
    action,
    victims: caughtBy(action),
  }));
  const everyone =
    strikes.length > 0 ? strikes.flatMap(({ victims }) => victims) : [...actors, ...site.inside()];
  const witnessed = showItself(play, [...actors, ...everyone], strikes[0]?.action.index ?? null);
  noteCaught(play, everyone);

  // What it left before it was reset by hand has been cleared away.
  if (state.springs === 0) state.acts = [];
  const [opening, ...others] = strikes;
  if (!opening) recordAct(play, null, { targets: actors, witnessed });
  const card = opening
    ? strikeAt(play, opening.action, opening.victims, { witnessed, sprungBy: actors })
    : addNote(play, "started", { actor: isMet(state) ? actors[0] : undefined });
  if (opening) rise(play, opening.action);
  else logEffects(play, effectsOf(play, definition.onSprung), card, actors);
  holdLocks(play, definition.onSprung, card);
  for (const { action, victims } of others) doAction(play, action, victims);

  const running = newRunning(play, actors);
  Object.assign(state, { status: "active", running, springs: state.springs + 1 });
  if (definition.movement && site.hasMap)
    state.position = startOf(keptWithin(definition.movement, site.bounds()), site.isClear);
  escalate(play);
  if (!goesOn(play)) return spend(play);
  state.pending = [];
  if (rollsInitiative(definition))
    running.initiative = rollInitiativeWith(initiativeBonus(definition), context);
}

export function resetsLeft({ definition, state }: Hazard): number {
  return definition.reset === "canister" ? resetsIn(definition.resetAfter - state.burstsUsed) : 0;
}

/** Ready to spring again, as it was before it last did. What has been done to it stays. */
export function rewind({ definition: { escalation, counters }, state }: HazardPlay): void {
  Object.assign(state, {
    status: "armed",
    running: null,
    spent: null,
    readied: [],
    depth: 0,
    position: null,
  });
  state.stages = state.stages.map((times, index) => (escalation[index]?.after === "parts" ? times : 0));
  state.tricks = state.tricks.map((times, index) => (counters.tricks[index]?.works === "active" ? 0 : times));
}

export function spend(play: HazardPlay): void {
  const { definition, state, site } = play;
  const isAtOnce = definition.reset === "automatic" || (definition.reset === "turn" && !site.hasCombat());
  if (hasUsesLeft(play) && (isAtOnce || resetsLeft(play) > 0)) {
    if (!isAtOnce) state.burstsUsed += burstsFor(1);
    return rewind(play);
  }
  Object.assign(state, {
    status: "spent",
    running: null,
    readied: [],
    pending: [],
    spent: { at: site.time, rounds: 0 },
  });
}

/** One that had run dry draws on the new canister at once. */
export function refill(play: HazardPlay): void {
  const { state } = play;
  state.burstsUsed = 0;
  if (state.status !== "spent" || resetsLeft(play) === 0) return;
  rewind(play);
  Object.assign(state, { springs: 0, burstsUsed: burstsFor(1) });
}
