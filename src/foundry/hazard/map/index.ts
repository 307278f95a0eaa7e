import { onTakeover } from "../../authority/acting-tab.js";
import { refreshViews } from "../../trial/refresh.js";
import { afterMove } from "./arrivals.js";
import { reportCrossings } from "./crossings.js";
import { onActorSheetDrop, onCanvasDrop } from "./dropping.js";
import { registerEdges } from "./edges.js";
import { registerGrounds } from "./ground.js";
import { registerHandling } from "./handling.js";
import { registerHolds } from "./holds.js";
import { registerMarkers } from "./markers.js";
import { beforeMove, registerSafeMove } from "./stopping.js";

export function registerMap(): void {
  registerGrounds();
  registerMarkers();
  registerHolds();
  registerEdges();
  registerHandling();
  registerSafeMove();
  onTakeover(reportCrossings);

  Hooks.on("dropCanvasData", onCanvasDrop);
  Hooks.on("dropActorSheetData", onActorSheetDrop);
  Hooks.on("preMoveToken", beforeMove);
  Hooks.on("moveToken", afterMove);
  // Panels name the characters who can search, and warn of a door or a chest that has gone.
  Hooks.on("controlToken", refreshViews);
  Hooks.on("createToken", refreshViews);
  Hooks.on("deleteToken", refreshViews);
  Hooks.on("createWall", refreshViews);
  Hooks.on("deleteWall", refreshViews);
}
