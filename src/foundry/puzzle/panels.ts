// A puzzle in the sidebar and in chat.
import { isLever } from "../../core/puzzle/lever.js";
import type { PuzzleDefinition } from "../../core/puzzle/play/definition.js";
import type { PuzzleView } from "../../core/puzzle/play/view.js";
import { listOf, localize } from "../../text.js";
import { awardLabel, describeXp } from "../pages/xp.js";
import type { TrialDocument } from "../trial/document.js";
import type { Card, SidebarPanel } from "../trial/features.js";
import { recentTrials } from "../trial/history.js";
import type { Panel } from "../ui/templates.js";
import { placedOf } from "./map/placements.js";
import type { PuzzlePage } from "./model.js";
import { audienceOf, startedPuzzle, viewForUser, viewOf } from "./pages.js";

export function kindName(kind: string): string {
  return localize(`TRIALS.PuzzleKind.${kind}`);
}

export interface PuzzleSummary {
  name: string;
  ending: PuzzleView["ending"];
  badge: string;
  attempts: string;
  cost: string;
  xp: string;
}

/** It holds nothing that changes with a keystroke. */
export function summaryOf(
  { name }: PuzzlePage,
  { kind, status, ending, attemptsLeft, owesCost, xp }: PuzzleView,
): PuzzleSummary {
  const stage = ending?.kind ?? status;
  const thrown =
    isLever({ kind }) && localize(stage === "victory" ? "TRIALS.Piece.thrown" : "TRIALS.Piece.notThrown");
  return {
    name,
    ending,
    badge: thrown || (stage === "playing" ? kindName(kind) : localize(`TRIALS.PuzzleStage.${stage}`)),
    attempts:
      attemptsLeft === null || ending ? "" : localize("TRIALS.Puzzle.attemptsLeft", { count: attemptsLeft }),
    cost: owesCost === null ? "" : localize("TRIALS.Puzzle.hintAtCost", { name: owesCost }),
    xp: describeXp(xp),
  };
}

export interface PuzzleControls {
  isGm: boolean;
  near: PuzzleView["near"];
  award: string;
}

export function controlsOf({ xp, near }: PuzzleView): PuzzleControls {
  return { isGm: game.user.isGM, near, award: awardLabel(xp) };
}

export function describe({ recipe, puzzle, doors }: PuzzleDefinition, page: TrialDocument): string {
  const [name, scene] = [kindName(puzzle?.kind ?? recipe.kind), placedOf(page)?.scene.name];
  const kind = scene ? localize("TRIALS.Piece.placedOn", { kind: name, scene }) : name;
  const locks = listOf(doors.map((door) => door.name));
  return locks ? localize("TRIALS.Puzzle.locks", { kind, doors: locks }) : kind;
}

/** All that a player needs of a lone lever is on the map. */
function isOnlyOnMap(page: PuzzlePage, view: PuzzleView): boolean {
  return isLever(view) && placedOf(page) !== undefined && !game.user.isGM;
}

/** A mechanism stays with its scene for the GM, who may want to reset it. */
function groupOf(page: PuzzlePage, view: PuzzleView): SidebarPanel["group"] {
  const isHere = game.user.isGM && placedOf(page)?.scene === game.scenes.current;
  if (!view.ending) return isHere && isLever(view) ? "scene" : "running";
  return isHere && !recentTrials().some(({ document }) => document === page) ? "scene" : "finished";
}

export function tracker(page: PuzzlePage): SidebarPanel | null {
  const view = viewForUser(page);
  if (!view || isOnlyOnMap(page, view)) return null;
  const context = { uuid: page.uuid, ...summaryOf(page, view), ...controlsOf(view) };
  const brief = { uuid: page.uuid, name: page.name, badge: context.badge, glyph: "fa-puzzle-piece" };
  return { group: groupOf(page, view), template: "puzzle/tracker", context, brief };
}

/** The card of an earlier playing stays as it was left. */
function viewForCard(page: PuzzlePage, key: string): PuzzleView | null {
  return startedPuzzle(page)?.state.card === key ? viewOf(page) : null;
}

export function card(page: PuzzlePage, _trial: unknown, key: string): Card | null {
  const view = viewForCard(page, key);
  if (!view) return null;
  const audience = audienceOf(page);
  // A whisper cannot gain listeners, so it is posted again for them.
  const stage = [view.ending?.kind ?? "running", ...(audience === "everyone" ? [] : [audience.length])].join(
    " ",
  );
  return { template: "puzzle/card", context: summaryOf(page, view), audience, stage };
}

export function cardControls(page: PuzzlePage, _trial: unknown, key: string): Panel | null {
  const view = viewForCard(page, key);
  return view && !isOnlyOnMap(page, view)
    ? { template: "puzzle/card-controls", context: controlsOf(view) }
    : null;
}
