// What a painter is asked to draw. Lengths are in squares and times in seconds. It is plain data, for a worker's sake.
import type { Box, Point } from "../../../../core/geometry/points.js";
import type { Look } from "../../../../core/hazard/fields/look.js";
import type { DamageType } from "../../../../core/trial/names.js";

/** The ground that an effect covers. A `spot` is round its targets, and a `shot` flies to them from the origin. */
export interface Footprint {
  shape: "cone" | "line" | "burst" | "area" | "spot" | "shot";
  origin: Point;
  /** Radians clockwise from east. */
  direction: number;
  /** How far it reaches from the origin. */
  reach: number;
  outlines: Point[][];
  /** Points all over what no wall keeps it from, `gap` apart. There is always one, and any run of them is well spread. */
  samples: Point[];
  gap: number;
  targets: Point[];
}

export type PainterName = Look | "glint" | "disarm" | "click";
export type StillPart = "left" | "lasting" | "hold" | "depth" | "body";

export interface Drawing {
  painter: PainterName;
  /** `travel` takes a body along the trail. */
  part: "play" | "travel" | StillPart;
  element: DamageType | null;
  footprint: Footprint;
  /** What the canvas shows. */
  box: Box;
  /** The same seed puts the same stones in the same places, on every screen and in what is left. */
  seed: number;
  /** How full a flood is, from 0 to 1. */
  share?: number;
  travel?: { trail: Point[]; seconds: number };
}

export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

export interface Pen extends Drawing {
  context: Context;
}

/** A look. Each frame follows from the time alone, so frames may be dropped, or drawn in any order. */
export interface Painter {
  seconds: number;
  /** When it reaches its victims, and when it is at its height. */
  impact: number;
  peak: number;
  /** It is on the floor, so tokens show through it. */
  isUnderfoot?: boolean;
  play(pen: Pen, time: number): void;
  left?(pen: Pen): void;
  lasting?(pen: Pen): void;
  hold?(pen: Pen): void;
  depth?(pen: Pen): void;
  /** Of a hazard that moves, which has come `distance`. The footprint is a burst of its size. */
  body?(pen: Pen, distance: number): void;
}
