// Marking a word in a word search: drag along it, or choose its two ends in turn.
// A stray line may cost an attempt, so none is made until the pointer is let go on the grid.
import type { Point } from "../../../core/geometry/points.js";
import { centreOf } from "../boards/search.js";

export class Tracing {
  #from: number | null = null;
  #to: number | null = null;
  /** Where the pointer went down, until it comes up. */
  #press: (Point & { square: number }) | null = null;
  readonly #trace: (from: number, to: number) => void;

  constructor(trace: (from: number, to: number) => void) {
    this.#trace = trace;
  }

  /** Choosing the first end again lets go of it. */
  choose(square: number): void {
    const from = this.#from;
    this.#from = from === null ? square : null;
    this.#to = this.#from;
    if (from !== null && from !== square) this.#trace(from, square);
  }

  press(square: number, { x, y }: Point): void {
    this.abandonDrag();
    this.#press = { square, x, y };
  }

  /** A drag starts from its own square, whatever was clicked before. */
  reach(square: number): void {
    this.#to = square;
    if (this.#press && this.#press.square !== square) this.#from = this.#press.square;
  }

  /** A click that has wobbled into the next square, which is `width` pixels wide, is no drag. */
  release(square: number, { x, y }: Point, width: number): void {
    const press = this.#press;
    this.#press = null;
    if (press) this.choose(Math.hypot(x - press.x, y - press.y) < width / 2 ? press.square : square);
  }

  /** Forgets one that was let go off the grid. */
  abandonDrag(): void {
    if (this.#press) this.#from = this.#press = null;
  }

  draw(letter: Element): void {
    const grid = letter.closest<HTMLElement>("[data-columns]");
    const columns = Number(grid?.dataset.columns);
    const ends = this.#from === null ? [] : [this.#from, this.#to ?? this.#from];
    const path = ends
      .map((end) => centreOf(end, columns))
      .map(({ x, y }, index) => `${index ? "L" : "M"}${x} ${y}`);
    const line = grid?.querySelector(".tnt-trace");
    if (line && line.getAttribute("d") !== path.join("")) line.setAttribute("d", path.join(""));
  }
}
