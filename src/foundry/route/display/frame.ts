// How large a board's squares are in the room that it has, and where it lies in its scenery.
import type { GridSize } from "../../../core/route/grid.js";
import type { Frame } from "../scenery/tiles.js";

/** In pixels: large enough for a badge to be read. A board that does not fit at the least scrolls. */
const SQUARE_WIDTHS = { least: 36, most: 104 };
/** A square may be this much taller than it is wide, so that a long, low board still fills its window. */
const MOST_STRETCH = 1.3;
/** The scenery that always shows around the board, in squares. */
const MARGINS = { sides: 0.4, top: 1.15, bottom: 1.05 };
const SCROLLBAR = 14;

/** In pixels: how tall a board and its margins can be at this width. */
export function heightToFit({ columns, rows }: GridSize, width: number): number {
  const squareWidth = Math.max(SQUARE_WIDTHS.least, width / (columns + 2 * MARGINS.sides));
  return Math.ceil((rows + MARGINS.top + MARGINS.bottom) * squareWidth * MOST_STRETCH);
}

export function frameFor({ columns, rows }: GridSize, room: { width: number; height: number }): Frame {
  const [across, down] = [columns + 2 * MARGINS.sides, rows + MARGINS.top + MARGINS.bottom];
  const { least, most } = SQUARE_WIDTHS;
  const usable = {
    width: room.width - (down * least > room.height ? SCROLLBAR : 0),
    height: room.height - (across * least > room.width ? SCROLLBAR : 0),
  };
  const fit = (size: number, low: number, high: number): number =>
    Math.floor(Math.max(low, Math.min(high, size)));
  const squareWidth = fit(Math.min(usable.width / across, (usable.height / down) * 1.15), least, most);
  const squareHeight = fit(
    usable.height / down,
    Math.max(least, squareWidth / 1.15),
    squareWidth * MOST_STRETCH,
  );
  const width = Math.max(room.width, Math.ceil(across * squareWidth));
  const height = Math.max(room.height, Math.ceil(down * squareHeight));
  return {
    ...{ squareWidth, squareHeight, width, height },
    left: Math.round((Math.max(usable.width, across * squareWidth) - columns * squareWidth) / 2),
    top: Math.round(MARGINS.top * squareHeight + 0.6 * Math.max(0, usable.height - down * squareHeight)),
  };
}
