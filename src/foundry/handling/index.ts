// The one place where a player's hand on a door or a chest is heard: by a lock, a puzzle or a trap.
import { reportError } from "../../text.js";
import { loadPart } from "../ui/loading.js";
import { isNamed, watchSheets } from "./sheets.js";

type DoorControl = foundry.canvas.containers.DoorControl;

/** No hook fires for a click on a locked door. Foundry still gets the click, and rattles the handle. */
function listenAtDoors(): void {
  // The self-check looks for it by name.
  CONFIG.Canvas.doorControlClass = class TrialDoorControl extends CONFIG.Canvas.doorControlClass {
    protected override _onMouseDown(
      event: Parameters<DoorControl["_onMouseDown"]>[0],
    ): ReturnType<DoorControl["_onMouseDown"]> {
      const door = this.wall.document;
      const isTried =
        (event as PIXI.FederatedPointerEvent).button === 0 && door.ds === CONST.WALL_DOOR_STATES.LOCKED;
      if (isTried && !game.user.isGM && !game.paused && isNamed(door))
        loadPart(() => import("./trying.js"))
          .then(({ tryToOpen }) => tryToOpen(door))
          .catch(reportError);
      return super._onMouseDown(event);
    }
  };
}

export function registerHandling(): void {
  // After every `init`, so that another module's class is extended and not replaced.
  Hooks.once("setup", listenAtDoors);
  watchSheets();
}
