import type { HazardCommand } from "../../core/hazard/commands.js";
import { type Refusal, refuse } from "../../core/trial/refusals.js";
import { send } from "../authority/send.js";
import { notifyRefusal, reportError } from "../../text.js";
import type { TrialDocument } from "../trial/document.js";
import { noteCrossing } from "./crossings.js";
import { isPlacedHazard, type PlacedHazard } from "./models.js";
import { crossingOf, isLive, type Movement, standsIn } from "./path.js";

/** Animations stall in a tab that is out of sight. */
const LONGEST_WALK_MS = 4000;

/** Entries that this GM tab saw for itself: the token may have stepped off again before the command arrives. */
const seenEntering = new WeakMap<PlacedHazard, Set<string | null>>();

/** Works from the move that was really made, so one that a wall or another module cut short springs nothing. */
export function onTokenMoved(
  token: TokenDocument,
  movement: Movement,
  _operation: object,
  mover: User,
): void {
  if (!token.actor || !(mover.isSelf || game.user.isGM)) return;
  const entered = crossingOf(token, movement).contacts.map(({ area }) => area);

  if (game.user.isGM) {
    for (const hazard of entered) seenEntering.set(hazard, new Set(seenEntering.get(hazard)).add(token.id));
  }
  if (mover.isSelf && entered.length > 0)
    springAll(token, token.actor.uuid, movement, entered).catch(reportError);
}

/** So that nothing is announced while the token is still walking up to it. */
async function arrival(token: TokenDocument): Promise<void> {
  const giveUp = new Promise((resolve) => window.setTimeout(resolve, LONGEST_WALK_MS));
  // Token#movementAnimationPromise is in the API documentation of both versions, but not in the typings.
  const drawn = token.object as { movementAnimationPromise?: Promise<void> | null } | null;
  await Promise.race([drawn?.movementAnimationPromise, giveUp]);
}

async function springAll(
  token: TokenDocument,
  actor: string,
  movement: Movement,
  hazards: PlacedHazard[],
): Promise<void> {
  await arrival(token);
  for (const hazard of new Set(hazards)) {
    // Each of the mover's tabs gets here, so they all use the same command id.
    const id = [movement.id, token.id, hazard.id].join(".");
    const verdict = await send(hazard, { type: "spring", token: token.id, actor }, id);
    if (verdict.ok || verdict.reason === "notArmed") continue;
    // Any message to a player would give the trap away.
    if (game.user.isGM) notifyRefusal(verdict);
    else if (verdict.reason === "noGm" || verdict.reason === "noAnswer")
      await noteCrossing(hazard.uuid, actor);
  }
}

export function confirmSpring(hazard: TrialDocument, command: HazardCommand): Refusal | undefined {
  if (command.type !== "spring" || !isPlacedHazard(hazard)) return undefined;
  if (!isLive(hazard)) return refuse("notArmed");
  const token = hazard.parent.parent?.tokens.get(command.token);
  if (!token || token.actor?.uuid !== command.actor) return refuse("notTouching");
  const wasSeen = seenEntering.get(hazard)?.delete(token.id) ?? false;
  return wasSeen || standsIn(token, hazard) ? undefined : refuse("notTouching");
}
