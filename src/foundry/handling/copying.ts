// A duplicate of a scene has its locked doors and chests, so it is given a copy of whatever locks them.
import { MODULE_ID } from "../../constants.js";
import { onActingTab } from "../authority/takeover.js";
import { findDocument } from "../trial/document.js";
import { findTrial } from "../trial/features.js";
import { allLockers, lockablesAt } from "../trial/holders.js";
import { addPages, deletePage, preparedUuid } from "../trial/journals.js";
import { copyIdOn, lockingOnly } from "../trial/scene-copies.js";
import { textOf } from "../trial/stored-text.js";
import { settleDoors } from "./doors.js";

async function copyLockers(scene: Scene, source: string): Promise<void> {
  const idOf = ({ uuid }: { uuid: string }): string => copyIdOn(scene, uuid);
  const lockers = allLockers().flatMap(({ document, locking }) => {
    const here = locking.targetsOf(document).filter(({ uuid }) => uuid.startsWith(`${source}.`));
    const targets = here.map(({ uuid }) => ({ uuid: uuid.replace(source, scene.uuid) }));
    const isOwed = lockablesAt(targets).length > 0 && locking.isCopiedWithScene(document);
    return isOwed ? { document, locking, targets } : [];
  });
  const standing = allLockers().filter(
    ({ document, locking }) =>
      !locking.isCopiedWithScene(document) &&
      findTrial(document.uuid)?.feature.originOf?.(document)?.scene.uuid === source,
  );
  const relinked = (definition: string): string =>
    [...lockers, ...standing].reduce(
      (text, { document }) => text.replaceAll(document.uuid, preparedUuid(idOf(document))),
      definition.replaceAll(source, scene.uuid),
    );
  const pages = lockers
    .filter(({ document }) => !findDocument(preparedUuid(idOf(document))))
    .map(({ document, locking }) => {
      const { type, system } = document;
      const name = locking.belongsToScene ? document.name : `${document.name} (${scene.name})`;
      const definition = lockingOnly(scene, relinked(textOf(document).definition), locking.field);
      const flags = { [MODULE_ID]: { madeFor: scene.uuid } };
      return {
        _id: idOf(document),
        name,
        type,
        flags,
        system: { description: system.description, definition },
      };
    });
  await addPages("prepared", pages);
  await settleDoors(lockers.flatMap(({ targets }) => targets));
}

/** A puzzle that the GM made herself stays, and so does whatever still locks something elsewhere. */
function deleteLockersOf(scene: Scene): void {
  const own = allLockers().filter(({ document, locking }) => {
    const targets = locking.targetsOf(document);
    const isMadeFor = foundry.utils.getProperty(document, `flags.${MODULE_ID}.madeFor`) === scene.uuid;
    const isOwn = (locking.belongsToScene || isMadeFor) && locking.isCopiedWithScene(document);
    return isOwn && targets.length > 0 && targets.every(({ uuid }) => uuid.startsWith(`${scene.uuid}.`));
  });
  if (own.length > 0) onActingTab(() => Promise.all(own.map(({ document }) => deletePage(document))));
}

export function copyLocksWithScenes(): void {
  Hooks.on("deleteScene", deleteLockersOf);
  Hooks.on("createScene", (scene) => {
    const source = scene._stats.duplicateSource;
    if (source && !scene.pack) onActingTab(() => copyLockers(scene, source));
  });
}
