// How the maker's grid shows what is on a square of a layout.
import { MAZE_DIRECTIONS } from "../../../core/puzzle/directions.js";
import type { BrushId, LayoutFormat } from "../../../core/puzzle/mechanism/layout.js";
import { localize } from "../../../text.js";

const MIRRORS = ["fa-slash fa-flip-horizontal", "fa-slash"];

/** An icon for each of a brush's characters. */
const ICONS: Record<BrushId, string[]> = {
  empty: [],
  unsafe: [],
  safe: ["fa-shoe-prints fa-rotate-270"],
  dark: ["fa-circle"],
  lit: ["fa-fire"],
  mirror: MIRRORS,
  fixedMirror: MIRRORS,
  lamp: ["fa-circle-up", "fa-circle-right", "fa-circle-down", "fa-circle-left"],
  mark: ["fa-bullseye"],
  block: ["fa-cube"],
};

export interface SquareLook {
  brush: BrushId;
  icon?: string;
  label: string;
}

function wayOf(brush: BrushId, turn: number): string {
  if (brush === "lamp") return localize(`TRIALS.LayoutWay.${MAZE_DIRECTIONS[turn] ?? "north"}`);
  return localize(turn === 0 ? "TRIALS.LayoutWay.rising" : "TRIALS.LayoutWay.falling");
}

export function lookOf({ brushes }: LayoutFormat, character: string): SquareLook {
  const { id = "empty", characters = "" } = brushes.find((one) => one.characters.includes(character)) ?? {};
  const [turn, name] = [characters.indexOf(character), localize(`TRIALS.LayoutBrush.${id}`)];
  return {
    brush: id,
    icon: ICONS[id][turn],
    label: characters.length > 1 ? `${name}, ${wayOf(id, turn)}` : name,
  };
}
