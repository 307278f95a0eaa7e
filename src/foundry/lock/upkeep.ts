// Keeps doors in step with their locks, and locks with their doors.
import { sendUnchecked } from "../authority/send.js";
import { Queue } from "../authority/queue.js";
import { onActingTab } from "../authority/takeover.js";
import { isOurChange, settleDoors } from "../handling/doors.js";
import { holdersOf, lockersOf } from "../trial/holders.js";
import { onChangesTo } from "../ui/refresh.js";
import { LOCK_PAGES } from "./model.js";
import { holds, lockOf } from "./pages.js";

/** What is held, by a key for each lock on it. */
function heldNow(): Map<string, string> {
  const pairs = LOCK_PAGES.all()
    .filter(holds)
    .flatMap(
      (page) => lockOf(page)?.definition.targets.map(({ uuid }) => [page.uuid + uuid, uuid] as const) ?? [],
    );
  return new Map(pairs);
}

/** Whatever made a lock take hold or let go: a try, an undo, an edit, an import or a deletion. */
function followLocks(): void {
  // A door that is still being unlocked would seem to need no locking.
  const queue = new Queue();
  let held = heldNow();
  onChangesTo(["JournalEntry", "JournalEntryPage"], (document) => {
    if (document instanceof JournalEntryPage && !LOCK_PAGES.owns(document)) return;
    const [before, now] = [held, (held = heldNow())];
    const changed = [...before, ...now].filter(([key]) => before.has(key) !== now.has(key));
    if (changed.length > 0)
      onActingTab(() => queue.add(() => settleDoors(changed.map(([, uuid]) => ({ uuid })))));
  });
}

/** The GM's right click, or an outcome, has locked or unlocked the door itself. */
async function followDoor({ uuid, ds }: WallDocument): Promise<void> {
  const isShut = ds === CONST.WALL_DOOR_STATES.LOCKED;
  if (isShut && holdersOf(uuid).length > 0) return;
  for (const { document } of lockersOf(uuid))
    if (LOCK_PAGES.owns(document) && holds(document) !== isShut)
      await sendUnchecked(document, { type: isShut ? "lock" : "unlock" });
}

export function keepLocks(): void {
  if (!game.user.isGM) return;
  followLocks();
  Hooks.on("updateWall", (door, changes, options) => {
    if ("ds" in changes && !isOurChange(options)) onActingTab(() => followDoor(door));
  });
}
