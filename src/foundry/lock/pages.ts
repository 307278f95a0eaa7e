// Reading and placing lock pages.
import { defaultLock, type LockDefinition, type Way } from "../../core/lock/definition.js";
import { lockEngine } from "../../core/lock/engine.js";
import { exactDc, isLocked, type Lock } from "../../core/lock/state.js";
import { partyLevel } from "../../systems/index.js";
import { localize, notify } from "../../text.js";
import { sendAndFollow } from "../authority/send.js";
import { nameOnMap } from "../map/names.js";
import { lockableTargeting } from "../outcomes/world.js";
import type { Where } from "../pages/dropping.js";
import { blankDraft, pageData, type PageTrial } from "../pages/page-trial.js";
import { worldRules } from "../settings.js";
import { showSidebar } from "../sidebar/tab.js";
import { copiedFrom } from "../trial/copies.js";
import type { Draft, TrialDocument } from "../trial/document.js";
import { type Lockable, lockablesAt } from "../trial/holders.js";
import { addPage } from "../trial/journals.js";
import { readTrial } from "../trial/reading.js";
import { LOCK_PAGES, LOCK_TYPE, type LockPage } from "./model.js";

/** Null if it cannot be read. */
export function lockOf(page: TrialDocument): Lock | null {
  const opened = readTrial(lockEngine, page);
  return opened.ok ? opened.value : null;
}

export function holds(page: TrialDocument): boolean {
  const lock = lockOf(page);
  return lock !== null && isLocked(lock.state);
}

export function thingsOf(page: TrialDocument): Lockable[] {
  return lockablesAt(lockOf(page)?.definition.targets ?? []);
}

export function dcOf(definition: LockDefinition, way: Way): number {
  return exactDc(definition[way]?.dc ?? "moderate", definition.level ?? partyLevel(), worldRules());
}

export function newLock(): Draft<LockDefinition> {
  return blankDraft(localize("TRIALS.Lock.lock"), defaultLock());
}

/** Puts a new lock on whatever is there, as a copy of `original` or with the usual numbers. */
export async function placeLock(
  { scene, point }: Where,
  draft = newLock(),
  original?: { readonly uuid: string },
): Promise<LockPage | null> {
  const thing = lockableTargeting.at(scene, point);
  if (!thing) {
    notify("warn", localize("TRIALS.TargetHint.lockable"));
    return null;
  }
  const target = { uuid: thing.uuid, name: nameOnMap(thing) };
  // Players are shown the lock's name, and may not be shown the token's.
  const [onDoor, plain] = [localize("TRIALS.Lock.onDoor"), localize("TRIALS.Lock.lock")];
  const usual = thing instanceof WallDocument ? onDoor : plain;
  const name = [onDoor, plain].includes(draft.name) ? usual : draft.name;
  const page: LockPage = await addPage("prepared", {
    ...pageData({ ...draft, name, definition: { ...draft.definition, targets: [target] } }),
    type: LOCK_TYPE,
    ...copiedFrom(original),
  });
  showSidebar();
  return page;
}

export const locks: PageTrial<LockDefinition> = {
  pages: LOCK_PAGES,
  engine: lockEngine,
  start: (page: LockPage) => sendAndFollow(page, { type: "start" }),
  runsInPlace: () => true,
  canBePlaced: () => true,
  xpOf: () => 0,
};
