import { editsBetween, isSame } from "../../core/trial/edits.js";
import { notifyRefusal } from "../../text.js";
import { send } from "../authority/send.js";
import { showSidebar } from "../sidebar/tab.js";
import { copiedFrom, isCopyOf } from "../trial/copies.js";
import { type Draft, findDocument, storedDraft, type TrialDocument } from "../trial/document.js";
import { addPage, deletePage } from "../trial/journals.js";
import { readTrial } from "../trial/reading.js";
import { hasStarted, pageData, type PageTrial, readDraft } from "./page-trial.js";

function forPlay<Definition>(trial: PageTrial<Definition>, draft: Draft<Definition>): Draft<Definition> {
  return { ...draft, definition: trial.forPlay?.(draft.definition) ?? draft.definition };
}

function holds(
  trial: PageTrial,
  page: TrialDocument,
  { name, description, definition }: Draft<unknown>,
): boolean {
  const stored = storedDraft(trial.engine, page);
  return (
    stored !== null &&
    isSame([stored.name, stored.description, stored.definition], [name, description, definition])
  );
}

/** Only its own page knows what it has paid, so it is played there again. */
export function hasPaidXp({ engine }: PageTrial, page: TrialDocument): boolean {
  const opened = readTrial(engine, page);
  const xp = opened.ok && opened.value.ledger.xp;
  return xp && (xp.isAwarded || Object.keys(xp.earlier).length > 0);
}

/** The trial that this is a copy of, if that is still among those prepared. */
export function preparedOriginalOf(trial: PageTrial, page: TrialDocument): TrialDocument | undefined {
  return trial.pages
    .live()
    .find((one) => isCopyOf(page, one) && storedDraft(trial.engine, one) && !hasStarted(trial, one));
}

/** A copy that is about to start, or has been reset, and is no different from its original. The next start uses it. */
export function isIdleCopy(trial: PageTrial, page: TrialDocument): boolean {
  const original = !hasStarted(trial, page) && preparedOriginalOf(trial, page);
  const draft = original && storedDraft(trial.engine, original);
  return !!draft && holds(trial, page, forPlay(trial, draft));
}

/** They have no row of their own, so they must change and go with their original. */
export function idleCopiesOf(trial: PageTrial, original: TrialDocument): TrialDocument[] {
  return trial.pages.live().filter((page) => isCopyOf(page, original) && isIdleCopy(trial, page));
}

/** For a copy that was idle until its original was edited. It keeps its record of what it has paid. */
export async function updateCopy(trial: PageTrial, copy: TrialDocument): Promise<void> {
  const original = !hasStarted(trial, copy) && preparedOriginalOf(trial, copy);
  const draft = original && storedDraft(trial.engine, original);
  if (!draft) return;
  if (trial.runsInPlace?.(draft.definition, original)) return deletePage(copy);
  const edits = editsBetween(storedDraft(trial.engine, copy), forPlay(trial, draft));
  if (edits.length > 0) await send(copy, { type: "edit", edits });
}

/**
 * Two starts that cross on the wire each add a copy. Every client hears of them in one order, so both take the
 * first, and the other is removed.
 */
async function copyToStart(
  trial: PageTrial,
  draft: Draft<unknown>,
  original?: TrialDocument,
): Promise<TrialDocument> {
  const played = trial.pages.live().filter((page) => hasStarted(trial, page));
  const isWaiting = (page: TrialDocument): boolean =>
    original !== undefined && isCopyOf(page, original) && !played.includes(page) && holds(trial, page, draft);
  const idle = trial.pages.live().findLast(isWaiting);
  if (idle) return idle;
  const added = await addPage("inPlay", {
    ...pageData(draft),
    type: trial.pages.id,
    ...copiedFrom(original),
  });
  const first = trial.pages.live().findLast(isWaiting) ?? added;
  if (first !== added) await added.delete();
  return first;
}

/** Gives the page that is in play. Null if it was refused, and the user has been told why. */
export async function startDraft<Definition>(
  trial: PageTrial<Definition>,
  draft: Draft<Definition>,
  original?: TrialDocument,
): Promise<TrialDocument | null> {
  const isReset = (page: TrialDocument): boolean =>
    isIdleCopy(trial, page) || (!hasStarted(trial, page) && hasPaidXp(trial, page));
  const isInPlace =
    original &&
    findDocument(original.uuid) &&
    (trial.runsInPlace?.(draft.definition, original) || (isReset(original) && holds(trial, original, draft)));
  const page = isInPlace ? original : await copyToStart(trial, forPlay(trial, draft), original);
  const wasStarted = page === original && hasStarted(trial, page);
  const verdict = await trial.start(page);
  // Somebody else's click may have got there first.
  if (verdict.ok || (verdict.reason === "alreadyStarted" && !wasStarted)) {
    showSidebar();
    return page;
  }
  notifyRefusal(verdict);
  if (page !== original) await deletePage(page);
  return null;
}

export async function startPage(trial: PageTrial, page: TrialDocument): Promise<TrialDocument | null> {
  const draft = readDraft(trial, page);
  return draft && startDraft(trial, draft, page);
}
