import { MODULE_ID } from "../../../constants.js";
import { registerActions, runAction } from "../../ui/actions.js";
import { refreshViews } from "../../ui/refresh.js";
import { registerLinks } from "../links.js";

/** `entry` is the id of one in the library. */
async function open(entry?: string): Promise<void> {
  runAction("openBrowser", { kind: "hazard", entry });
}

export function registerMakers(): void {
  const hidden = { scope: "world", config: false, type: String, onChange: refreshViews } as const;
  game.settings.register(MODULE_ID, "libraryLevel", { ...hidden, default: "party" });
  game.settings.register(MODULE_ID, "encounter", { ...hidden, default: "" });
  registerActions({ openLibrary: () => open() });
  registerLinks(open);
}
