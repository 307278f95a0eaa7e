// What this user may be shown in the HUD, which Foundry's fog of war does not cover.
import type { Point } from "../../core/geometry/points.js";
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
