// The commands that change who knows what of a hazard.
import { type MaybeRefusal, nameOf, validateActor } from "../trial/play.js";
import { refuse } from "../trial/refusals.js";
import type { CommandOf } from "./commands.js";
import {
  cluesFound,
  cluesNoticed,
  cluesOf,
  easiestLocating,
  type HazardClue,
  knowsDanger,
} from "./noticing.js";
import { validateActorOrParty } from "./party-token.js";
import { addNote } from "./reports.js";
import type { HazardPlay } from "./site.js";
import { expose, exposeToAll } from "./witnesses.js";

function learn(play: HazardPlay, actor: string, clues: HazardClue[], located: boolean): void {
  let known = play.state.knowledge.find((one) => one.actor === actor);
  if (!known) play.state.knowledge.push((known = { actor, clues: [], located: false }));
  known.clues = [...new Set([...known.clues, ...clues.map(({ key }) => key)])];
  known.located ||= located;
}

export function notice(play: HazardPlay, command: CommandOf<"notice" | "search">): MaybeRefusal {
  const { site, definition, state } = play;
  const refusal =
    command.type === "search"
      ? validateActor(play, command.actor)
      : validateActorOrParty(play, command.actor);
  if (refusal) return refusal;
  const creature = site.creature(command.actor);
  if (!creature || !site.sees(command.actor)) return refuse("nothingNoticed");

  const hazard = { definition, state, uuid: site.uuid, settings: site.settings };
  const clues =
    command.type === "search"
      ? cluesFound(hazard, creature, command.roll, command.light)
      : cluesNoticed(hazard, creature, command.light);
  if (clues.length === 0) return refuse("nothingNoticed");
  const located = clues.some(({ locates }) => locates);
  learn(play, command.actor, clues, located);
  return undefined;
}

/** The GM shows these characters where it is. */
export function tell(play: HazardPlay, actors: string[]): void {
  const main = easiestLocating(cluesOf(play.definition, play.site.settings));
  const existing = actors.filter((actor) => play.context.character(actor));
  for (const actor of existing) learn(play, actor, main ? [main] : [], true);
}

/** Those who missed its latest strike get that card too. */
export function reveal({ state }: HazardPlay): void {
  exposeToAll(state);
  delete state.strikes.findLast(({ witnessed }) => witnessed)?.audience;
}

export function pointOut(play: HazardPlay, actor: string): MaybeRefusal {
  const refusal = validateActorOrParty(play, actor);
  if (refusal) return refusal;
  if (play.state.understood) return refuse("alreadySettled");
  if (!knowsDanger(play, actor)) return refuse("unknownHazard", nameOf(play, actor));
  expose(play, [actor], { alsoTo: play.site.hearing({ actors: [actor], isSourceHidden: true }) });
  addNote(play, "pointedOut", { actor });
  return undefined;
}

/** Hiding it also makes the characters forget where it is. */
export function conceal({ state }: HazardPlay): void {
  Object.assign(state, { revealed: false, understood: false, knowledge: [], witnesses: [], hearers: [] });
}
