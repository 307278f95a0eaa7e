import { deletePagesOf } from "./deleting.js";
import { keepSpares } from "./upkeep.js";

export function startAdventures(): void {
  if (!game.user.isGM) return;
  keepSpares();
  Hooks.on("deleteScene", deletePagesOf);
}
