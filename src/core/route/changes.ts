// The small changes that a step on a board is made of.
import type { Effect } from "../trial/effects.js";
import { newId, type Play } from "../trial/play.js";
import type { Throw } from "../trial/throw-format.js";
import type { LogEntry, LogEvent, Place } from "./log.js";
import { climberOf, isInPlay } from "./queries.js";
import type { Climber, Mark, RouteRequest, StartedRoute } from "./state.js";
import { Terrain } from "./terrain.js";

/** `entry` is the step's own, which is not yet in the log. */
export type RoutePlay = Play<StartedRoute> & { entry: LogEntry };

export function logEvent({ entry }: RoutePlay, event: LogEvent): undefined {
  entry.events.push(event);
}

export function logEffects({ entry }: RoutePlay, effects: Effect[], { actor }: Climber): void {
  if (effects.length > 0) (entry.effects ??= []).push({ effects, actors: [actor] });
}

/** They are as secret as the roll that led to them, whose margin a mishap adds. */
export function logThrow({ entry }: RoutePlay, dice: Throw, { name }: Climber): void {
  const isSecret = entry.events.some((one) => "check" in one && one.check?.roll.secret);
  if (dice.faces.length > 0) (entry.throws ??= []).push({ name, dice, ...(isSecret && { isSecret }) });
}

/** A mark is replaced and never changed, which is how undo knows the ones that a step touched. */
export function markSquare({ state }: RoutePlay, id: number, change: Mark): void {
  state.marks[id] = { ...state.marks[id], ...change };
}

export function explore(play: RoutePlay, squares: number[]): void {
  for (const id of squares) if (!play.state.marks[id]?.explored) markSquare(play, id, { explored: true });
}

export function requestRoll(
  play: RoutePlay,
  request: Omit<RouteRequest, "id" | "damage"> & Partial<Pick<RouteRequest, "damage">>,
): void {
  const { situation } = play.state;
  situation.requests = [...situation.requests, { id: newId(play), damage: null, ...request }];
}

export function dropRequests(
  { state: { situation } }: RoutePlay,
  isDropped: (request: RouteRequest) => boolean,
): void {
  situation.requests = situation.requests.filter((request) => !isDropped(request));
}

/** On an exit they are across, and whoever leaves play is untied. */
export function putClimber(play: RoutePlay, climber: Climber, place: Place): void {
  const isExit = typeof place === "number" && Terrain.of(play).square(place).exit;
  if (typeof place === "number") explore(play, [place]);
  climber.place = isExit ? "across" : place;
  if (isExit) logEvent(play, { kind: "across", actor: climber.actor });
  if (!isInPlay(climber)) untiePair(play, climber);
}

/** Takes a climber off their square by force: what they had in hand there is lost. */
export function displace(play: RoutePlay, climber: Climber, place: Place): void {
  const { actor, tiedTo } = climber;
  dropRequests(play, ({ kind, cause }) => kind !== "save" && cause === actor);
  // With their anchor gone, a dangling partner is the GM's to rule on.
  dropRequests(play, ({ kind, cause }) => kind === "partner" && cause === tiedTo);
  Object.assign(climber, { hold: 0, help: 0, dcRaise: 0, trail: [] });
  putClimber(play, climber, place);
}

export function untiePair({ state }: RoutePlay, climber: Climber): void {
  const partner = climberOf(state, climber.tiedTo);
  if (partner) partner.tiedTo = null;
  climber.tiedTo = null;
}
