// One square, less what its viewer may not know.
import { EMPTY_SQUARE, type GridPosition, positionOf, type Square } from "./grid.js";
import type { LogAccess } from "./log-view.js";
import type { Mark, Trend } from "./state.js";
import type { Terrain } from "./terrain.js";

export interface SquareView extends Omit<Square, "dc">, GridPosition {
  id: number;
  /** Whether players can see it. */
  isInSight: boolean;
  /** This viewer cannot, and is given an empty square with no marks. */
  isHidden: boolean;
  explored: boolean;
  /** As it stands now. Null where it has none, or players do not know it. */
  dc: number | null;
  /** Whether players are shown its DC. */
  known: boolean;
  /** A ruin's share is included. */
  raisedBy: number;
  crumbled: boolean;
  ruined: boolean;
  rope: boolean;
  /** How its DC compared with that of the square it was scouted from. */
  trend: Trend | null;
}

export function squareView(
  terrain: Terrain,
  id: number,
  { isGm, allDcs }: LogAccess,
  isInSight: boolean,
): SquareView {
  const isShown = isGm || isInSight;
  const { column, row } = positionOf(terrain.definition.grid, id);
  const { kind, skills, start, exit, wall, route, colour, height, label, cover } = isShown
    ? terrain.square(id)
    : EMPTY_SQUARE;
  const mark: Mark = isShown ? terrain.mark(id) : {};
  const { crumbled = false, ruined = false, rope = false, known = false, explored = false } = mark;
  const takesCheck = kind === "hold" && !exit;
  return {
    id,
    column,
    row,
    isInSight,
    isHidden: !isShown,
    explored,
    kind,
    start,
    exit,
    wall,
    route,
    colour,
    height,
    label,
    cover,
    skills: takesCheck ? skills : [],
    dc: takesCheck && (allDcs || known) ? terrain.squareDc(id) : null,
    known: known || terrain.definition.showDcs,
    raisedBy: mark.raisedBy ?? 0,
    crumbled,
    ruined,
    rope,
    trend: mark.trend ?? null,
  };
}
