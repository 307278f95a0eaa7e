// What each user is shown of a started board.
import { ruleSetFor } from "../rulesets/index.js";
import type { WithLedger } from "../trial/trial.js";
import { awardOf } from "../trial/xp.js";
import { routeReward } from "./consequences.js";
import { type Ending, type RouteDefinition, type Scenery, usualScenery } from "./definition.js";
import { allSquares, type GridSize, sizeOf } from "./grid.js";
import { type EntryView, entryViews, type LogAccess } from "./log-view.js";
import type { OFF_BOARD } from "./log.js";
import {
  climberOf,
  endingOf,
  exitBonus,
  holdingDc,
  inabilityOf,
  mayHelp,
  mayTie,
  openRequests,
  refuseScouting,
  refuseTurn,
  requestBonus,
  ropesLeft,
  ropeSquares,
  stageOf,
  tallyOf,
  turnsOf,
  movesFor,
  xpFor,
} from "./queries.js";
import { squaresInSight } from "./sight.js";
import { type SquareView, squareView } from "./square-view.js";
import type { Climber, Inability, RouteRequest, StartedRoute } from "./state.js";
import { Terrain, type RouteMove } from "./terrain.js";

export { LOG_KINDS } from "./log.js";
export type { SquareView };
export type { CheckView, EntryView } from "./log-view.js";

export interface MoveView {
  to: number;
  kind: RouteMove["kind"];
  needsRoll: boolean;
  skills: { skill: string; bonus: number }[];
  dc: number | null;
}

export interface OptionsView {
  moves: MoveView[];
  scout: { skill: string; dc: number } | null;
  /** Any skill may help. Those listed are the ones that the lead will need. */
  help: { actor: string; name: string; skills: string[]; dc: number }[];
  /** The squares that a rope would cover. Empty if none can be fixed. */
  rope: number[];
  tie: { actor: string; name: string }[];
  untie: boolean;
}

export interface ClimberView extends Omit<Climber, "place" | "trail" | "weight"> {
  status: "climbing" | (typeof OFF_BOARD)[number];
  square: number | null;
  inability: Inability | null;
  /** What a partner has to roll to hold them. Null on a board without tethers. */
  holdingDc: number | null;
  mayAct: boolean;
  /** Null unless they may act. */
  options: OptionsView | null;
}

export interface RequestView extends Omit<RouteRequest, "dc" | "damage"> {
  name: string;
  causeName: string;
  dc: number | null;
  bonus: number;
}

export interface RouteView
  extends GridSize, Pick<RouteDefinition, "goal" | "showDcs" | "diagonals" | "hidesUnexplored" | "picture"> {
  scenery: Scenery;
  /** By id. */
  squares: SquareView[];
  /** In turn order. */
  climbers: ClimberView[];
  requests: RequestView[];
  log: EntryView[];
  round: number;
  turns: "free" | "initiative";
  dim: boolean;
  /** The board's own words for a fall, if it has any. */
  fallText: string;
  ropeLie: "strung" | "hanging" | null;
  /** Whether a climbing kit is of any use here. */
  hasKits: boolean;
  /** Null when there is no limit. */
  ropesLeft: number | null;
  tally: ReturnType<typeof tallyOf>;
  stage: ReturnType<typeof stageOf>;
  ending: { kind: Ending; text: string } | null;
  /** Null until it ends, and when it pays nothing. */
  xp: { total: number; each: number; isShared: boolean; awarded: boolean; owed: number } | null;
  /** The steps that the GM can undo and redo next. */
  undo: string | null;
  redo: string | null;
}

/** The only source of anything that a player is shown of a board. */
export function playerView(route: WithLedger<StartedRoute>): RouteView {
  return viewOf(route, { isGm: false, allDcs: route.definition.showDcs, inSight: squaresInSight(route) });
}

export function gmView(route: WithLedger<StartedRoute>): RouteView {
  return viewOf(route, { isGm: true, allDcs: true, inSight: null });
}

function viewOf(route: WithLedger<StartedRoute>, access: LogAccess): RouteView {
  const { definition, state } = route;
  const { goal, showDcs, diagonals, hidesUnexplored, picture, grid } = definition;
  const playersSee = access.inSight ?? squaresInSight(route);
  const terrain = Terrain.of(route);
  const ending = endingOf(route);
  const xp = ending && xpFor(route, ending);
  return {
    goal,
    showDcs,
    diagonals,
    hidesUnexplored,
    picture,
    scenery: definition.scenery ?? usualScenery(definition),
    ...sizeOf(grid),
    squares: allSquares(grid).map((id) => squareView(terrain, id, access, playersSee?.has(id) ?? true)),
    climbers: state.climbers.map((climber) => climberView(route, climber, access)),
    requests: openRequests(state).map((request) => requestView(route, request, access)),
    log: entryViews(state, route.ledger, access),
    round: state.situation.round,
    turns: turnsOf(definition, state.rules),
    dim: state.situation.dim,
    fallText: definition.fall.text,
    ropeLie: definition.rope?.lie ?? null,
    hasKits: definition.kit.bonus > 0 && definition.kit.skills.length > 0,
    ropesLeft: ropesLeft(route),
    tally: tallyOf(route),
    stage: stageOf(route),
    ending: ending && { kind: ending, text: definition.endings[ending].text },
    xp: xp?.total
      ? {
          ...xp,
          isShared: ruleSetFor(state.rules).xpFor === "party",
          ...awardOf(routeReward(route), route.ledger),
        }
      : null,
    undo: (access.isGm && state.undoable.at(-1)?.id) || null,
    redo: (access.isGm && state.redoable.at(-1)?.revision.id) || null,
  };
}

function climberView(route: StartedRoute, climber: Climber, access: LogAccess): ClimberView {
  const { actor, name, place, kit, tiedTo, hasActed, hold, help, dcRaise, isStranded } = climber;
  const mayAct = stageOf(route) === "running" && !refuseTurn(route, climber);
  return {
    actor,
    name,
    status: typeof place === "number" ? "climbing" : place,
    square: typeof place === "number" ? place : null,
    kit,
    tiedTo,
    hasActed,
    hold,
    help,
    dcRaise,
    isStranded,
    inability: inabilityOf(route.state, climber) ?? null,
    holdingDc: holdingDc(route, climber),
    mayAct,
    options: mayAct ? optionsView(route, climber, access) : null,
  };
}

/** Only a square's own DC is a secret. Those of scouting, helping, ropes and changing route are the board's rules. */
function optionsView(route: StartedRoute, climber: Climber, { allDcs, inSight }: LogAccess): OptionsView {
  const { scouting, helping } = route.definition;
  const { climbers } = route.state;
  const terrain = Terrain.of(route);
  const knowsSquare = allDcs || (typeof climber.place === "number" && terrain.mark(climber.place).known);
  const moveView = (way: RouteMove): MoveView => ({
    to: way.to,
    kind: way.kind,
    needsRoll: way.dc !== null,
    skills: way.skills.map((skill) => ({ skill, bonus: exitBonus(route, climber, way, skill) })),
    dc: way.dc !== null && (knowsSquare || way.kind !== "leave") ? way.dc + climber.dcRaise : null,
  });
  const helpView = ({ actor, name, place }: Climber): OptionsView["help"] =>
    helping && typeof place === "number"
      ? [{ actor, name, skills: terrain.square(place).skills, dc: terrain.dc(helping.dc) }]
      : [];
  const mayScout = scouting && !refuseScouting(route, climber);
  return {
    moves: movesFor(terrain, climber).map(moveView),
    scout: mayScout ? { skill: scouting.skill, dc: terrain.dc(scouting.dc) } : null,
    help: climbers.filter((lead) => mayHelp(route, climber, lead)).flatMap(helpView),
    rope: ropeSquares(route, climber).filter((id) => inSight?.has(id) ?? true),
    tie: climbers
      .filter((other) => mayTie(route, climber, other))
      .map(({ actor, name }) => ({ actor, name })),
    untie: climber.tiedTo !== null,
  };
}

function requestView(route: StartedRoute, request: RouteRequest, { allDcs }: LogAccess): RequestView {
  const { id, kind, actor, cause, statistic, dc } = request;
  return {
    id,
    kind,
    actor,
    name: climberOf(route.state, actor)?.name ?? "",
    cause,
    causeName: climberOf(route.state, cause)?.name ?? "",
    statistic,
    dc: allDcs || kind !== "save" ? dc : null,
    bonus: requestBonus(route, request),
  };
}
