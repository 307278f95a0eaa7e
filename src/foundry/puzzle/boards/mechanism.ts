import type { Point } from "../../../core/geometry/points.js";
import type { MechanismBoard, Piece, PieceForm } from "../../../core/puzzle/mechanism-board.js";
import { portraitOf } from "../../trial/characters.js";
import { type DrawnPiece, drawPieces, isWorkable, paintsOf } from "../pieces/drawing.js";
import { beamThrough, type DrawnLinks, drawGearing, drawRods, pathThrough, rodsOf } from "../pieces/joins.js";
import type { BoardMarks } from "./tiles.js";

export type Layout = "row" | "rings" | "floor" | "braziers" | "beam" | "vessels";

const LAYOUTS: Partial<Record<PieceForm, Layout>> = {
  ring: "rings",
  tile: "floor",
  brazier: "braziers",
  mirror: "beam",
  lamp: "beam",
  mark: "beam",
  block: "beam",
  vessel: "vessels",
};

/** In cells: from one piece to the next, and the room that is kept above them all and below. */
const SPACING: Record<Layout, { across: number; down: number; above: number; below: number }> = {
  row: { across: 1.12, down: 1.2, above: 0, below: 0.1 },
  rings: { across: 1.1, down: 1.5, above: 0, below: 0.1 },
  floor: { across: 1, down: 1, above: 0, below: 0 },
  braziers: { across: 1.3, down: 1.3, above: 0, below: 0 },
  beam: { across: 1, down: 1, above: 0, below: 0 },
  vessels: { across: 1.1, down: 1.5, above: 0.1, below: 0.12 },
};
const GEAR_TIER = 0.13;

export interface MechanismContext {
  scope: string;
  paints: string;
  layout: Layout;
  columns: number;
  rows: number;
  inscription: string[];
  pieces: DrawnPiece[];
  links: DrawnLinks;
  beam: string;
  isFloor: boolean;
  canLeave: boolean;
  answer: string[];
}

export function layoutOf({ pieces: [first] }: MechanismBoard): Layout {
  return (first && LAYOUTS[first.form]) ?? "row";
}

function controlsOf(piece: Piece): Partial<DrawnPiece> {
  if (!isWorkable(piece)) return {};
  if (piece.form !== "tile")
    return { action: piece.form === "vessel" ? "chooseVessel" : "workPiece", isStop: true };
  const pawns = piece.walkers.map((actor) => ({ img: actor && portraitOf(actor).img }));
  return { action: "workPiece", isStop: true, isBarred: !piece.isInReach, pawns };
}

export function mechanismContext(board: MechanismBoard, { isLive, scope }: BoardMarks): MechanismContext {
  const layout = layoutOf(board);
  const { across, down, below, ...spacing } = SPACING[layout];
  const tiers =
    layout === "rings"
      ? drawGearing(
          board.links,
          board.pieces.map(({ column }) => ({ x: column, y: 0 })),
        ).tiers
      : 0;
  const above = spacing.above + tiers * GEAR_TIER;
  const spotOf = (column: number, row: number): Point => ({
    x: (column + 0.5) * across,
    y: (row + 0.5) * down + above,
  });
  const spots = board.pieces.map(({ column, row }) => spotOf(column, row));
  const pieces = drawPieces(board).map((drawn, index) => ({
    ...drawn,
    ...spots[index],
    ...(isLive && controlsOf(board.pieces[index] as Piece)),
  }));
  return {
    ...paintsOf(scope ?? `tnt-${foundry.utils.randomID()}`),
    layout,
    columns: board.columns * across,
    rows: board.rows * down + above + below,
    inscription: board.inscription,
    pieces,
    links: layout === "rings" ? drawGearing(board.links, spots) : drawRods(rodsOf(board.links, spots)),
    beam: pathThrough([beamThrough(board, spotOf)]),
    isFloor: layout === "floor",
    canLeave: isLive && board.pieces.some((piece) => piece.form === "tile" && piece.walkers.length > 0),
    answer: board.answer,
  };
}
