// Squares and steps in words, as someone who was there would put them.
import type { RouteView, SquareView } from "../../core/route/view.js";
import { localize } from "../../text.js";

/** By the signs of the change of row and of column. */
const DIRECTIONS = [
  ["upLeft", "up", "upRight"],
  ["left", "right", "right"],
  ["downLeft", "down", "downRight"],
] as const;

export function directionText(from: SquareView, to: SquareView): string {
  const name =
    DIRECTIONS[Math.sign(to.row - from.row) + 1]?.[Math.sign(to.column - from.column) + 1] ?? "right";
  return localize(`TRIALS.BoardDirection.${name}`);
}

function isOpenAir({ squares, columns }: RouteView, { id }: SquareView, rows: number): boolean {
  const other = squares[id + rows * columns];
  return !other || (other.kind === "empty" && !other.isHidden);
}

export function isGap(view: RouteView, square: SquareView): boolean {
  const isOverAir = square.row < view.rows - 1 && isOpenAir(view, square, 1);
  return view.scenery === "gorge" && square.kind === "hold" && isOverAir && isOpenAir(view, square, -1);
}

type PlaceKind =
  | "unseen"
  | "exit"
  | "start"
  | "sheer"
  | "ice"
  | "ground"
  | "stretch"
  | "gap"
  | "hold"
  | "floor"
  | "top"
  | "ledge";

function kindOf(view: RouteView, square: SquareView): PlaceKind {
  const { kind, exit, start, row } = square;
  if (square.isHidden) return "unseen";
  if (exit || start) return exit ? "exit" : "start";
  if (kind === "empty" || kind === "impassable") return "sheer";
  if (view.scenery === "ice") return kind === "hold" ? "ice" : "ground";
  if (view.scenery === "none") return kind === "hold" ? "stretch" : "ground";
  if (kind === "hold") return isGap(view, square) ? "gap" : "hold";
  if (view.scenery === "gorge" && row === view.rows - 1) return "floor";
  return view.scenery !== "cavern" && row === 0 ? "top" : "ledge";
}

/** It names the square's route, unless that is `knownRoute`. */
export function placeText(view: RouteView, square: SquareView, knownRoute = ""): string {
  // The sentence has an article of its own.
  const article = localize("TRIALS.BoardPlace.named", { name: "" }).toLowerCase();
  const bare = (name: string): string =>
    name.toLowerCase().startsWith(article) ? name.slice(article.length) : name;
  if (square.label) return localize("TRIALS.BoardPlace.named", { name: bare(square.label) });
  const place = localize(`TRIALS.BoardPlace.${kindOf(view, square)}`);
  if (!square.route || square.route === knownRoute) return place;
  return localize(
    square.route.length > 2 ? "TRIALS.BoardPlace.onRoute" : "TRIALS.BoardPlace.onLetteredRoute",
    { place, route: bare(square.route) },
  );
}
