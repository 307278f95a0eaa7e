import { canvas, game, isV14 } from "../globals.js";
import { isBlocked } from "./geometry.js";
import { edgeOf, isInCone, testInsideDarkness, testInsideLight } from "./lighting.js";

/** The tokens that the local user sees through, or null when they see everything. A GM sees through those selected. */
function viewers() {
  if (!canvas.scene.tokenVision) return null;
  const sighted = canvas.scene.tokens.filter((token) => token.isOwner && token.sight.enabled);
  if (!game.user.isGM) return sighted.filter((token) => !token.hidden);
  const selected = sighted.filter((token) => token.object.controlled);
  return selected.length ? selected : null;
}

/** For the shade over a player's map, which shows walls but not light. */
export function viewpoints() {
  return game.user.isGM ? null : (viewers()?.map((token) => token.getCenterPoint()) ?? null);
}

/** On v14 a level's floor hides what lies below it. */
function sees(token, point) {
  const { scene } = canvas;
  const eye = token.getCenterPoint();
  const { range, angle } = token.sight;
  if (isV14 && point.elevation < scene.levels.get(token.level)?.elevation.bottom) return false;
  if (!isInCone(eye, point, token.rotation, angle) || isBlocked(scene, eye, point, "sight")) return false;
  if (testInsideDarkness(eye) || testInsideDarkness(point)) return false;
  const reach = range && range * scene.dimensions.distancePixels + edgeOf(token);
  return testInsideLight(point) || Math.hypot(point.x - eye.x, point.y - eye.y) <= reach;
}

/** By scene, each place from which this tab has looked while the whole scene was lit. */
const lookouts = new WeakMap();

export function explore() {
  const { scene } = canvas;
  if (!scene.environment.globalLight.enabled) return;
  if (!lookouts.has(scene)) lookouts.set(scene, new Map());
  for (const eye of viewpoints() ?? []) lookouts.get(scene).set(`${eye.x} ${eye.y}`, eye);
}

/** What was once seen by a lamp or by darkvision is forgotten here, and a reload forgets the rest. */
export function isPointExplored(point) {
  const eyes = [...(lookouts.get(canvas.scene)?.values() ?? [])];
  return testVisibility(point) || eyes.some((eye) => !isBlocked(canvas.scene, eye, point, "sight"));
}

/** A point with no elevation is at 0. */
export function testVisibility({ x, y, elevation = 0 }, { tolerance = 2 } = {}) {
  const shifts = [0, -tolerance, tolerance];
  const targets = shifts.flatMap((dx) => shifts.map((dy) => ({ x: x + dx, y: y + dy, elevation })));
  return viewers()?.some((token) => targets.some((target) => sees(token, target))) ?? true;
}
