import type { Scenery } from "../../../core/route/definition.js";
import { mix } from "./noise.js";

export type Colour = readonly [red: number, green: number, blue: number];

export interface Palette {
  /** From the top of the sky to the horizon. */
  sky: readonly [Colour, Colour, Colour];
  /** What is far off fades to this. */
  haze: Colour;
  shadow: Colour;
  rock: Colour;
  light: Colour;
  /** The top of a ledge. */
  turf: Colour;
  leaves: Colour;
  water: readonly [surface: Colour, depths: Colour];
  /** What hides the unexplored. */
  mist: readonly [thin: Colour, thick: Colour];
  /** How many slabs of rock there are across its texture, and down it. */
  slabs: readonly [number, number];
}

export function rgb(hex: string): Colour {
  const bits = Number.parseInt(hex.slice(1), 16);
  return [bits >> 16, (bits >> 8) & 255, bits & 255];
}

export function between(from: Colour, to: Colour, share: number): Colour {
  return [mix(from[0], to[0], share), mix(from[1], to[1], share), mix(from[2], to[2], share)];
}

export function css([red, green, blue]: Colour, alpha = 1): string {
  return `rgb(${Math.round(red)} ${Math.round(green)} ${Math.round(blue)} / ${alpha})`;
}

const CLIFF: Palette = {
  sky: [rgb("#3f7cb8"), rgb("#8fbfdf"), rgb("#e6eee9")],
  haze: rgb("#8aa9c4"),
  shadow: rgb("#1f2533"),
  rock: rgb("#7c7f86"),
  light: rgb("#ded6c2"),
  turf: rgb("#8fb053"),
  leaves: rgb("#35643c"),
  water: [rgb("#4b9bb0"), rgb("#123c5c")],
  mist: [rgb("#93a5b9"), rgb("#e2e9ef")],
  slabs: [8, 4],
};

export const PALETTES: Record<Scenery, Palette> = {
  cliff: CLIFF,
  none: CLIFF,
  gorge: {
    sky: [rgb("#41659b"), rgb("#d9a793"), rgb("#fbe0a6")],
    haze: rgb("#b78c94"),
    shadow: rgb("#38202a"),
    rock: rgb("#a5633f"),
    light: rgb("#f2c48a"),
    turf: rgb("#a8ae52"),
    leaves: rgb("#416334"),
    water: [rgb("#63b0ae"), rgb("#1a4a5e")],
    mist: [rgb("#b5949a"), rgb("#f3dfcd")],
    slabs: [4, 11],
  },
  cavern: {
    sky: [rgb("#070912"), rgb("#101c30"), rgb("#1d5262")],
    haze: rgb("#14283c"),
    shadow: rgb("#0c0c19"),
    rock: rgb("#5b5266"),
    light: rgb("#c4a995"),
    turf: rgb("#bba78f"),
    leaves: rgb("#2f7566"),
    water: [rgb("#2b93a0"), rgb("#06182b")],
    mist: [rgb("#05060d"), rgb("#171d31")],
    slabs: [8, 6],
  },
  ice: {
    sky: [rgb("#0d2a42"), rgb("#123a55"), rgb("#0d2a42")],
    haze: rgb("#9db9d3"),
    shadow: rgb("#3c7099"),
    rock: rgb("#8fc0d8"),
    light: rgb("#eaf7fc"),
    turf: rgb("#f4f8fc"),
    leaves: rgb("#2b5347"),
    water: [rgb("#2a6f8f"), rgb("#0a2238")],
    mist: [rgb("#8d9fb4"), rgb("#d5dfe9")],
    slabs: [5, 5],
  },
};
