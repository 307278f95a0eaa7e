// What a click on a piece, or on the GM's tools beside it, does.
import { distanceBetween, type Point } from "../../../core/geometry/points.js";
import { isLever } from "../../../core/puzzle/lever.js";
import { refuse } from "../../../core/trial/refusals.js";
import { localize, notify, notifyRefusal } from "../../../text.js";
import { deleteTrials } from "../../authority/deleting.js";
import { sendAndFollow, sendOrWarn } from "../../authority/send.js";
import { confirm, confirmDelete } from "../../forms/dialogs.js";
import { middleOf, selectedTokens } from "../../map/tokens.js";
import { creaturesIn } from "../../map/witnesses.js";
import { editPage } from "../../pages/page-feature.js";
import { registerTrialActions } from "../../trial/actions.js";
import type { ActionData } from "../../ui/actions.js";
import { isPuzzlePage, type PuzzlePage } from "../model.js";
import { isKnownToUser, startedPuzzle } from "../pages.js";
import { isWorkable } from "../pieces/drawing.js";
import { openPuzzle } from "../play/window.js";
import { layOut, tabletShift } from "./layout.js";
import { type Placed, placedOf, storePlacements } from "./placements.js";
import { reaches } from "./site.js";

/**
 * Whoever is in reach, a selected token first, or else the nearest, who will be told that it is too far. The GM acts as
 * a character only if one is selected and in reach, and otherwise for the party, as null.
 */
function handlerAt(placed: Placed, spot: Point): string | null | undefined {
  const selected = selectedTokens();
  const ownIn = (token: TokenDocument): Actor | undefined =>
    creaturesIn(token).find(({ isOwner }) => isOwner);
  const distance = (token: TokenDocument): number => distanceBetween(middleOf(token), spot);
  const tokens = (game.user.isGM ? selected : placed.scene.tokens.contents)
    .filter(ownIn)
    .sort((a, b) => distance(a) - distance(b));
  const near = tokens.filter((token) => reaches(token, placed, spot));
  const token = near.find((one) => selected.includes(one)) ?? near[0];
  if (game.user.isGM) return token ? ownIn(token)?.uuid : null;
  const chosen = token ?? tokens[0];
  if (!chosen) notify("warn", localize("TRIALS.Piece.noToken"));
  return chosen && ownIn(chosen)?.uuid;
}

async function workOnMap(placed: Placed, { index }: ActionData): Promise<void> {
  const { board, spots } = layOut(placed);
  const [piece, spot] = [board.pieces[Number(index)], spots[Number(index)]];
  const actor = piece && spot && isWorkable(piece) ? handlerAt(placed, spot) : undefined;
  if (actor === undefined) return;
  const move = { type: "work", piece: Number(index), times: piece?.times } as const;
  const verdict = await sendAndFollow(placed.page, { type: "play", actor, moves: [move] });
  // Somebody else got there first, and the piece shows it.
  if (!verdict.ok && verdict.reason !== "noSuchMove") notifyRefusal(verdict);
}

/** To read it is to begin it, but the GM may look without. */
async function readTablet(placed: Placed): Promise<void> {
  const [{ page }, { tablet }] = [placed, layOut(placed)];
  if (game.user.isGM && !startedPuzzle(page)) return editPage(page);
  if (!startedPuzzle(page) || !isKnownToUser(page)) {
    const actor = tablet ? handlerAt(placed, tablet) : undefined;
    if (actor === undefined || !(await sendOrWarn(page, { type: "read", actor }))) return;
  }
  await openPuzzle(page);
}

/** A lever that has been thrown back is as good as new, and may be edited. */
async function editOnMap({ page }: Placed): Promise<void> {
  const state = startedPuzzle(page)?.state;
  if (!state || (!state.ending && (await sendOrWarn(page, { type: "reset" })))) await editPage(page);
}

function turnFloor(placed: Placed): Promise<void> {
  const { page, scene, placement } = placed;
  const turns = (placement.turns + 1) % 4;
  const tablet = tabletShift({ ...placed, placement: { ...placement, turns } });
  return storePlacements(scene, { [page.uuid]: { turns, shifts: { tablet } } });
}

async function takeOffMap({ page, scene, puzzle, placement }: Placed): Promise<void> {
  if (isLever(puzzle) && placement.ownsPage)
    return void ((await confirmDelete(page.name)) && (await deleteTrials([page])));
  const question = localize("TRIALS.Piece.confirmTakeOff", { name: page.name });
  if (await confirm("TRIALS.Piece.takeOff", question)) await storePlacements(scene, {}, [page.uuid]);
}

function onPlaced(
  act: (placed: Placed, data: ActionData) => Promise<void>,
): (page: PuzzlePage, data: ActionData) => unknown {
  return (page, data) => {
    const placed = placedOf(page);
    return placed ? act(placed, data) : notifyRefusal(refuse("trialGone"));
  };
}

export function registerMapActions(): void {
  registerTrialActions(isPuzzlePage, {
    workOnMap: onPlaced(workOnMap),
    readTablet: onPlaced(readTablet),
    editOnMap: onPlaced(editOnMap),
    turnFloor: onPlaced(turnFloor),
    takeOffMap: onPlaced(takeOffMap),
  });
}
