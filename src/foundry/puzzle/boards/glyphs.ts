// Runes and gems are drawn as paths, so that they look the same whatever fonts a player has.
import type { Glyph } from "../../../core/puzzle/glyph.js";
import { localize } from "../../../text.js";
import { GEMS } from "./gems.js";

/** A rune is a staff with one of these at its head and one, upside down, at its foot. Never reorder them. */
const TWIGS = [
  "",
  "M10 1L16 7",
  "M10 1L4 7",
  "M4 7L10 1L16 7",
  "M10 8L16 2",
  "M10 8L4 2",
  "M4 2L10 8L16 2",
  "M10 1L16 5L10 9",
  "M10 1L4 5L10 9",
  "M10 1L16 5L10 9L4 5Z",
  "M4 5H16",
  "M4 8L16 2",
];

export interface DrawnGlyph {
  /** What a screen reader says. */
  name: string;
  text?: string;
  rune?: { head?: string; foot?: string };
  gem?: (typeof GEMS)[number];
}

export function drawGlyph(glyph: Glyph): DrawnGlyph {
  if (typeof glyph === "string") return { name: glyph, text: glyph };
  if ("gem" in glyph) {
    const gem = GEMS[glyph.gem] ?? GEMS[0];
    return { name: localize(`TRIALS.Gem.${gem.name}`), gem };
  }
  const rune = { head: TWIGS[glyph.rune % TWIGS.length], foot: TWIGS[Math.floor(glyph.rune / TWIGS.length)] };
  return { name: localize("TRIALS.Puzzle.rune", { number: glyph.rune + 1 }), rune };
}
