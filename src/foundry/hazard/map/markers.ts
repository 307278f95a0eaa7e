// A region is drawn for everyone or for nobody, so each client draws the hazards that its user
// knows of in Foundry's HUD, whose coordinates are the scene's.
import { isOnViewedLevel, viewedFloor } from "../../../compat.js";
import { distanceBetween, type Point } from "../../../core/geometry/points.js";
import { mayBeKnown, statusOf, type StatusView } from "../../../core/hazard/view.js";
import { localize, reportError } from "../../../text.js";
import { hasFog, seesPoint } from "../../map/fog.js";
import { keepInHud } from "../../map/hud.js";
import { elevationIn } from "../../map/regions.js";
import { textOf } from "../../trial/stored-text.js";
import { bindActions } from "../../ui/actions.js";
import { loadIfNeeded, loadWhen } from "../../ui/loading.js";
import { debounced, refreshViews, watch } from "../../ui/refresh.js";
import { renderPanel } from "../../ui/templates.js";
import { hazardsOn, type PlacedHazard } from "../models.js";
import { trialOf } from "../reading.js";
import { type TriggerArea, triggerAreaOf, isOver, pointsOf } from "../trigger-area.js";
import { statusLabel, type Viewer, viewer } from "../viewer.js";

/** Of a grid space: small enough to leave a token on it free to be picked up. */
const BADGE_SIZE = 0.4;

/** How far out from the middle of a space its corner is tried, in spaces. A round or six-sided one has no corner there. */
const BADGE_OFFSETS = [0.5, 0.35, BADGE_SIZE / 2];

const GLYPHS: Partial<Record<StatusView, string>> = {
  active: "fa-bolt",
  withdrawn: "fa-eye-slash",
  delayed: "fa-hourglass-half",
  spent: "fa-battery-empty",
  disabled: "fa-ban",
  broken: "fa-hammer",
};

/** What comes only of play, or is only for the GM. Either has the features loaded, so they supply it. */
export interface MarkerExtras {
  /** More for its template. */
  detailsOf(triggerArea: TriggerArea): Record<string, unknown>;
  isSeenOnItsWay(triggerArea: TriggerArea): boolean;
  /** `place` is all of its marker that moves. */
  onDrawn(place: Element, triggerArea: TriggerArea, redraw: () => void): void;
}

let extras: MarkerExtras | undefined;

export function extendMarkers(supplied: MarkerExtras): void {
  extras = supplied;
  refreshViews();
}

/** The HUD lies above the fog of war, so a marker must not show what the player's tokens cannot see. */
export function seesAny({ region, scene }: TriggerArea, points: () => Point[]): boolean {
  if (!canvas.ready || !isOnViewedLevel(region)) return false;
  const elevation = elevationIn(region, viewedFloor());
  return !hasFog(scene) || points().some((point) => seesPoint(scene, point, elevation));
}

export function isInSight(triggerArea: TriggerArea): boolean {
  return seesAny(triggerArea, () => pointsOf(triggerArea));
}

export function svgPoints(points: Point[]): string {
  return points.map(({ x, y }) => `${Math.round(x)},${Math.round(y)}`).join(" ");
}

/** A body that is smaller than two squares may share its middle with a token. */
function badgeOnBody({ centre, size, scale }: TriggerArea, feet: number): Point & { size: number } {
  const badge = Math.round(Math.max(size * BADGE_SIZE, (feet * scale) / 4));
  const offset = feet * scale < 2 * size ? size / 2 : badge / 2;
  return { x: centre.x - offset, y: centre.y - offset, size: badge };
}

/** In the corner of the area's middle space: its edges may lie beyond the walls, and its box beyond its edges. */
function badgeOn(triggerArea: TriggerArea): Point & { size: number } {
  const { centre, outlines, size } = triggerArea;
  if (triggerArea.extent.body) return badgeOnBody(triggerArea, triggerArea.extent.body.size);
  const spaces = [...pointsOf(triggerArea)].sort(
    (a, b) => distanceBetween(a, centre) - distanceBetween(b, centre),
  );
  const { x, y } = spaces.find((point) => isOver(triggerArea, point)) ?? outlines[0]?.[0] ?? centre;
  const corners = BADGE_OFFSETS.map((offset) => ({ x: x - offset * size, y: y - offset * size }));
  const corner =
    corners.find((one) => isOver(triggerArea, { x: one.x + 1, y: one.y + 1 })) ?? corners.at(-1) ?? centre;
  return { ...corner, size: Math.round(size * BADGE_SIZE) };
}

interface Marked {
  triggerArea: TriggerArea;
  marker: object;
}

function markersFor(hazard: PlacedHazard, user: Viewer): Marked[] {
  const trial = trialOf(hazard);
  const triggerArea = trial && (user.isGm || mayBeKnown(trial)) && triggerAreaOf(hazard);
  if (!trial || !triggerArea) return [];
  const view = user.viewOf(trial);
  if (!user.isGm && !view.isKnown) return [];

  const { name, uuid } = hazard;
  const { centre, scale, extent } = triggerArea;
  const status = user.isGm ? statusOf(trial) : view.status;
  const outlines = extent.body ? [] : triggerArea.outlines;
  const marker = {
    uuid,
    icon: hazard.system.icon,
    label: status ? localize("TRIALS.Hazard.marker", { name, status: statusLabel(hazard, status) }) : name,
    status: status ?? "unclear",
    glyph: GLYPHS[status ?? "armed"] ?? "",
    isHidden: !trial.state.revealed,
    badge: badgeOn(triggerArea),
    outlines: outlines.map(svgPoints),
    body: extent.body && { ...centre, radius: (extent.body.size * scale) / 2 },
    ...extras?.detailsOf(triggerArea),
  };
  return [{ triggerArea, marker }];
}

function markers(): Marked[] {
  const user = viewer();
  return hazardsOn(canvas.ready ? canvas.scene : null).flatMap((hazard) => markersFor(hazard, user));
}

export function registerMarkers(): void {
  const layer = document.createElement("div");
  layer.className = "tnt tnt-markers";
  bindActions(layer);

  // Sight changes with every frame of a move, and what the user knows of does not.
  let known: Marked[] = [];
  let drawn: Marked[] = [];
  loadWhen(() => drawn.some(({ triggerArea }) => textOf(triggerArea.hazard).state));
  async function draw(): Promise<void> {
    const seen = known.filter(
      ({ triggerArea }) => isInSight(triggerArea) || extras?.isSeenOnItsWay(triggerArea),
    );
    if (seen.length === drawn.length && seen.every(({ marker }, index) => marker === drawn[index]?.marker))
      return;
    drawn = seen;
    loadIfNeeded().catch(reportError);
    const html = await renderPanel({
      template: "hazard/markers",
      context: { markers: seen.map(({ marker }) => marker) },
    });
    if (drawn !== seen) return;
    layer.innerHTML = html;
    for (const [index, place] of layer.querySelectorAll(".tnt-marker-place").entries())
      extras?.onDrawn(place, (seen[index] as Marked).triggerArea, redraw);
  }
  const redraw = debounced(() => draw().catch(reportError));

  watch(
    markers,
    (current) => {
      known = current;
      redraw();
    },
    (current) => current.map(({ marker }) => marker),
  );
  keepInHud(layer);
  Hooks.on("canvasReady", refreshViews);
  Hooks.on("canvasReady", redraw);
  Hooks.on("updateScene", redraw);
  Hooks.on("sightRefresh", () => {
    if (known.length > 0 && !game.user.isGM && canvas.scene?.tokenVision) redraw();
  });
}
