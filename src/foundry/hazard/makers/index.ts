import { MODULE_ID } from "../../../constants.js";
import { registerAction } from "../../trial/actions.js";
import { registerLinks } from "../links.js";

async function open(id?: string): Promise<void> {
  await (await import("./window.js")).openHazardWindow(id);
}

export function registerMakers(): void {
  const hidden = { scope: "world", config: false, type: String } as const;
  game.settings.register(MODULE_ID, "libraryLevel", { ...hidden, default: "party" });
  game.settings.register(MODULE_ID, "encounter", { ...hidden, default: "" });
  registerAction("openLibrary", () => open());
  registerLinks(open);
}
