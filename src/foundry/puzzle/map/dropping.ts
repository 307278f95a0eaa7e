// Mechanisms and lone levers are put on the map by a drag, or a button and then a click.
import { LEVER_FORMS } from "../../../core/puzzle/lever.js";
import { registerPlacer } from "../../pages/dropping.js";
import { PUZZLE_PAGES } from "../model.js";
import { definitionOf } from "../pages.js";
import { canBePlaced } from "./placements.js";
import { place, placeLever } from "./placing.js";

export function registerDropping(): void {
  registerPlacer({
    pages: PUZZLE_PAGES,
    forms: LEVER_FORMS,
    hint: "TRIALS.Piece.where",
    takes(page) {
      const definition = definitionOf(page);
      return !!definition && canBePlaced(definition);
    },
    placeNew: placeLever,
    place,
  });
}
