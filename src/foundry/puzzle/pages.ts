// Reading and starting puzzle pages.
import { isEncounter, type PuzzleDefinition } from "../../core/puzzle/play/definition.js";
import { puzzleEngine } from "../../core/puzzle/play/engine.js";
import { isStarted, type StartedPuzzle } from "../../core/puzzle/play/state.js";
import { playerView, type PuzzleView } from "../../core/puzzle/play/view.js";
import { ruleSetFor } from "../../core/rulesets/index.js";
import type { WithLedger } from "../../core/trial/trial.js";
import { sendAndFollow } from "../authority/send.js";
import type { PageTrial } from "../pages/page-trial.js";
import { worldRules } from "../settings.js";
import { isCopyOf } from "../trial/copies.js";
import { findActor, type TrialDocument } from "../trial/document.js";
import type { Audience } from "../trial/features.js";
import { readTrial } from "../trial/reading.js";
import { canBePlaced, placedOf } from "./map/placements.js";
import { PUZZLE_PAGES, type PuzzlePage, puzzlePages } from "./model.js";

const views = new WeakMap<object, PuzzleView>();

export function definitionOf(page: PuzzlePage): PuzzleDefinition | null {
  const opened = readTrial(puzzleEngine, page);
  return opened.ok ? opened.value.definition : null;
}

/** Null while it is only prepared, or cannot be read. */
export function startedPuzzle(page: TrialDocument): WithLedger<StartedPuzzle> | null {
  const opened = readTrial(puzzleEngine, page);
  return opened.ok && isStarted(opened.value) ? opened.value : null;
}

/** It is worked out once for each change. */
export function viewOf(page: PuzzlePage): PuzzleView | null {
  const trial = startedPuzzle(page);
  if (!trial) return null;
  const view = views.get(trial) ?? playerView(trial);
  views.set(trial, view);
  return view;
}

/** Who may know that it is in play. */
export function audienceOf(page: PuzzlePage): Audience {
  return (placedOf(page) && startedPuzzle(page)?.state.witnesses) ?? "everyone";
}

export function isKnownToUser(page: PuzzlePage): boolean {
  const audience = audienceOf(page);
  return game.user.isGM || audience === "everyone" || audience.some((actor) => findActor(actor)?.isOwner);
}

/** Pieces that are on a map are shown to a player only there, where sight is reckoned. */
export function viewForUser(page: PuzzlePage): PuzzleView | null {
  const view = isKnownToUser(page) ? viewOf(page) : null;
  if (view?.board.type !== "mechanism" || game.user.isGM || !placedOf(page)) return view;
  return { ...view, marks: {}, board: { ...view.board, pieces: [], links: [], beam: [], answer: [] } };
}

export const puzzles: PageTrial<PuzzleDefinition> = {
  pages: PUZZLE_PAGES,
  engine: puzzleEngine,
  start: (page: PuzzlePage) => sendAndFollow(page, { type: "start" }),
  // A door has one lock, and the map has one set of pieces. A found clue is taken back from the page that it went to.
  runsInPlace: ({ doors, found }, page) =>
    doors.length > 0 || found !== undefined || placedOf(page) !== undefined,
  canBePlaced,
  xpOf(definition, partyLevel) {
    const level = Math.max(1, definition.level ?? partyLevel);
    return isEncounter(definition) ? ruleSetFor(worldRules()).challengeXp(level, definition.complexity) : 0;
  },
};

export function withCopies(page: PuzzlePage): PuzzlePage[] {
  return puzzlePages().filter((one) => one === page || isCopyOf(one, page));
}
