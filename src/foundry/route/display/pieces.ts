// The climbers' pieces, which stay on the page from one drawing to the next so that they can be seen to move.
import type { Point } from "../../../core/geometry/points.js";
import type { BoardPiece, Drawing } from "../drawing.js";
import { element } from "./elements.js";

/** In squares, from the board's corner. */
export interface Standing extends Point {
  piece: BoardPiece;
  scale: number;
}

/** A piece stands on a ledge, and hangs below a hold's badge. */
export function spotIn({ squares }: Drawing, id: number): Point {
  const { column = 0, row = 0, kind } = squares[id] ?? {};
  return { x: column + 0.5, y: row + (kind === "ground" ? 0.5 : 0.7) };
}

/** Pieces that share a square shrink and stand side by side. */
export function standingsOf(drawing: Drawing): Standing[] {
  const { pieces = [] } = drawing;
  return pieces.map((piece) => {
    const here = pieces.filter((other) => other.square === piece.square);
    const { x, y } = spotIn(drawing, piece.square);
    const index = here.indexOf(piece);
    const across = here.length > 1 ? (index / (here.length - 1) - 0.5) * (here.length > 2 ? 0.72 : 0.5) : 0;
    const down = (piece.isDangling ? 0.3 : 0) - (here.length > 2 && index % 2 ? 0.22 : 0);
    return { piece, x: x + across, y: y + down, scale: here.length > 1 ? 0.8 : 1 };
  });
}

/** As a value of `translate`. It follows the size of a square by itself. */
export function translationTo({ x, y }: Point): string {
  return `calc(${x.toFixed(3)} * var(--tnt-square-width)) calc(${y.toFixed(3)} * var(--tnt-square-height))`;
}

export interface PieceChange {
  actor: string;
  token: HTMLElement;
  /** Null for one that has just come on to the board, or that has left it. The caller removes one that has left. */
  from: Point | null;
  to: Point | null;
}

export class Pieces {
  readonly #holder: HTMLElement;
  readonly #drawn = new Map<string, { token: HTMLElement; at: Point }>();

  constructor(holder: HTMLElement) {
    this.#holder = holder;
  }

  show(standings: Standing[]): PieceChange[] {
    const gone = [...this.#drawn].filter(([actor]) => !standings.some(({ piece }) => piece.actor === actor));
    const leaving = gone.map(([actor, { token, at }]) => {
      this.#drawn.delete(actor);
      Object.assign(token, { ariaLabel: null, ariaHidden: "true" });
      return { actor, token, from: at, to: null };
    });
    return [...leaving, ...standings.map((standing) => this.#place(standing))];
  }

  #place({ piece, scale, ...at }: Standing): PieceChange {
    const { actor, name, img } = piece;
    const before = this.#drawn.get(actor);
    const token = before?.token ?? this.#holder.appendChild(element("div", "tnt-piece"));
    if (!before || token.querySelector("img")?.getAttribute("src") !== img)
      token.replaceChildren(
        img ? Object.assign(element("img", ""), { src: img, alt: "" }) : name.slice(0, 1),
      );
    Object.assign(token, { role: "img", ariaLabel: name });
    Object.assign(token.style, { translate: translationTo(at), scale: String(scale) });
    token.dataset.on = String(piece.square);
    token.classList.toggle("tnt-in-hand", piece.isSelected);
    token.classList.toggle("tnt-has-acted", piece.hasActed);
    token.classList.toggle("tnt-dangling", piece.isDangling);
    this.#drawn.set(actor, { token, at });
    return { actor, token, from: before?.at ?? null, to: at };
  }
}
