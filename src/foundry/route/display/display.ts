// Fills templates/route/board.hbs, and keeps it up to date by changing only what has changed.
import type { EntryView } from "../../../core/route/view.js";
import { shouldAnimate } from "../../ui/motion.js";
import type { Drawing } from "../drawing.js";
import { Land } from "../scenery/land.js";
import { type Frame, Tiles } from "../scenery/tiles.js";
import { animate } from "./animations.js";
import { frameFor } from "./frame.js";
import { colourOf, legendOf } from "./legend.js";
import { linesOf } from "./lines.js";
import { Pieces, standingsOf } from "./pieces.js";
import { Squares } from "./squares.js";

/** The scenery is painted anew for a new size, so it waits for the window's corner to stop. */
const RESIZE_MS = 100;

export class BoardDisplay {
  readonly #board: HTMLElement;
  readonly #tiles: Tiles;
  readonly #squares: Squares;
  readonly #pieces: Pieces;
  readonly #resizes = new ResizeObserver(() => this.#onResize());
  #resizing: number | undefined;
  #shown: { drawing: Drawing; land: Land; frame: Frame } | undefined;
  #room: { width: number; height: number } | undefined;
  #scroll = { left: 0, top: 0 };
  /** The square that was last brought into sight. */
  #followed: number | undefined;

  /** `root` holds the template, which must not be rendered again. */
  constructor(root: HTMLElement) {
    this.#board = root.querySelector(".tnt-board") as HTMLElement;
    this.#tiles = new Tiles(this.#layer("scenery"));
    this.#squares = new Squares(this.#layer("squares"));
    this.#pieces = new Pieces(this.#layer("pieces"));
    this.#board.addEventListener("scroll", () => {
      this.#scroll = { left: this.#board.scrollLeft, top: this.#board.scrollTop };
      this.#paint();
    });
    // A picture that is missing leaves the drawn distance in its place.
    for (const type of ["load", "error"]) this.#picture.addEventListener(type, () => this.#paint());
    this.#resizes.observe(this.#board, { box: "border-box" });
  }

  #layer(name: string): HTMLElement {
    return this.#board.querySelector(`.tnt-board-${name}`) as HTMLElement;
  }

  get #picture(): HTMLImageElement {
    return this.#layer("picture") as HTMLImageElement;
  }

  close(): void {
    this.#resizes.disconnect();
    window.clearTimeout(this.#resizing);
  }

  /** `events` are those that have happened since the last drawing. */
  show(drawing: Drawing, events: EntryView[] = []): void {
    const legend = legendOf(drawing.squares);
    const standings = standingsOf(drawing);
    this.#room ??= { width: this.#board.offsetWidth, height: this.#board.offsetHeight };
    const land = new Land(drawing, (square) => colourOf(square, legend));
    this.#shown = { drawing, land, frame: frameFor(drawing, this.#room) };
    this.#board.classList.toggle("tnt-dim", drawing.isDim);
    if (this.#board.dataset.scenery !== drawing.scenery) this.#board.dataset.scenery = drawing.scenery;
    if (!drawing.picture) this.#picture.removeAttribute("src");
    else if (this.#picture.getAttribute("src") !== drawing.picture) this.#picture.src = drawing.picture;

    this.#squares.show(drawing, legend);
    const lines = linesOf(drawing, standings);
    for (const line of this.#layer("lines").querySelectorAll<SVGElement>("[data-line]")) {
      const path = lines[line.dataset.line ?? ""] ?? "";
      if (line.getAttribute("d") !== path) line.setAttribute("d", path);
    }
    this.#layOut();
    const changes = this.#pieces.show(standings);
    if (shouldAnimate()) animate(this.#layer("pieces"), drawing, changes, events);
    else for (const { token, to } of changes) if (!to) token.remove();
  }

  #onResize(): void {
    const room = { width: this.#board.offsetWidth, height: this.#board.offsetHeight };
    window.clearTimeout(this.#resizing);
    // A minimised window has no room at all.
    if (room.height === 0 || (room.width === this.#room?.width && room.height === this.#room.height)) return;
    this.#resizing = window.setTimeout(() => {
      this.#room = room;
      this.#followed = undefined;
      if (this.#shown) this.#shown.frame = frameFor(this.#shown.drawing, room);
      this.#layOut();
    }, RESIZE_MS);
  }

  #layOut(): void {
    if (!this.#shown) return;
    const { drawing, frame } = this.#shown;
    const sizes = {
      "square-width": frame.squareWidth,
      "square-height": frame.squareHeight,
      "board-left": frame.left,
      "board-top": frame.top,
      "board-width": frame.squareWidth * drawing.columns,
      "board-height": frame.squareHeight * drawing.rows,
      "scenery-width": frame.width > (this.#room?.width ?? 0) ? frame.width : 0,
      "scenery-height": frame.height > (this.#room?.height ?? 0) ? frame.height : 0,
    };
    for (const [name, size] of Object.entries(sizes))
      this.#board.style.setProperty(`--tnt-${name}`, `${size}px`);
    this.#layer("lines").setAttribute("viewBox", `0 0 ${drawing.columns} ${drawing.rows}`);
    this.#follow(drawing, frame);
    this.#paint();
  }

  /** Shows the piece in hand whenever it has moved, and before that a square that it can start from. */
  #follow({ pieces, targets, squares }: Drawing, frame: Frame): void {
    const id = pieces?.find(({ isSelected }) => isSelected)?.square ?? targets?.[0];
    const square = id === this.#followed ? undefined : squares[id ?? -1];
    this.#followed = id;
    if (!square || !this.#room) return;
    const scrollFor = (from: number, size: number, now: number, room: number): number =>
      from - now < 1.5 * size || from - now > room - 3 * size ? from - (room - size) / 2 : now;
    const { squareWidth, squareHeight } = frame;
    const left = scrollFor(
      frame.left + square.column * squareWidth,
      squareWidth,
      this.#scroll.left,
      this.#room.width,
    );
    const top = scrollFor(
      frame.top + square.row * squareHeight,
      squareHeight,
      this.#scroll.top,
      this.#room.height,
    );
    if (left === this.#scroll.left && top === this.#scroll.top) return;
    this.#board.scrollTo(left, top);
    this.#scroll = { left: this.#board.scrollLeft, top: this.#board.scrollTop };
  }

  #paint(): void {
    if (!this.#shown || !this.#room) return;
    const { drawing, land, frame } = this.#shown;
    const { left, top } = this.#scroll;
    const sight = { left, top, right: left + this.#room.width, bottom: top + this.#room.height };
    const isMissing = this.#picture.complete && this.#picture.naturalWidth === 0;
    this.#picture.hidden = !drawing.picture || isMissing;
    this.#tiles.paint(land, frame, sight, !this.#picture.hidden);
  }
}
