// Reading and changing numbers on an actor, whatever its system.
import type { Change } from "../core/trial/effects.js";

export function numberAt(actor: Actor | undefined, path: string): number | null {
  const value: unknown = actor && foundry.utils.getProperty(actor, path);
  return typeof value === "number" && Number.isFinite(value) ? value : null;
}

/** Runs a system's own routine, and measures what it did to these numbers. */
export async function measureChanges(
  actor: Actor,
  paths: string[],
  act: () => Promise<unknown>,
): Promise<Change[]> {
  const before = paths.map((path) => ({ path, value: numberAt(actor, path) ?? 0 }));
  await act();
  const changes = before.map(({ path, value }) => ({ path, by: (numberAt(actor, path) ?? 0) - value }));
  return changes.filter(({ by }) => by !== 0);
}

export async function applyChanges(actor: Actor, changes: Change[]): Promise<Change[]> {
  const update = Object.fromEntries(changes.map(({ path, by }) => [path, (numberAt(actor, path) ?? 0) + by]));
  return measureChanges(actor, Object.keys(update), () => actor.update(update));
}

/** Null when the actor has no such number. */
export async function addTo(actor: Actor, path: string, by: number): Promise<Change[] | null> {
  return numberAt(actor, path) === null ? null : applyChanges(actor, [{ path, by }]);
}
