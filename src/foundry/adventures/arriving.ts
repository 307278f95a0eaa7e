// Gives a scene that has been copied or imported its own trials, unplayed. Every step is safe to repeat.
import { withUuidsReplaced } from "../../core/files/links.js";
import { localize } from "../../text.js";
import { withOwnParty } from "../authors/importing.js";
import { settleDoors } from "../handling/doors.js";
import { findDocument, type TrialDocument } from "../trial/document.js";
import { type Feature, features, type TrialData } from "../trial/features.js";
import { isInPlayUuid, preparedUuid } from "../trial/journals.js";
import { copyIdOn, standings } from "../trial/scene-copies.js";
import { textOf } from "../trial/stored-text.js";
import type { Report } from "../ui/progress.js";
import { embeddedIn, handleOf, isWithin, linksOf } from "./gathering.js";
import { tellOfMissing } from "./missing.js";
import { createMissing, flagsOf, idOf, type Missing, rewrite } from "./restoring.js";
import type { Spare } from "./spares.js";

export interface Incoming {
  scene: Scene;
  /** The UUID that the scene had when its spares were made. */
  source: string;
  spares: Spare[];
}

interface Arrival extends Incoming {
  /** From each UUID then to the one that stands for it now. */
  successors: Map<string, string>;
}

function featureOf({ kind }: Spare): Feature | undefined {
  return features.find((feature) => feature.kind === kind);
}

/** A journal that is imported by itself gets a new id, but its pages keep theirs. */
function findHere({ uuid }: Spare): TrialDocument | undefined {
  const namesakes = (): JournalEntryPage[] =>
    game.journal.contents.flatMap(({ pages }) => pages.get(idOf(uuid)) ?? []);
  return handleOf(findDocument(uuid) ?? namesakes()[0])?.document;
}

function successorsOf({ scene, source, spares }: Incoming): Map<string, string> {
  const here = new Map(spares.map((spare) => [spare, findHere(spare)]));
  // Pages that came in a journal of their own still name the scene by its old id, and are this scene's to take.
  const areOrphans =
    !findDocument(source) &&
    [...here.values()].some((page) => page && linksOf(page).some((uuid) => isWithin({ uuid: source }, uuid)));
  const successorOf = (spare: Spare): string => {
    const found = here.get(spare);
    if (spare.isBound && source !== scene.uuid && !(areOrphans && found))
      return preparedUuid(copyIdOn(scene, spare.uuid));
    return found?.uuid ?? (isInPlayUuid(spare.uuid) ? preparedUuid(idOf(spare.uuid)) : spare.uuid);
  };
  return new Map([[source, scene.uuid], ...spares.map((spare) => [spare.uuid, successorOf(spare)] as const)]);
}

function isCopy({ scene, successors }: Arrival, { uuid }: Spare): boolean {
  const successor = successors.get(uuid);
  return successor !== uuid && successor === preparedUuid(copyIdOn(scene, uuid));
}

/** Null if this world cannot hold it, as where a game system has no room for our Items. */
function dataOf(arrival: Arrival, spare: Spare): TrialData | null {
  const { scene, successors } = arrival;
  const { authoring, locking } = featureOf(spare) ?? {};
  const draft = withOwnParty(withUuidsReplaced(spare.draft, successors));
  const original = isCopy(arrival, spare) && findHere(spare);
  if (original && !locking?.belongsToScene)
    draft.name = localize("TRIALS.Adventure.copyName", { name: draft.name, scene: scene.name });
  const locked = locking && draft.definition[locking.field];
  // The original still holds what it locks on other scenes, and a copy that held those too would keep them shut.
  if (original && Array.isArray(locked) && !locking?.opensAlone?.(original))
    draft.definition[locking?.field ?? ""] = locked.filter(({ uuid }) => isWithin(scene, String(uuid)));
  try {
    return authoring?.dataOf(draft as Parameters<typeof authoring.dataOf>[0]) ?? null;
  } catch {
    return null;
  }
}

function missingFor(arrival: Arrival): Missing[] {
  const { scene, spares, successors } = arrival;
  return spares.flatMap((spare) => {
    const uuid = successors.get(spare.uuid) ?? spare.uuid;
    const data = !findDocument(uuid) && dataOf(arrival, spare);
    const original = spare.original && (successors.get(spare.original) ?? spare.original);
    const flags = flagsOf({
      original,
      folder: spare.folder,
      madeFor: isCopy(arrival, spare) ? scene.uuid : undefined,
    });
    return data ? { uuid, journal: spare.journal, data: { ...data, ...flags } } : [];
  });
}

/** What is bound to the scene is replaced along with it. What it merely leads to stays as this world has it. */
function replaceBound(arrival: Arrival): Promise<void>[] {
  return arrival.spares.flatMap((spare) => {
    const handle = spare.isBound && handleOf(findDocument(arrival.successors.get(spare.uuid) ?? ""));
    const data = handle && dataOf(arrival, spare);
    return data ? rewrite(handle, data, true) : [];
  });
}

function isDuplicate({ scene, source }: Arrival): boolean {
  return source !== scene.uuid && findDocument(source) !== null;
}

function relinkHazards(arrival: Arrival): Promise<void>[] {
  return embeddedIn(arrival.scene).map((handle) => {
    const { name, system } = handle.document;
    const { value, gm } = system.description;
    const written = { description: { value, gm }, definition: textOf(handle.document).definition };
    // A duplicate's hazards are new already, and remember that this party has had their XP.
    return rewrite(
      handle,
      { name, system: withUuidsReplaced(written, arrival.successors) },
      !isDuplicate(arrival),
    );
  });
}

async function finish(arrival: Arrival): Promise<void> {
  const { scene, successors } = arrival;
  const made = [...successors].filter(([, uuid]) => findDocument(uuid));
  const trials = [...embeddedIn(scene), ...made.flatMap(([, uuid]) => handleOf(findDocument(uuid)) ?? [])];
  const locked = trials.flatMap(({ feature, document }) => feature.locking?.targetsOf(document) ?? []);
  await Promise.all([
    ...standings.map((standing) => standing.follow(scene, new Map(made))),
    settleDoors(locked.filter(({ uuid }) => isWithin(scene, uuid))),
    isDuplicate(arrival) || tellOfMissing(scene, trials),
  ]);
}

/** All at once, since scenes may share a trial that must be made only once. */
export async function receiveScenes(incoming: Incoming[], report: Report): Promise<void> {
  const arrivals = incoming.map((one) => ({ ...one, successors: successorsOf(one) }));
  const missing = new Map(arrivals.flatMap(missingFor).map((one) => [one.uuid, one]));
  await Promise.all([
    ...arrivals.flatMap(replaceBound),
    ...arrivals.flatMap(relinkHazards),
    createMissing([...missing.values()]),
  ]);
  report(0.7);
  await Promise.all(arrivals.map(finish));
}
