// Who can reach a piece, and who sees it worked. It is all read from documents, as the acting GM may be viewing another scene.
import { distanceBetween, type Point } from "../../../core/geometry/points.js";
import type { PuzzleSite } from "../../../core/puzzle/play/state.js";
import type { MapOrigin } from "../../map/origin.js";
import { footprintOf, middleOf, placeOf, tokensOf, type Waypoint } from "../../map/tokens.js";
import { FEET_PER_SQUARE, inSceneUnits } from "../../map/units.js";
import { wallsOf } from "../../map/walls.js";
import { witnessesOf } from "../../map/witnesses.js";
import { isInParty } from "../../trial/characters.js";
import type { TrialDocument } from "../../trial/document.js";
import { isUnderfoot, layOut } from "./layout.js";
import { type Placed, placedOf } from "./placements.js";

/** To the middle of a neighbouring square, even across a corner. */
const REACH_SQUARES = 1.5;

export function isOnLevel({ placement }: Placed, { level }: Pick<Waypoint, "level">): boolean {
  return !placement.level || !level || placement.level === level;
}

export function reaches(token: TokenDocument, placed: Placed, spot: Point): boolean {
  const [place, { scene, placement }] = [placeOf(token), placed];
  const rise = Math.abs(place.elevation - placement.elevation);
  if (!isOnLevel(placed, place) || rise > inSceneUnits(FEET_PER_SQUARE, scene.grid)) return false;
  const isClear = (from: Point, to: Point): boolean => wallsOf(scene, "move").isClear(from, to, place.level);
  // A token's edge may overhang a wall, where there is no grid.
  return footprintOf(token).some(
    (own) =>
      distanceBetween(own, spot) <= REACH_SQUARES * scene.grid.size &&
      isClear(own, spot) &&
      isClear(middleOf(token), own),
  );
}

export function siteOf(page: TrialDocument): PuzzleSite | undefined {
  const placed = placedOf(page);
  if (!placed) return undefined;
  const { board, spots, tablet } = layOut(placed);
  return {
    isPaused: game.paused,
    canReach(actor, index) {
      const piece = index === null ? undefined : board.pieces[index];
      const spot = index === null ? tablet : piece && !isUnderfoot(piece) && spots[index];
      return !!spot && tokensOf(actor, placed.scene).some((token) => reaches(token, placed, spot));
    },
    witnesses(index) {
      const [spot, { elevation, level }] = [spots[index], placed.placement];
      const points = spot ? [{ ...spot, elevation }] : [];
      return witnessesOf({ scene: placed.scene, level, points }, isInParty);
    },
  };
}

export function spotsOf(page: TrialDocument): Point[] {
  const placed = placedOf(page);
  return placed ? layOut(placed).spots : [];
}

/** A wrong answer's outcomes come from the piece that was mistaken, and any others from the middle. */
export function originOf(page: TrialDocument): MapOrigin | null {
  const placed = placedOf(page);
  if (!placed) return null;
  const { board, spots, spotOf } = layOut(placed);
  const middle = spotOf(Math.floor((board.columns - 1) / 2), Math.floor((board.rows - 1) / 2));
  const { elevation, level, turns } = placed.placement;
  // It faces the side from which a floor is entered.
  return {
    scene: placed.scene,
    centre: spots[board.mistaken ?? -1] ?? middle,
    elevation,
    level,
    direction: (90 + 90 * turns) % 360,
  };
}
