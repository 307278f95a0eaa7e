// A duplicate of a scene has its own copy of each lock and puzzle there. The copy's id says which that is.
import { findDocument } from "./document.js";
import { preparedUuid } from "./journals.js";

/** The same on every tab, so that one which takes over halfway makes no second copy. A copy's copy ends the same. */
export function copyIdOn(scene: Scene, uuid: string): string {
  return `${scene.id?.slice(0, 5)}${scene.id?.slice(-3)}${uuid.slice(-8)}`;
}

/** What a link means to a trial on this scene: the scene's own copy of the page, if it has one. */
export function meantOn(scene: Scene | undefined, uuid: string): string {
  const copy = scene && uuid.includes(".JournalEntryPage.") && preparedUuid(copyIdOn(scene, uuid));
  return copy && findDocument(copy) ? copy : uuid;
}

/** The original still holds what it locks on other scenes, and a copy that held those too would keep them shut. */
export function lockingOnly(scene: Scene, definition: string, field: string): string {
  const data = JSON.parse(definition) as Record<string, { uuid: string }[] | undefined>;
  const own = data[field]?.filter(({ uuid }) => uuid.startsWith(`${scene.uuid}.`));
  return JSON.stringify({ ...data, [field]: own });
}
