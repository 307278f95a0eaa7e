// One of each kind for the browser. Each is only a recipe, and a new puzzle is made from it whenever it is used.
import { paragraphsOf } from "../../core/html.js";
import { defaultPuzzle, type PuzzleDefinition } from "../../core/puzzle/play/definition.js";
import { readPuzzle } from "../../core/puzzle/play/file.js";
import { KINDS } from "../../core/puzzle/registry.js";
import { localize } from "../../text.js";
import type { Recipes } from "../pages/listing.js";
import { makePuzzle } from "./making/index.js";
import { isPlaceableKind } from "./map/placements.js";

export const recipes: Recipes<PuzzleDefinition> = {
  all() {
    const blank = defaultPuzzle();
    return KINDS.map(({ id }) => ({
      id: `puzzle-${id}`,
      name: localize(`TRIALS.PuzzleKind.${id}`),
      description: { value: "", gm: paragraphsOf(localize("TRIALS.Browser.recipeNotes")) },
      definition: { ...blank, recipe: { ...blank.recipe, kind: id } },
    }));
  },
  describe: ({ recipe }) => localize(`TRIALS.PuzzleRules.${recipe.kind}`),
  canBePlaced: ({ puzzle, recipe }) => !puzzle && isPlaceableKind(recipe.kind),
  make: (definition) =>
    readPuzzle(
      { ...definition, recipe: { ...definition.recipe, seed: foundry.utils.randomID() } },
      makePuzzle,
    ),
};
