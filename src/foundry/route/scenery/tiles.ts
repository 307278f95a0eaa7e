// The scenery as a set of small canvases. Each is painted when it first comes into sight, and again only around a square that changes.
import { type Area, type Land, widened } from "./land.js";
import { paintScenery } from "./paint.js";
import { PALETTES } from "./palettes.js";
import type { Pen } from "./pen.js";

/** In pixels. */
const TILE = 256;
/** How many squares away a change can still alter the scenery. */
const REACH = 2;
const MOST_PIXELS_PER_POINT = 2;

/** In pixels: the size of a square, of all the scenery, and where the board's corner lies in it. */
export interface Frame {
  squareWidth: number;
  squareHeight: number;
  width: number;
  height: number;
  left: number;
  top: number;
}

interface Tile {
  canvas: HTMLCanvasElement;
  /** What it was last painted from. */
  land?: Land;
}

export class Tiles {
  readonly #holder: HTMLElement;
  readonly #tiles = new Map<string, Tile>();
  #setting = "";

  constructor(holder: HTMLElement) {
    this.#holder = holder;
  }

  /** `sight` is the part that is scrolled into view, in pixels. */
  paint(land: Land, frame: Frame, sight: Area, hasPicture: boolean): void {
    const density = Math.min(MOST_PIXELS_PER_POINT, window.devicePixelRatio);
    const setting = JSON.stringify([frame, land.scenery, land.columns, land.rows, hasPicture, density]);
    if (setting !== this.#setting) {
      this.#tiles.clear();
      this.#holder.replaceChildren();
      this.#setting = setting;
    }
    const first = (pixel: number): number => Math.max(0, Math.floor(pixel / TILE)) * TILE;
    for (let y = first(sight.top); y < Math.min(sight.bottom, frame.height); y += TILE) {
      for (let x = first(sight.left); x < Math.min(sight.right, frame.width); x += TILE) {
        const tile = this.#tileAt(x, y, density);
        const all = areaOf(x, y, frame);
        const changes =
          tile.land === land ? null : tile.land ? land.changesSince(tile.land, widened(all, REACH)) : all;
        tile.land = land;
        if (!changes) continue;
        const area = overlapOf(all, widened(changes, REACH));
        const pen = clearedPen(tile.canvas, { ...frame, left: frame.left - x, top: frame.top - y }, area);
        if (pen)
          paintScenery({ pen, land, area: widened(area, 1), palette: PALETTES[land.scenery] }, hasPicture);
        pen?.restore();
      }
    }
  }

  /** It overlaps the next by a pixel, or a seam would show when the interface is scaled. */
  #tileAt(x: number, y: number, density: number): Tile {
    const known = this.#tiles.get(`${x} ${y}`);
    if (known) return known;
    const canvas = this.#holder.appendChild(document.createElement("canvas"));
    canvas.width = canvas.height = Math.round((TILE + 1) * density);
    Object.assign(canvas.style, {
      left: `${x}px`,
      top: `${y}px`,
      width: `${TILE + 1}px`,
      height: `${TILE + 1}px`,
    });
    const tile = { canvas };
    this.#tiles.set(`${x} ${y}`, tile);
    return tile;
  }
}

function areaOf(x: number, y: number, { left, top, squareWidth, squareHeight }: Frame): Area {
  return {
    left: Math.floor((x - left) / squareWidth),
    top: Math.floor((y - top) / squareHeight),
    right: Math.ceil((x + TILE + 1 - left) / squareWidth),
    bottom: Math.ceil((y + TILE + 1 - top) / squareHeight),
  };
}

function overlapOf(a: Area, b: Area): Area {
  return {
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  };
}

/** Wipes an area, and gives a pen that is confined to it until it is restored. Whole pixels leave no seam. */
function clearedPen(canvas: HTMLCanvasElement, frame: Frame, area: Area): Pen | null {
  const pen = canvas.getContext("2d");
  if (!pen) return null;
  const density = canvas.width / (TILE + 1);
  const across = (column: number): number => Math.round((frame.left + column * frame.squareWidth) * density);
  const down = (row: number): number => Math.round((frame.top + row * frame.squareHeight) * density);
  const box = [
    across(area.left),
    down(area.top),
    across(area.right) - across(area.left),
    down(area.bottom) - down(area.top),
  ] as const;
  pen.save();
  pen.beginPath();
  pen.rect(...box);
  pen.clip();
  pen.clearRect(...box);
  pen.scale(density, density);
  pen.transform(frame.squareWidth, 0, 0, frame.squareHeight, frame.left, frame.top);
  return pen;
}
