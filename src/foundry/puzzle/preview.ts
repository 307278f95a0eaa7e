// The finished puzzle, as the maker and the handout show it.
import type { AnyPuzzle } from "../../core/puzzle/kind.js";
import { isLever } from "../../core/puzzle/lever.js";
import { kindOf } from "../../core/puzzle/registry.js";
import { seededDice } from "../../core/random.js";
import { localize } from "../../text.js";
import { textareaHtml } from "../forms/fields.js";
import { drawBoard } from "./boards/index.js";
import { canBePlaced } from "./map/placements.js";

interface StaticView {
  rules: string;
  board: string;
  secret: string;
}

/** On paper a maze has no fog, but a clue that is withheld stays off the players' page. */
export async function staticViewOf(
  puzzle: AnyPuzzle,
  isSolved: boolean,
  isForPlayers = false,
): Promise<StaticView> {
  const kind = kindOf(puzzle);
  const marks = isSolved ? kind.solution(puzzle) : {};
  const theirs = kind.board(puzzle, marks, false);
  const board = isForPlayers && theirs.type === "logic" ? theirs : kind.board(puzzle, marks, true);
  return {
    rules: localize(`TRIALS.PuzzleRules.${kind.id}`),
    board: await drawBoard(board, { marks, locked: new Set<string>(), isLive: false }),
    secret: isSolved ? kind.secret(puzzle) : "",
  };
}

function textAt(puzzle: AnyPuzzle, path: string): string | string[] {
  return foundry.utils.getProperty(puzzle, path) as string | string[];
}

export function wordingAt(puzzle: AnyPuzzle, path: string): string {
  return [textAt(puzzle, path)].flat().join("\n");
}

export interface PuzzlePreview extends StaticView {
  notes?: string[];
  hasFloorPlan: boolean;
  canBePlaced: boolean;
  isLever: boolean;
  wording?: { html: string; path: string; caption: string; isInOptions?: boolean }[];
}

export async function previewOf(puzzle: AnyPuzzle, isSolved: boolean): Promise<PuzzlePreview> {
  const kind = kindOf(puzzle);
  return {
    ...(await staticViewOf(puzzle, isSolved)),
    notes: kind.notes?.(puzzle),
    hasFloorPlan: kind.floorPlan !== undefined,
    canBePlaced: canBePlaced({ puzzle }),
    isLever: isLever(puzzle),
    wording: kind.wording?.(puzzle).map((one) => ({
      ...one,
      html: textareaHtml(wordingAt(puzzle, one.path)),
    })),
  };
}

/** A copy, with one of its texts changed. A list takes an entry from each line. */
export function reworded(puzzle: AnyPuzzle, path: string, text: string): AnyPuzzle {
  const copy = structuredClone(puzzle);
  const lines = text.split("\n").map((line) => line.trim());
  foundry.utils.setProperty(
    copy,
    path,
    Array.isArray(textAt(puzzle, path)) ? lines.filter(Boolean) : text.trim(),
  );
  return kindOf(copy).afterEdit?.(copy, seededDice(0)) ?? copy;
}
