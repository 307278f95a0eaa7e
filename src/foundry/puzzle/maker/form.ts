// What the maker edits, and how that is read from a page.
import { defaultPuzzle, type PuzzleDefinition, puzzleSchema } from "../../../core/puzzle/play/definition.js";
import { isBlank, optionsOf, recipeFor } from "../../../core/puzzle/play/recipe.js";
import { localize } from "../../../text.js";
import type { EditorForm } from "../../pages/page-editor.js";
import { blankDraft } from "../../pages/page-trial.js";
import { puzzles } from "../pages.js";

export const FORM: EditorForm<PuzzleDefinition, PuzzleDefinition> = {
  trial: puzzles,
  newDraft() {
    const definition = defaultPuzzle();
    definition.recipe.seed = foundry.utils.randomID();
    return blankDraft(localize("TRIALS.Puzzle.defaultName"), definition);
  },
  schema: puzzleSchema,
  fieldsOf(definition) {
    // One that came from a file or a macro may have no recipe.
    const { puzzle, recipe } = definition;
    const hasNone = puzzle && (isBlank(recipe) || recipe.kind !== puzzle.kind);
    return { ...definition, recipe: hasNone ? recipeFor(puzzle) : recipe };
  },
  definitionOf: (definition) => definition,
  inseparable: { keys: ["puzzle", "recipe"], label: "TRIALS.Conflict.puzzle" },
  noticeInPlay: "TRIALS.Puzzle.editedInPlay",
  savesOnStart: "always",
};

export function optionsBehind({ puzzle, recipe }: PuzzleDefinition): string {
  return recipe.rewordedFrom ?? (puzzle ? JSON.stringify(optionsOf(recipe)) : "");
}
