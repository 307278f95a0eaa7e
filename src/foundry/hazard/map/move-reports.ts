// Tells the GM's side what a move really met, so one that a wall or another module cut short springs nothing.
import { refuse } from "../../../core/trial/refusals.js";
import { notifyRefusal, reportError } from "../../../text.js";
import { send } from "../../authority/send.js";
import { walksEnded } from "../../map/arriving.js";
import { stepsOf } from "../../map/steps.js";
import type { MoveIntent, Movement, Waypoint } from "../../map/tokens.js";
import { refreshViews } from "../../ui/refresh.js";
import type { HazardInPlay } from "../models.js";
import { noteCrossing } from "./offline-crossings.js";
import {
  type PathFindings,
  findingsAlong,
  addJustLocated,
  dropJustLocated,
  rememberLeg,
  type Sighting,
} from "./path.js";
import { announceReport, confirmReports, awaitReport, takeAnnouncement } from "./report-fallback.js";

/** It was not ready, spares them, or has met them already in this turn. */
const NOTHING_TO_DO = ["notArmed", "exempt", "alreadySettled"];

export type ByHand = "door" | "object";

interface Arrival extends PathFindings {
  id: string;
  token: TokenDocument;
  chain: string[];
}

/** Only the tab that began a move is asked about it beforehand, so only that tab reports it. */
const expected = new WeakMap<TokenDocument, MoveIntent>();

let arrivals: Arrival[] = [];
let stillMoving: Promise<unknown> = Promise.resolve();

function idOf(token: TokenDocument, movement: Movement): string {
  return `${movement.id}.${token.id}`;
}

/** With no intent, the move meets nothing. */
export function expectArrival(token: TokenDocument, movement: Movement, intent: MoveIntent | null): void {
  if (!intent) return void expected.delete(token);
  expected.set(token, intent);
  announceReport(token.uuid, idOf(token, movement), intent);
}

/** Tokens that were halted together are reported together, once all have stopped. */
export function holdReports(until: Promise<unknown>): void {
  stillMoving = until;
}

export function afterMove(token: TokenDocument, movement: Movement, _operation: object, mover: User): void {
  if (game.user.isGM) rememberLeg(token, movement);
  const id = idOf(token, movement);
  const own = mover.isSelf ? expected.get(token) : undefined;
  expected.delete(token);
  const due = takeAnnouncement(token.uuid, mover.id ?? "");
  const intent = own ?? (due?.id === id ? due.intent : undefined);
  if (!intent) return;
  const arrival = arrivalOf(
    token,
    stepsOf(token, [movement.origin, ...movement.passed.waypoints]),
    intent,
    id,
  );
  if (own) enqueue(arrival);
  else awaitReport(id, mover, () => enqueue(arrival));
}

/** Of a token that was stopped where it stood. */
export function reportStanding(token: TokenDocument, step: Waypoint, intent: MoveIntent): void {
  enqueue(arrivalOf(token, [step], intent, foundry.utils.randomID()));
}

function arrivalOf(token: TokenDocument, steps: Waypoint[], intent: MoveIntent, id: string): Arrival {
  return { ...findingsAlong(token, steps, intent, true), id, token, chain: intent.chain ?? [] };
}

function enqueue(arrival: Arrival): void {
  const { id, token, sightings, entries } = arrival;
  if (sightings.length + entries.length === 0) return confirmReports([id]);
  addJustLocated(
    token,
    sightings.flatMap(({ triggerArea, locates }) => (locates ? triggerArea.uuid : [])),
  );
  if (arrivals.length === 0) window.setTimeout(() => sendAll().catch(reportError));
  arrivals.push(arrival);
}

async function sendAll(): Promise<void> {
  await stillMoving;
  const group = arrivals;
  arrivals = [];
  await walksEnded(group.map(({ token }) => token));

  for (const { token, sightings } of group) {
    await sendSightings(sightings);
    for (const { triggerArea } of sightings) dropJustLocated(token, triggerArea.uuid);
    refreshViews();
  }
  const entries = group.flatMap(({ id, chain, entries }) =>
    entries.map((entry) => ({ ...entry, id, chain })),
  );
  entries.sort((a, b) => a.step - b.step);
  for (const hazard of new Set(entries.map(({ triggerArea }) => triggerArea.hazard))) {
    const [first, ...others] = entries.filter(({ triggerArea }) => triggerArea.hazard === hazard);
    if (!first) continue;
    const { actor, chain, id } = first;
    await setOff(hazard, { actor, others: others.map((other) => other.actor), chain }, id);
  }
  confirmReports(group.map(({ id }) => id));
}

export async function sendSightings(sightings: Sighting[]): Promise<void> {
  for (const { triggerArea, actor, light } of sightings)
    await send(triggerArea.hazard, { type: "notice", actor, light });
}

export async function setOff(
  hazard: HazardInPlay,
  who: { actor: string; by?: ByHand; others?: string[]; chain?: string[] },
  eventId = foundry.utils.randomID(),
): Promise<void> {
  // Two hazards that push their victim into each other would go on for ever.
  if (who.chain?.includes(hazard.uuid)) return notifyRefusal(refuse("cycle", hazard.name));
  const verdict = await send(hazard, { type: "spring", ...who }, `${eventId}.${hazard.id}`);
  if (verdict.ok || NOTHING_TO_DO.includes(verdict.reason)) return;
  // Any message to a player would give the trap away.
  if (game.user.isGM) notifyRefusal(verdict);
  else if (verdict.reason === "noGm" || verdict.reason === "noAnswer")
    await noteCrossing(hazard.uuid, who.actor);
}
