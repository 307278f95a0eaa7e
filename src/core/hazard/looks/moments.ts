// What one user is shown and hears of a change in a hazard's state.
import { knowsDanger, isUnderstood } from "../noticing.js";
import { extentOf } from "../progress.js";
import type { Hazard, HazardState } from "../state.js";
import { lastingActions } from "./traces.js";

export type Moment =
  | {
      kind: "act";
      /** Its strike's, if it made one. */
      id: string;
      /** Null when it only starts, or the GM has called for a roll. */
      action: number | null;
      targets: string[];
      aimedAt?: string[];
      /** The user must not learn where it comes from, so it is shown only on its targets. */
      isSourceHidden: boolean;
    }
  /** A victim has failed. `falls` if that drops them. */
  | { kind: "hit"; actor: string; strike: string; falls: boolean }
  | { kind: "move" }
  | { kind: "disarm" }
  /** One of the user's characters has found it, or only a hint of it. */
  | { kind: "glint"; actor: string; isLocated: boolean };

export interface Watcher {
  isGm: boolean;
  /** A player's own characters. */
  actors: string[];
}

export function knowsOf(hazard: Hazard, { isGm, actors }: Watcher): boolean {
  return (
    isGm || hazard.state.revealed || isUnderstood(hazard) || actors.some((one) => knowsDanger(hazard, one))
  );
}

function actsSince(before: HazardState, hazard: Hazard, watcher: Watcher): Moment[] {
  const isKnown = knowsOf(hazard, watcher);
  const fresh = hazard.state.acts.filter(({ id }) => !before.acts.some((old) => old.id === id));
  const acts = fresh.filter(({ witnessed }) => isKnown || witnessed);
  // A cloud billows out as it begins and as it spreads, though it has yet to catch anyone.
  const earlier = { ...hazard, state: before };
  const stood = extentOf(hazard).spread > extentOf(earlier).spread ? [] : lastingActions(earlier);
  const begun = (isKnown ? lastingActions(hazard) : []).filter(
    (index) => !stood.includes(index) && !fresh.some(({ action }) => action === index),
  );
  return [...acts, ...begun.map((action) => ({ id: "", action, targets: [], aimedAt: undefined }))].map(
    ({ id, action, targets, aimedAt }) => ({
      kind: "act",
      id,
      action,
      targets,
      aimedAt,
      isSourceHidden: !isKnown,
    }),
  );
}

function hitsSince(before: HazardState, { state }: Hazard, { isGm }: Watcher): Moment[] {
  return state.strikes.flatMap(({ id, witnessed, victims, outcomes }) => {
    const earlier = before.strikes.find((one) => one.id === id)?.victims;
    return victims.flatMap(({ actor, result, degree, isHidden }, index): Moment[] => {
      const isOld = earlier?.[index]?.result === "failed" && earlier[index].actor === actor;
      if (result !== "failed" || isOld || !(isGm || (witnessed && !isHidden))) return [];
      const falls = outcomes.some(
        ({ degrees, effects }) =>
          degrees.some((one) => one === degree) && effects.some(({ kind }) => kind === "fall"),
      );
      return [{ kind: "hit", actor, strike: id, falls }];
    });
  });
}

function glintsSince(before: HazardState, { state }: Hazard, { isGm, actors }: Watcher): Moment[] {
  return state.knowledge.flatMap(({ actor, clues, located }): Moment[] => {
    const earlier = before.knowledge.find((one) => one.actor === actor);
    const isNews = located ? !earlier?.located : clues.length > (earlier?.clues.length ?? 0);
    return isNews && !isGm && actors.includes(actor) ? [{ kind: "glint", actor, isLocated: located }] : [];
  });
}

function isOff({ status }: HazardState): boolean {
  return status === "disabled" || status === "broken";
}

/** In the order that they are played. Whether the user's tokens can see or hear the place is for the map to say. */
export function momentsSince(before: HazardState, hazard: Hazard, watcher: Watcher): Moment[] {
  const { state } = hazard;
  const hasMoved = (state.position?.moves ?? 0) > (before.position?.moves ?? 0);
  // One that is merely in plain view does not show whether it works.
  const knowsStatus = knowsOf({ ...hazard, state: { ...state, revealed: false } }, watcher);
  return [
    ...glintsSince(before, hazard, watcher),
    ...(hasMoved && knowsOf(hazard, watcher) ? [{ kind: "move" as const }] : []),
    ...actsSince(before, hazard, watcher),
    ...hitsSince(before, hazard, watcher),
    ...(knowsStatus && isOff(state) && !isOff(before) ? [{ kind: "disarm" as const }] : []),
  ];
}
