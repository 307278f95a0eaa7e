// A player tries something that is locked, and whatever holds it answers.
import { localize, notify, reportError } from "../../text.js";
import { tokenAt } from "../map/tokens.js";
import { holdersOf, type Lockable } from "../trial/holders.js";
import { onRefresh } from "../ui/refresh.js";
import { actorsBeside } from "./reach.js";
import { guard, openSheets, shut, tokensBehind } from "./sheets.js";

function isWithinReach(thing: Lockable): boolean {
  return actorsBeside(thing).some(({ isOwner }) => isOwner);
}

export async function tryToOpen(thing: Lockable): Promise<void> {
  const [holders, isDoor] = [holdersOf(thing.uuid), thing instanceof WallDocument];
  const isNear = isWithinReach(thing);
  const answering = holders.filter(({ locking }) => isNear || (isDoor && locking.answersFromAfar));
  if (!isDoor && game.paused) return notify("warn", localize("TRIALS.Refusal.gamePaused"));
  let isAnswered = false;
  for (const locking of new Set(answering.map((holder) => holder.locking))) {
    const own = answering.filter((one) => one.locking === locking);
    if (await locking.answer(own.map(({ document }) => document))) isAnswered = true;
  }
  if (isAnswered) return;
  if (answering.length < holders.length) notify("warn", localize("TRIALS.Handling.outOfReach"));
  // Foundry itself rattles a door.
  else if (!isDoor) notify("info", localize("TRIALS.Handling.locked"));
}

function isShut(actor: Actor, isTried: boolean): boolean {
  const held = tokensBehind(actor).filter(({ uuid }) => holdersOf(uuid).length > 0);
  const tried = isTried && (held.find(isWithinReach) ?? held[0]);
  if (tried) tryToOpen(tried).catch(reportError);
  return held.length > 0;
}

/** Foundry does nothing with a token that has no actor, or one whose sheet this user may not see. */
function onDoubleClick({ target, clientX, clientY }: MouseEvent): void {
  const scene = canvas.ready && (target as Partial<Element>).closest?.("#board") && canvas.scene;
  const token = scene && tokenAt(scene, canvas.canvasCoordinatesFromClient({ x: clientX, y: clientY }));
  if (!token || token.actor?.testUserPermission(game.user, "LIMITED") || !token.object?.visible) return;
  if (holdersOf(token.uuid).length > 0) tryToOpen(token).catch(reportError);
}

export function guardLockedThings(): void {
  guard.isShut = isShut;
  if (game.user.isGM) return;
  document.addEventListener("dblclick", onDoubleClick);
  // It may be locked while a player is looking into it.
  onRefresh(() => {
    for (const sheet of openSheets)
      if (sheet.actor && isShut(sheet.actor, false)) shut(sheet).catch(reportError);
  });
}
