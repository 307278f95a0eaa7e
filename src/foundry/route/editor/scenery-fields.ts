// The settings that decide what is seen of a board.
import { SCENERIES, usualScenery } from "../../../core/route/definition.js";
import { COVERS } from "../../../core/route/grid.js";
import { localize } from "../../../text.js";
import { fieldBlocks, type FormBlock, named, orUsual } from "../../editors/blocks.js";
import type { Field, Fields } from "../../forms/fields.js";
import type { EditorState } from "./state.js";

export function sceneryBlocks(fields: Fields, editorState: EditorState): FormBlock[] {
  return fieldBlocks([
    fields.select(
      "scenery",
      "TRIALS.Board.scenery",
      orUsual(named(SCENERIES, "TRIALS.Scenery."), usualScenery(editorState)),
    ),
    { ...fields.image("picture", "TRIALS.Board.picture"), hint: localize("TRIALS.Board.pictureHint") },
    fields.checkbox("hidesUnexplored", "TRIALS.Board.hidesUnexplored"),
  ]);
}

export function coverField(brush: Fields): Field {
  const bare = { value: "", label: localize("TRIALS.SquareCover.none") };
  return brush.select("cover", "TRIALS.Board.cover", [bare, ...named(COVERS, "TRIALS.SquareCover.")]);
}
