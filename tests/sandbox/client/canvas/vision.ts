import { canvas, game } from "../globals.js";
import { isBlocked } from "./geometry.js";

/** The points that the local user sees from, or null when they see everything. Light is not modelled. */
export function viewpoints() {
  if (game.user.isGM || !canvas.scene.tokenVision) return null;
  return canvas.scene.tokens
    .filter((token) => token.isOwner && token.sight.enabled && !token.hidden)
    .map((token) => token.getCenterPoint());
}

export function testVisibility({ x, y }, { tolerance = 2 } = {}) {
  const shifts = [0, -tolerance, tolerance];
  const targets = shifts.flatMap((dx) => shifts.map((dy) => ({ x: x + dx, y: y + dy })));
  return (
    viewpoints()?.some((eye) => targets.some((target) => !isBlocked(canvas.scene, eye, target, "sight"))) ??
    true
  );
}
