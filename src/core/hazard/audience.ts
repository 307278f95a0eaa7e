// Whose players are told of what happens at a hazard.
import { knowersOf } from "./noticing.js";
import type { Site } from "./site.js";
import type { Hazard, HazardState } from "./state.js";

/** Characters, or undefined for everyone. */
export type HazardAudience = string[] | undefined;

/** At least one of the party has met it. */
export function isMet({ understood, witnesses }: HazardState): boolean {
  return understood || witnesses.length > 0;
}

/** Those who know of it, those of the party among `actors`, and `others`. Without a map, the whole party is there. */
export function audienceWith(
  { state, site }: Hazard & { site: Site },
  actors: string[],
  others: () => string[],
): HazardAudience {
  if (state.understood || !site.hasMap) return undefined;
  const own = actors.filter((actor) => site.creature(actor)?.inParty);
  const audience = [...new Set([...knowersOf(state), ...own, ...others()])];
  return site.isEveryone(audience) ? undefined : audience;
}

/** For a card about these creatures. One that does not name the hazard is also for those who can see them. */
export function audienceOf(
  play: Hazard & { site: Site },
  actors: string[],
  action?: number | null,
): HazardAudience {
  const isNamed = isMet(play.state) && !play.definition.notice.staysHidden;
  return audienceWith(play, actors, () =>
    isNamed ? [] : play.site.seeing({ actors, action, isSourceHidden: true }),
  );
}

export function joined(one: HazardAudience, other: HazardAudience): HazardAudience {
  return one && other && [...new Set([...one, ...other])];
}
