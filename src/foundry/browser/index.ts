// The ways into the browser. The rest is in feature.ts.
import { MODULE_ID } from "../../constants.js";
import { sidebarTools } from "../sidebar/tab.js";
import { loadPart } from "../ui/loading.js";
import { refreshViews } from "../ui/refresh.js";

/** What a click on its link does. It takes a trial's UUID, or the id of one in the library. */
export async function openTrial(trial: unknown): Promise<void> {
  await (await loadPart(() => import("./feature.js"))).openTrial(trial);
}

export function registerBrowser(): void {
  game.settings.register(MODULE_ID, "folders", {
    scope: "world",
    config: false,
    type: Array,
    default: [],
    onChange: refreshViews,
  });
  sidebarTools.unshift({
    action: "openBrowser",
    label: "TRIALS.Browser.open",
    icon: "fa-solid fa-folder-open",
  });
}
