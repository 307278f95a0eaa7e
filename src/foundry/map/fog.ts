// What this user may be shown in the HUD, which Foundry's fog of war does not cover.
import { shapeWhere } from "../../core/geometry/contour.js";
import type { Box, Point } from "../../core/geometry/points.js";
import { isShownAt } from "./sight.js";

/** A GM is shown all of our things, whichever token she has selected. */
export function hasFog(scene: Scene): boolean {
  return !game.user.isGM && scene.tokenVision;
}

/** Of a place on the viewed scene. */
export function seesPoint(scene: Scene, { x, y }: Point, elevation: number): boolean {
  return !hasFog(scene) || isShownAt({ x, y, elevation });
}

/** Foundry's own answer, which counts hiding, invisibility and special senses. */
export function seesToken(token: TokenDocument): boolean {
  return token.object?.isVisible ?? false;
}

/** The CSS `clip-path` that keeps an element, which fills `box` on the scene, to the places that pass a test. */
export function clipPathWhere(scene: Scene, box: Box, test: (point: Point) => boolean): string {
  const cornerOf = ({ x, y }: Point): string => `${(x - box.x).toFixed(1)} ${(y - box.y).toFixed(1)}`;
  const parts = shapeWhere(box, scene.grid.size / 2, test).map((part) => `M${part.map(cornerOf).join("L")}Z`);
  return `path("${parts.join("") || "M0 0"}")`;
}
