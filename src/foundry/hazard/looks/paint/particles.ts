// Spreads things over a footprint, so that one painter serves a cone, a line, a burst, an area and a single victim.
import { boxAround, centreOf, distanceBetween, type Point } from "../../../../core/geometry/points.js";
import { angleOf, between, chance, clamp, easeOut, mix, toward, TURN } from "./curves.js";
import type { Footprint, Pen } from "./drawing.js";

/** Past so many squares, particles grow and do not multiply. */
const MOST_SQUARES = 22;
const LEAST_SQUARES = 2.2;

export interface Speck extends Point {
  index: number;
  /** Where it set out from, and the way that it flies. */
  from: Point;
  heading: number;
  /** What to multiply its size by. */
  grain: number;
  /** Three numbers from 0 to 1, all its own. */
  a: number;
  b: number;
  c: number;
}

export interface Particle extends Speck {
  /** From 0 to 1. */
  age: number;
  landing: Point;
}

export interface Emitter {
  /** Tells one layer of a look from another. */
  layer: number;
  perSquare: number;
  start?: number;
  /** How long new ones keep coming, and how long each lives. */
  during: number;
  life: number;
  /** The higher, the sooner each slows. At 1 it keeps its speed. */
  drag?: number;
}

/** Otherwise it wells up where it lands. */
export function isThrown({ shape }: Footprint): boolean {
  return shape !== "area" && shape !== "spot";
}

export function middleOf({ samples }: Footprint): Point {
  return centreOf(boxAround(samples));
}

/** Of the circle round its middle that about covers it. */
export function radiusOf({ samples, gap }: Footprint): number {
  const { width, height } = boxAround(samples);
  return (Math.max(width, height) + gap) / 2;
}

/** Things that lie still, all over the footprint. */
export function scatter({ footprint, seed }: Pen, layer: number, perSquare: number): Speck[] {
  const { samples, origin, gap } = footprint;
  const squares = samples.length * gap ** 2;
  const grain = Math.sqrt(Math.max(1, squares / MOST_SQUARES));
  const count = Math.ceil(perSquare * clamp(squares, LEAST_SQUARES, MOST_SQUARES));
  const offset = Math.floor(chance(seed, layer) * samples.length);
  return Array.from({ length: count }, (_, index) => {
    const roll = (which: number): number => chance(seed + layer * 7919, index, which);
    const sample = samples[(offset + index) % samples.length] ?? origin;
    const at = { x: sample.x + (roll(0) - 0.5) * gap, y: sample.y + (roll(1) - 0.5) * gap };
    const from = isThrown(footprint) ? origin : toward(at, roll(2) * TURN, 0.35 * grain);
    return { ...at, index, from, heading: angleOf(from, at), grain, a: roll(3), b: roll(4), c: roll(5) };
  });
}

/** Those in flight at this time. */
export function emit(
  pen: Pen,
  time: number,
  { layer, perSquare, start = 0, during, life, drag = 2.4 }: Emitter,
): Particle[] {
  if (time < start || time > start + during + life * 1.2) return [];
  const { shape, reach } = pen.footprint;
  return scatter(pen, layer, perSquare).flatMap((speck) => {
    // Steps of the golden ratio keep the flow even.
    const age = (time - start - during * ((speck.index * 0.618034) % 1)) / (life * mix(0.8, 1.2, speck.c));
    if (age <= 0 || age >= 1) return [];
    const at = between(speck.from, speck, easeOut(age, drag));
    // A jet is narrow at its mouth.
    const widening =
      shape === "cone" || shape === "shot"
        ? mix(0.3, 1.1, clamp(distanceBetween(speck.from, at) / Math.min(reach, 3.5 * speck.grain)))
        : 1;
    return { ...speck, ...at, age, landing: speck, grain: speck.grain * widening };
  });
}

/** A few places well apart, for things such as blades that come one to a place. Victims' come first. */
export function stations(pen: Pen, most: number, gap: number): Speck[] {
  const { targets, shape } = pen.footprint;
  const specks = scatter(pen, 99, 6);
  const first = targets.length > 0 ? targets : [middleOf(pen.footprint)];
  const places = [...first, ...(shape === "spot" || shape === "shot" ? [] : specks)];
  const kept: Speck[] = [];
  for (const [index, { x, y }] of places.entries()) {
    const speck = { ...(specks[index % specks.length] as Speck), x, y, index: kept.length };
    if (kept.length < most && kept.every((other) => distanceBetween(other, speck) >= gap)) kept.push(speck);
  }
  return kept;
}
