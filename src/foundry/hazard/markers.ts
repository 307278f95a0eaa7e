// A region is drawn for everyone or for nobody, so each client draws the hazards that its user
// knows of in Foundry's HUD, whose coordinates are the scene's.
import { isOnViewedLevel } from "../../compat.js";
import { boxAround, pairUp, type Point, pointsAcross } from "../../core/geometry/points.js";
import { hazardEngine } from "../../core/hazard/engine.js";
import { localize, reportError } from "../../text.js";
import { bindActions } from "../trial/actions.js";
import { readTrial } from "../trial/document.js";
import { refreshViews, watch } from "../trial/refresh.js";
import { renderPanel } from "../trial/templates.js";
import { hazardsOn, type PlacedHazard } from "./models.js";
import { currentView, statusLabel } from "./panels.js";

/** Of a grid space: small enough to leave a token on it free to be picked up. */
const BADGE_SIZE = 0.4;

export function outlinesOf(hazard: PlacedHazard): Point[][] {
  return hazard.parent.polygons.map((polygon) => pairUp(polygon.points));
}

/** The HUD lies above the fog of war, so a marker must not show what the player's tokens cannot see. */
function isInSight(outlines: Point[][], scene: Scene): boolean {
  if (game.user.isGM || !scene.tokenVision) return true;
  const points = pointsAcross(boxAround(outlines.flat()), scene.grid.size);
  return points.some((point) => canvas.visibility?.testVisibility(point, { tolerance: 0 }));
}

function markersFor(hazard: PlacedHazard, scene: Scene): object[] {
  const status = currentView(hazard)?.status;
  if (!status || !isOnViewedLevel(hazard.parent)) return [];
  const outlines = outlinesOf(hazard);
  if (outlines.length === 0 || !isInSight(outlines, scene)) return [];

  const opened = readTrial(hazardEngine, hazard);
  const { x, y } = boxAround(outlines.flat());
  const marker = {
    uuid: hazard.uuid,
    icon: hazard.system.icon,
    label: localize("TRIALS.Hazard.marker", { name: hazard.name, status: statusLabel(hazard, status) }),
    status,
    isHidden: opened.ok && !opened.value.state.revealed,
    badge: { x, y, size: Math.round(scene.grid.size * BADGE_SIZE) },
    outlines: outlines.map((points) => points.map((point) => `${point.x},${point.y}`).join(" ")),
  };
  return [marker];
}

function markers(): object[] {
  const scene = canvas.ready ? canvas.scene : null;
  return scene ? hazardsOn(scene).flatMap((hazard) => markersFor(hazard, scene)) : [];
}

export function registerMarkers(): void {
  const layer = document.createElement("div");
  layer.className = "tnt tnt-markers";
  bindActions(layer);

  async function draw(current: object[]): Promise<void> {
    const context = { markers: current, isGm: game.user.isGM };
    layer.innerHTML = await renderPanel({ template: "hazard/markers", context });
  }

  watch(markers, (current) => draw(current).catch(reportError));
  // First among the HUD's children, so that a token's own HUD covers it.
  Hooks.on("renderHeadsUpDisplayContainer", (_hud, element) => element.prepend(layer));
  Hooks.on("canvasReady", refreshViews);
  Hooks.on("sightRefresh", refreshViews);
}
