import { sendOrWarn } from "../../authority/send.js";
import { placedOf } from "../map/placements.js";
import { puzzlePages } from "../model.js";
import { definitionOf, viewOf } from "../pages.js";
import { openPuzzle } from "./window.js";

/** The first to try a door starts its puzzle, which opens for everyone. After that, a click opens it again. */
export async function tryLockedDoor(door: WallDocument): Promise<void> {
  const page = puzzlePages().find(
    (one) =>
      !viewOf(one)?.ending &&
      !placedOf(one) &&
      definitionOf(one)?.doors.some(({ uuid }) => uuid === door.uuid),
  );
  if (page) await (viewOf(page) ? openPuzzle(page) : sendOrWarn(page, { type: "tryDoor" }));
}
