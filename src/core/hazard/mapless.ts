// A hazard without a map keeps its own list of who is there, and of who is in its area.
import { type MaybeRefusal, nameOf, validateAction } from "../trial/play.js";
import { refuse } from "../trial/refusals.js";
import { isHeld } from "./ailments.js";
import type { CommandOf } from "./commands.js";
import { hasTrigger, TURN_TRIGGERS } from "./definition.js";
import { endsOnLeaving, recheckAilments } from "./durations.js";
import { addNote } from "./reports.js";
import type { HazardPlay, MapQueries } from "./site.js";
import { awaitedIn, type Hazard } from "./state.js";

/** Whether it matters who stays in its area. Otherwise its victims are taken to have walked on. */
export function keepsArea({ definition, state }: Hazard): boolean {
  const watchesTurns = state.status === "armed" && hasTrigger(definition, ...TURN_TRIGGERS);
  return watchesTurns || state.status === "active";
}

function insideOf(hazard: Hazard): string[] {
  const { inside, ailments } = hazard.state;
  const staying = ailments.filter(({ harm }) => harm.kind === "hold" || endsOnLeaving(harm));
  return keepsArea(hazard) ? inside : inside.filter((actor) => staying.some((one) => one.actor === actor));
}

/** Everyone who is there can see and reach it. `hazard` is read at each call, as a command changes it. */
export function withoutMap(hazard: Hazard, isAlive: (actor: string) => boolean = () => true): MapQueries {
  const inside = (): string[] => insideOf(hazard).filter(isAlive);
  const isPresent = (actor: string): boolean => hazard.state.present.includes(actor);
  return {
    inside,
    within: () => hazard.state.present.filter(isAlive),
    inBlast: (_blast, target) => (target ? [target] : inside()),
    sees: isPresent,
    seeing: () => hazard.state.present,
    hearing: () => [],
    touches: isPresent,
    retreat: () => [],
    areAdjacent: isPresent,
    spaces: () => [],
    isClear: () => true,
    bounds: () => null,
  };
}

/** Whoever it goes off at is there, and in its area. */
export function noteCaught({ state, site }: HazardPlay, actors: string[]): void {
  if (site.hasMap) return;
  // An earlier strike may yet keep someone there.
  const awaited = state.inside.filter((actor) => awaitedIn(state).includes(actor));
  state.inside = [...new Set([...site.inside(), ...awaited, ...actors])];
  state.present = [...new Set([...state.present, ...actors])];
}

/** Unless the GM says who is in its area, one who arrives while it acts has walked in. */
export function gather(play: HazardPlay, { actors, inside }: CommandOf<"gather">): void {
  const { state } = play;
  const present = [...new Set(actors)];
  const hasWalkedIn = (actor: string): boolean => state.status === "active" && !state.present.includes(actor);
  const stays = inside ?? present.filter((actor) => state.inside.includes(actor) || hasWalkedIn(actor));
  Object.assign(state, { present, inside: present.filter((actor) => stays.includes(actor)) });
  recheckAilments(play);
}

export function leave(play: HazardPlay, actor: string): MaybeRefusal {
  const refusal = validateAction(play, actor);
  if (refusal) return refusal;
  if (play.site.hasMap || !play.site.inside().includes(actor)) return refuse("alreadySettled");
  if (isHeld(play, actor)) return refuse("heldFast", nameOf(play, actor));
  play.state.inside = play.state.inside.filter((other) => other !== actor);
  addNote(play, "left", { actor });
  recheckAilments(play);
  return undefined;
}
