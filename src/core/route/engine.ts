import { type Effect, effectsOf, showCard } from "../trial/effects.js";
import { settleEnding } from "../trial/endings.js";
import type { Outcome } from "../trial/outcomes.js";
import { cast, rollInitiative, SUMMARY_CARD } from "../trial/party.js";
import { refuse } from "../trial/refusals.js";
import type { Context, Engine, Step } from "../trial/trial.js";
import {
  answer,
  asClimber,
  fixRope,
  help,
  move,
  onTheirTurn,
  scout,
  switchKit,
  tie,
  untie,
} from "./actions.js";
import { type CommandOf, type RouteCommand, routeCommandSchema } from "./commands.js";
import { type RouteDefinition, routeSchema } from "./definition.js";
import { record, redo, undo } from "./history.js";
import { routeMigrations } from "./migrations.js";
import { Play, type Ruling } from "./play.js";
import { adjust, editSquare, endEarly, nextRound, place, skip, switchDim } from "./rulings.js";
import {
  type Climber,
  type Route,
  type RouteState,
  routeStateSchema,
  type Run,
  type StartedRoute,
} from "./state.js";
import { endingOf, isInPlay, turnsOf, xpFor } from "./terms.js";

export const routeEngine: Engine<RouteDefinition, RouteState, RouteCommand> = {
  definitionSchema: routeSchema,
  stateSchema: routeStateSchema,
  commandSchema: routeCommandSchema,
  migrations: routeMigrations,
  playerCommands: ["move", "scout", "help", "fixRope", "tie", "untie", "kit", "answer"],
  initialState: () => null,
  copyState: (state) => state,
  transition,
};

function transition({ definition, state }: Route, command: RouteCommand, context: Context): Step<Route> {
  if (command.type === "start") return state ? refuse("alreadyStarted") : start(definition, command, context);
  if (!state) return refuse("notStarted");
  const before = { definition, state };
  const step = change(before, command, context);
  return step.ok ? settle(before, step.trial, step.effects, context) : step;
}

function start(
  prepared: RouteDefinition,
  { party, level }: CommandOf<"start">,
  context: Context,
): Step<Route> {
  const definition = cast(prepared, party, level);
  const { rules } = context;
  const present = definition.participants.filter((actor) => context.character(actor));
  if (present.length === 0) return refuse("noParticipants");

  const order = turnsOf(definition, rules) === "initiative" ? rollInitiative(present, context) : present;
  const state: Run = {
    rules,
    situation: { round: 1, dim: definition.dim, ropesFixed: 0, requests: [], endedEarly: null },
    climbers: order.map((actor) => newClimber(actor, context.character(actor)?.name ?? "")),
    marks: {},
    log: [],
    undoable: [],
    redoable: [],
    ran: [],
    xpAwarded: false,
  };
  const trial = { definition: { ...definition, participants: present }, state };
  return { ok: true, trial, effects: [showCard(SUMMARY_CARD)] };
}

function newClimber(actor: string, name: string): Climber {
  return {
    actor,
    name,
    place: "waiting",
    kit: false,
    tiedTo: null,
    hasActed: false,
    hold: 0,
    help: 0,
    dcRaise: 0,
    trail: [],
  };
}

type RunCommand = Exclude<RouteCommand, CommandOf<"start">>;
/** These are logged, and can be undone. */
type StepCommand = Exclude<RunCommand, CommandOf<"showDcs" | "awardXp" | "undo" | "redo">>;

function change(route: StartedRoute, command: RunCommand, context: Context): Step<StartedRoute> {
  switch (command.type) {
    case "showDcs": {
      const definition = { ...route.definition, showDcs: command.shown };
      return { ok: true, trial: { ...route, definition }, effects: [] };
    }
    case "awardXp":
      return awardXp(route, context);
    case "undo":
      return undo(route, command.step);
    case "redo":
      return redo(route, command.step);
    default:
      return takeStep(route, command, context);
  }
}

function takeStep(route: StartedRoute, command: StepCommand, context: Context): Step<StartedRoute> {
  const endingBefore = endingOf(route);
  // Bringing someone back into play reopens a board that ran out of climbers.
  const mayReopen = command.type === "place" && !route.state.situation.endedEarly;
  if (endingBefore && !mayReopen) return refuse("alreadyEnded");

  const play = new Play(route, context);
  const recount = "roll" in command && command.roll ? play.refuseRecount(command.roll) : undefined;
  const refusal = recount ?? rule(play, command);
  if (refusal) return refusal;

  const ending = endingOf(play);
  const { climbers, situation } = play.state;
  const isRoundOver =
    situation.requests.length === 0 && climbers.filter(isInPlay).every((one) => one.hasActed);
  if (ending && ending !== endingBefore) play.log({ kind: "end", ending });
  if (!ending && isRoundOver) nextRound(play);
  return { ok: true, trial: record(route, play), effects: play.effects };
}

function rule(play: Play, command: StepCommand): Ruling {
  switch (command.type) {
    case "move":
      return onTheirTurn(play, command.actor, (climber) => move(play, climber, command));
    case "scout":
      return onTheirTurn(play, command.actor, (climber) => scout(play, climber, command));
    case "help":
      return onTheirTurn(play, command.actor, (climber) => help(play, climber, command));
    case "fixRope":
      return onTheirTurn(play, command.actor, (climber) => fixRope(play, climber));
    case "tie":
      return onTheirTurn(play, command.actor, (climber) => tie(play, climber, command));
    case "untie":
      return onTheirTurn(play, command.actor, (climber) => untie(play, climber));
    case "kit":
      return switchKit(play, command);
    case "answer":
    case "excuse":
      return answer(play, command);
    case "adjust":
      return adjust(play, command);
    case "dim":
      return switchDim(play, command);
    case "skip":
      return asClimber(play, command.actor, (climber) => skip(play, climber));
    case "nextRound":
      return nextRound(play);
    case "place":
      return asClimber(play, command.actor, (climber) => place(play, climber, command));
    case "editSquare":
      return editSquare(play, command);
    case "end":
      return endEarly(play, command);
  }
}

function befallParty(
  { definition, state }: StartedRoute,
  outcomes: Outcome[],
  context: Context,
  key?: string,
): Effect[] {
  const actors = state.climbers.map(({ actor }) => actor);
  const occasion = { key, card: SUMMARY_CARD, actors, level: definition.level ?? 1, rules: state.rules };
  return effectsOf(outcomes, occasion, context);
}

function awardXp(route: StartedRoute, context: Context): Step<StartedRoute> {
  const ending = endingOf(route);
  const amount = ending ? xpFor(route, ending).each : 0;
  if (route.state.xpAwarded || amount === 0) return refuse("noXpDue");
  const trial = { ...route, state: { ...route.state, xpAwarded: true } };
  return { ok: true, trial, effects: befallParty(route, [{ kind: "xp", amount }], context) };
}

function settle(before: StartedRoute, after: StartedRoute, caused: Effect[], context: Context): Step<Route> {
  const { definition, state } = after;
  const turnabout = { card: SUMMARY_CARD, was: endingOf(before), ending: endingOf(after), ran: state.ran };
  const { effects, ran } = settleEnding(turnabout, caused, (ending) =>
    befallParty(after, definition.endings[ending].outcomes, context, ending),
  );
  return {
    ok: true,
    trial: { definition, state: { ...state, ran } },
    effects: [showCard(SUMMARY_CARD), ...effects],
  };
}
