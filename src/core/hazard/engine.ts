import { isAlive, type MaybeRefusal, type Play, validateActor } from "../trial/play.js";
import { refuse } from "../trial/refusals.js";
import type { Engine } from "../trial/trial.js";
import { escape, lift } from "./ailments.js";
import { asWritten } from "./as-written.js";
import { type CommandOf, type HazardCommand, hazardCommandSchema, PLAYER_COMMANDS } from "./commands.js";
import { hazardCards, hazardConsequences, hazardThrows } from "./consequences.js";
import { counter, overcome, startChallenge, switchOff } from "./countering.js";
import { canBeCountered } from "./countermeasures.js";
import type { HazardDefinition } from "./definition.js";
import { rest, shakeOff } from "./durations.js";
import { inNumbers } from "./exact-action.js";
import { goOff, refill } from "./firing.js";
import { hazardFormat } from "./format.js";
import { conceal, notice, pointOut, reveal, tell } from "./learning.js";
import { gather, leave, withoutMap } from "./mapless.js";
import { recheck } from "./recheck.js";
import { revise } from "./revising.js";
import type { HazardContext, HazardPlay } from "./site.js";
import { type Hazard, type HazardState, newState } from "./state.js";
import { answer, retarget, spareAwaited, strikeAt } from "./strike.js";
import { switching, takeBack } from "./switches.js";
import { followSwitch, pass, rearm, step, takeTurn } from "./time.js";
import { decide, saveToNotice, signal, spring } from "./triggering.js";
import { showItself } from "./witnesses.js";

export const hazardEngine: Engine<HazardDefinition, HazardState, HazardCommand, HazardContext> = {
  ...hazardFormat,
  commandSchema: hazardCommandSchema,
  asWritten,
  playerCommands: PLAYER_COMMANDS,
  copyParts: (state) => JSON.parse(JSON.stringify(state)) as HazardState,
  transition,
  consequences: hazardConsequences,
  throws: hazardThrows,
  cards: hazardCards,
};

function transition(copy: Play<Hazard, HazardContext>, command: HazardCommand): MaybeRefusal {
  if (command.type === "revise") return revise(copy, command.definition);
  const play: HazardPlay = Object.assign(copy, { site: copy.context.site, chain: [] });
  const { site } = play;
  // The command may move it, or without a map change who is there.
  play.site = {
    ...site,
    ...(site.hasMap ? site.around(play) : withoutMap(play, (actor) => isAlive(play, actor))),
  };
  followSwitch(play);
  const refusal = follow(play, command);
  // Most turns change nothing, and a write for each would be a tell.
  const isRoutine = command.type === "pass" || command.type === "recheck";
  const isIdle = isRoutine && JSON.stringify(play.state) === JSON.stringify(play.before.state);
  return refusal ?? (isIdle ? refuse("alreadySettled") : undefined);
}

function follow(play: HazardPlay, command: HazardCommand): MaybeRefusal {
  switch (command.type) {
    case "notice":
    case "search":
      return notice(play, command);
    case "pointOut":
      return pointOut(play, command.actor);
    case "spring":
      return spring(play, command);
    case "signal":
      return signal(play, command);
    case "callFor":
      return callFor(play, command);
    case "noticeSave":
      return saveToNotice(play, command);
    case "decide":
      return decide(play, command);
    case "strike":
      play.chain = command.chain;
      return strike(play, command.actors);
    case "react":
    case "save":
    case "reroll":
    case "spare":
      return answer(play, command);
    case "retarget":
      return retarget(play, command);
    case "takeTurn":
      return takeTurn(play, command.actor);
    case "rest":
      return validateActor(play, command.actor) ?? rest(play, command.actor, command.length);
    case "leave":
      return leave(play, command.actor);
    case "shakeOff":
      return shakeOff(play, command);
    case "escape":
      return escape(play, command);
    case "lift":
      return lift(play, command.ailment);
    case "counter":
      return counter(play, command);
    case "challenge":
      return startChallenge(play, command.actor);
    case "overcome":
      play.chain = command.chain;
      return canBeCountered(play) ? switching(play, () => overcome(play, "overcome")) : refuse("notArmed");
    case "arm":
      return isUsedUp(play) ? refuse("usedUp") : switching(play, () => rearm(play));
    case "disable":
      return switching(play, () => switchOff(play, "disabled"));
    case "takeBack":
      return takeBack(play, command.command);
    default:
      return void adjust(play, command);
  }
}

/** What the GM can always do. */
function adjust(play: HazardPlay, command: HazardCommand): void {
  const { state } = play;
  if (command.type === "tell") tell(play, command.actors);
  if (command.type === "gather") gather(play, command);
  if (command.type === "recheck") recheck(play);
  if (command.type === "reveal") (command.revealed ? reveal : conceal)(play);
  if (command.type === "avoid") state.avoided = command.avoided;
  if (command.type === "pass") for (const moment of command.moments) pass(play, moment);
  if (command.type === "setInitiative" && state.running) state.running.initiative = command.initiative;
  if (command.type === "step") step(play);
  if (command.type === "refill") refill(play);
  if (command.type === "renew") renew(play);
}

export function isUsedUp({ definition, state }: Hazard): boolean {
  return state.status === "spent" && definition.reset === "never";
}

function strike(play: HazardPlay, actors: string[]): MaybeRefusal {
  if (play.state.status !== "armed") return refuse("notArmed");
  const named = [...new Set(actors)].filter((actor) => play.context.character(actor));
  if (named.length === 0 && actors.length > 0) return refuse("characterGone");
  play.state.delay = null;
  goOff(play, named.length > 0 ? named : play.site.inside(), { named });
  return undefined;
}

function callFor(play: HazardPlay, { actors, action }: CommandOf<"callFor">): MaybeRefusal {
  if (!actors.some((actor) => isAlive(play, actor))) return refuse("characterGone");
  // What the GM calls for is taken as it is written, with no elite's boost.
  const exact = inNumbers({ ...play.definition, boost: null }, action, play.context.rules);
  strikeAt(play, exact, actors, { witnessed: showItself(play, actors, null) });
  return undefined;
}

/** As it was when it was placed, but for what its victims still suffer and the XP that it has paid. */
function renew(play: HazardPlay): void {
  rearm(play);
  spareAwaited(play);
  const { present, inside, strikes, ailments, reports, pausedAt, xpPaid, renewals } = play.state;
  const kept = { present, inside, strikes, ailments, reports, pausedAt, xpPaid, renewals: renewals + 1 };
  Object.assign(play.state, newState(play.definition), kept);
}
