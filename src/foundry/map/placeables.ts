// Tiles, lights, sounds and map notes, as things to pick: where each is, and a name that tells it from the next.
import { isOnViewedLevel, tileBox } from "../../compat.js";
import { MODULE_ID } from "../../constants.js";
import {
  type Box,
  centreOf,
  distanceBetween,
  isInBox,
  pairUp,
  type Point,
} from "../../core/geometry/points.js";
import { localize } from "../../text.js";

export type Placeable = TileDocument | AmbientLightDocument | AmbientSoundDocument;

export function spotOf(placeable: Placeable): Point {
  if (!(placeable instanceof TileDocument)) return { x: placeable.x, y: placeable.y };
  const { box, pivot } = tileBox(placeable);
  return turned(centreOf(box), pivot, placeable.rotation);
}

export function cornersOfTile(tile: TileDocument): Point[] {
  const { box, pivot } = tileBox(tile);
  return cornersOf(box).map((corner) => turned(corner, pivot, tile.rotation));
}

export function cornersOf({ x, y, width, height }: Box): Point[] {
  return pairUp([x, y, x + width, y, x + width, y + height, x, y + height]);
}

function turned({ x, y }: Point, pivot: Point, degrees: number): Point {
  const radians = (degrees * Math.PI) / 180;
  const [across, down, cos, sin] = [x - pivot.x, y - pivot.y, Math.cos(radians), Math.sin(radians)];
  return { x: pivot.x + across * cos - down * sin, y: pivot.y + across * sin + down * cos };
}

/** The smallest, since a large tile is mostly the floor that the others lie on. */
export function tileAt(tiles: TileDocument[], point: Point): TileDocument | undefined {
  const covers = (tile: TileDocument): boolean => {
    const { box, pivot } = tileBox(tile);
    return isInBox(box, turned(point, pivot, -tile.rotation));
  };
  return tiles.filter(covers).sort((a, b) => a.width * a.height - b.width * b.height)[0];
}

export function nearestWithin<T extends Point>(all: T[], point: Point, reach: number): T | undefined {
  const near = all.filter((one) => distanceBetween(one, point) <= reach);
  return near.sort((a, b) => distanceBetween(a, point) - distanceBetween(b, point))[0];
}

/** A hazard's glow is left out, as the module deletes it and makes it anew. */
export function pickable<T extends Placeable>(all: T[]): T[] {
  const isGlow = (one: T): boolean => one instanceof AmbientLightDocument && !!one.getFlag(MODULE_ID, "glow");
  return all.filter((one) => isOnViewedLevel(one) && !isGlow(one));
}

/** `tiles/open%20pit_2.webp?v=3` is "open pit 2". */
export function fileTitle(path: string | null | undefined): string {
  if (!path || path.startsWith("data:")) return "";
  const file = path.replace(/[?#].*/, "").replace(/.*\//, "");
  const stem = file.replace(/\.\w+$/, "").replace(/[-_]+/g, " ");
  try {
    return decodeURIComponent(stem).trim();
  } catch {
    return stem.trim();
  }
}

function titleOf(placeable: Placeable): string {
  // Only v14 lets the GM name these.
  const { name } = placeable._source as { name?: string };
  if (name) return name;
  if (placeable instanceof TileDocument)
    return fileTitle(placeable.texture.src) || localize("TRIALS.Target.tile");
  if (placeable instanceof AmbientSoundDocument)
    return fileTitle(placeable.path) || localize("TRIALS.Target.sound");
  const { dim, bright, negative } = placeable.config;
  const reach = { radius: Math.max(dim, bright), units: placeable.parent?.grid.units ?? "" };
  return localize(negative ? "TRIALS.Target.darkness" : "TRIALS.Target.light", reach);
}

const LONGEST_TITLE = 100;

/** Squares are counted from the map's top left corner. Of two that would be named alike, the later is numbered. */
export function placeableNames<T extends Placeable>(all: T[], { dimensions, grid }: Scene): Map<T, string> {
  const counts = new Map<string, number>();
  const nameOf = (placeable: T): string => {
    const { x, y } = spotOf(placeable);
    const name = localize("TRIALS.Target.placed", {
      title: titleOf(placeable).slice(0, LONGEST_TITLE),
      column: Math.floor((x - dimensions.sceneX) / grid.size) + 1,
      row: Math.floor((y - dimensions.sceneY) / grid.size) + 1,
    });
    const number = (counts.get(name) ?? 0) + 1;
    counts.set(name, number);
    return number > 1 ? localize("TRIALS.Target.numbered", { name, number }) : name;
  };
  return new Map(all.map((placeable) => [placeable, nameOf(placeable)]));
}
