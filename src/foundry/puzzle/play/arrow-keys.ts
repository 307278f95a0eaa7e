// A board's squares are one tab stop, within which the arrow keys go by what is on screen.
import type { Point } from "../../../core/geometry/points.js";
import type { MazeDirection } from "../../../core/puzzle/directions.js";
import { bestOf } from "../../../core/puzzle/lists.js";
import { LETTER_FIELD } from "./letter-field.js";
import { stopsIn } from "./stops.js";

export const ARROW_KEYS: Record<string, MazeDirection | undefined> = {
  ArrowUp: "north",
  ArrowRight: "east",
  ArrowDown: "south",
  ArrowLeft: "west",
};

const HEADINGS: Record<MazeDirection, Point> = {
  north: { x: 0, y: -1 },
  east: { x: 1, y: 0 },
  south: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
};

/** A square that is in line is better than one this many times as near that is not. */
const STRAYING = 40;
/** In half squares. A line of a cipher is twice as high as its squares. */
const NEXT_TO = 5;
/** On each side. No line of squares is as long, except in a grid, where none need be measured. */
const MOST_MEASURED = 100;

export function middleOf(element: Element): Point {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

/** The next one in its row or column, past any gaps and given squares. */
function nextInGrid(grid: HTMLElement, from: HTMLElement, { x, y }: Point): HTMLElement | undefined {
  const squares = grid.querySelectorAll<HTMLElement>(".tnt-stretch > *");
  const columns = Number(grid.dataset.columns);
  const start = Array.prototype.indexOf.call(squares, from.closest(".tnt-stretch > *"));
  for (let steps = 1; ; steps++) {
    const [column, square] = [(start % columns) + steps * x, squares[start + steps * (x + y * columns)]];
    if (!square || column < 0 || column >= columns) return undefined;
    const stop = "stop" in square.dataset ? square : stopsIn(square)[0];
    if (stop) return stop;
  }
}

/** The square in hand may have given its place to a field. */
function boxOf(stop: HTMLElement): HTMLElement {
  const before = stop.previousElementSibling;
  return before?.matches(LETTER_FIELD) ? (before as HTMLElement) : stop;
}

export function stopToward(
  stops: HTMLElement[],
  from: HTMLElement,
  way: MazeDirection,
): HTMLElement | undefined {
  const [heading, grid] = [HEADINGS[way], from.closest<HTMLElement>(".tnt-tiles[data-columns]")];
  return (grid && nextInGrid(grid, from, heading)) ?? nearestOnScreen(stops, from, heading);
}

function nearestOnScreen(stops: HTMLElement[], from: HTMLElement, heading: Point): HTMLElement | undefined {
  const [start, half] = [middleOf(boxOf(from)), boxOf(from).offsetWidth / 2];
  const place = stops.indexOf(from);
  const before = stops.slice(Math.max(0, place - MOST_MEASURED), place).reverse();
  const after = stops.slice(place + 1, place + 1 + MOST_MEASURED);
  const ahead: { stop: HTMLElement; cost: number }[] = [];
  for (const stop of heading.x + heading.y > 0 ? [...after, ...before] : [...before, ...after]) {
    const { x, y } = middleOf(stop);
    const along = (x - start.x) * heading.x + (y - start.y) * heading.y;
    const aside = Math.abs((x - start.x) * heading.y + (y - start.y) * heading.x);
    if (along <= half) continue;
    // None can be better than the next one in line.
    if (aside < half && along < NEXT_TO * half) return stop;
    ahead.push({ stop, cost: along + aside * STRAYING });
  }
  return bestOf(ahead, ({ cost }) => -cost)?.stop;
}
