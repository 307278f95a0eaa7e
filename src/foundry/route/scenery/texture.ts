// A face of broken rock or ice that repeats, lit from the top left.
import type { Scenery } from "../../../core/route/definition.js";
import { blend, hash, mix, ramp } from "./noise.js";
import { PALETTES } from "./palettes.js";

const PIXELS = 512;
const SQUARES = 8;

interface Relief {
  heights: Float32Array;
  tones: Float32Array;
}

/** Noise that meets itself at the texture's edges, for each pixel of one row or column. */
function wobble(bumps: number, salt: number): Float32Array {
  return Float32Array.from(
    { length: PIXELS },
    (_, at) => blend((at * bumps) / PIXELS, 0, (x) => hash(x % bumps, 0, salt)) - 0.5,
  );
}

/** Each pixel belongs to the slab whose middle is nearest. A slab has a tilt, a tone, and a crack around it. */
function addSlabs({ heights, tones }: Relief, across: number, down: number, weight: number): void {
  const seeds = (salt: number): Float32Array =>
    Float32Array.from({ length: (across + 2) * (down + 2) }, (_, at) =>
      hash((at % (across + 2)) % across, Math.floor(at / (across + 2)) % down, salt + across),
    );
  const [xs, ys, lifts, tilts] = [seeds(1), seeds(2), seeds(3), seeds(4)];
  const [sways, sags] = [wobble(29, across), wobble(23, down)];
  for (let at = 0; at < heights.length; at++) {
    const px = at % PIXELS;
    const py = (at - px) / PIXELS;
    const x = 1 + (((px + 5 * (sways[py] ?? 0) + PIXELS) % PIXELS) * across) / PIXELS;
    const y = 1 + (((py + 5 * (sags[px] ?? 0) + PIXELS) % PIXELS) * down) / PIXELS;
    let nearest = 9;
    let second = 9;
    let slab = 0;
    let depth = 0;
    for (let row = Math.floor(y) - 1; row <= y + 1; row++) {
      for (let column = Math.floor(x) - 1; column <= x + 1; column++) {
        const seed = row * (across + 2) + column;
        const dx = x - column - (xs[seed] ?? 0);
        const dy = y - row - (ys[seed] ?? 0);
        const distance = dx * dx + dy * dy;
        second = Math.min(second, Math.max(nearest, distance));
        if (distance >= nearest) continue;
        nearest = distance;
        slab = seed;
        depth = dy + 0.5 * dx;
      }
    }
    const lift = lifts[slab] ?? 0;
    const tilt = (tilts[slab] ?? 0) - 0.5;
    const crack = 1 - ramp(0, 0.05, second - nearest);
    heights[at] = (heights[at] ?? 0) + weight * weight * (lift + 0.35 * depth - 0.25 * crack);
    tones[at] = (tones[at] ?? 0) + weight * (0.2 * tilt - 0.13 * depth - 0.16 * crack * lift);
  }
}

function drawTexture(scenery: Scenery): OffscreenCanvas {
  const { slabs, shadow, rock, light } = PALETTES[scenery];
  const relief = { heights: new Float32Array(PIXELS ** 2), tones: new Float32Array(PIXELS ** 2) };
  addSlabs(relief, slabs[0], slabs[1], 1);
  addSlabs(relief, slabs[0] * 2 + 3, slabs[1] * 2 + 3, 0.5);
  const image = new ImageData(PIXELS, PIXELS);
  const { heights, tones } = relief;
  const roughness = scenery === "ice" ? 0.3 : 1;
  for (let at = 0; at < heights.length; at++) {
    const over = (left: number, up: number): number =>
      (heights[at] ?? 0) - (heights[(at - left - up * PIXELS) & (heights.length - 1)] ?? 0);
    const edge = Math.max(-0.2, Math.min(0.24, 0.6 * over(1, 2)));
    const shade = ramp(0.08, 0.3, -over(2, 4)) + ramp(0.3, 0.55, -over(4, 9));
    const tone = 0.53 + (tones[at] ?? 0) + roughness * (edge - 0.09 * shade + 0.05 * (hash(at) - 0.5));
    const far = tone < 0.5 ? shadow : light;
    const share = Math.min(1, Math.abs(tone - 0.5) * 2);
    for (let part = 0; part < 3; part++)
      image.data[at * 4 + part] = mix(rock[part] ?? 0, far[part] ?? 0, share);
    image.data[at * 4 + 3] = 255;
  }
  const canvas = new OffscreenCanvas(PIXELS, PIXELS);
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}

const drawn = new Map<Scenery, OffscreenCanvas>();

/** For a pen whose unit is a square. `scale` makes it finer, as for rock that is further off. */
export function rockPattern(
  pen: CanvasRenderingContext2D,
  scenery: Scenery,
  scale = 1,
): CanvasPattern | string {
  const texture = drawn.get(scenery) ?? drawTexture(scenery);
  drawn.set(scenery, texture);
  const pattern = pen.createPattern(texture, "repeat");
  pattern?.setTransform(new DOMMatrix().scale((scale * SQUARES) / PIXELS));
  return pattern ?? "grey";
}
