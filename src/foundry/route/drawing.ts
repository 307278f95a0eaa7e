// What a board's display is given to draw, in play or in the editor.
import type { Scenery } from "../../core/route/definition.js";
import type { GridPosition, GridSize } from "../../core/route/grid.js";
import type { SquareView } from "../../core/route/view.js";
import { localize } from "../../text.js";

export type DrawnSquare = Omit<SquareView, "known" | "explored">;

export interface BoardPiece {
  actor: string;
  name: string;
  img: string | null;
  square: number;
  tiedTo: string | null;
  isSelected: boolean;
  hasActed: boolean;
  /** They have slipped, and a roll will say whether they fall. */
  isDangling: boolean;
}

export interface Drawing extends GridSize {
  scenery: Scenery;
  picture: string;
  isDim: boolean;
  squares: DrawnSquare[];
  pieces?: BoardPiece[];
  /** The squares that a click acts on. Left out for all of them. */
  targets?: number[];
  path?: number[];
  ropeLie?: string | null;
}

export function squareName({ column, row }: GridPosition): string {
  return localize("TRIALS.Route.square", { column: column + 1, row: row + 1 });
}
