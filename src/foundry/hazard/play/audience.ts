// Who is shown the messages that come of a hazard, besides its own cards.
import { audienceWith } from "../../../core/hazard/audience.js";
import type { TrialDocument } from "../../trial/document.js";
import type { Audience } from "../../trial/features.js";
import { siteOf } from "../map/site.js";
import { isHazardInPlay } from "../models.js";
import { trialOf } from "../reading.js";

/** For a roll that this character makes against it: those who know of it, and those who can see them. */
export function rollAudience(document: TrialDocument, actor: string): Audience {
  const hazard = trialOf(document);
  if (!hazard || !isHazardInPlay(document)) return "everyone";
  const [site, actors] = [siteOf(document, hazard), [actor]];
  return (
    audienceWith({ ...hazard, site }, actors, () => site.seeing({ actors, isSourceHidden: true })) ??
    "everyone"
  );
}

/** For what an outcome says in chat: the readers of its card, or if that is the GM's alone, whoever is near. */
export function outcomeAudience(document: TrialDocument, card: string): Audience {
  const hazard = trialOf(document);
  if (!hazard || !isHazardInPlay(document)) return "everyone";
  const event = [...hazard.state.strikes, ...hazard.state.reports].find(({ id }) => id === card);
  if (event?.witnessed) return event.audience ?? "everyone";
  const site = siteOf(document, hazard);
  const near = (): string[] => [...site.seeing({ actors: [] }), ...site.hearing({ actors: [] })];
  return audienceWith({ ...hazard, site }, [], near) ?? "everyone";
}
