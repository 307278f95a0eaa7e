// A board's squares are one tab stop, within which the arrow keys go by what is on screen.
import type { MazeDirection } from "../../../core/puzzle/directions.js";
import { bestOf } from "../../../core/puzzle/lists.js";

export const ARROW_KEYS: Record<string, MazeDirection | undefined> = {
  ArrowUp: "north",
  ArrowRight: "east",
  ArrowDown: "south",
  ArrowLeft: "west",
};

const HEADINGS: Record<MazeDirection, { x: number; y: number }> = {
  north: { x: 0, y: -1 },
  east: { x: 1, y: 0 },
  south: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
};

/** A square that is in line is better than one this many times as near that is not. */
const STRAYING = 40;
/** In half squares. A line of a cipher is twice as high as its squares. */
const NEXT_TO = 5;

export function stopsIn(root: Element): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>("[data-stop]")];
}

export function middleOf(element: Element): { x: number; y: number } {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

export function stopToward(root: Element, from: HTMLElement, way: MazeDirection): HTMLElement | undefined {
  const [start, heading, half] = [middleOf(from), HEADINGS[way], from.offsetWidth / 2];
  const stops = stopsIn(root);
  const place = stops.indexOf(from);
  const [before, after] = [stops.slice(0, place).reverse(), stops.slice(place + 1)];
  const ahead: { stop: HTMLElement; cost: number }[] = [];
  for (const stop of heading.x + heading.y > 0 ? [...after, ...before] : [...before, ...after]) {
    const { x, y } = middleOf(stop);
    const along = (x - start.x) * heading.x + (y - start.y) * heading.y;
    const aside = Math.abs((x - start.x) * heading.y + (y - start.y) * heading.x);
    if (along <= half) continue;
    // None can be better than the next one in line, and measuring thousands takes a while.
    if (aside < half && along < NEXT_TO * half) return stop;
    ahead.push({ stop, cost: along + aside * STRAYING });
  }
  return bestOf(ahead, ({ cost }) => -cost)?.stop;
}
