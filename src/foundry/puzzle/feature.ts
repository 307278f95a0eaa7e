import type { PuzzleCommand } from "../../core/puzzle/play/commands.js";
import { type PuzzleDefinition, writtenPuzzleSchema } from "../../core/puzzle/play/definition.js";
import { puzzleEngine } from "../../core/puzzle/play/engine.js";
import { readPuzzle, writePuzzle } from "../../core/puzzle/play/file.js";
import { withoutFound } from "../../core/puzzle/play/found-clues.js";
import { hasOnlyTicked } from "../../core/puzzle/play/rules.js";
import type { PuzzleContext, PuzzleState } from "../../core/puzzle/play/state.js";
import { isUnplayed } from "../../core/puzzle/play/take-back.js";
import { partyLevel } from "../../systems/index.js";
import { reportError } from "../../text.js";
import { type PageFeature, registerPageFeature } from "../pages/page-feature.js";
import { partyUuids } from "../trial/characters.js";
import { findDocument } from "../trial/document.js";
import { hintRequest, registerPuzzleActions } from "./actions.js";
import { keepTime, stopwatchOf } from "./clock.js";
import { doorsOf, lockOnCreation, lockOnReset, releaseDoorsOf } from "./doors.js";
import { PuzzleMaker } from "./maker/window.js";
import { makePuzzle } from "./making/index.js";
import { startMechanisms } from "./map/index.js";
import { placedOf, placedOn } from "./map/placements.js";
import { place, placeDraft } from "./map/placing.js";
import { originOf, siteOf, spotsOf } from "./map/site.js";
import { isPuzzlePage, type PuzzlePage } from "./model.js";
import { puzzles, viewForUser } from "./pages.js";
import { card, cardControls, describe, tracker } from "./panels.js";
import { puzzleLocking } from "./play/locked-door.js";
import { followPuzzles } from "./play/window.js";
import { glanceAt, keywordsOf, recipes } from "./listing.js";

const feature: PageFeature<PuzzleDefinition, PuzzleState, PuzzleCommand, PuzzleContext> = {
  kind: "puzzle",
  engine: puzzleEngine,
  trial: puzzles,
  locking: puzzleLocking,
  editor: PuzzleMaker,
  newAction: "newPuzzle",
  file: {
    schema: writtenPuzzleSchema,
    write: writePuzzle,
    read: async (written) => readPuzzle(written as PuzzleDefinition, makePuzzle),
  },
  stageOf: ({ state }) => state.ending ?? "running",
  resultOf: ({ definition: { doors, puzzle }, state: { ending } }) =>
    ending && {
      label: `TRIALS.PuzzleStage.${ending}`,
      locks: doors.length > 0,
      isMinor: puzzle?.kind === "lever",
    },
  // Its doors and its pieces on the map go with it.
  outlastsHistory: (page) => doorsOf(page).length > 0 || placedOf(page) !== undefined,
  isUnplayed,
  withoutPlay: withoutFound,
  isUneventful: hasOnlyTicked,
  viewOf: viewForUser,
  originOf,
  pieces: { placedOn: (scene) => placedOn(scene).map(({ page }) => page), spotsOf },
  extendContext: (context, page: PuzzlePage) => ({
    ...context,
    site: siteOf(page),
    uuid: page.uuid,
    party: partyUuids(),
    partyLevel: partyLevel(),
    now: stopwatchOf(page).give(),
  }),
  card,
  cardControls,
  tracker,
  describe,
  waitsOnScene: (page: PuzzlePage) =>
    [placedOf(page)?.scene, ...doorsOf(page).map(({ uuid }) => findDocument(uuid))].some((part) =>
      `${part?.uuid}.`.startsWith(`${game.scenes.current?.uuid ?? "none"}.`),
    ),
  onScene: () => placedOn(game.scenes.current).map(({ page }) => page),
  place: (draft, where, page?: PuzzlePage) => (page ? place(page, where) : placeDraft(draft, where)),
  listed: {
    label: "TRIALS.Browser.puzzles",
    glyph: "fa-puzzle-piece",
    newLabel: "TRIALS.Browser.newPuzzle",
    recipes,
    keywordsOf,
    preview: glanceAt,
    buttons: [{ action: "puzzleHandout", glyph: "fa-print", label: "TRIALS.Puzzle.handout" }],
  },
  prompts: () => [],
  requests: () => [],
  rolledIn: (page: PuzzlePage, command) =>
    command.type === "earnHint" ? hintRequest(page, command.actor) : undefined,
};

/** A page raises no hook of its own when it goes with its journal. */
function unlockOnDeletion(): void {
  const release = (documents: object[], pack: string | null): void => {
    const pages = documents.filter(isPuzzlePage);
    if (pages.length > 0 && !pack && game.user.isActiveGM) releaseDoorsOf(pages).catch(reportError);
  };
  Hooks.on("deleteJournalEntryPage", (page) => release([page], page.pack));
  Hooks.on("deleteJournalEntry", (journal) => release(journal.pages.contents, journal.pack));
}

export function startPuzzles(): void {
  registerPageFeature(feature);
  registerPuzzleActions();
  followPuzzles();
  startMechanisms();
  keepTime();
  lockOnCreation();
  lockOnReset();
  unlockOnDeletion();
}
