// Where each piece of a placed mechanism stands, in the scene's pixels, and what a drag makes of that.
import type { Point } from "../../../core/geometry/points.js";
import type { MechanismBoard, Piece, Place } from "../../../core/puzzle/mechanism-board.js";
import { isLever } from "../../../core/puzzle/lever.js";
import { kindOf } from "../../../core/puzzle/registry.js";
import type { SceneGrid } from "../../map/units.js";
import { wallsOf } from "../../map/walls.js";
import { layoutOf } from "../boards/mechanism.js";
import { viewOf } from "../pages.js";
import type { Placed, Placement, PlacementChange } from "./placements.js";

/** Braziers have room to walk between them, unless there are more than this to a side. */
const MOST_SPACED = 3;
const STILL: Point = { x: 0, y: 0 };

/** A piece's index, the stone that bears the inscription, or everything together. */
export type Handle = number | "tablet" | "whole";

export interface MapLayout {
  board: MechanismBoard;
  spots: Point[];
  /** A lone lever has none. */
  tablet: Point | null;
  spotOf(column: number, row: number): Point;
}

const unplayed = new WeakMap<object, MechanismBoard>();

/** As players may see it, whether or not it has started. */
export function boardOf({ page, puzzle }: Pick<Placed, "puzzle"> & Partial<Placed>): MechanismBoard {
  const playing = page && viewOf(page)?.board;
  if (!playing && !unplayed.has(puzzle))
    unplayed.set(puzzle, kindOf(puzzle).board(puzzle, {}, false) as MechanismBoard);
  return (playing ?? unplayed.get(puzzle)) as MechanismBoard;
}

export function isUnderfoot({ form }: Piece): boolean {
  return form === "tile" || form === "plate";
}

function plus(a: Point, b: Point = STILL): Point {
  return { x: a.x + b.x, y: a.y + b.y };
}

export function minus(a: Point, b: Point): Point {
  return { x: a.x - b.x, y: a.y - b.y };
}

/** On hexes too, the spaces to the north, south, east and west of one are its neighbours. Only a beam must run straight. */
function usualSpot(board: MechanismBoard, origin: Point, grid: SceneGrid, { column, row }: Place): Point {
  const layout = layoutOf(board);
  const stride = layout === "braziers" && Math.max(board.columns, board.rows) <= MOST_SPACED ? 2 : 1;
  if (!grid.isHexagonal || layout === "beam")
    return plus(origin, { x: column * stride * grid.size, y: row * stride * grid.size });
  const { i, j } = grid.getOffset(origin);
  const { x, y } = grid.getCenterPoint({ i: i + row * stride, j: j + column * stride });
  return plus({ x, y }, minus(origin, grid.getCenterPoint({ i, j })));
}

/** A floor can be turned to lie along any passage. Its rule goes by the tiles' symbols, and not by the compass. */
function turned(board: MechanismBoard, { column, row }: Place, turns: number): Place {
  const [fromEast, fromSouth] = [board.columns - 1 - column, board.rows - 1 - row];
  const places = [
    { column, row },
    { column: fromSouth, row: column },
    { column: fromEast, row: fromSouth },
    { column: row, row: fromEast },
  ];
  return places[layoutOf(board) === "floor" ? turns : 0] ?? { column, row };
}

/** Before a floor, and beside anything else. */
function tabletPlace(board: MechanismBoard): Place {
  return layoutOf(board) === "floor" ? { column: 0, row: board.rows } : { column: -1, row: 0 };
}

/** A beam's pieces keep to their rows and columns, which move as a whole. A floor's tiles stay together. */
function shiftOf(board: MechanismBoard, { shifts }: Placement, { column, row }: Place): Point | undefined {
  const layout = layoutOf(board);
  if (layout !== "beam") return layout === "floor" ? undefined : shifts[`${column},${row}`];
  const [across, down] = [Math.clamp(column, 0, board.columns - 1), Math.clamp(row, 0, board.rows - 1)];
  return { x: shifts[`column${across}`]?.x ?? 0, y: shifts[`row${down}`]?.y ?? 0 };
}

export function layOut(placed: Placed): MapLayout {
  const [board, { placement, scene, puzzle }] = [boardOf(placed), placed];
  const usual = (place: Place): Point =>
    usualSpot(board, placement.origin, scene.grid, turned(board, place, placement.turns));
  const spotOf = (column: number, row: number): Point =>
    plus(usual({ column, row }), shiftOf(board, placement, { column, row }));
  return {
    board,
    spotOf,
    spots: board.pieces.map(({ column, row }) => spotOf(column, row)),
    tablet: isLever(puzzle) ? null : plus(usual(tabletPlace(board)), placement.shifts.tablet),
  };
}

/** How far the stone must be moved from its usual place to be on the pieces' own side of every wall. */
export function tabletShift(placed: Placed): Point {
  const { scene, placement } = placed;
  const { board, spotOf, tablet } = layOut({ ...placed, placement: { ...placement, shifts: {} } });
  const { columns, rows } = board;
  const middle = spotOf(Math.floor((columns - 1) / 2), Math.floor((rows - 1) / 2));
  const beside = [spotOf(0, rows), spotOf(columns - 1, rows), spotOf(columns, 0), spotOf(0, -1)];
  const isClear = (spot: Point): boolean => wallsOf(scene, "move").isClear(middle, spot, placement.level);
  return tablet ? minus([tablet, ...beside].find(isClear) ?? tablet, tablet) : STILL;
}

export function snap(point: Point, grid: SceneGrid): Point {
  const { x, y } = grid.getCenterPoint(point);
  return { x, y };
}

/** The origin that puts its middle on this point. */
export function originAround(point: Point, board: MechanismBoard, grid: SceneGrid): Point {
  const middle = { column: Math.floor((board.columns - 1) / 2), row: Math.floor((board.rows - 1) / 2) };
  const centre = snap(point, grid);
  return snap(minus(centre, minus(usualSpot(board, centre, grid, middle), centre)), grid);
}

/** One line goes where it is put, and pushes along any that would come within a square of it. */
function stretch(shifts: number[], line: number, by: number): number[] {
  const moved = (shifts[line] ?? 0) + by;
  return shifts.map((shift, other) => {
    if (other === line) return moved;
    return other < line ? Math.min(shift, moved) : Math.max(shift, moved);
  });
}

function stretched(
  { board, spotOf }: MapLayout,
  { origin }: Placement,
  size: number,
  piece: Place,
  by: Point,
): Record<string, Point> {
  const columns = Array.from(
    { length: board.columns },
    (_, column) => spotOf(column, 0).x - origin.x - column * size,
  );
  const rows = Array.from({ length: board.rows }, (_, row) => spotOf(0, row).y - origin.y - row * size);
  return Object.fromEntries([
    ...stretch(columns, piece.column, by.x).map((x, column) => [`column${column}`, { x, y: 0 }]),
    ...stretch(rows, piece.row, by.y).map((y, row) => [`row${row}`, { x: 0, y }]),
  ]) as Record<string, Point>;
}

/** It lands in the middle of a space, unless the move is free. */
export function movedBy(placed: Placed, handle: Handle, drag: Point, isFree: boolean): PlacementChange {
  const [layout, { placement, scene }] = [layOut(placed), placed];
  const piece = typeof handle === "number" ? layout.board.pieces[handle] : undefined;
  const isWhole = handle === "whole" || !layout.tablet;
  const from = (!isWhole && (handle === "tablet" ? layout.tablet : layout.spots[handle])) || placement.origin;
  const { width, height } = scene.dimensions;
  const within = {
    x: Math.clamp(from.x + drag.x, 0, width - 1),
    y: Math.clamp(from.y + drag.y, 0, height - 1),
  };
  const to = isFree ? within : snap(within, scene.grid);
  if (isWhole) return { origin: to };
  const by = minus(to, from);
  if (piece && layoutOf(layout.board) === "beam")
    return { shifts: stretched(layout, placement, scene.grid.size, piece, by) };
  const key = piece ? `${piece.column},${piece.row}` : "tablet";
  return { shifts: { [key]: plus(by, placement.shifts[key]) } };
}
