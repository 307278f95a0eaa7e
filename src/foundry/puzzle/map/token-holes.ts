// The HUD lies above the tokens too. So a hole is cut in the pieces wherever a token stands on them.
import {
  type Box,
  boxAround,
  distanceBetween,
  grow,
  isInBox,
  type Point,
} from "../../../core/geometry/points.js";
import { barsOf } from "../../map/bars.js";

interface Hole extends Point {
  radius: number;
  bars: ReturnType<typeof barsOf>;
}

/** A token's own fields follow it as it is animated. One that this user cannot see must leave no mark. */
function holesIn(scene: Scene, box: Box): Hole[] {
  const all = scene.tokens.contents.flatMap((token) => {
    const { width, height } = token.getSize();
    const hole = { x: token.x + width / 2, y: token.y + height / 2, radius: Math.min(width, height) / 2 };
    return isInBox(grow(box, hole.radius), hole) && token.object?.visible
      ? { ...hole, bars: barsOf(token) }
      : [];
  });
  // Two holes in one place would cancel out.
  return all
    .sort((a, b) => b.radius - a.radius)
    .filter((hole, index) =>
      all.slice(0, index).every((larger) => distanceBetween(larger, hole) > larger.radius / 2),
    );
}

/** A circle and its bars in one outline, since shapes that overlap would cancel out. */
function outlineOf({ x, y, radius, bars: { top, bottom } }: Hole): string {
  const [above, below] = [Math.min(radius, y - top.y - top.height), Math.min(radius, bottom.y - y)];
  const edgeAt = (down: number, side: number): string =>
    `${(x + side * Math.sqrt(radius ** 2 - down ** 2)).toFixed(1)} ${(y + down).toFixed(1)}`;
  const arc = `A${radius} ${radius} 0 0 1 `;
  const [left, right] = [top.x, top.x + top.width];
  const overTop = `H${left}V${top.y}H${right}v${top.height}L`;
  const underBottom = `H${right}V${bottom.y + bottom.height}H${left}v${-bottom.height}L`;
  return [
    `M${edgeAt(-above, -1)}${top.height > 0 ? overTop : "L"}${edgeAt(-above, 1)}`,
    `${arc}${edgeAt(below, 1)}${bottom.height > 0 ? underBottom : "L"}${edgeAt(below, -1)}`,
    `${arc}${edgeAt(-above, -1)}Z`,
  ].join("");
}

/** For `clip-path`. `spots` are the middles of the pieces, in squares. Empty if no token is in the way. */
export function clipAround(scene: Scene, spots: Point[]): string {
  const { size } = scene.grid;
  const box = grow(boxAround(spots.map(({ x, y }) => ({ x: x * size, y: y * size }))), size / 2);
  const holes = holesIn(scene, box).map(outlineOf);
  const { x, y, width, height } = grow(box, size);
  return holes.length > 0 ? `path(evenodd, "M${x} ${y}h${width}v${height}h${-width}Z${holes.join("")}")` : "";
}

/** Foundry draws a dragged token and its path under the HUD, and ends the drag only over the map itself. */
export function fadeWhileDragging(layer: HTMLElement): void {
  const previews = new Set<object>();
  const mark = (): void => void layer.classList.toggle("tnt-faded", previews.size > 0);
  Hooks.on("refreshToken", (token) => void (token.isPreview && previews.add(token) && mark()));
  Hooks.on("destroyToken", (token) => void (previews.delete(token) && mark()));
  Hooks.on("canvasTearDown", () => {
    previews.clear();
    mark();
  });
}
