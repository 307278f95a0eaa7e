// What play adds to a hazard's marker: how far it has spread, how deep it is, and its last move.
import { squareAround } from "../../../core/geometry/contour.js";
import type { Point } from "../../../core/geometry/points.js";
import { localize } from "../../../text.js";
import { spacesOf, type TriggerArea } from "../trigger-area.js";
import { guidesFor } from "./guides.js";
import { forgetJourneys, isSeenOnItsWay, noteMove, travel } from "./journeys.js";
import { extendMarkers, svgPoints } from "./markers.js";

/** Space by space, as walls hold it back. */
export function spreadOutlines(triggerArea: TriggerArea): Point[][] {
  const { grid } = triggerArea.scene;
  return spacesOf(triggerArea).map((middle) =>
    grid.isGridless ? squareAround(middle, grid.size / 2) : grid.getVertices(middle),
  );
}

function detailsOf(triggerArea: TriggerArea): Record<string, unknown> {
  const { definition, extent, trial } = triggerArea;
  const { depth, springs } = trial.state;
  if (definition.movement) noteMove(triggerArea);
  const spread = extent.spread > 0 ? spreadOutlines(triggerArea) : [];
  return {
    moves: extent.body?.moves,
    spread: spread.map((outline) => `M${svgPoints(outline)}Z`).join(""),
    depth: depth > 0 && localize("TRIALS.Hazard.depth", { feet: depth }),
    hasSprung: springs > 0,
    ...(game.user.isGM && guidesFor(triggerArea)),
  };
}

export function registerMarkerDetails(): void {
  extendMarkers({ detailsOf, isSeenOnItsWay, onDrawn: travel });
  Hooks.on("canvasReady", forgetJourneys);
}
