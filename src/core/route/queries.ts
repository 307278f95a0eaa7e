// Who may do what, and with what bonus. The commands and the views both ask here, so they cannot disagree.
import { type Rules, ruleSetFor } from "../rulesets/index.js";
import { defaultTurnOrder, shareOfXp } from "../trial/party.js";
import { type Refusal, refuse } from "../trial/refusals.js";
import type { Ending, RouteDefinition } from "./definition.js";
import type { Climber, Inability, RouteRequest, StartedState, StartedRoute } from "./state.js";
import { freeMove, Terrain, type RouteMove } from "./terrain.js";

export function turnsOf({ turns }: RouteDefinition, rules: Rules): "free" | "initiative" {
  return turns ?? defaultTurnOrder(rules);
}

export function isInPlay({ place }: Climber): boolean {
  return place !== "across" && place !== "out";
}

export function climberOf({ climbers }: StartedState, actor: string | null): Climber | undefined {
  return climbers.find((climber) => climber.actor === actor);
}

export function inabilityOf(
  { unable }: Pick<StartedState, "unable">,
  { actor }: { actor: string },
): Inability | undefined {
  return unable.find((one) => one.actor === actor)?.inability;
}

/** Whether the board goes on for their sake. One who is only incapacitated may soon recover. */
export function mayYetCross(state: StartedState, climber: Climber): boolean {
  const inability = inabilityOf(state, climber);
  return isInPlay(climber) && !climber.isStranded && (!inability || inability === "incapacitated");
}

/** Whether the round waits for them. A stranded climber may still help, but holds nobody up. */
export function isAwaited(state: StartedState, climber: Climber): boolean {
  return mayYetCross(state, climber) && !climber.hasActed && !inabilityOf(state, climber);
}

/** Those who count toward victory and share the XP: all but any who were deleted on the way. */
export function partyOf(state: StartedState): Climber[] {
  return state.climbers.filter(
    (climber) => climber.place === "across" || inabilityOf(state, climber) !== "gone",
  );
}

export function tallyOf({
  definition,
  state,
}: StartedRoute): Record<"all" | "across" | "out" | "needed", number> {
  const party = partyOf(state);
  const count = (place: Climber["place"]): number => party.filter((one) => one.place === place).length;
  const needed = Math.max(1, Math.ceil((definition.victoryShare * party.length) / 100));
  return { all: party.length, across: count("across"), out: count("out"), needed };
}

export function endingOf(route: StartedRoute): Ending | null {
  const { climbers, situation } = route.state;
  if (situation.isCancelled) return null;
  if (situation.endedEarly) return situation.endedEarly;
  if (situation.requests.length > 0 || (climbers.some(isInPlay) && !situation.isHalted)) return null;
  const { across, needed } = tallyOf(route);
  return across >= needed ? "victory" : "defeat";
}

export function stageOf(route: StartedRoute): Ending | "cancelled" | "running" {
  return route.state.situation.isCancelled ? "cancelled" : (endingOf(route) ?? "running");
}

export function xpFor({ definition, state }: StartedRoute, ending: Ending): { total: number; each: number } {
  const ruleSet = ruleSetFor(state.rules);
  const pays = ending === "victory" || definition.xpOnDefeat;
  const total = pays ? ruleSet.challengeXp(Math.max(1, definition.level ?? 1), definition.complexity) : 0;
  return { total, each: shareOfXp(total, ruleSet.xpFor, partyOf(state).length) };
}

/** A mishap is settled before any catch, so a climber's other rolls wait for the saves that they caused. */
export function openRequests({ situation: { requests } }: StartedState): RouteRequest[] {
  const awaitsSaves = ({ cause }: RouteRequest): boolean =>
    requests.some((other) => other.kind === "save" && other.cause === cause);
  return requests.filter((request) => request.kind === "save" || !awaitsSaves(request));
}

export function refuseTurn(route: StartedRoute, climber: Climber): Refusal | undefined {
  const { definition, state } = route;
  const { actor, name, tiedTo } = climber;
  if (!isInPlay(climber)) return refuse("outOfPlay", name);
  if (inabilityOf(state, climber)) return refuse("cannotAct", name);
  if (climber.hasActed) return refuse("alreadyActed", name);

  const isOrdered = turnsOf(definition, state.rules) === "initiative";
  if (isOrdered && state.climbers.find((one) => one === climber || isAwaited(state, one)) !== climber) {
    return refuse("outOfTurn", name);
  }
  // In free turns, a roll that is owed holds up only those whom it may move.
  const owed = state.situation.requests.find(
    (one) => isOrdered || one.actor === actor || one.actor === tiedTo,
  );
  return owed && refuse("rollOwed", climberOf(state, owed.actor)?.name);
}

export function movesFor(terrain: Terrain, { place }: Climber): RouteMove[] {
  if (place === "waiting") return terrain.starts().map((id) => freeMove("start", id));
  return typeof place === "number" ? terrain.waysFrom(place) : [];
}

function areWithin(
  route: StartedRoute,
  { place: a }: Climber,
  { place: b }: Climber,
  reach: number,
): boolean {
  return typeof a === "number" && typeof b === "number" && Terrain.of(route).distance(a, b) <= reach;
}

export function kitBonus({ kit }: RouteDefinition, hasKit: boolean, skill: string): number {
  return hasKit && kit.skills.includes(skill) ? kit.bonus : 0;
}

function tetherBonus(route: StartedRoute, climber: Climber): number {
  const { tether } = route.definition;
  const partner = climberOf(route.state, climber.tiedTo);
  if (!tether || !partner || inabilityOf(route.state, partner)) return 0;
  return areWithin(route, climber, partner, tether.reach) ? tether.bonus : 0;
}

/** What a partner has to roll to hold this climber. Null on a board without tethers. */
export function holdingDc(route: StartedRoute, { weight }: Climber): number | null {
  const { tether } = route.definition;
  return tether && Terrain.of(route).dc(tether.dc) + weight;
}

export function exitBonus(route: StartedRoute, climber: Climber, way: RouteMove, skill: string): number {
  const kit = kitBonus(route.definition, climber.kit, skill);
  const gear = route.definition.rope?.lie === "hanging" ? Math.max(kit, way.ropeBonus) : kit + way.ropeBonus;
  return gear + tetherBonus(route, climber) + climber.hold + climber.help;
}

/** A kit and a tether help a climber to stay on, but not to hold a partner or to dodge. */
export function requestBonus(route: StartedRoute, { kind, actor, statistic }: RouteRequest): number {
  const climber = climberOf(route.state, actor);
  if (!climber || kind === "save" || kind === "partner") return 0;
  return kitBonus(route.definition, climber.kit, statistic) + tetherBonus(route, climber);
}

export function refuseScouting(route: StartedRoute, climber: Climber): Refusal | undefined {
  const { place, name } = climber;
  const terrain = Terrain.of(route);
  const { scouting, hidesUnexplored } = route.definition;
  if (!scouting || typeof place !== "number") return refuse("cannotScout", name);
  // Where the way is hidden, it is on safe ground that one chooses a route.
  if (!hidesUnexplored && terrain.square(place).kind !== "hold") return refuse("cannotScout", name);
  const hasScouted = terrain.mark(place).scouts?.includes(route.state.climbers.indexOf(climber));
  return hasScouted ? refuse("alreadyScouted", name) : undefined;
}

export function mayHelp(route: StartedRoute, helper: Climber, lead: Climber): boolean {
  const { helping } = route.definition;
  if (!helping || helper === lead || lead.help >= helping.most || inabilityOf(route.state, lead))
    return false;
  return areWithin(route, helper, lead, helping.reach);
}

export function mayTie(route: StartedRoute, climber: Climber, partner: Climber): boolean {
  if (!route.definition.tether || climber === partner || climber.tiedTo || partner.tiedTo) return false;
  if (inabilityOf(route.state, partner)) return false;
  // A rope cannot be tied on in mid-fall.
  if (route.state.situation.requests.some(({ actor }) => actor === partner.actor)) return false;
  return (
    (climber.place === "waiting" && partner.place === "waiting") || areWithin(route, climber, partner, 1)
  );
}

export function ropesLeft({ definition: { rope }, state }: StartedRoute): number | null {
  if (!rope) return 0;
  return rope.count === null ? null : Math.max(0, rope.count - state.situation.ropesFixed);
}

/** The squares that a rope fixed by this climber would cover. None if it would add nothing. */
export function ropeSquares(route: StartedRoute, { place, trail }: Climber): number[] {
  const { rope } = route.definition;
  if (!rope || typeof place !== "number" || ropesLeft(route) === 0) return [];
  const terrain = Terrain.of(route);
  const squares = terrain.ropeFrom(place, trail);
  const addsSomething = squares.some((id) => terrain.square(id).kind !== "ground" && !terrain.mark(id).rope);
  return addsSomething ? squares : [];
}
