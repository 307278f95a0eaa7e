/** Runes and gems are numbered from 0, and drawn by us, so that no font is needed. */
export type Glyph = string | { rune: number } | { gem: number };

export const RUNE_COUNT = 144;
export const GEM_COUNT = 9;
