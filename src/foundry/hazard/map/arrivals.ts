// Tells the GM's side what a move really met, so one that a wall or another module cut short springs nothing.
import { refuse } from "../../../core/trial/refusals.js";
import { notifyRefusal, reportError } from "../../../text.js";
import { send } from "../../authority/send.js";
import { stepsOf } from "../../map/steps.js";
import type { Errand, Movement, Step } from "../../map/tokens.js";
import type { HazardInPlay, PlacedHazard } from "../models.js";
import { noteCrossing } from "./crossings.js";
import { type Crossing, crossingOf, keepInMind, putOutOfMind, rememberLeg } from "./path.js";

/** Animations stall in a tab that is out of sight. */
const LONGEST_WALK_MS = 4000;

interface Arrival extends Crossing {
  id: string;
  token: TokenDocument;
  actor: string;
  chain: string[];
}

/** Only the tab that began a move is asked about it beforehand, so only that tab reports it. */
const expected = new WeakMap<TokenDocument, Errand>();

let arrivals: Arrival[] = [];
let stillMoving: Promise<unknown> = Promise.resolve();

export function expectArrival(token: TokenDocument, errand: Errand): void {
  expected.set(token, errand);
}

/** Tokens that were halted together are reported together, once all have stopped. */
export function holdReports(until: Promise<unknown>): void {
  stillMoving = until;
}

export function afterMove(token: TokenDocument, movement: Movement, _operation: object, mover: User): void {
  if (game.user.isGM) rememberLeg(token, movement);
  const errand = mover.isSelf ? expected.get(token) : undefined;
  expected.delete(token);
  if (errand && !errand.isSafe)
    report(token, stepsOf(token, [movement.origin, ...movement.passed.waypoints]), errand, movement.id);
}

export function report(token: TokenDocument, steps: Step[], errand: Errand, id: string): void {
  const crossing = crossingOf(token, steps, errand, true);
  if (!token.actor || crossing.noticed.length + crossing.entered.length === 0) return;
  keepInMind(token, crossing.located);
  if (arrivals.length === 0) window.setTimeout(() => sendAll().catch(reportError));
  arrivals.push({ ...crossing, id, token, actor: token.actor.uuid, chain: errand.chain ?? [] });
}

/** So that nothing is announced while a token is still walking up to it. */
async function animations(tokens: TokenDocument[]): Promise<void> {
  const giveUp = new Promise((resolve) => window.setTimeout(resolve, LONGEST_WALK_MS));
  // Token#movementAnimationPromise is in the API documentation of both versions, but not in the typings.
  const drawn = tokens.map(
    ({ object }) => object as { movementAnimationPromise?: Promise<void> | null } | null,
  );
  await Promise.race([Promise.all(drawn.map((token) => token?.movementAnimationPromise)), giveUp]);
}

async function sendAll(): Promise<void> {
  await stillMoving;
  const group = arrivals;
  arrivals = [];
  await animations(group.map(({ token }) => token));

  for (const { token, actor, noticed } of group) {
    for (const { hazard: ground } of noticed) {
      await send(ground.hazard, { type: "notice", actor });
      putOutOfMind(token, ground.hazard.uuid);
    }
  }
  const entries = group.flatMap((arrival) =>
    arrival.entered.map(({ hazard, step }) => ({ arrival, hazard: hazard.hazard, step })),
  );
  entries.sort((a, b) => a.step - b.step);
  for (const hazard of new Set<PlacedHazard>(entries.map((entry) => entry.hazard))) {
    const [first, ...others] = entries
      .filter((entry) => entry.hazard === hazard)
      .map(({ arrival }) => arrival);
    if (!first) continue;
    const { actor, chain, id, token } = first;
    await setOff(hazard, { actor, others: others.map((other) => other.actor), chain }, `${id}.${token.id}`);
  }
}

export async function setOff(
  hazard: HazardInPlay,
  who: { actor: string; others?: string[]; chain?: string[] },
  eventId = foundry.utils.randomID(),
): Promise<void> {
  // Two hazards that push their victim into each other would go on for ever.
  if (who.chain?.includes(hazard.uuid)) return notifyRefusal(refuse("cycle", hazard.name));
  const verdict = await send(hazard, { type: "spring", ...who }, `${eventId}.${hazard.id}`);
  if (verdict.ok || verdict.reason === "notArmed" || verdict.reason === "exempt") return;
  // Any message to a player would give the trap away.
  if (game.user.isGM) notifyRefusal(verdict);
  else if (verdict.reason === "noGm" || verdict.reason === "noAnswer")
    await noteCrossing(hazard.uuid, who.actor);
}
