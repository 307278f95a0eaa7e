// Tells the features how each hazard's state changes. A player's may arrive only because of the change, so it is kept.
import type { Hazard, HazardState } from "../../core/hazard/state.js";
import { textOf } from "../trial/stored-text.js";
import { type HazardInPlay, hazardsInPlay, isHazardInPlay } from "./models.js";
import { trialOf } from "./reading.js";

export interface StateChange {
  document: HazardInPlay;
  /** Undefined for one that had never been played. */
  before: HazardState | undefined;
  after: Hazard;
}

/** After so long it is no longer news. */
const KEPT_MS = 5000;

const states = new WeakMap<HazardInPlay, HazardState | undefined>();
let missed: (StateChange & { time: number })[] = [];
let listener: ((change: StateChange) => void) | undefined;

function isNews({ time }: { time: number }): boolean {
  return performance.now() - time < KEPT_MS;
}

function played(document: HazardInPlay): Hazard | null {
  return textOf(document).state ? trialOf(document) : null;
}

function onUpdate(document: object): void {
  if (!isHazardInPlay(document)) return;
  const [before, after] = [states.get(document), played(document)];
  states.set(document, after?.state);
  if (after && listener) listener({ document, before, after });
  else if (after) missed = [...missed.filter(isNews), { document, before, after, time: performance.now() }];
}

export function onStateChanges(listen: (change: StateChange) => void): void {
  listener = listen;
  missed.splice(0).filter(isNews).forEach(listen);
}

/** One that is copied, or whose deletion is undone, arrives with a past that is no news. */
function noteArrivals(): void {
  for (const document of hazardsInPlay())
    if (!states.has(document)) states.set(document, played(document)?.state);
}

export function registerStateChanges(): void {
  noteArrivals();
  for (const name of ["Scene", "Region", "RegionBehavior"])
    Hooks.on(`create${name}` as "createScene", noteArrivals);
  Hooks.on("updateRegionBehavior", onUpdate);
  Hooks.on("updateJournalEntryPage", onUpdate);
}
