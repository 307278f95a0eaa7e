// What the reader gives.
import type { HazardDefinition } from "../definition.js";

/** Which part of the hazard a sentence was about. */
export const UNREAD_KINDS = [
  "level",
  "trigger",
  "detection",
  "effect",
  "routine",
  "action",
  "disable",
  "part",
  "reset",
] as const;
export type UnreadKind = (typeof UNREAD_KINDS)[number];

/** Places in the cleaned text. `to` is just past the last character. */
export interface TextRange {
  from: number;
  to: number;
}

/** A sentence that has set nothing, and is left to the GM. */
export interface Unread extends TextRange {
  what: UnreadKind;
  /** Plain text that is not escaped. */
  sentence: string;
}

/** A phrase that was understood. */
export interface Mark extends TextRange {
  /** The field of the definition that it set, such as `actions.0.effects.1.amount`. */
  path: string;
}

/** What only the map can settle: an area to draw, a door or an object to bind, doors to shut, or a trigger that the text lacks. */
export const PLACINGS = ["area", "door", "doors", "object", "trigger"] as const;
export type Placing = (typeof PLACINGS)[number];

export interface ReadHazard {
  /** Blank, as is `img`, when the source has none. */
  name: string;
  img: string;
  /** HTML for players, and for the GM, whose part has the whole of the source. */
  description: { value: string; gm: string };
  definition: HazardDefinition;
  unread: Unread[];
  placing: Placing[];
  /** Plain text, with a line for each paragraph. */
  text: string;
  /** In the order of the text. None overlaps another, or anything unread. */
  marks: Mark[];
}
