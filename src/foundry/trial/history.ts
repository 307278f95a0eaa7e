// Parts the trials that play has to look at, which are live, from the finished ones that it does not.
import type { TrialDocument } from "./document.js";
import { type Ending, endingOf } from "./endings.js";
import { features, type TrialHandle } from "./features.js";
import { isPageInPlay } from "./journals.js";
import { pageIndex, pagesOfType } from "./page-index.js";

/** So many of those that have just ended stay at hand, for so long. */
const RECENT_COUNT = 3;
const RECENT_MS = 6 * 60 * 60 * 1000;

export interface FinishedTrial extends TrialHandle {
  ending: Ending;
}

interface Parted {
  index: object;
  /** The last to end is first. */
  finished: FinishedTrial[];
  recent: FinishedTrial[];
  /** By page type. */
  live: Map<string, TrialDocument[]>;
  locking: FinishedTrial[];
}

const known = new WeakMap<object, FinishedTrial | null>();
let parted: Parted | undefined;

/** Null unless it is a page whose trial has ended. */
export function asFinished(document: TrialDocument): FinishedTrial | null {
  if (!(document instanceof JournalEntryPage)) return null;
  if (!known.has(document)) {
    const feature = features.find(({ owns }) => owns(document));
    const ending = feature && endingOf({ feature, document });
    known.set(document, feature && ending ? { feature, document, ending } : null);
  }
  return known.get(document) ?? null;
}

/** A copy that was played and is over. What is played on its own page, as a lever is, is never one. */
export function isFinishedCopy(document: object): boolean {
  const trial = isPageInPlay(document) && asFinished(document as TrialDocument);
  return !!trial && !trial.feature.outlastsHistory?.(trial.document);
}

/** The first few that this user may know of. A hidden one must not push another out of a player's sight. */
export function firstKnown(trials: FinishedTrial[], count: number): FinishedTrial[] {
  const found: FinishedTrial[] = [];
  for (const trial of trials) {
    if (found.length === count) break;
    const { feature, document, ending } = trial;
    if (!ending.isMinor && (game.user.isGM || feature.viewOf(document))) found.push(trial);
  }
  return found;
}

function isFresh({ ending }: FinishedTrial): boolean {
  return Date.now() - ending.at < RECENT_MS;
}

function partedWith(finished: FinishedTrial[], recent: FinishedTrial[]): Parted {
  const [index, atHand] = [pageIndex(), new Set(recent)];
  const isLive = (page: TrialDocument): boolean => {
    const trial = asFinished(page);
    return !trial?.ending.isSettled || atHand.has(trial);
  };
  const live = new Map([...index].map(([type, pages]) => [type, pages.filter(isLive)]));
  const locking = finished.filter(({ ending, document }) => ending.locks && !isLive(document));
  return { index, finished, recent, live, locking };
}

function part(): Parted {
  if (parted?.index === pageIndex()) return parted;
  const finished = [...pageIndex().values()]
    .flat()
    .flatMap((page) => asFinished(page) ?? [])
    .sort((a, b) => b.ending.at - a.ending.at);
  // What a player knows of is found from their views, and those ask what is live.
  parted = partedWith(finished, []);
  return (parted = partedWith(finished, firstKnown(finished.filter(isFresh), RECENT_COUNT)));
}

/** The last to end is first. It includes those that this user may not know of. */
export function finishedTrials(): FinishedTrial[] {
  return part().finished;
}

/** Those that this user still has at hand. */
export function recentTrials(): FinishedTrial[] {
  return part().recent.filter(isFresh);
}

/** Those that are not live, and still name a door or a token. */
export function finishedLockers(): FinishedTrial[] {
  return part().locking;
}

/** Every trial but those that have ended, are settled, and are no longer at hand. */
export function liveTrials(): TrialHandle[] {
  return features.flatMap((feature) =>
    (feature.liveDocuments ?? feature.documents)().map((document) => ({ feature, document })),
  );
}

function reconsider(page: object): void {
  const before = known.get(page);
  known.delete(page);
  if (before || asFinished(page as TrialDocument)) parted = undefined;
}

/** Call it once every feature is registered. */
export function followHistory(): void {
  pagesOfType.live = (type) => [...(part().live.get(type) ?? [])];
  Hooks.on("updateJournalEntryPage", reconsider);
  // An adventure that is imported again changes pages through their journal.
  Hooks.on("updateJournalEntry", ({ pages }) => pages.forEach((page) => void known.delete(page)));
}
