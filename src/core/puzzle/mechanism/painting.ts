// The changes that a GM makes to a layout by clicking.
import { range } from "../lists.js";
import { type Brush, EMPTY, type Layout } from "./layout.js";

/** What a stroke leaves on a square. The mark or the lamp is moved, since there is only one. */
export function painted({ columns, squares }: Layout, square: number, brush: Brush): Layout {
  const own = (character: string): boolean => brush.characters.includes(character);
  const kept = (brush.isSingle ? squares.find(own) : squares[square]) ?? EMPTY;
  const character = own(kept) ? kept : brush.characters.charAt(0);
  const cleared = squares.map((held) => (brush.isSingle && own(held) ? EMPTY : held));
  return { columns, squares: cleared.with(square, character) };
}

/** A click on what the brush has already painted turns it, or clears it if it cannot turn. */
export function clicked(layout: Layout, square: number, brush: Brush): Layout {
  const { characters } = brush;
  const at = characters.indexOf(layout.squares[square] ?? EMPTY);
  if (at === -1) return painted(layout, square, brush);
  const next = characters.length > 1 ? characters.charAt((at + 1) % characters.length) : EMPTY;
  return { ...layout, squares: layout.squares.with(square, next) };
}

/** It grows and shrinks at the right and at the bottom. */
export function resized(layout: Layout, columns: number, rows: number): Layout {
  const squares = range(columns * rows).map((square) => {
    const [column, row] = [square % columns, Math.floor(square / columns)];
    return (column < layout.columns && layout.squares[row * layout.columns + column]) || EMPTY;
  });
  return { columns, squares };
}
