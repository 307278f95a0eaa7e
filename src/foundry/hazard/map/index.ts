import { onTakeover } from "../../authority/acting-tab.js";
import { refreshViews } from "../../trial/refresh.js";
import { afterMove } from "./arrivals.js";
import { reportCrossings } from "./crossings.js";
import { registerEdges } from "./edges.js";
import { registerGrounds } from "./ground.js";
import { registerHandling } from "./handling.js";
import { registerHolds } from "./holds.js";
import { registerLookout } from "./lookout.js";
import { registerMarkers } from "./markers.js";
import { registerRenaming } from "./renaming.js";
import { registerStandby } from "./standby.js";
import { beforeMove } from "./stopping.js";

export function registerMap(): void {
  registerGrounds();
  registerMarkers();
  registerHolds();
  registerEdges();
  registerHandling();
  registerStandby();
  registerLookout();
  registerRenaming();
  onTakeover(reportCrossings);

  Hooks.on("preMoveToken", beforeMove);
  Hooks.on("moveToken", afterMove);
  // Panels name the characters who can search, and warn of a door or a chest that has gone.
  Hooks.on("controlToken", refreshViews);
  Hooks.on("createToken", refreshViews);
  Hooks.on("deleteToken", refreshViews);
  Hooks.on("createWall", refreshViews);
  Hooks.on("deleteWall", refreshViews);
}
