// Whom an action catches.
import { isAlive } from "../trial/play.js";
import { noteAim } from "./acts.js";
import type { HazardDefinition } from "./definition.js";
import type { Action, Blast } from "./fields/action.js";
import { exactAction, type ExactAction } from "./exact-action.js";
import { liveActions } from "./progress.js";
import type { HazardPlay, Site } from "./site.js";
import type { Hazard } from "./state.js";
import { isOfKind, isQuarry } from "./threats.js";

export function isAimed({ shape, onTarget }: Blast): boolean {
  return shape === "target" || onTarget;
}

/** After a hit, only such a blast catches anyone else. */
export function isSplash({ shape, onTarget }: Blast): boolean {
  return shape === "burst" && onTarget;
}

/** Who is caught, when `actors` have brought it on. */
export function victimsOf(play: HazardPlay, action: ExactAction, actors: string[]): string[] {
  if (action.chooses && isAimed(action.blast)) return chooseVictims(play, action);
  // What is ready again at once has a strike for each of those who came in together.
  const { shape } = action.blast;
  const isEach = shape === "area" || (shape === "target" && play.definition.reset === "automatic");
  return caughtWith(play, action.blast, isEach ? actors : actors.slice(0, 1));
}

/** These, or those whom the blast catches when it is aimed at them. */
export function caughtWith(play: HazardPlay, blast: Blast, actors: string[]): string[] {
  const { site } = play;
  if (blast.shape === "target") return actors;
  if (blast.shape === "area") return [...new Set([...actors, ...site.inside()])];
  if (blast.onTarget) noteAim(play, blast, actors);
  const centres = blast.onTarget && actors.length > 1 ? actors : [actors[0]];
  return [...new Set(centres.flatMap((actor) => site.inBlast(blast, actor)))];
}

/** Those whom an action that aims could reach, the nearest first. */
function inRange(definition: HazardDefinition, action: ExactAction, site: Site): string[] {
  // An elite's burst around one target keeps the range that it had.
  const written: Action = definition.actions[action.index ?? -1] ?? action;
  if (written.blast.shape !== "target") return site.within(definition.notice.range);
  return site.within((action.blast.shape === "target" ? action : written).blast.size);
}

export function isPrey({ definition, site }: HazardPlay, actor: string): boolean {
  const creature = site.creature(actor);
  return creature !== undefined && isQuarry(definition, creature);
}

/** Actions with the same effects count as one, such as a reaction and the routine that repeats it. */
function isImmune(
  { definition: { actions }, state }: HazardPlay,
  index: number | null,
  actor: string,
): boolean {
  const effectsAt = (place: number | null): string => JSON.stringify(actions[place ?? -1]?.effects);
  return state.ailments.some(
    (one) =>
      one.harm.kind === "immunity" && one.actor === actor && effectsAt(one.action) === effectsAt(index),
  );
}

type Striking = Pick<ExactAction, "spares" | "index">;

function isSpared(play: HazardPlay, { spares, index }: Striking, actor: string): boolean {
  return (spares.length > 0 && isOfKind(spares, play.site.creature(actor))) || isImmune(play, index, actor);
}

export function canStrike(play: HazardPlay, action: Striking, actor: string): boolean {
  return isAlive(play, actor) && !isSpared(play, action, actor);
}

/** Who is caught, when it acts of its own accord. */
export function chooseVictims(play: HazardPlay, action: ExactAction): string[] {
  if (!isAimed(action.blast)) return victimsOf(play, action, []);
  const prey = inRange(play.definition, action, play.site).filter(
    (actor) => isPrey(play, actor) && !isSpared(play, action, actor),
  );
  const chosen = Array.from({ length: Math.min(action.chooses ?? 1, prey.length) }).flatMap(() =>
    prey.splice(action.aim === "nearest" ? 0 : play.context.rollDie(prey.length) - 1, 1),
  );
  return chosen.length > 0 ? caughtWith(play, action.blast, chosen) : [];
}

/** Whom to name when another trial springs it. With nobody in it or in its range, it goes off at nothing. */
export function linkedTargets(hazard: Hazard, site: Site, actors: string[]): string[] {
  if (site.inside().length > 0) return [];
  if (!site.hasMap) return actors;
  const [first = 0] = liveActions(hazard, "sprung");
  const action = exactAction(hazard, first, site.settings.rules, site.partyLevel);
  if (!action || !isAimed(action.blast)) return [];
  const reached = inRange(hazard.definition, action, site).filter((one) => actors.includes(one));
  const strikesEach = hazard.definition.reset === "automatic" && action.blast.shape === "target";
  return strikesEach ? reached : reached.slice(0, 1);
}
