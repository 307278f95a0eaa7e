// What the templates in puzzle/pieces/ need of a piece. A window, a handout and the map all draw from this.
import type { Point } from "../../../core/geometry/points.js";
import { MAZE_DIRECTIONS } from "../../../core/puzzle/directions.js";
import type { MechanismBoard, Piece } from "../../../core/puzzle/mechanism-board.js";
import { localize } from "../../../text.js";
import { drawGlyph } from "../boards/glyphs.js";
import { describePiece } from "./labels.js";
import { SQUARE_TILE, type TileShape, weatheringOf } from "./tiles.js";

const PAINTS = [
  "brass",
  "turned",
  "knob",
  "stone",
  "carved",
  "hollow",
  "glow",
  "shadow",
  "fire",
  "silver",
  "water",
  "grain",
  "jar",
];

/** The inside of a vessel, from its floor to where it is full, in the drawing's units. */
const JAR = { floor: 83, depth: 56, smallest: 0.62, mostTicks: 24 };

/** A piece's middle is at `x` and `y`, in cells. The rest depends on its form. */
export interface DrawnPiece extends Point {
  index: number;
  form: string;
  label: string;
  classes: string;
  /** What a click on it does, if anything. */
  action?: string;
  [detail: string]: unknown;
}

type PieceOf<Form> = Extract<Piece, { form: Form }>;

/** For a board's `style`. The stylesheet cannot name a gradient whose id differs from board to board. */
export function paintsOf(scope: string): { scope: string; paints: string } {
  return { scope, paints: PAINTS.map((paint) => `--tnt-${paint}: url(#${scope}-${paint})`).join("; ") };
}

export function isWorkable(piece: Piece): boolean {
  return piece.form === "mirror" ? !piece.isFixed : !["lamp", "mark", "block"].includes(piece.form);
}

/** Thrown, lit or found safe. */
export function isOn(piece: Piece): boolean {
  if ("turn" in piece) return piece.turn !== null;
  if (piece.form === "tile") return piece.found === "safe";
  return "isLit" in piece ? piece.isLit : piece.form === "lamp";
}

function ringOf({ symbols, at, name }: PieceOf<"ring">): Partial<DrawnPiece> {
  const step = 360 / symbols.length;
  const scale = Math.min(0.62, 8.5 / symbols.length);
  const rim = symbols.map((glyph, index) => ({
    symbol: drawGlyph(glyph),
    angle: index * step,
    edge: (index + 0.5) * step,
    scale,
  }));
  const cranks = [
    { direction: -1, glyph: "fa-rotate-right", label: localize("TRIALS.Piece.turnBack", { name }) },
    { direction: 1, glyph: "fa-rotate-left", label: localize("TRIALS.Piece.turnOn", { name }) },
  ];
  return { ring: { rim, cranks, angle: -at * step }, symbol: rim[at]?.symbol };
}

function vesselOf({ capacity, holds }: PieceOf<"vessel">, { pieces }: MechanismBoard): Partial<DrawnPiece> {
  const largest = Math.max(...pieces.map((one) => (one.form === "vessel" ? one.capacity : 0)));
  const size = Math.max(JAR.smallest, Math.sqrt(capacity / largest));
  const levelOf = (amount: number): number => JAR.floor - (JAR.depth * amount) / capacity;
  const marked = capacity > JAR.mostTicks ? [] : Array.from({ length: capacity }, (_, index) => index + 1);
  const ticks = marked
    .map((amount) => `M79 ${levelOf(amount).toFixed(1)}h${amount % 5 ? -10 : -16}`)
    .join("");
  // The stream falls from just above the mouth.
  const spout = 90 - 82 * size - 16;
  const vessel = { size, ticks, spout, fall: 84 - spout, surface: holds > 0 ? levelOf(holds) : 92 };
  return { vessel, badge: `${holds} / ${capacity}` };
}

function detailsOf(piece: Piece, index: number, board: MechanismBoard, tile: TileShape): Partial<DrawnPiece> {
  switch (piece.form) {
    case "ring":
      return ringOf(piece);
    case "tile": {
      const isBroken = piece.found === "wrong";
      return { ...tile, symbol: drawGlyph(piece.glyph), weathering: weatheringOf(index), isBroken };
    }
    case "brazier":
      // So that they do not flicker in step.
      return { phase: -((index * 0.37) % 1).toFixed(2) };
    case "mirror":
      return { slant: piece.slant === "/" ? -45 : 45, isFixed: piece.isFixed };
    case "lamp":
      return { facing: 90 * MAZE_DIRECTIONS.indexOf(piece.facing) };
    case "vessel":
      return { caption: piece.name, ...vesselOf(piece, board) };
    default:
      return "turn" in piece && board.pieces.length > 1 ? { caption: piece.name, badge: piece.turn } : {};
  }
}

/** Hints and solutions name these by a number, which must then be there to read. */
function numeralOf({ form, name }: Piece): string | undefined {
  return ["brazier", "mirror", "ring"].includes(form) ? /\d+$/.exec(name)?.[0] : undefined;
}

export function drawPieces(board: MechanismBoard, tile = SQUARE_TILE): DrawnPiece[] {
  return board.pieces.map((piece, index) => {
    const flags = {
      "tnt-on": isOn(piece),
      "tnt-false": piece.form === "tile" && piece.found === "wrong",
      "tnt-rising": piece.form === "mirror" && piece.slant === "/",
      "tnt-next": index === board.hinted,
    };
    return {
      index,
      form: piece.form,
      x: piece.column + 0.5,
      y: piece.row + 0.5,
      label: describePiece(piece, index, board),
      classes: Object.entries(flags)
        .flatMap(([name, holds]) => (holds ? name : []))
        .join(" "),
      badge: numeralOf(piece),
      ...detailsOf(piece, index, board, tile),
    };
  });
}
