// What players see of a mechanism, in the window, on a handout and on the map. It holds no secret.
import type { MazeDirection } from "./directions.js";
import type { Glyph } from "./glyph.js";

/** Counted from 0, from the north-west corner. */
export interface Place {
  column: number;
  row: number;
}

export const ORDERED_FORMS = ["lever", "bell", "statue"] as const;
export type OrderedForm = (typeof ORDERED_FORMS)[number];

/** As seen from above, with north at the top. */
export type Slant = "/" | "\\";

export type PieceState =
  /** `turn` is its place, from 1, among those worked so far. It is null for one at rest. */
  | { form: OrderedForm | "plate"; turn: number | null }
  /** It shows `symbols[at]`. Direction 1 brings up the next symbol. */
  | { form: "ring"; symbols: Glyph[]; at: number }
  /**
   * A floor is crossed from its south row to its north row. `walkers` are the actors who stand on the tile, with ""
   * for the party as one. A window offers only tiles in reach, but a token may come to any, and each step is judged.
   */
  | { form: "tile"; glyph: Glyph; found: "safe" | "wrong" | null; isInReach: boolean; walkers: string[] }
  | { form: "brazier"; isLit: boolean }
  | { form: "mirror"; slant: Slant; isFixed: boolean }
  | { form: "lamp"; facing: MazeDirection }
  | { form: "mark"; isLit: boolean }
  | { form: "block" }
  | { form: "vessel"; capacity: number; holds: number };

export type PieceForm = PieceState["form"];

export type Piece = Place &
  PieceState & {
    /** Players read it, and verses and hints use it: "Wolf", "Brazier 3". */
    name: string;
    /** How often it has been worked, or poured from. A move that carries this is dropped if another got there first. */
    times: number;
  };

/** Working one piece also moves another. A direction of -1 turns a geared ring the opposite way. */
export interface PieceLink {
  from: number;
  to: number;
  direction: 1 | -1;
}

/** A piece is known by its index, which never changes during play. */
export interface MechanismBoard {
  type: "mechanism";
  columns: number;
  rows: number;
  inscription: string[];
  pieces: Piece[];
  /** Those that players may know of. */
  links: PieceLink[];
  /** Each square that the light passes, from the lamp on. The last is what stops it, or is just off the board. */
  beam: Place[];
  /** The piece that was worked wrongly, if the last move was a mistake. It is given whether or not mistakes cost. */
  mistaken: number | null;
  /** The piece that a hint says to work next, or to pour from. */
  hinted: number | null;
  /** The moves that solve it, in words. Empty unless the solution is being shown. */
  answer: string[];
}
