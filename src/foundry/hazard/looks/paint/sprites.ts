// Soft pictures that are worked out once, pixel by pixel, and then stamped hundreds of times a frame.
import { chance, clamp, mix, ramp, smooth, toward, TURN, turbulence } from "./curves.js";
import type { Context } from "./drawing.js";

const SIZE = 96;
const VARIANTS = 4;
const HEATS = 8;
/** Red, green, blue and opacity, from the coolest fire to the hottest. */
const FIRE = [
  [60, 8, 4, 0],
  [150, 22, 6, 150],
  [226, 62, 8, 225],
  [255, 128, 16, 250],
  [255, 196, 60, 255],
  [255, 246, 200, 255],
];

const made = new Map<string, OffscreenCanvas>();
const billows = new Map<number, Float32Array>();

function sprite(key: string, draw: (context: Context) => void, size = SIZE): OffscreenCanvas {
  const known = made.get(key);
  if (known) return known;
  const canvas = new OffscreenCanvas(size, size);
  draw(canvas.getContext("2d") as Context);
  made.set(key, canvas);
  return canvas;
}

/** `paint` is given each pixel that has any smoke. It runs cold, just as a trap springs, so it should allocate nothing. */
function fillPixels(
  context: Context,
  thickness: Float32Array,
  paint: (data: Uint8ClampedArray, index: number, here: number) => void,
): void {
  const image = context.createImageData(SIZE, SIZE);
  thickness.forEach((here, index) => here > 0 && paint(image.data, index, here));
  context.putImageData(image, 0, 0);
}

/** How thick a ragged ball of smoke is at each pixel. */
function billow(variant: number): Float32Array {
  const thickness =
    billows.get(variant) ??
    Float32Array.from({ length: SIZE * SIZE }, (_, index) => {
      const x = ((index % SIZE) / SIZE) * 2 - 1;
      const y = (index / SIZE / SIZE) * 2 - 1;
      const out = Math.sqrt(x * x + y * y);
      if (out >= 0.98) return 0;
      const warp = 1.3 * turbulence(x * 1.7 + 9, y * 1.7 + 9, variant + 40);
      const lumps = turbulence(x * 2.3 + warp + 5, y * 2.3 - warp + 5, variant * 17);
      return clamp((1 - out) * 1.25 + (lumps - 0.56) * 1.5) * (1 - smooth(ramp(out, 0.72, 0.98)));
    });
  billows.set(variant, thickness);
  return thickness;
}

/** Smoke, dust or mist. `pick` is from 0 to 1, and colours are #rrggbb. */
export function puff(colour: string, pick: number): OffscreenCanvas {
  const variant = Math.floor(pick * VARIANTS);
  return sprite(`puff ${colour} ${variant}`, (context) => {
    const thickness = billow(variant);
    const channels = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
    fillPixels(context, thickness, (data, index, here) => {
      const light = 0.97 + (here - (thickness[index - 4 * SIZE - 4] ?? 0)) * 0.75;
      for (let at = 0; at < 3; at++) data[4 * index + at] = (channels[at] ?? 0) * light;
      data[4 * index + 3] = 255 * smooth(here);
    });
  });
}

/** A tongue of fire. As `heat` falls from 1 to 0 it reddens and is eaten away. */
export function fire(heat: number, pick: number): OffscreenCanvas {
  const [variant, stage] = [Math.floor(pick * VARIANTS), Math.round(clamp(heat) * HEATS)];
  return sprite(`fire ${stage} ${variant}`, (context) => {
    const strength = mix(0.3, 1.12, stage / HEATS);
    fillPixels(context, billow(variant), (data, index, here) => {
      const level = clamp(here * strength) * (FIRE.length - 1.001);
      const cooler = Math.floor(level);
      for (let at = 0; at < 4; at++)
        data[4 * index + at] = mix(FIRE[cooler]?.[at] ?? 0, FIRE[cooler + 1]?.[at] ?? 0, level - cooler);
    });
  });
}

export function halo(colour: string): OffscreenCanvas {
  return sprite(`halo ${colour}`, (context) => {
    const gradient = context.createRadialGradient(SIZE / 2, SIZE / 2, 0, SIZE / 2, SIZE / 2, SIZE / 2);
    for (let stop = 0; stop <= 8; stop++) {
      const opacity = Math.round(255 * smooth(1 - stop / 8) ** 1.5);
      gradient.addColorStop(stop / 8, colour + opacity.toString(16).padStart(2, "0"));
    }
    context.fillStyle = gradient;
    context.fillRect(0, 0, SIZE, SIZE);
  });
}

/** A broken stone, whose facets are lit from the top left. */
export function rock(pick: number): OffscreenCanvas {
  const variant = Math.floor(pick * 8);
  const size = 2 * SIZE;
  const draw = (context: Context): void => {
    const sides = 6 + (variant % 3);
    const angles = Array.from(
      { length: sides },
      (_, side) => ((side + 0.6 * chance(variant, side)) / sides) * TURN,
    );
    const ring = (middle: number, radius: number, salt: number): { x: number; y: number }[] =>
      angles.map((angle, side) =>
        toward({ x: middle, y: middle }, angle, radius * mix(0.72, 1, chance(variant, side, salt))),
      );
    const [foot, top] = [ring(SIZE, SIZE * 0.95, 1), ring(SIZE * 0.9, SIZE * 0.55, 2)];
    const face = (corners: typeof foot, lightness: number): Path2D => {
      const path = new Path2D(`M${corners.map(({ x, y }) => `${x} ${y}`).join("L")}Z`);
      context.fillStyle =
        context.strokeStyle = `hsl(${28 + variant * 2} ${7 + (variant % 4) * 2}% ${lightness}%)`;
      context.fill(path);
      context.stroke(path);
      return path;
    };
    const whole = face(foot, 30);
    for (const [side, angle] of angles.entries()) {
      const next = (side + 1) % sides;
      const corners = [foot[side], foot[next], top[next], top[side]].flatMap((corner) => corner ?? []);
      face(corners, 42 + 22 * Math.cos(angle + TURN / sides / 2 + TURN * 0.375));
    }
    face(top, 50 + (variant % 3) * 4);
    context.globalCompositeOperation = "source-atop";
    for (let speck = 0; speck < 160; speck++) {
      context.fillStyle = speck % 2 ? "#0000001c" : "#ffffff16";
      const width = 2 + 9 * chance(speck, 3) ** 3;
      context.fillRect(chance(speck, variant, 1) * size, chance(speck, variant, 2) * size, width, width);
    }
    context.globalCompositeOperation = "source-over";
    Object.assign(context, { strokeStyle: "#1d1916", lineWidth: 5, lineJoin: "round" }).stroke(whole);
  };
  return sprite(`rock ${variant}`, draw, size);
}
