// Reading, saving and starting puzzle pages.
import { isEncounter, type PuzzleDefinition } from "../../core/puzzle/table/definition.js";
import { puzzleEngine } from "../../core/puzzle/table/engine.js";
import { isStarted, type StartedPuzzle } from "../../core/puzzle/table/state.js";
import { playerView, type PuzzleView } from "../../core/puzzle/table/view.js";
import { ruleSetFor } from "../../core/rulesets/index.js";
import type { OutcomeOf } from "../../core/trial/outcomes.js";
import { refuse } from "../../core/trial/refusals.js";
import { localize, notify, notifyRefusal } from "../../text.js";
import { sendOrWarn } from "../authority/send.js";
import type { Draft } from "../forms/editor.js";
import { worldRules } from "../settings.js";
import { showSidebar } from "../sidebar/tab.js";
import { isCopyOf } from "../trial/copies.js";
import { findDocument, readTrial, type TrialDocument } from "../trial/document.js";
import { pageData, readDraft, runCopy } from "../trial/drafts.js";
import { addPage } from "../trial/journals.js";
import { doorsHeldBy, lockDoors, releaseDoors } from "./doors.js";
import { PUZZLE_TYPE, puzzleIn, puzzlePages } from "./model.js";

export type PuzzleDraft = Draft<PuzzleDefinition>;

const views = new WeakMap<object, PuzzleView>();

export function definitionOf(page: TrialDocument): PuzzleDefinition | null {
  const opened = readTrial(puzzleEngine, page);
  return opened.ok ? opened.value.definition : null;
}

/** Null while it is only prepared, or cannot be read. */
export function startedPuzzle(page: TrialDocument): StartedPuzzle | null {
  const opened = readTrial(puzzleEngine, page);
  return opened.ok && isStarted(opened.value) ? opened.value : null;
}

/** It is worked out once for each change. */
export function viewOf(page: TrialDocument): PuzzleView | null {
  const trial = startedPuzzle(page);
  if (!trial) return null;
  const view = views.get(trial) ?? playerView(trial);
  views.set(trial, view);
  return view;
}

export function draftOf(page: TrialDocument): PuzzleDraft | null {
  return readDraft(puzzleEngine, page);
}

/** One from a compendium, or one that has been deleted or started meanwhile, is saved as a new puzzle. */
export async function savePuzzle(edited: PuzzleDraft, page?: TrialDocument): Promise<TrialDocument> {
  const hasStarted = page !== undefined && startedPuzzle(page) !== null;
  if (hasStarted) notify("warn", localize("TRIALS.Puzzle.savedAsCopy", { name: page.name }));
  const draft = hasStarted ? { ...edited, definition: { ...edited.definition, doors: [] } } : edited;
  const own = page && findDocument(page.uuid) && !hasStarted ? page : undefined;
  const heldBefore = own ? doorsHeldBy(own) : [];
  await own?.update(pageData(draft));
  const saved = own ?? (await addPage("prepared", { ...pageData(draft), type: PUZZLE_TYPE }));
  await lockDoors(draft.definition);
  await releaseDoors(heldBefore);
  showSidebar();
  return saved;
}

/** It runs a copy, so that it can be used again. But a door has one lock, so a puzzle on a door runs itself. */
export async function startPuzzle(draft: PuzzleDraft, page?: TrialDocument): Promise<TrialDocument | null> {
  const start = { type: "start" };
  if (page && draft.definition.doors.length > 0 && findDocument(page.uuid))
    return (await sendOrWarn(page, start)) ? page : null;
  return runCopy({ ...pageData(draft), type: PUZZLE_TYPE }, start, page);
}

export async function startPage(page: TrialDocument): Promise<boolean> {
  const draft = draftOf(page);
  return draft !== null && (await startPuzzle(draft, page)) !== null;
}

/** Whether the puzzle that this is a copy of is still among the prepared trials. */
export function hasPreparedOriginal(page: TrialDocument): boolean {
  return puzzlePages().some((one) => isCopyOf(page, one) && definitionOf(one) && !startedPuzzle(one));
}

/** For an outcome. One that names a prepared puzzle solves or fails the copy of it that is in play. */
export async function actOn(page: TrialDocument, action: OutcomeOf<"puzzle">["action"]): Promise<boolean> {
  if (action === "start") return startPage(page);
  const playings = puzzlePages().filter((one) => (one === page || isCopyOf(one, page)) && viewOf(one));
  const running = playings.find((one) => !viewOf(one)?.ending);
  if (action === "resume") return !running || sendOrWarn(running, { type: "resume" });
  if (running) return sendOrWarn(running, { type: "end", ending: action === "solve" ? "victory" : "defeat" });
  if (playings.length === 0) notifyRefusal(refuse("notStarted"));
  return playings.length > 0;
}

export function worthOf(document: object, partyLevel: number): { name: string; xp: number } | undefined {
  const page = puzzleIn(document);
  const definition = page && definitionOf(page);
  if (!page || !definition) return undefined;
  const xp = ruleSetFor(worldRules()).challengeXp(
    Math.max(1, definition.level ?? partyLevel),
    definition.complexity,
  );
  return { name: page.name, xp: isEncounter(definition) ? xp : 0 };
}
