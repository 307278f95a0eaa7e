import { say } from "../messages.js";
import { withParty, rollInitiative, SUMMARY_CARD } from "../trial/party.js";
import { type MaybeRefusal, nameOf, type Play, refuseRecount, withStart } from "../trial/play.js";
import { refuse } from "../trial/refusals.js";
import type { Engine } from "../trial/trial.js";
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
import { logEvent, type RoutePlay } from "./changes.js";
import { type CommandOf, type RouteCommand, routeCommandSchema } from "./commands.js";
import { routeConsequences, routeReward, routeThrows } from "./consequences.js";
import { strandedClimbers, whyUncrossable } from "./crossing.js";
import { type RouteDefinition, routeSchema } from "./definition.js";
import {
  adjust,
  cancel,
  editSquare,
  endEarly,
  nextRound,
  place,
  skip,
  switchDim,
  weigh,
} from "./gm-commands.js";
import { record, redo, undo } from "./history.js";
import { inabilitiesOf, settleInabilities } from "./inability.js";
import { routeMigrations } from "./migrations.js";
import { endingOf, inabilityOf, isAwaited, isInPlay, mayYetCross, stageOf, turnsOf } from "./queries.js";
import { revise } from "./revising.js";
import {
  type Inability,
  newClimber,
  type Route,
  type RouteState,
  routeStateSchema,
  type StartedRoute,
} from "./state.js";

export const routeEngine: Engine<RouteDefinition, RouteState, RouteCommand> = {
  definitionSchema: routeSchema,
  stateSchema: routeStateSchema,
  commandSchema: routeCommandSchema,
  migrations: routeMigrations,
  faultsIn(definition) {
    const fault = whyUncrossable(definition);
    return fault ? [{ path: "grid", message: say(`TRIALS.Refusal.${fault}`) }] : [];
  },
  playerCommands: ["move", "scout", "help", "fixRope", "tie", "untie", "kit", "answer"],
  initialState: () => null,
  copyState: (state) => state,
  copyParts: ({ situation, climbers, marks }) => ({
    situation: { ...situation },
    climbers: climbers.map((climber) => ({ ...climber })),
    marks: { ...marks },
  }),
  transition: withStart(start, follow),
  consequences: ({ definition, state }) => (state ? routeConsequences({ definition, state }) : []),
  reward: ({ definition, state }) => state && routeReward({ definition, state }),
  throws: ({ state }) => (state ? routeThrows(state) : []),
  cards: ({ definition, state }) => (state ? { [SUMMARY_CARD]: [definition, state] } : {}),
};

function start(play: Play<Route>, { party, level }: CommandOf<"start">): MaybeRefusal {
  const { context } = play;
  const definition = withParty(play.definition, party, level);
  const { rules } = context;
  const fault = whyUncrossable(definition);
  if (fault) return refuse(fault);
  const unable = inabilitiesOf(definition.participants, context.character);
  const is = (actor: string, inability: Inability): boolean =>
    inabilityOf({ unable }, { actor }) === inability;
  const present = definition.participants.filter((actor) => !is(actor, "gone") && !is(actor, "dead"));
  const [first] = present;
  if (first === undefined) return refuse("noParticipants");
  if (present.every((actor) => is(actor, "down"))) return refuse("cannotAct", nameOf(play, first));

  const order = turnsOf(definition, rules) === "initiative" ? rollInitiative(present, context) : present;
  play.definition = { ...definition, participants: present };
  play.state = {
    rules,
    situation: {
      round: 1,
      dim: definition.dim,
      ropesFixed: 0,
      requests: [],
      endedEarly: null,
      isHalted: false,
      isCancelled: false,
    },
    climbers: order.map((actor) => newClimber(actor, nameOf(play, actor))),
    unable: inabilitiesOf(order, context.character),
    marks: {},
    log: [],
    undoable: [],
    redoable: [],
  };
  return undefined;
}

type StartedCommand = Exclude<RouteCommand, CommandOf<"start">>;
/** These are logged, and can be undone. */
type StepCommand = Exclude<
  StartedCommand,
  CommandOf<"showDcs" | "hideUnexplored" | "revise" | "awardXp" | "undo" | "redo">
>;

function follow(play: Play<StartedRoute>, command: StartedCommand): MaybeRefusal {
  switch (command.type) {
    case "showDcs":
      return void (play.definition = { ...play.definition, showDcs: command.shown });
    case "hideUnexplored":
      return void (play.definition = { ...play.definition, hidesUnexplored: command.on });
    case "revise":
      return revise(play, command.definition);
    case "awardXp":
      return undefined;
    case "undo":
      // A board that has ended stops following its characters, so it catches up as it reopens.
      if (stageOf(play) !== "running") updateInabilities(play);
      return undo(play, command.step);
    case "redo":
      return redo(play, command.step);
    default: {
      const entry = { id: play.context.commandId, round: play.state.situation.round, events: [] };
      return takeStep(Object.assign(play, { entry }), command);
    }
  }
}

/** Bringing someone back into play, or mending the way, reopens a board that ran out of climbers. */
function mayReopen({ state: { situation, climbers } }: StartedRoute, { type }: StepCommand): boolean {
  if (situation.endedEarly || situation.isCancelled) return false;
  return type === "place" || (type === "editSquare" && climbers.some(isInPlay));
}

function updateInabilities({ state, context }: Play<StartedRoute>): void {
  const actors = state.climbers.map(({ actor }) => actor);
  state.unable = inabilitiesOf(actors, context.character);
}

function takeStep(play: RoutePlay, command: StepCommand): MaybeRefusal {
  const { before, state, entry } = play;
  if (stageOf(before) !== "running" && !mayReopen(before, command)) return refuse("alreadyEnded");

  updateInabilities(play);
  const isRecheck = command.type === "recheck";
  if (isRecheck && JSON.stringify(state.unable) === JSON.stringify(before.state.unable))
    return refuse("alreadySettled");

  const isCounted = (message: string): boolean =>
    state.log.some(({ events }) =>
      events.some((one) => "check" in one && one.check?.roll.message === message),
    );
  const recount = "roll" in command && command.roll ? refuseRecount(command.roll, isCounted) : undefined;
  const refusal = recount ?? rule(play, command);
  if (refusal) return refusal;

  settleInabilities(play);
  settleProgress(play);
  // A change of health that leads to nothing is no step, or it would stand between the GM and what she wants to undo.
  if (isRecheck && entry.events.length === 0) return undefined;
  return void record(play, command.type === "editSquare" && command.square ? command.id : null);
}

/** Ends the board or the round, if the step has brought that on. */
function settleProgress(play: RoutePlay): void {
  const { state } = play;
  const { climbers, situation } = state;
  if (situation.isCancelled) return;
  const stranded = strandedClimbers(play);
  for (const climber of climbers) climber.isStranded = stranded.includes(climber);
  const isSettled = situation.requests.length === 0 && !situation.endedEarly;
  situation.isHalted =
    isSettled && climbers.some(isInPlay) && !climbers.some((one) => mayYetCross(state, one));

  const ending = endingOf(play);
  if (ending && ending !== endingOf(play.before)) {
    if (situation.isHalted) logEvent(play, { kind: "halt" });
    logEvent(play, { kind: "end", ending });
  }
  const isRoundOver = climbers.some((one) => one.hasActed) && !climbers.some((one) => isAwaited(state, one));
  if (!ending && isSettled && isRoundOver) nextRound(play);
}

function rule(play: RoutePlay, command: StepCommand): MaybeRefusal {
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
    case "weigh":
      return asClimber(play, command.actor, (climber) => weigh(play, climber, command));
    case "recheck":
      return undefined;
    case "cancel":
      return cancel(play);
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
