// The ropes, walls and traced route of a board, as SVG paths whose unit is a square.
import type { Drawing, DrawnSquare } from "../drawing.js";
import type { Standing } from "./pieces.js";

/** Where a rope runs through its square, clear of the badge. */
const HANGING_X = 0.86;
const STRUNG_Y = 0.5;

function sagging(x: number, y: number, toX: number, toY: number, sag: number): string {
  return `M${x} ${y}Q${(x + toX) / 2 + (x === toX ? sag : 0)} ${(y + toY) / 2 + sag} ${toX} ${toY}`;
}

function ropesOf({ squares, columns, ropeLie }: Drawing): { ropes: string; pitons: string } {
  const roped = squares.filter(({ rope }) => rope);
  const has = (column: number, row: number): boolean =>
    column >= 0 && column < columns && !!squares[row * columns + column]?.rope;
  const hanging = ({ column, row }: DrawnSquare): string => {
    const [top, bottom] = [row + (has(column, row - 1) ? 0 : 0.45), row + (has(column, row + 1) ? 1 : 1.4)];
    return sagging(column + HANGING_X, top, column + HANGING_X, bottom, row % 2 ? 0.05 : -0.05);
  };
  const strung = ({ column, row }: DrawnSquare): string => {
    const links = [
      [1, 0],
      [0, 1],
      [1, 1],
      [-1, 1],
    ].filter(
      ([right = 0, down = 0]) =>
        has(column + right, row + down) &&
        !(right && down && (has(column + right, row) || has(column, row + down))),
    );
    const [x, y] = [column + 0.5, row + STRUNG_Y];
    const tail = has(column - 1, row) || links.length > 0 ? "" : `M${x} ${y}q.12 .15 .02 .35`;
    return tail + links.map(([right = 0, down = 0]) => sagging(x, y, x + right, y + down, 0.2)).join("");
  };
  const isHanging = ropeLie === "hanging";
  const pitonOf = ({ column, row }: DrawnSquare): string => {
    if (!isHanging) return `M${column + 0.5} ${row + STRUNG_Y}h0`;
    return has(column, row - 1) ? "" : `M${column + HANGING_X} ${row + 0.45}h0`;
  };
  return { ropes: roped.map(isHanging ? hanging : strung).join(""), pitons: roped.map(pitonOf).join("") };
}

/** A cleft wherever two walls meet, since nobody can step from one to the other. */
function wallsOf({ squares, columns }: Drawing): string {
  const parts = (a: DrawnSquare, b: DrawnSquare | undefined): boolean => !!b && !!b.wall && a.wall !== b.wall;
  const lines = squares
    .filter(({ wall }) => wall)
    .map((square) => {
      const corner = `M${square.column + 1} ${square.row + 1}`;
      const right = square.column + 1 < columns && parts(square, squares[square.id + 1]);
      const below = parts(square, squares[square.id + columns]);
      return (
        (right ? `${corner}l.05 -.3l-.1 -.35l.05 -.35` : "") +
        (below ? `${corner}l-.3 .05l-.35 -.1l-.35 .05` : "")
      );
    });
  return lines.join("");
}

/** By the `data-line` that draws each. */
export function linesOf(drawing: Drawing, standings: Standing[]): Record<string, string> {
  const tethers = standings.flatMap(({ piece, x, y }) => {
    const partner = standings.find((other) => other.piece.actor === piece.tiedTo);
    return partner && partner.piece.actor < piece.actor ? sagging(x, y, partner.x, partner.y, 0.45) : [];
  });
  const path = (drawing.path ?? [])
    .flatMap((id) => drawing.squares[id] ?? [])
    .map(({ column, row }, index) => `${index ? "L" : "M"}${column + 0.5} ${row + 0.6}`);
  return { ...ropesOf(drawing), walls: wallsOf(drawing), tethers: tethers.join(""), path: path.join("") };
}
