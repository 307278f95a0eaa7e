import { valueAt } from "./actor-data.js";
import { admitItemTypes } from "./pf2e/item-shim.js";

/** Makes the game system tolerate a module's Item types. Call it in `init`. */
export function adaptToItemTypes(types: string[]): void {
  admitItemTypes(types);

  // dnd5e offers its sheet for every type, and it breaks on one that is not its own.
  if (game.system.id !== "dnd5e") return;
  const sheet = valueAt(globalThis, "dnd5e.applications.item.ItemSheet5e");
  if (sheet)
    foundry.applications.apps.DocumentSheetConfig.unregisterSheet(Item, "dnd5e", sheet as never, {
      types: types as never,
    });
}
