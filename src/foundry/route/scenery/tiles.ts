// The scenery as a set of small canvases. Each is painted when it first comes into sight, and again only if its squares change.
import { type Area, type Land, widened } from "./land.js";
import { paintScenery } from "./paint.js";
import { PALETTES } from "./palettes.js";

/** In pixels. */
const TILE = 256;
/** How many squares away a change can still alter a tile, beyond the one that is always spare. */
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
  fingerprint: string;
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
        if (tile.land === land) continue;
        tile.land = land;
        const area = areaOf(x, y, frame);
        const fingerprint = land.fingerprint(widened(area, REACH));
        const pen = fingerprint === tile.fingerprint ? null : tile.canvas.getContext("2d");
        if (!pen) continue;
        tile.fingerprint = fingerprint;
        pen.resetTransform();
        pen.clearRect(0, 0, tile.canvas.width, tile.canvas.height);
        pen.scale(tile.canvas.width / (TILE + 1), tile.canvas.width / (TILE + 1));
        pen.transform(frame.squareWidth, 0, 0, frame.squareHeight, frame.left - x, frame.top - y);
        paintScenery({ pen, land, area, palette: PALETTES[land.scenery] }, hasPicture);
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
    const tile = { canvas, fingerprint: "" };
    this.#tiles.set(`${x} ${y}`, tile);
    return tile;
  }
}

function areaOf(x: number, y: number, { left, top, squareWidth, squareHeight }: Frame): Area {
  const squares = {
    left: Math.floor((x - left) / squareWidth),
    top: Math.floor((y - top) / squareHeight),
    right: Math.ceil((x + TILE + 1 - left) / squareWidth),
    bottom: Math.ceil((y + TILE + 1 - top) / squareHeight),
  };
  return widened(squares, 1);
}
