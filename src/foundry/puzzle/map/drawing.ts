// What this user is shown of a placed mechanism. The HUD lies above the fog of war, so each part is drawn only while it is seen.
import { viewedLevelId } from "../../../compat.js";
import { boxAround, type Point, pointsBetween } from "../../../core/geometry/points.js";
import { isLever } from "../../../core/puzzle/lever.js";
import type { MechanismBoard } from "../../../core/puzzle/mechanism-board.js";
import { localize } from "../../../text.js";
import { isShownAt } from "../../map/sight.js";
import type { SceneGrid } from "../../map/units.js";
import { layoutOf } from "../boards/mechanism.js";
import { startedPuzzle } from "../pages.js";
import { type DrawnPiece, drawPieces, isWorkable, paintsOf } from "../pieces/drawing.js";
import {
  beamThrough,
  type DrawnLinks,
  drawRods,
  pathThrough,
  type Rod,
  rodsOf,
  waysOnto,
} from "../pieces/joins.js";
import { SQUARE_TILE, type TileShape, tileShape } from "../pieces/tiles.js";
import { isUnderfoot, layOut, minus } from "./layout.js";
import type { Placed } from "./placements.js";
import { isOnLevel } from "./site.js";

/** A rod or a beam is tested for sight this often, in squares. */
const STRIDE = 0.25;

/** All of a mechanism, in squares, before sight is reckoned. */
export interface MapMechanism {
  placed: Placed;
  board: MechanismBoard;
  pieces: DrawnPiece[];
  rods: Rod[];
  beam: Point[];
  isSolved: boolean;
  /** For the template, whatever is seen. */
  frame: { scope: string; [detail: string]: unknown };
}

interface SeenMechanism {
  pieces: DrawnPiece[];
  links: DrawnLinks;
  beam: string;
}

interface GmTools extends Point {
  name: string;
  move: string;
  /** It may be edited. */
  isAtRest: boolean;
  canTurn: boolean;
}

function tileOn(grid: SceneGrid): TileShape {
  if (!grid.isHexagonal) return SQUARE_TILE;
  const [space, scale] = [{ i: 0, j: 0 }, 100 / grid.size];
  const corners = grid.getVertices(space).map((corner) => minus(corner, grid.getCenterPoint(space)));
  return tileShape(corners.map(({ x, y }) => ({ x: x * scale, y: y * scale })));
}

function toolsOf({ page, puzzle }: Placed, spots: Point[]): GmTools {
  const state = startedPuzzle(page)?.state;
  const { x, y } = boxAround(spots);
  const isAtRest = !state || (isLever(puzzle) && !state.ending);
  return {
    x,
    y,
    name: page.name,
    isAtRest,
    canTurn: puzzle.kind === "floor",
    move: localize("TRIALS.Piece.move", { name: page.name }),
  };
}

export function mechanismOf(placed: Placed): MapMechanism {
  const [{ board, spots, tablet, spotOf }, { grid }, { page }] = [layOut(placed), placed.scene, placed];
  const inSquares = ({ x, y }: Point): Point => ({ x: x / grid.size, y: y / grid.size });
  const paints = paintsOf(`tnt-map-${page.uuid.replaceAll(".", "-")}`);
  const middleOf = (column: number, row: number): Point => inSquares(spotOf(column, row));
  const middles = spots.map(inSquares);
  const pieces = drawPieces(board, tileOn(grid)).map((drawn, index): DrawnPiece => {
    const piece = board.pieces[index];
    // A click on what is stepped on must reach the map, to move a token there.
    const isHandled = piece && !isUnderfoot(piece) && (isWorkable(piece) || game.user.isGM);
    return {
      ...drawn,
      ...middles[index],
      ...(isHandled && { action: "workOnMap" }),
      id: `${paints.scope}-${index}`,
    };
  });
  const stone = tablet && {
    ...{ index: -1, form: "tablet", classes: "", id: `${paints.scope}-tablet`, ...inSquares(tablet) },
    ...{ action: "readTablet", label: localize("TRIALS.Piece.read") },
  };
  const tools = game.user.isGM && toolsOf(placed, middles);
  return {
    placed,
    board,
    pieces: stone ? [...pieces, stone] : pieces,
    rods: layoutOf(board) === "floor" ? waysOnto(board, middleOf) : rodsOf(board.links, middles),
    beam: beamThrough(board, middleOf),
    isSolved: !isLever(placed.puzzle) && startedPuzzle(page)?.state.ending === "victory",
    frame: { ...paints, uuid: page.uuid, size: grid.size, tools },
  };
}

function seenRuns(line: Point[], isSeen: (point: Point) => boolean): Point[][] {
  // In hundredths of a square, as the points between two others are whole numbers.
  const fine = line.map(({ x, y }) => ({ x: x * 100, y: y * 100 }));
  const points = fine.flatMap((to, index) => [...pointsBetween(fine[index - 1] ?? to, to, STRIDE * 100), to]);
  const runs: Point[][] = [[]];
  for (const point of points.map(({ x, y }) => ({ x: x / 100, y: y / 100 })))
    if (isSeen(point)) runs.at(-1)?.push(point);
    else runs.push([]);
  return runs;
}

/** For the template. Null if nothing of it is seen. */
export function seenOf({ placed, pieces, rods, beam, frame }: MapMechanism): SeenMechanism | null {
  const [{ scene }, { elevation }] = [placed, placed.placement];
  if (!isOnLevel(placed, { level: viewedLevelId() })) return null;
  const seesAll = game.user.isGM || !scene.tokenVision;
  const isSeen = ({ x, y }: Point): boolean =>
    seesAll || isShownAt({ x: x * scene.grid.size, y: y * scene.grid.size, elevation });
  const runsOf = (line: Point[]): Point[][] => (seesAll ? [line] : seenRuns(line, isSeen));
  const seen = {
    pieces: pieces.filter(isSeen),
    links: drawRods(rods, runsOf, isSeen),
    beam: pathThrough(runsOf(beam)),
  };
  return seen.pieces.length > 0 || seen.links.lines || seen.beam ? { ...frame, ...seen } : null;
}
