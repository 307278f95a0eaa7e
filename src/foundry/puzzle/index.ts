// What a world needs of puzzles before it has any. The rest is in feature.ts.
import { MODULE_ID } from "../../constants.js";
import type { AnyPuzzle, GeneratePuzzleOptions } from "../../core/puzzle/kind.js";
import { reportError } from "../../text.js";
import { CoverSheet } from "../pages/cover-sheet.js";
import { registerPageType } from "../pages/page-type.js";
import { sidebarTools } from "../sidebar/tab.js";
import { loadPart, loadWhen } from "../ui/loading.js";
import { PUZZLE_TYPE, puzzlePages } from "./model.js";

type DoorControl = foundry.canvas.containers.DoorControl;

class PuzzleSheet extends CoverSheet {}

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
      if (isTried && !game.user.isGM && !game.paused && puzzlePages().length > 0)
        loadPart(() => import("./play/locked-door.js"))
          .then(({ tryLockedDoor }) => tryLockedDoor(door))
          .catch(reportError);
      return super._onMouseDown(event);
    }
  };
}

/** As the core's, but in a worker. */
export async function generatePuzzle(options: GeneratePuzzleOptions): Promise<AnyPuzzle> {
  return (await loadPart(() => import("./making/index.js"))).makePuzzle(options);
}

export function registerPuzzles(): void {
  registerPageType(PUZZLE_TYPE, PuzzleSheet, "TRIALS.Puzzle.sheet");
  // After every `init`, so that another module's class is extended and not replaced.
  Hooks.once("setup", listenAtDoors);
  sidebarTools.push({ action: "newPuzzle", label: "TRIALS.Puzzle.new", icon: "fa-solid fa-puzzle-piece" });
  for (const [places, icon] of [
    ["lever", "fa-toggle-on"],
    ["plate", "fa-shoe-prints"],
  ] as const)
    sidebarTools.push({
      action: "placeOnMap",
      label: `TRIALS.LoneLever.${places}`,
      icon: `fa-solid ${icon}`,
      places,
    });
  // A scene may have been imported without its puzzles, which are then made from it.
  const hasPieces = (scene: Scene): boolean =>
    Object.keys(scene.getFlag(MODULE_ID, "pieces") ?? {}).length > 0;
  loadWhen(() => game.user.isGM && game.scenes.some(hasPieces));
}
