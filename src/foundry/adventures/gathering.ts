// Finds the trials that a scene needs: those on it, those that work it, and all that they lead to.
import { MODULE_ID } from "../../constants.js";
import { linkedUuids } from "../../core/files/links.js";
import { findDocument, storedDraft, type TrialDocument } from "../trial/document.js";
import { features, type TrialHandle } from "../trial/features.js";
import { folderOf } from "../trial/folders.js";
import { isPageInPlay } from "../trial/journals.js";
import { standings } from "../trial/scene-copies.js";
import { textOf } from "../trial/stored-text.js";
import type { Spare } from "./spares.js";

interface Written {
  /** All that a spare is made from, and none of its play. */
  parts: string[];
  links: string[];
}

const lastWritten = new WeakMap<TrialDocument, Written>();

function partsOf(document: TrialDocument): string[] {
  const { value, gm } = document.system.description;
  return [textOf(document).definition, value, gm, document.name, folderOf(document)];
}

export function hasBeenEdited(document: TrialDocument): boolean {
  const last = lastWritten.get(document);
  return partsOf(document).some((part, index) => part !== last?.parts[index]);
}

export function linksOf(document: TrialDocument): string[] {
  if (hasBeenEdited(document)) {
    const parts = partsOf(document);
    lastWritten.set(document, { parts, links: linkedUuids(parts.join("\n"), document.uuid) });
  }
  return lastWritten.get(document)?.links ?? [];
}

/** Even an Item, which is no trial in play. */
export function handleOf(document: object | null | undefined): TrialHandle | undefined {
  const isTrial = document instanceof foundry.abstract.Document;
  const trial = document as TrialDocument;
  const feature = isTrial ? features.find(({ authoring }) => authoring?.holds(trial)) : undefined;
  return feature && { feature, document: trial };
}

/** Those that are part of the scene's own data. */
export function embeddedIn(scene: Scene): TrialHandle[] {
  return scene.regions.contents.flatMap(({ behaviors }) =>
    behaviors.contents.flatMap((behavior) => handleOf(behavior) ?? []),
  );
}

export function isWithin(scene: { uuid: string }, uuid: string): boolean {
  return uuid.startsWith(`${scene.uuid}.`);
}

/** Every page that names something on a scene, less the copies that are played and then kept as history. */
export function pagesNamingScenes(): TrialHandle[] {
  return features.flatMap((feature) =>
    feature.authoring?.documentName === "JournalEntryPage"
      ? feature
          .documents()
          .filter((page) => feature.locking ?? !isPageInPlay(page))
          .filter((page) => linksOf(page).some((uuid) => uuid.startsWith("Scene.")))
          .filter((page) => !isPageInPlay(page) || feature.locking?.targetsOf(page).length)
          .map((document) => ({ feature, document }))
      : [],
  );
}

/** It stands on another scene or locks only what is there, so no copy of this scene has a copy of it. */
function belongsElsewhere({ feature: { locking }, document }: TrialHandle, scene: Scene): boolean {
  if (!locking) return false;
  const targets = locking.targetsOf(document);
  const locksElsewhere = targets.length > 0 && !targets.some(({ uuid }) => isWithin(scene, uuid));
  return locksElsewhere || !locking.isCopiedWithScene(document);
}

/** A hazard in play is part of a scene or of an evening, and cannot be made again by itself. */
function sparableAt(uuid: string): TrialHandle[] {
  const handle = handleOf(findDocument(uuid));
  const isPrepared = handle?.feature.authoring?.documentName === uuid.split(".").at(-2);
  return handle && isPrepared ? [handle] : [];
}

function spareOf({ feature, document }: TrialHandle, isBound: boolean): Spare[] {
  const draft = storedDraft(feature.engine, document);
  if (!draft) return [];
  const { book, page, custom } = document.system.source;
  const definition = (feature.withoutPlay?.(draft.definition) ?? draft.definition) as Record<string, unknown>;
  return [
    {
      uuid: document.uuid,
      kind: feature.kind,
      journal: document instanceof JournalEntryPage ? document.parent?.name : undefined,
      isBound,
      folder: folderOf(document),
      original: foundry.utils.getProperty(document, `flags.${MODULE_ID}.original`) as string | undefined,
      draft: { ...draft, source: { book, page, custom }, definition },
    },
  ];
}

/** `naming` is what `pagesNamingScenes` gives, which serves every scene. */
export function gatherSpares(scene: Scene, naming: TrialHandle[]): Spare[] {
  const standing = standings.flatMap((one) => one.pagesOn(scene));
  const working = naming
    .filter(({ document }) => linksOf(document).some((uuid) => isWithin(scene, uuid)))
    .filter((handle) => !belongsElsewhere(handle, scene))
    .map(({ document }) => document.uuid);
  const pinned = scene.notes.map(
    ({ entryId, pageId }) => `JournalEntry.${entryId}.JournalEntryPage.${pageId}`,
  );
  const fromHazards = embeddedIn(scene).flatMap(({ document }) => linksOf(document));

  // A set's iterator also visits what is added on the way.
  const wanted = new Set([...standing, ...working, ...pinned, ...fromHazards]);
  const found: TrialHandle[] = [];
  for (const uuid of wanted) {
    for (const handle of sparableAt(uuid)) {
      found.push(handle);
      for (const link of linksOf(handle.document)) wanted.add(link);
    }
  }

  const bound = new Set([...standing, ...working]);
  const mayBeBound = found.filter(
    (handle) => handle.document instanceof JournalEntryPage && !belongsElsewhere(handle, scene),
  );
  for (const uuid of bound)
    for (const { document } of mayBeBound) if (linksOf(document).includes(uuid)) bound.add(document.uuid);
  return found.flatMap((handle) => spareOf(handle, bound.has(handle.document.uuid)));
}
