// A hazard goes off: once, or round after round. Then it is spent, or resets.
import { expose } from "./noticing.js";
import { blastOf, burstsFor, initiativeBonus, resetsIn } from "./numbers.js";
import type { Play } from "./play.js";
import type { Hazard } from "./state.js";
import { strikeAt } from "./strike.js";

/** Who is caught, when `actors` set it off. */
export function victimsOf(play: Play, actors: string[]): string[] {
  const { definition, site } = play;
  const { shape } = blastOf(definition);
  // What is ready again at once has a strike for each of those who came in together.
  if (shape === "target") return definition.reset === "automatic" ? actors : actors.slice(0, 1);
  return shape === "area" ? [...new Set([...actors, ...site.inside()])] : site.inBlast(actors[0]);
}

/** Gives whether any of these, whom it goes off at, is in the party. If so it is revealed, unless it stays hidden. */
export function showItself(play: Play, actors: string[]): boolean {
  const witnessed = actors.some((actor) => play.isInParty(actor));
  if (witnessed && !play.definition.notice.staysHidden) expose(play);
  return witnessed;
}

export function goOff(play: Play, actors: string[], victims = victimsOf(play, actors)): void {
  const { definition, state, context } = play;
  const { routine } = definition;
  const witnessed = showItself(play, [...actors, ...victims]);

  const strikesNow = routine?.strikesAtOnce ?? true;
  const card = strikesNow ? strikeAt(play, victims, witnessed) : play.note("started", { actor: actors[0] });
  play.run(definition.onSprung, { card, actors });
  if (routine) {
    const initiative = context.rollDie(20) + initiativeBonus(definition);
    Object.assign(state, {
      status: "active",
      pending: [],
      action: { initiative, rounds: 0, isWithdrawn: false },
    });
  } else spend(play);
}

export function resetsLeft({ definition, state }: Hazard): number {
  return definition.reset === "canister" ? resetsIn(definition.resetAfter - state.burstsUsed) : 0;
}

export function spend(play: Play): void {
  const { definition, state, site } = play;
  Object.assign(state, { status: "armed", action: null, readied: [] });
  if (definition.reset === "automatic") return;
  if (resetsLeft(play) > 0) state.burstsUsed += burstsFor(1);
  else Object.assign(state, { status: "spent", pending: [], spent: { at: site.time, rounds: 0 } });
}

/** One that had run dry draws on the new canister at once. */
export function refill(play: Play): void {
  const { state } = play;
  state.burstsUsed = 0;
  if (state.status !== "spent" || resetsLeft(play) === 0) return;
  Object.assign(state, { status: "armed", spent: null, burstsUsed: burstsFor(1) });
}
