// What a command tells the table, and the outcomes that it sets off.
import type { Effect } from "../trial/effects.js";
import type { Outcome } from "../trial/outcomes.js";
import { isInParty, nameOf } from "../trial/play.js";
import { audienceOf, isMet, joined } from "./audience.js";
import { isHeldLock } from "./doors.js";
import { exactActionIn } from "./exact-action.js";
import type { HazardPlay } from "./site.js";
import type { Note } from "./state-fields/note.js";
import type { HazardState } from "./state.js";

// A hazard that resets itself may go on all campaign long. Older reports live on in chat.
const REPORTS_KEPT = 20;

function addReport({ state, before }: HazardPlay, report: HazardState["reports"][number]): void {
  const followsStrike = state.firings > before.state.firings || undefined;
  state.reports = [...state.reports.slice(1 - REPORTS_KEPT), { ...report, followsStrike }];
}

/** Adds a line to this command's card, and gives that card's key. Players hear only of what they have met. */
export function addNote(
  play: HazardPlay,
  kind: Note["kind"],
  about: { actor?: string } & Partial<Omit<Note, "kind">> = {},
): string {
  const { state, context } = play;
  const { actor, name = actor ? nameOf(play, actor) : "", amount = null, harm = null, text } = about;
  const witnessed = actor ? isInParty(play, actor) : isMet(state);
  const audience = witnessed ? audienceOf(play, actor ? [actor] : []) : undefined;
  const id = `${context.commandId}.${witnessed ? "told" : "untold"}`;
  const note = { kind, name, amount, harm, ...(text && { text }) };
  const report = state.reports.find((earlier) => earlier.id === id);
  if (report)
    Object.assign(report, { notes: [...report.notes, note], audience: joined(report.audience, audience) });
  else addReport(play, { id, witnessed, audience, notes: [note] });
  return id;
}

/** A card of its own, for those who heard it and saw nothing. */
export function addNoise(play: HazardPlay, hearers: string[]): void {
  const id = `${play.context.commandId}.heard`;
  const report = play.state.reports.find((earlier) => earlier.id === id);
  const notes: Note[] = [{ kind: "heard", name: "", amount: null, harm: null }];
  if (report) report.audience = joined(report.audience, hearers);
  else addReport(play, { id, witnessed: true, audience: hearers, notes });
}

/** For the report whose key `addNote` gave. */
export function logEffects(
  { state, chain }: HazardPlay,
  effects: Effect[],
  card: string,
  actors: string[],
): void {
  const report = state.reports.find(({ id }) => id === card);
  if (report && effects.length > 0) (report.effects ??= []).push({ effects, actors, chain });
}

/** Outcomes as they are kept. A spell has this DC or else the first action's, and a lock that it holds is kept apart. */
export function effectsOf(play: HazardPlay, outcomes: Outcome[], dc?: number): Effect[] {
  return outcomes
    .filter((outcome) => !isHeldLock(play.definition, outcome))
    .map((one) => (one.kind === "spell" ? { ...one, dc: dc ?? exactActionIn(play, 0)?.dc } : one));
}

export function holdLocks(
  { definition, state: { locks } }: HazardPlay,
  outcomes: Outcome[],
  card: string,
): void {
  for (const lock of outcomes.filter((outcome) => isHeldLock(definition, outcome)))
    if (!locks.some((held) => JSON.stringify(held.lock) === JSON.stringify(lock))) locks.push({ card, lock });
}
