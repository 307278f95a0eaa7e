import { watchMoves } from "../../map/stopping.js";
import { refreshOnChangesTo, refreshViews } from "../../ui/refresh.js";
import { registerCreatures } from "../creatures.js";
import { registerTriggerAreas } from "../trigger-area.js";
import { registerClueKinds } from "./clue-kinds.js";
import { registerDoorsAndObjects } from "./doors-and-objects.js";
import { registerEdges } from "./edges.js";
import { registerHolds } from "./holds.js";
import { registerMarkers } from "./markers.js";
import { afterMove } from "./move-reports.js";
import { registerReportFallback } from "./report-fallback.js";
import { hazardWatcher } from "./watching.js";

export function registerMap(): void {
  registerCreatures();
  registerTriggerAreas();
  registerClueKinds();
  registerMarkers();
  registerHolds();
  registerEdges();
  registerDoorsAndObjects();
  registerReportFallback();

  watchMoves(hazardWatcher);
  Hooks.on("moveToken", afterMove);
  // Panels name the characters who can search, and warn of a door or a chest that has gone.
  Hooks.on("controlToken", refreshViews);
  Hooks.on("createToken", refreshViews);
  Hooks.on("deleteToken", refreshViews);
  // A door also changes how far a hazard would roll or has spread.
  refreshOnChangesTo("Wall");
}
