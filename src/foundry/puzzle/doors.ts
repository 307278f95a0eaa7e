// A door or a token is locked for as long as a puzzle that has not been solved names it.
import { MODULE_ID } from "../../constants.js";
import { puzzleEngine } from "../../core/puzzle/play/engine.js";
import type { Target } from "../../core/trial/outcomes.js";
import { localize, notify, reportError } from "../../text.js";
import { onActingTab } from "../authority/takeover.js";
import { settleDoors } from "../handling/doors.js";
import { findDocument, storedDraft, type TrialDocument } from "../trial/document.js";
import { holdersOf, lockersOf } from "../trial/holders.js";
import { readTrial } from "../trial/reading.js";
import { isPuzzlePage, type PuzzlePage } from "./model.js";

export function doorsOf(page: TrialDocument): Target[] {
  return storedDraft(puzzleEngine, page)?.definition.doors ?? [];
}

export async function lockDoors(page: TrialDocument): Promise<void> {
  for (const { uuid, name } of doorsOf(page))
    if (!findDocument(uuid)) notify("warn", localize("TRIALS.Target.gone", { name }));
  await settleDoors(doorsOf(page).filter(({ uuid }) => holdersOf(uuid).length > 0));
}

/** One that is imported, or made by a macro, holds its doors from then on. */
export function lockOnCreation(): void {
  Hooks.on("createJournalEntryPage", (page) => {
    if (!isPuzzlePage(page) || page.pack) return;
    const held = (): Target[] => doorsOf(page).filter(({ uuid }) => holdersOf(uuid).length > 0);
    if (doorsOf(page).length > 0) onActingTab(() => settleDoors(held()));
  });
}

/** By the button or by a macro. A victory that is taken back relocks only what it opened, which a shared door may not be. */
export function lockOnReset(): void {
  Hooks.on(`${MODULE_ID}.stage`, ({ uuid, stage, previousStage }) => {
    const page = game.user.isActiveGM && findDocument(uuid);
    if (!page || !isPuzzlePage(page)) return;
    if (stage === "prepared") lockDoors(page).catch(reportError);
    else if (previousStage === "victory")
      settleDoors(doorsOf(page).filter((door) => lockersOf(door.uuid).length > 1)).catch(reportError);
  });
}

/** Their UUIDs. Once it is solved, a lock on its door is somebody else's. */
export function doorsHeldBy(page: TrialDocument): string[] {
  const opened = readTrial(puzzleEngine, page);
  const holds = opened.ok && opened.value.state?.ending !== "victory";
  return holds ? opened.value.definition.doors.map(({ uuid }) => uuid) : [];
}

/** For a copy of a puzzle. A door has one lock, so the original keeps those that it holds, and the GM is told. */
export function doorsLeftBy(original: TrialDocument | undefined, wanted: Target[]): Target[] {
  const held = original && findDocument(original.uuid) ? doorsHeldBy(original) : [];
  const left = wanted.filter(({ uuid }) => !held.includes(uuid));
  if (left.length < wanted.length) notify("warn", localize("TRIALS.Puzzle.doorsKept"));
  return left;
}

/** Unlocks those that nothing holds any more. */
export function releaseDoors(uuids: string[]): Promise<void> {
  return settleDoors(uuids.filter((uuid) => holdersOf(uuid).length === 0).map((uuid) => ({ uuid })));
}

export function releaseDoorsOf(deleted: PuzzlePage[]): Promise<void> {
  return releaseDoors(deleted.flatMap(doorsHeldBy));
}
