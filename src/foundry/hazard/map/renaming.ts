// A region that bears its hazard's name keeps doing so. One that the GM has named herself is left alone.
import { reportError } from "../../../text.js";
import { isPlacedHazard } from "../models.js";

/** Only the tab that renames a hazard is asked about it beforehand. */
const renaming = new WeakSet<object>();

export function registerRenaming(): void {
  Hooks.on("preUpdateRegionBehavior", (behavior, { name }) => {
    if (name && isPlacedHazard(behavior) && behavior.name === behavior.parent.name) renaming.add(behavior);
  });
  Hooks.on("updateRegionBehavior", (behavior, { name }) => {
    if (renaming.delete(behavior) && name) behavior.parent?.update({ name }).catch(reportError);
  });
}
