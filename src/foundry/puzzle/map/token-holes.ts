// The HUD lies above the tokens too. So a hole is cut in the pieces wherever a token stands on them.
import {
  type Box,
  boxAround,
  distanceBetween,
  grow,
  isInBox,
  type Point,
} from "../../../core/geometry/points.js";

interface Hole extends Point {
  radius: number;
}

/** A token's own fields follow it as it is animated. One that this user cannot see must leave no mark. */
function holesIn(scene: Scene, box: Box): Hole[] {
  const all = scene.tokens.contents.flatMap((token) => {
    const { width, height } = token.getSize();
    const hole = { x: token.x + width / 2, y: token.y + height / 2, radius: Math.min(width, height) / 2 };
    return isInBox(grow(box, hole.radius), hole) && token.object?.visible ? hole : [];
  });
  // Two holes in one place would cancel out.
  return all
    .sort((a, b) => b.radius - a.radius)
    .filter((hole, index) =>
      all.slice(0, index).every((larger) => distanceBetween(larger, hole) > larger.radius / 2),
    );
}

/** For `clip-path`. `spots` are the middles of the pieces, in squares. Empty if no token is in the way. */
export function clipAround(scene: Scene, spots: Point[]): string {
  const { size } = scene.grid;
  const box = grow(boxAround(spots.map(({ x, y }) => ({ x: x * size, y: y * size }))), size / 2);
  const circles = holesIn(scene, box).map(({ x, y, radius }) => {
    const arc = `a${radius} ${radius} 0 1 0`;
    return `M${Math.round(x - radius)} ${Math.round(y)}${arc} ${2 * radius} 0${arc} ${-2 * radius} 0Z`;
  });
  const { x, y, width, height } = grow(box, size);
  return circles.length > 0
    ? `path(evenodd, "M${x} ${y}h${width}v${height}h${-width}Z${circles.join("")}")`
    : "";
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
