// What this user may be shown of the viewed scene. What gives its own light is seen where Foundry shows only darkness.
import { oncePerPlace } from "../../core/geometry/contour.js";
import { hasFog } from "./fog.js";
import type { ElevatedPoint } from "./lights.js";
import { isShownAt } from "./sight.js";
import { creaturesIn, eyesOf, type Spectacle } from "./witnesses.js";

/** In pixels. */
const SAME_PLACE = 0.25;
/** Long enough for effects that start together to share their answers. */
const REMEMBERED_MS = 500;

/** By elevation. */
const remembered = new Map<number, (point: ElevatedPoint) => boolean>();

/** Asking Foundry is most of what it costs to start an effect. */
function isShown(point: ElevatedPoint): boolean {
  if (remembered.size === 0) window.setTimeout(() => remembered.clear(), REMEMBERED_MS);
  const test = remembered.get(point.elevation) ?? oncePerPlace(isShownAt, SAME_PLACE);
  remembered.set(point.elevation, test);
  return test(point);
}

/** Gives a test of whether this user may be shown something at a point of the viewed scene. It holds until anything moves. */
export function sightOfUser({
  scene,
  level,
  glows,
}: Omit<Spectacle, "points">): (point: ElevatedPoint) => boolean {
  if (!hasFog(scene)) return () => true;
  if (!glows) return isShown;
  // Foundry gives a player no vision through a hidden token.
  const eyes = scene.tokens
    .filter(({ isOwner, hidden, sight }) => isOwner && !hidden && sight.enabled)
    .flatMap((token) => creaturesIn(token).map((actor) => eyesOf(token, actor, { scene, level, glows })));
  // Over unexplored fog, its edges would draw the walls.
  return (point) =>
    isShown(point) || (canvas.fog?.isPointExplored(point) === true && eyes.some((sees) => sees(point)));
}

// Nothing is remembered before this file has loaded, so there is no need to listen sooner.
Hooks.on("sightRefresh", () => remembered.clear());
Hooks.on("canvasTearDown", () => remembered.clear());
