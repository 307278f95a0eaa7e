// Who comes to know of a hazard by seeing it, and who only hears it.
import { isInParty } from "../trial/play.js";
import { audienceWith } from "./audience.js";
import { knowersOf, showsSigns } from "./noticing.js";
import { addNoise } from "./reports.js";
import type { HazardPlay, Site } from "./site.js";
import type { Hazard, HazardState } from "./state.js";

export function exposeToAll(state: HazardState): void {
  Object.assign(state, { revealed: true, understood: true, witnesses: [] });
}

/** These creatures have met it, and so has whoever can see them, it or its action. `alsoTo` are told. */
export function expose(
  play: HazardPlay,
  actors: string[],
  { action, alsoTo = [] }: { action?: number | null; alsoTo?: string[] } = {},
): void {
  const witnesses = audienceWith(play, actors, () => [...play.site.seeing({ actors, action }), ...alsoTo]);
  if (witnesses) play.state.witnesses = witnesses;
  else exposeToAll(play.state);
}

/** Each is told once, however long it goes on. */
function makeNoise(play: HazardPlay, actors: string[], action: number | null): void {
  const { definition, state, site } = play;
  if (state.understood) return;
  const happening = { actors, action, isSourceHidden: definition.notice.staysHidden };
  const seeing = [...knowersOf(state), ...actors, ...site.seeing(happening)];
  // A player who sees it through one character need not hear it through another.
  const isNews = (actor: string): boolean =>
    !state.hearers.includes(actor) && !site.isEveryone(seeing, [actor]);
  const hearers = site.hearing(happening).filter(isNews);
  if (hearers.length === 0) return;
  state.hearers = [...state.hearers, ...hearers];
  addNoise(play, hearers);
}

/** Gives whether any of these, whom it goes off at, is in the party. If so it is exposed, unless it stays hidden. */
export function showItself(play: HazardPlay, actors: string[], action: number | null): boolean {
  if (!actors.some((actor) => isInParty(play, actor))) return false;
  if (!play.definition.notice.staysHidden) expose(play, actors, { action });
  makeNoise(play, actors, action);
  return true;
}

/** Those who missed it, and now see what it has left, or see its place beside one who knows. */
export function comingUpon({ state }: Hazard, site: Site): string[] {
  if (state.witnesses.length === 0) return [];
  const seeing = site.seeing({ actors: [] });
  const newcomers = seeing.filter((actor) => !state.witnesses.includes(actor));
  return showsSigns(state) || newcomers.length < seeing.length ? newcomers : [];
}

/** Those who can now see a companion in its hold, though they may know nothing of the hazard. */
export function findingHeld({ state }: Hazard, site: Site): { id: string; actor: string }[] {
  return state.ailments.flatMap(({ id, actor: held, harm, audience }) =>
    audience && harm.kind === "hold" && !state.understood
      ? site
          .seeing({ actors: [held], isSourceHidden: true })
          .flatMap((actor) => (audience.includes(actor) ? [] : { id, actor }))
      : [],
  );
}

export function recheckWitnesses(play: HazardPlay): void {
  if (comingUpon(play, play.site).length > 0) expose(play, []);
  for (const { id, actor } of findingHeld(play, play.site))
    play.state.ailments.find((one) => one.id === id)?.audience?.push(actor);
}
