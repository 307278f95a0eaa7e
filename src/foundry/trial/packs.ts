// Which compendia of journals are worth fetching for their trials.
import { MODULE_ID } from "../../constants.js";

function namesUs(moduleId: string): boolean {
  const { requires = [], recommends = [] } = game.modules.get(moduleId)?.relationships ?? {};
  return [...requires, ...recommends].some(({ id }) => id === MODULE_ID);
}

/** An index does not tell what pages an entry has, and a rule book is too large to fetch on the chance. */
export function mayHoldPages({ collection, locked }: { collection: string; locked: boolean }): boolean {
  const [owner = ""] = collection.split(".");
  return owner === "world" || !locked || namesUs(owner);
}
