// A world may have no trial until a scene or an Adventure brings one. The rest is in feature.ts.
import { MODULE_ID } from "../../constants.js";
import { loadPart, loadWhen } from "../ui/loading.js";
import type { ImportOptions } from "./importing.js";

export function registerAdventures(): void {
  loadWhen(() => game.user.isGM && game.scenes.some((scene) => !!scene.getFlag(MODULE_ID, "spares")));
  Hooks.on("preImportAdventure", (_adventure, given) => {
    const options = given as ImportOptions;
    (options.preImport ??= []).push(async (data) =>
      (await loadPart(() => import("./importing.js"))).prepareImport(data, options),
    );
  });
}
