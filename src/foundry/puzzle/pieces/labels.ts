// A piece in words, for those who cannot see its drawing.
import type { MechanismBoard, Piece } from "../../../core/puzzle/mechanism-board.js";
import { listOf, localize } from "../../../text.js";
import { drawGlyph } from "../boards/glyphs.js";
import { placeName } from "../boards/tiles.js";

function stateOf(piece: Piece, { pieces }: MechanismBoard): (string | null)[] {
  const place = placeName(piece.row, piece.column);
  switch (piece.form) {
    case "ring":
      return [drawGlyph(piece.symbols[piece.at] ?? "").name];
    case "tile":
      return [drawGlyph(piece.glyph).name, piece.found && localize(`TRIALS.TileFound.${piece.found}`)];
    case "brazier":
      return [localize(piece.isLit ? "TRIALS.Piece.lit" : "TRIALS.Piece.unlit")];
    case "mark":
      return [place, localize(piece.isLit ? "TRIALS.Piece.lit" : "TRIALS.Piece.unlit")];
    case "mirror":
      return [
        place,
        localize(piece.slant === "/" ? "TRIALS.Piece.rising" : "TRIALS.Piece.falling"),
        piece.isFixed ? localize("TRIALS.Piece.fixed") : null,
      ];
    case "lamp":
      return [place, localize(`TRIALS.LampFacing.${piece.facing}`)];
    case "block":
      return [place];
    case "vessel":
      return [localize("TRIALS.Piece.holds", { holds: piece.holds, capacity: piece.capacity })];
    default:
      if (piece.turn === null) return [localize("TRIALS.Piece.atRest")];
      return [
        localize(pieces.length > 1 ? "TRIALS.Piece.workedAs" : "TRIALS.Piece.worked", { turn: piece.turn }),
      ];
  }
}

function linksOf(index: number, { links, pieces }: MechanismBoard): string[] {
  return ([1, -1] as const).flatMap((way) => {
    const moved = links.filter(
      ({ from, to, direction }) => from === index && to !== index && direction === way,
    );
    const names = listOf(moved.map(({ to }) => pieces[to]?.name ?? ""));
    return names ? localize(way === 1 ? "TRIALS.Piece.moves" : "TRIALS.Piece.movesBack", { names }) : [];
  });
}

export function describePiece(piece: Piece, index: number, board: MechanismBoard): string {
  const isInBeam = board.beam
    .slice(1)
    .some(({ column, row }) => column === piece.column && row === piece.row);
  return [
    piece.name,
    ...stateOf(piece, board),
    isInBeam && piece.form !== "mark" && localize("TRIALS.Piece.inBeam"),
    ...linksOf(index, board),
    index === board.hinted && localize("TRIALS.Piece.hinted"),
  ]
    .filter(Boolean)
    .join(", ");
}
