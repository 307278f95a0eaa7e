import { sendOrWarn } from "../../authority/send.js";
import type { Locking } from "../../trial/features.js";
import { doorsHeldBy, doorsOf } from "../doors.js";
import { placedOf } from "../map/placements.js";
import type { PuzzlePage } from "../model.js";
import { definitionOf, viewOf } from "../pages.js";
import { openPuzzle } from "./window.js";

/** The first to try it starts its puzzle, which opens for everyone. After that, a try opens it again. */
async function answer(pages: PuzzlePage[]): Promise<boolean> {
  const page = pages.find((one) => !viewOf(one)?.ending && !placedOf(one));
  if (page) await (viewOf(page) ? openPuzzle(page) : sendOrWarn(page, { type: "tryDoor" }));
  return page !== undefined;
}

export const puzzleLocking: Locking = {
  targetsOf: doorsOf,
  field: "doors",
  holds: (page) => doorsHeldBy(page).length > 0,
  answer,
  answersFromAfar: true,
  opensAlone: (page: PuzzlePage) => definitionOf(page)?.puzzle?.kind === "lever",
  isCopiedWithScene: (page) => !placedOf(page),
};
