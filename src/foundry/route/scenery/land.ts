// A board's squares as a place, which goes on beyond the board's edges.
import type { Scenery } from "../../../core/route/definition.js";
import type { DrawnSquare, Drawing } from "../drawing.js";

/** All that the scenery draws of one square. */
export interface Plot extends Pick<
  DrawnSquare,
  "kind" | "cover" | "colour" | "start" | "exit" | "crumbled" | "ruined"
> {
  isHidden: boolean;
}

/** In squares, from the board's top left corner. Its right and bottom are not part of it. */
export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** How far down its square a ledge lies. */
export const LEDGE = 0.78;
/** How far below the board the water lies. */
export const WATER_DEPTH = 0.6;

const AIR: Plot = {
  kind: "empty",
  cover: null,
  colour: "",
  start: false,
  exit: false,
  crumbled: false,
  ruined: false,
  isHidden: false,
};
const PLOT_PARTS = Object.keys(AIR) as (keyof Plot)[];
const ROCK: Plot = { ...AIR, kind: "impassable" };
const GROUND: Plot = { ...AIR, kind: "ground" };
const HIDDEN: Plot = { ...ROCK, isHidden: true };

export function widened({ left, top, right, bottom }: Area, by: number): Area {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}

export class Land {
  readonly scenery: Scenery;
  readonly columns: number;
  readonly rows: number;
  readonly #squares: DrawnSquare[];
  readonly #plots: Plot[] = [];
  readonly #colourOf: (square: DrawnSquare) => string;
  readonly #skyline: number[] = [];

  constructor({ scenery, columns, rows, squares }: Drawing, colourOf: (square: DrawnSquare) => string) {
    this.scenery = scenery;
    this.columns = columns;
    this.rows = rows;
    this.#squares = squares;
    this.#colourOf = colourOf;
  }

  has(column: number, row: number): boolean {
    return column >= 0 && column < this.columns && row >= 0 && row < this.rows;
  }

  /** The plot of the board that is nearest to any spot. */
  nearest(column: number, row: number): Plot {
    const id =
      Math.min(this.rows - 1, Math.max(0, row)) * this.columns +
      Math.min(this.columns - 1, Math.max(0, column));
    return (this.#plots[id] ??= this.#plotOf(this.#squares[id]));
  }

  #plotOf(square: DrawnSquare | undefined): Plot {
    if (!square || square.isHidden) return HIDDEN;
    const { kind, cover, start, exit, crumbled, ruined } = square;
    return { kind, cover, start, exit, crumbled, ruined, colour: this.#colourOf(square), isHidden: false };
  }

  at(column: number, row: number): Plot {
    const edge = this.nearest(column, row);
    if (this.has(column, row)) return edge;
    if (this.scenery === "none") return AIR;
    if (this.scenery === "ice") return edge.start || edge.exit ? GROUND : AIR;
    if (row < 0) return this.scenery === "cavern" ? ROCK : AIR;
    if (this.scenery === "cavern")
      return row < this.rows || column < 1 || column >= this.columns - 1 ? ROCK : AIR;
    if (edge.kind === "empty") return AIR;
    return row === 0 && edge.kind === "ground" ? GROUND : ROCK;
  }

  isAir(column: number, row: number): boolean {
    return this.at(column, row).kind === "empty";
  }

  /** A check with nothing above or below it, in a gorge, is a jump. */
  isGap(column: number, row: number): boolean {
    const isHold = this.scenery === "gorge" && this.at(column, row).kind === "hold";
    return isHold && this.isAir(column, row - 1) && this.isAir(column, row + 1);
  }

  /** How far down a square its rock begins. Null where it has none. */
  rockTop(column: number, row: number): number | null {
    const { kind } = this.at(column, row);
    if (kind === "empty" || this.isGap(column, row)) return null;
    return kind === "ground" && this.isAir(column, row - 1) ? LEDGE : 0;
  }

  /** The row of a column's highest rock. Something further back must hold that up. */
  skyline(column: number): number {
    const within = Math.min(this.columns - 1, Math.max(0, column));
    const highest = (): number => {
      for (let row = 0; row < this.rows; row++) if (this.rockTop(within, row) !== null) return row;
      return Infinity;
    };
    return (this.#skyline[within] ??= highest());
  }

  each({ left, top, right, bottom }: Area, visit: (plot: Plot, column: number, row: number) => void): void {
    for (let row = top; row < bottom; row++)
      for (let column = left; column < right; column++) visit(this.at(column, row), column, row);
  }

  #looksLike(other: Land, column: number, row: number): boolean {
    const [a, b] = [this.nearest(column, row), other.nearest(column, row)];
    const isBacked = (land: Land): number => Math.sign(row - land.skyline(column));
    return PLOT_PARTS.every((part) => a[part] === b[part]) && isBacked(this) === isBacked(other);
  }

  /** The smallest part of an area that holds all its differences from an earlier land. Null if there are none. */
  changesSince(before: Land, area: Area): Area | null {
    const columns: number[] = [];
    const rows: number[] = [];
    this.each(area, (_, column, row) => {
      if (this.#looksLike(before, column, row)) return;
      columns.push(column);
      rows.push(row);
    });
    if (rows.length === 0) return null;
    return {
      left: Math.min(...columns),
      top: Math.min(...rows),
      right: Math.max(...columns) + 1,
      bottom: Math.max(...rows) + 1,
    };
  }
}
