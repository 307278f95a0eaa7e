// What a world needs of puzzles before it has any. The rest is in feature.ts.
import type { AnyPuzzle, GeneratePuzzleOptions } from "../../core/puzzle/kind.js";
import { lockingTypes } from "../handling/sheets.js";
import { CoverSheet } from "../pages/cover-sheet.js";
import { registerPageType } from "../pages/page-type.js";
import { sidebarTools } from "../sidebar/tab.js";
import { loadPart } from "../ui/loading.js";
import { PUZZLE_PAGES, PUZZLE_TYPE } from "./model.js";

class PuzzleSheet extends CoverSheet {}

/** As the core's, but in a worker. */
export async function generatePuzzle(options: GeneratePuzzleOptions): Promise<AnyPuzzle> {
  return (await loadPart(() => import("./making/index.js"))).makePuzzle(options);
}

export function registerPuzzles(): void {
  registerPageType(PUZZLE_TYPE, PuzzleSheet, "TRIALS.Puzzle.sheet");
  lockingTypes.push(PUZZLE_PAGES);
  sidebarTools.push({ action: "newPuzzle", label: "TRIALS.Puzzle.new", icon: "fa-solid fa-puzzle-piece" });
  for (const [places, icon] of [
    ["lever", "fa-toggle-on"],
    ["plate", "fa-shoe-prints"],
  ] as const)
    sidebarTools.push({
      action: "placeOnMap",
      label: `TRIALS.LoneLever.${places}`,
      icon: `fa-solid ${icon}`,
      places,
    });
}
