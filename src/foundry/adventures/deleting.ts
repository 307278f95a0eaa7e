// The pages that were made for a scene go with it.
import { MODULE_ID } from "../../constants.js";
import { applyDeletion } from "../authority/deleting.js";
import { onActingTab } from "../authority/takeover.js";
import { allTrials, type TrialHandle } from "../trial/features.js";
import { standings } from "../trial/scene-copies.js";
import { isWithin } from "./gathering.js";

/** A puzzle that the GM made herself stays, and so does whatever still stands or locks something elsewhere. */
function goesWith(scene: Scene, { feature: { locking }, document }: TrialHandle, owned: string[]): boolean {
  const isMadeFor = foundry.utils.getProperty(document, `flags.${MODULE_ID}.madeFor`) === scene.uuid;
  const stoodThere = owned.includes(document.uuid);
  if (!locking || !(isMadeFor || stoodThere || locking.belongsToScene)) return isMadeFor;
  if (!locking.isCopiedWithScene(document)) return false;
  const targets = locking.targetsOf(document);
  const locksOnlyThere = targets.every(({ uuid }) => isWithin(scene, uuid));
  return stoodThere || (locksOnlyThere && (isMadeFor || targets.length > 0));
}

export function deletePagesOf(scene: Scene): void {
  if (scene.pack) return;
  const owned = standings.flatMap((standing) => standing.pagesOwnedBy(scene));
  const pages = allTrials().flatMap((handle) => (goesWith(scene, handle, owned) ? handle.document.uuid : []));
  if (pages.length > 0) onActingTab(() => applyDeletion(pages));
}
