// Takes back what an effect did. What has been deleted since has nothing left to undo, and what has been changed is left alone.
import { distanceBetween } from "../../core/geometry/points.js";
import { type Change, CHANGED_SINCE } from "../../core/trial/effects.js";
import { refusalText } from "../../text.js";
import { removeCards } from "../cards/cards.js";
import { type Place, placeOf, relocate } from "../map/tokens.js";
import { usageOf } from "../outcomes/documents.js";
import { findActor, findDocument } from "../trial/document.js";
import { findTrial } from "../trial/features.js";
import { isStarted } from "../trial/reading.js";
import { sendUnchecked } from "./send.js";

type ChangeWith<Key extends string> = Extract<Change, Record<Key, string>>;

/** Null once it has gone elsewhere. A trap or the game system may have stopped it anywhere along its way. */
function wayBack(token: TokenDocument, from: ChangeWith<"token">): Place | null {
  const [now, { to }] = [placeOf(token), from];
  if (!to) return from;
  const isLift = distanceBetween(from, to) === 0 && from.level === to.level;
  if (isLift)
    return [from, to].some(({ elevation }) => elevation === now.elevation)
      ? { ...now, elevation: from.elevation }
      : null;
  const detour = distanceBetween(from, now) + distanceBetween(now, to) - distanceBetween(from, to);
  const isOnItsWay =
    detour < (token.parent?.grid.size ?? 0) / 2 && [from.level, to.level].includes(now.level);
  return isOnItsWay ? from : null;
}

function documentOf(change: Change): ReturnType<typeof findDocument> {
  if ("token" in change) return findDocument(change.token);
  if ("created" in change) return findDocument(change.created);
  return "document" in change ? findDocument(change.document) : null;
}

function hasChangedSince(change: Change): boolean {
  const document = documentOf(change);
  if (!document) return false;
  if ("created" in change) return usageOf(document) !== change.usage;
  if ("token" in change) return document instanceof TokenDocument && !wayBack(document, change);
  if (!("field" in change) || change.is === undefined) return false;
  const now = foundry.utils.getProperty(document, change.field);
  return now !== change.is && now !== change.was;
}

async function giveBack({ removed, from }: ChangeWith<"removed">): Promise<void> {
  const [actor, item] = [findActor(from), JSON.parse(removed) as { _id: string; name: string; type: never }];
  if (actor && !actor.items.has(item._id))
    await actor.createEmbeddedDocuments("Item", [item], { keepId: true });
}

async function undoChange(change: Change): Promise<void> {
  if ("removed" in change) return giveBack(change);
  const document = documentOf(change);
  if ("field" in change) await document?.update({ [change.field]: change.was });
  if ("token" in change && document instanceof TokenDocument)
    await relocate(document, wayBack(document, change) ?? change, { isSafe: true });
  if (!("created" in change)) return;
  await removeCards(change.created);
  // Others may have joined the combat.
  if (document instanceof Combat && document.combatants.size > 0) return;
  if (document instanceof foundry.abstract.Document) await document.delete();
}

/** False if the trial has moved on. The id is the same each time, so a repeat does nothing. */
async function takeBack({ trial, command }: ChangeWith<"trial">): Promise<boolean> {
  const handle = findTrial(trial);
  if (!handle) return true;
  const verdict = await sendUnchecked(handle.document, { type: "takeBack", command }, `${command}.back`);
  if (!verdict.ok && verdict.reason !== "changedSince") throw new Error(refusalText(verdict));
  if (verdict.ok && !isStarted(handle)) await removeCards(trial, command);
  return verdict.ok;
}

/**
 * All but a character's own numbers and conditions. If part has changed since, all of it is left to the GM, so that a
 * redo has nothing to make up. But what wears off lets go of all that it can.
 */
export async function undoInWorld(changes: Change[], wearsOff: boolean): Promise<Change[]> {
  const intact = changes.filter((change) => !hasChangedSince(change));
  if (intact.length < changes.length && !wearsOff) return [CHANGED_SINCE];
  for (const change of intact)
    if ("trial" in change && !(await takeBack(change)) && !wearsOff) return [CHANGED_SINCE];
  // Fields of different documents need not wait for each other.
  const documents = new Set(intact.flatMap((change) => ("field" in change ? change.document : [])));
  const toUndo = intact.filter((change) => !("unchanged" in change)).reverse();
  if (documents.size === toUndo.length) await Promise.all(toUndo.map(undoChange));
  else for (const change of toUndo) await undoChange(change);
  return [];
}
