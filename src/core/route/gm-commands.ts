// What only the GM does to a board in play.
import type { MaybeRefusal } from "../trial/play.js";
import { refuse } from "../trial/refusals.js";
import { displace, logEvent, markSquare, type RoutePlay } from "./changes.js";
import type { CommandOf } from "./commands.js";
import { positionOf, withSquare } from "./grid.js";
import { climberOf, holdingDc, isInPlay } from "./queries.js";
import type { Climber } from "./state.js";
import { Terrain } from "./terrain.js";

/** Anyone who has yet to act, even out of turn, and even a character who has been deleted. */
export function skip(play: RoutePlay, climber: Climber): MaybeRefusal {
  if (!isInPlay(climber)) return refuse("outOfPlay", climber.name);
  if (climber.hasActed) return refuse("alreadyActed", climber.name);
  climber.hasActed = true;
  return logEvent(play, { kind: "skip", actor: climber.actor });
}

export function nextRound(play: RoutePlay): MaybeRefusal {
  const { situation, climbers } = play.state;
  const [owed] = situation.requests;
  if (owed) return refuse("rollOwed", climberOf(play.state, owed.actor)?.name);
  for (const climber of climbers) climber.hasActed = false;
  situation.round++;
  return logEvent(play, { kind: "round", round: situation.round });
}

export function place(play: RoutePlay, climber: Climber, { to }: CommandOf<"place">): MaybeRefusal {
  if (typeof to === "number" && !Terrain.of(play).has(to)) return refuse("noSuchSquare");
  if (typeof to === "number" && Terrain.of(play).square(to).kind === "empty")
    return refuse("impassable", climber.name);
  logEvent(play, { kind: "place", actor: climber.actor, to });
  displace(play, climber, to);
  return undefined;
}

export function editSquare(play: RoutePlay, command: CommandOf<"editSquare">): MaybeRefusal {
  const { id, square, raisedBy } = command;
  if (!Terrain.of(play).has(id)) return refuse("noSuchSquare");
  logEvent(play, { kind: "edit", square: id });
  for (const part of ["crumbled", "ruined", "rope", "known", "explored"] as const) {
    if (command[part] !== undefined) markSquare(play, id, { [part]: command[part] });
  }
  if (raisedBy !== undefined) markSquare(play, id, { raisedBy });
  if (!square) return undefined;

  const { grid } = play.definition;
  play.definition = { ...play.definition, grid: withSquare(grid, positionOf(grid, id), square) };
  // Whoever is in a square that has become an exit or safe ground can no longer fall from it.
  if (square.exit || square.kind === "ground") {
    for (const climber of play.state.climbers) if (climber.place === id) displace(play, climber, id);
  }
  return undefined;
}

export function adjust(play: RoutePlay, { request: id, dc }: CommandOf<"adjust">): MaybeRefusal {
  const { situation } = play.state;
  const request = situation.requests.find((one) => one.id === id);
  if (!request) return refuse("noRollDue");
  situation.requests = situation.requests.map((one) => (one === request ? { ...one, dc } : one));
  logEvent(play, { kind: "adjust", actor: request.actor });
  const faller = request.kind === "partner" && climberOf(play.state, request.cause);
  if (faller) setHoldingDc(play, faller, dc);
  return undefined;
}

export function weigh(play: RoutePlay, climber: Climber, { dc }: CommandOf<"weigh">): MaybeRefusal {
  if (!play.definition.tether) return refuse("cannotTie", climber.name);
  setHoldingDc(play, climber, dc);
  return logEvent(play, { kind: "weigh", actor: climber.actor, amount: dc });
}

/** It is kept as a difference, so that dim light still counts. A partner's roll that is owed has it too. */
function setHoldingDc(play: RoutePlay, climber: Climber, dc: number): void {
  const { situation } = play.state;
  climber.weight += dc - (holdingDc(play, climber) ?? dc);
  situation.requests = situation.requests.map((one) =>
    one.kind === "partner" && one.cause === climber.actor ? { ...one, dc } : one,
  );
}

export function switchDim(play: RoutePlay, { on }: CommandOf<"dim">): MaybeRefusal {
  if (play.state.situation.dim === on) return refuse("alreadySettled");
  play.state.situation.dim = on;
  return logEvent(play, { kind: "dim", on });
}

export function cancel(play: RoutePlay): MaybeRefusal {
  Object.assign(play.state.situation, { isCancelled: true, requests: [] });
  return logEvent(play, { kind: "cancel" });
}

export function endEarly(play: RoutePlay, { ending }: CommandOf<"end">): MaybeRefusal {
  Object.assign(play.state.situation, { endedEarly: ending, requests: [] });
  return undefined;
}
