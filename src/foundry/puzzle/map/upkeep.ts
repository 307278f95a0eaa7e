// Keeps a scene's pieces with their puzzles, as either is copied, imported or deleted.
import { findDocument } from "../../trial/document.js";
import { preparedUuid } from "../../trial/journals.js";
import { copyIdOn, standings } from "../../trial/scene-copies.js";
import { type Placement, placementsOn, storePlacements } from "./placements.js";

async function follow(scene: Scene, successors: ReadonlyMap<string, string>): Promise<void> {
  const changes: Record<string, Placement> = {};
  const removed: string[] = [];
  for (const placement of placementsOn(scene)) {
    const page = successors.get(placement.page);
    const isCopy = page === preparedUuid(copyIdOn(scene, placement.page)) && page !== placement.page;
    if (page && (page !== placement.page || placement.scene !== scene.id))
      changes[page] = { ...placement, page, scene: scene.id ?? "", ownsPage: isCopy || placement.ownsPage };
    if (page ? page !== placement.page : !findDocument(placement.page)) removed.push(placement.page);
  }
  if (Object.keys(changes).length + removed.length > 0) await storePlacements(scene, changes, removed);
}

function homePlacements(scene: Scene): Placement[] {
  return placementsOn(scene).filter((placement) => placement.scene === scene.id);
}

export function keepPlacements(): void {
  standings.push({
    pagesOn: (scene) => homePlacements(scene).map(({ page }) => page),
    pagesOwnedBy: (scene) => homePlacements(scene).flatMap(({ page, ownsPage }) => (ownsPage ? page : [])),
    follow,
  });
}
