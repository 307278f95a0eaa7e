// Easing, and the arithmetic of points.
import type { Point } from "../../../../core/geometry/points.js";

export const TURN = 2 * Math.PI;

export function clamp(value: number, least = 0, most = 1): number {
  return Math.min(most, Math.max(least, value));
}

/** How far `value` has come from `start` to `end`, from 0 to 1. */
export function ramp(value: number, start: number, end: number): number {
  return clamp((value - start) / (end - start));
}

export function smooth(share: number): number {
  return share * share * (3 - 2 * share);
}

export function easeOut(share: number, power = 3): number {
  return 1 - (1 - share) ** power;
}

/** It goes past its end and comes back, as something on a spring does. */
export function overshoot(share: number): number {
  return 1 + 3.2 * (share - 1) ** 3 + 2.2 * (share - 1) ** 2;
}

/** It rises from `start` to `full`, and falls from `fades` to `end`. */
export function swell(value: number, start: number, full: number, fades: number, end: number): number {
  return smooth(ramp(value, start, full)) * (1 - smooth(ramp(value, fades, end)));
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share) };
}

export function toward({ x, y }: Point, angle: number, distance: number): Point {
  return { x: x + Math.cos(angle) * distance, y: y + Math.sin(angle) * distance };
}

export function angleOf(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

/** A number from 0 to 1 that its arguments decide. */
export function chance(a: number, b = 0, c = 0): number {
  let word =
    Math.imul(a | 0, 0x9e3779b1) ^ Math.imul((b | 0) + 7, 0x85ebca6b) ^ Math.imul((c | 0) + 13, 0x27d4eb2f);
  word = Math.imul(word ^ (word >>> 15), 0x2c1b3c6d);
  word = Math.imul(word ^ (word >>> 13), 0x297a2d39);
  return ((word ^ (word >>> 16)) >>> 0) / 2 ** 32;
}

function noise(x: number, y: number, seed: number): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const across = smooth(x - column);
  const above = mix(chance(column, row, seed), chance(column + 1, row, seed), across);
  const below = mix(chance(column, row + 1, seed), chance(column + 1, row + 1, seed), across);
  return mix(above, below, smooth(y - row));
}

/** Smooth noise with detail at four sizes, from 0 to 1. */
export function turbulence(x: number, y: number, seed: number): number {
  let sum = 0;
  for (let size = 1; size <= 8; size *= 2) sum += noise(x * size, y * size, seed + size) / size;
  return sum / 1.875;
}
