// What a hazard does when the world changes under it: someone falls, arrives, leaves or is deleted, or traps are switched off.
import type { Character } from "../trial/context.js";
import { canAct, isAlive } from "../trial/play.js";
import { hasLeft, recheckAilments } from "./durations.js";
import type { HazardPlay, Site } from "./site.js";
import { concernedBy, type Hazard } from "./state.js";
import { recheckVictims } from "./strike.js";
import { hasTimers } from "./time.js";
import { comingUpon, findingHeld, recheckWitnesses } from "./witnesses.js";

/** All that `recheck` could act on. */
export function factsOf(
  hazard: Hazard,
  site: Site,
  character: (actor: string) => Pick<Character, "health" | "canAct"> | undefined,
): string[] {
  const unable = concernedBy(hazard).flatMap((actor) => {
    const { health = "able", canAct = true } = character(actor) ?? { health: "gone", canAct: false };
    return canAct && health === "able" ? [] : `${actor} ${health}`;
  });
  const left = hazard.state.ailments
    .filter((ailment) => hasLeft(hazard, site, ailment))
    .map(({ id }) => `${id} left`);
  const arrived = [
    ...comingUpon(hazard, site),
    ...findingHeld(hazard, site).map(({ id, actor }) => `${actor} ${id}`),
  ];
  return [...unable, ...left, ...arrived, ...(site.settings.isOff && hasTimers(hazard) ? ["off"] : [])];
}

export function recheck(play: HazardPlay): void {
  const { state } = play;
  recheckVictims(play);
  recheckAilments(play);
  recheckWitnesses(play);
  state.readied = state.readied.filter(({ actor }) => canAct(play, actor) && isAlive(play, actor));
  state.pending = state.pending.filter(({ actors: [first = ""] }) => isAlive(play, first));
}
