// Which trials keep a door or a token locked. A token has no lock of its own: it is shut while one of these holds it.
import { findDocument, type TrialDocument } from "./document.js";
import { features, type Locking } from "./features.js";
import { finishedLockers } from "./history.js";

export type Lockable = WallDocument | TokenDocument;

export interface Locker {
  document: TrialDocument;
  locking: Locking;
}

export function isLockable(document: unknown): document is Lockable {
  return document instanceof WallDocument || document instanceof TokenDocument;
}

/** Those that still exist. */
export function lockablesAt(targets: { uuid: string }[]): Lockable[] {
  return targets.map(({ uuid }): unknown => findDocument(uuid)).filter(isLockable);
}

/** It may leave out one that names nothing. */
export function allLockers(): Locker[] {
  const past = finishedLockers();
  return features.flatMap((feature) => {
    const { locking, documents, liveDocuments = documents } = feature;
    const own = past.filter((trial) => trial.feature === feature).map(({ document }) => document);
    return locking ? [...liveDocuments(), ...own].map((document) => ({ document, locking })) : [];
  });
}

/** Every trial that names it, whether or not it has been overcome. */
export function lockersOf(uuid: string): Locker[] {
  return allLockers().filter(({ document, locking }) =>
    locking.targetsOf(document).some((target) => target.uuid === uuid),
  );
}

export function holdersOf(uuid: string): Locker[] {
  return lockersOf(uuid).filter(({ document, locking }) => locking.holds(document));
}
