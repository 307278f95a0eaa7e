// Light and darkness on the viewed scene, after https://foundryvtt.com/article/lighting/ and /article/scenes/.
import { canvas } from "../globals.js";
import { isBlocked } from "./geometry.js";

const isBetween = (level, { min, max }) => level >= min && level <= max;

/** A token's light and sight are measured from its edge. */
export const edgeOf = (token) => Math.min(...Object.values(token.getSize())) / 2;

/** At rotation 0 a source faces down the screen. */
export function isInCone(origin, point, rotation, angle) {
  const bearing = (Math.atan2(origin.x - point.x, point.y - origin.y) * 180) / Math.PI;
  return angle >= 360 || Math.abs(((bearing - rotation + 900) % 360) - 180) <= angle / 2;
}

function sourcesAt(point, negative) {
  const { scene } = canvas;
  const carried = scene.tokens.map((token) => {
    const { light: config, rotation, hidden } = token;
    return { ...token.getCenterPoint(), config, rotation, hidden, walls: true, edge: edgeOf(token) };
  });
  const placed = scene.lights.map((light) => ({ ...light.toObject(), edge: 0 }));
  return [...placed, ...carried].filter((source) => {
    const { config, hidden, rotation, walls, edge } = source;
    const radius = Math.max(config.dim, config.bright) * scene.dimensions.distancePixels;
    if (hidden || !radius || config.negative !== negative) return false;
    return (
      isBetween(scene.environment.darknessLevel, config.darkness) &&
      Math.hypot(point.x - source.x, point.y - source.y) <= radius + edge &&
      isInCone(source, point, rotation, config.angle) &&
      !(walls && isBlocked(scene, source, point, "light"))
    );
  });
}

/** The modes are override, brighten and darken. */
function darknessAt(point) {
  const { regions, environment } = canvas.scene;
  const usual = environment.darknessLevel;
  const levels = regions
    .filter((region) => region.testPoint(point))
    .flatMap(({ behaviors }) =>
      behaviors.filter(({ type, active }) => active && type === "adjustDarknessLevel"),
    )
    .map(
      ({ system: { mode, modifier } }) =>
        [modifier, usual * (1 - modifier), usual + (1 - usual) * modifier][mode],
    );
  return levels.length ? Math.min(...levels) : usual;
}

export function testInsideLight(point) {
  const { enabled, darkness } = canvas.scene.environment.globalLight;
  return sourcesAt(point, false).length > 0 || (enabled && isBetween(darknessAt(point), darkness));
}

/** A tie in priority goes to the darkness. */
export function testInsideDarkness(point) {
  return sourcesAt(point, true).some((darkness) =>
    sourcesAt(point, false).every((light) => light.config.priority <= darkness.config.priority),
  );
}
