// A duplicate of a scene has its locked doors and chests, so it is given a copy of whatever locks them.
import { onActingTab } from "../authority/takeover.js";
import { findDocument } from "../trial/document.js";
import { allLockers, lockablesAt } from "../trial/holders.js";
import { addPages, preparedUuid } from "../trial/journals.js";
import { textOf } from "../trial/stored-text.js";
import { settleDoors } from "./doors.js";

async function copyLockers(scene: Scene, source: string): Promise<void> {
  // The same on every tab, so that one which takes over halfway makes no second copy.
  const idOf = ({ uuid }: { uuid: string }): string => `${scene.id?.slice(-8)}${uuid.slice(-8)}`;
  const lockers = allLockers().flatMap(({ document, locking }) => {
    const here = locking.targetsOf(document).filter(({ uuid }) => uuid.startsWith(`${source}.`));
    const targets = here.map(({ uuid }) => ({ uuid: uuid.replace(source, scene.uuid) }));
    const isOwed = lockablesAt(targets).length > 0 && locking.isCopiedWithScene(document);
    return isOwed ? { document, locking, targets } : [];
  });
  const relinked = (definition: string): string =>
    lockers.reduce(
      (text, { document }) => text.replaceAll(document.uuid, preparedUuid(idOf(document))),
      definition.replaceAll(source, scene.uuid),
    );
  const pages = lockers
    .filter(({ document }) => !findDocument(preparedUuid(idOf(document))))
    .map(({ document }) => {
      const { name, type, system } = document;
      const definition = relinked(textOf(document).definition);
      return { _id: idOf(document), name, type, system: { description: system.description, definition } };
    });
  await addPages("prepared", pages);
  await settleDoors(lockers.flatMap(({ targets }) => targets));
}

export function copyLocksWithScenes(): void {
  Hooks.on("createScene", (scene) => {
    const source = scene._stats.duplicateSource;
    if (source && !scene.pack) onActingTab(() => copyLockers(scene, source));
  });
}
