// Tells the copies that are being played from those that are over.
import { findTrial, stageOf } from "./features.js";
import { JOURNALS } from "./journals.js";
import { openTrialOf } from "./reading.js";

const ENDINGS = ["victory", "partial", "defeat", "cancelled"];

export function isPlayedCopy(uuid: string): boolean {
  return uuid.startsWith(`JournalEntry.${JOURNALS.inPlay.id}.`);
}

/** What is played on its own page, as a lever is, is never over. */
export function isFinishedCopy({ uuid }: { readonly uuid: string }): boolean {
  const handle = isPlayedCopy(uuid) && findTrial(uuid);
  const opened = handle && openTrialOf(handle);
  return !!opened && opened.ok && ENDINGS.includes(stageOf(handle.feature, opened.value));
}
