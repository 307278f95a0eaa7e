import { DIRECTIONS, SENSE_TYPES } from "../../common/walls.js";
import { isV14 } from "../globals.js";

const ELLIPSE_SIDES = 48;
const { LEFT } = DIRECTIONS;
const { LIMITED, PROXIMITY } = SENSE_TYPES;

const side = (a, b, c) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
const endsOf = ({ c }) => [
  { x: c[0], y: c[1] },
  { x: c[2], y: c[3] },
];

/** A proximity wall lets sight through from within its threshold, and a distance wall from beyond it. */
function passesThreshold(wall, from, sense) {
  const reach = wall.threshold[sense] * wall.parent.dimensions.distancePixels;
  if (!reach || wall[sense] < PROXIMITY) return false;
  const [a, b] = endsOf(wall);
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const along = Math.clamp(((from.x - a.x) * dx + (from.y - a.y) * dy) / (dx * dx + dy * dy), 0, 1);
  const distance = Math.hypot(a.x + along * dx - from.x, a.y + along * dy - from.y);
  return wall[sense] === PROXIMITY ? distance < reach : distance > reach;
}

/** LEFT blocks what starts on the left of A → B as drawn on screen, where `side` is negative. */
const faces = (wall, from) => !wall.dir || (wall.dir === LEFT) === side(...endsOf(wall), from) < 0;

const barriers = (scene, from, sense, useThreshold = true) =>
  scene.walls.filter(
    (wall) =>
      wall[sense] > 0 &&
      !wall.isOpen &&
      faces(wall, from) &&
      !(useThreshold && passesThreshold(wall, from, sense)),
  );

/** How far along from → to it meets the wall, from 0 to 1, or undefined. The wall's ends count. */
function crossing(from, to, [a, b]) {
  const [start, end] = [side(a, b, from), side(a, b, to)];
  if (start === 0 || start * end > 0 || side(from, to, a) * side(from, to, b) > 0) return undefined;
  return start / (start - end);
}

/** How far along from → to the walls stop it, or undefined. The first limited wall lets it through. */
function stopOf(walls, from, to, sense) {
  const hits = walls
    .map((wall) => ({ at: crossing(from, to, endsOf(wall)), isLimited: wall[sense] === LIMITED }))
    .filter(({ at }) => at !== undefined)
    .sort((a, b) => a.at - b.at);
  return hits.find(({ at, isLimited }) => !isLimited || at > hits[0].at)?.at;
}

/** `sense` is "move", "sight" or "light". Walls are on every level. */
export function isBlocked(scene, from, to, sense, useThreshold = true) {
  return stopOf(barriers(scene, from, sense, useThreshold), from, to, sense) !== undefined;
}

/** What can be seen from a point: a ray is cast to either side of each wall's ends. */
export function sightPolygon(scene, from) {
  const walls = barriers(scene, from, "sight");
  const reach = 2 * Math.hypot(scene.dimensions.width, scene.dimensions.height);
  const corners = walls.flatMap(endsOf).map(({ x, y }) => Math.atan2(y - from.y, x - from.x));
  const angles = [-3, -1.5, 0, 1.5, 3, ...corners.flatMap((angle) => [angle - 1e-4, angle + 1e-4])];
  return angles
    .sort((a, b) => a - b)
    .flatMap((angle) => {
      const [dx, dy] = [Math.cos(angle) * reach, Math.sin(angle) * reach];
      const share = stopOf(walls, from, { x: from.x + dx, y: from.y + dy }, "sight") ?? 1;
      return [from.x + dx * share, from.y + dy * share];
    });
}

const pairsOf = (points) => points.flatMap((x, index) => (index % 2 ? [] : [{ x, y: points[index + 1] }]));

export function isInside({ x, y }, points) {
  const crossings = pairsOf(points).filter((a, index, all) => {
    const b = all.at(index - 1);
    return a.y > y !== b.y > y && x < a.x + ((b.x - a.x) * (y - a.y)) / (b.y - a.y);
  });
  return crossings.length % 2 === 1;
}

function cornersOf(shape) {
  const { type, x, y, width, height, radius, radiusX = radius, radiusY = radius } = shape;
  if (type === "polygon") return pairsOf(shape.points);
  if (type === "rectangle") return pairsOf([x, y, x + width, y, x + width, y + height, x, y + height]);
  return Array.from({ length: ELLIPSE_SIDES }, (unused, index) => {
    const angle = (2 * Math.PI * index) / ELLIPSE_SIDES;
    return { x: x + radiusX * Math.cos(angle), y: y + radiusY * Math.sin(angle) };
  });
}

/** A region shape as flat points. A rectangle turns about its centre in v13, and about (x, y) in v14. */
export function outlineOf(shape) {
  const { type, x, y, width, height, rotation, hole } = shape;
  const pivot = type === "rectangle" && !isV14 ? { x: x + width / 2, y: y + height / 2 } : { x, y };
  const [sin, cos] = [Math.sin, Math.cos].map((fn) => fn((rotation * Math.PI) / 180));
  const corners = hole ? cornersOf(shape).reverse() : cornersOf(shape);
  return corners.flatMap((corner) => {
    if (!rotation) return [corner.x, corner.y];
    const [dx, dy] = [corner.x - pivot.x, corner.y - pivot.y];
    return [pivot.x + dx * cos - dy * sin, pivot.y + dx * sin + dy * cos];
  });
}
