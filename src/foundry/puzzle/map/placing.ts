// Puts a mechanism's pieces on a scene.
import * as v from "valibot";
import { viewedFloor, viewedLevelId } from "../../../compat.js";
import type { Lever } from "../../../core/puzzle/lever.js";
import { type PuzzleDefinition, puzzleSchema } from "../../../core/puzzle/play/definition.js";
import { localize, notify } from "../../../text.js";
import { nearestDoor } from "../../map/doors.js";
import { nameOnMap } from "../../map/names.js";
import type { Where } from "../../pages/dropping.js";
import { editPage } from "../../pages/page-feature.js";
import { blankDraft, pageData, readDraft } from "../../pages/page-trial.js";
import { idleCopiesOf } from "../../pages/starting.js";
import { copiedFrom } from "../../trial/copies.js";
import type { Draft } from "../../trial/document.js";
import { addPage, deletePage } from "../../trial/journals.js";
import { lockDoors } from "../doors.js";
import { PUZZLE_TYPE, type PuzzlePage } from "../model.js";
import { puzzles } from "../pages.js";
import { boardOf, originAround, tabletShift } from "./layout.js";
import { canBePlaced, placedOf, placementsOn, storePlacements } from "./placements.js";

/** How near a door a lever must be dropped to work it. */
const DOOR_SQUARES = 2;

/** A mechanism is in one place, so one that is on another scene leaves it. One on this scene keeps its arrangement. */
export async function place(
  page: PuzzlePage,
  { scene, point }: Where,
  ownsPage = false,
): Promise<PuzzlePage | null> {
  const draft = readDraft(puzzles, page);
  const puzzle = draft?.definition.puzzle;
  if (draft && !canBePlaced(draft.definition))
    notify("warn", localize("TRIALS.Piece.notPlaceable", { name: page.name }));
  if (!draft || !puzzle || !canBePlaced({ puzzle })) return null;
  if (page.pack) return placeDraft(draft, { scene, point }, page);

  const before = placedOf(page);
  const level = scene.isView ? viewedLevelId() : undefined;
  const placement = {
    ...{ page: page.uuid, scene: scene.id ?? "" },
    ...{ elevation: scene.isView ? viewedFloor() : 0, ...(level && { level }) },
    origin: originAround(point, boardOf({ puzzle }), scene.grid),
    ownsPage: ownsPage || (before?.placement.ownsPage ?? false),
    turns: before?.scene === scene ? before.placement.turns : 0,
    shifts: {},
  };
  if (before?.scene !== scene) placement.shifts = { tablet: tabletShift({ scene, placement, page, puzzle }) };
  // It is played on its own page from now on.
  const copies = idleCopiesOf(puzzles, page);
  const earlier = game.scenes.filter(
    (one) => one !== scene && placementsOn(one).some((it) => it.page === page.uuid && it.scene === one.id),
  );
  await Promise.all([
    storePlacements(scene, { [page.uuid]: placement }),
    ...earlier.map((one) => storePlacements(one, {}, [page.uuid])),
    ...copies.map(deletePage),
  ]);
  if (before && before.scene !== scene)
    notify("info", localize("TRIALS.Piece.movedFrom", { name: page.name, scene: before.scene.name }));
  return page;
}

/** For one that has no page in this world yet. */
export async function placeDraft(
  draft: Draft<PuzzleDefinition>,
  where: Where,
  original?: { readonly uuid: string },
): Promise<PuzzlePage | null> {
  const page: PuzzlePage = await addPage("prepared", {
    ...pageData(draft),
    type: PUZZLE_TYPE,
    ...copiedFrom(original),
  });
  const [placed] = await Promise.all([place(page, where, true), lockDoors(page)]);
  return placed;
}

/** Beside a door it works that door. Anywhere else the GM is asked what it does. */
export async function placeLever(form: Lever["form"], where: Where): Promise<void> {
  const { scene, point } = where;
  const door = nearestDoor(scene, point, DOOR_SQUARES * scene.grid.size);
  const definition = v.parse(puzzleSchema, {
    recipe: { kind: "lever", options: { form } },
    puzzle: { kind: "lever", form, stays: false },
    doors: door ? [{ uuid: door.uuid, name: nameOnMap(door) }] : [],
  });
  const page = await placeDraft(blankDraft(localize(`TRIALS.LoneLever.${form}`), definition), where);
  if (page && door) notify("info", localize("TRIALS.Piece.worksDoor"));
  else if (page) await editPage(page);
}
