// What every system does the same way, on top of its adapter.
import type { Change } from "../core/trial/effects.js";
import { HIT_POINTS, maxHitPoints, numberAt } from "./actor-data.js";
import type { Changes } from "./adapter.js";
import { pathIn } from "./generic/amounts.js";
import { maximumHealth } from "./generic/health.js";
import { worldPreset } from "./generic/world-preset.js";
import { system } from "./index.js";
import { neutralName } from "./names.js";

/** Gives a neutral condition, or one of the system's own. A worse one that is already there stays. */
export async function giveCondition(actor: Actor, condition: string, value = 1): Changes {
  const adapter = system();
  // A system with no adapter may have either Foundry's own id for it, or the neutral one.
  for (const key of new Set([neutralName(adapter.conditions, condition), condition])) {
    const changes =
      adapter.conditionValue(actor, key) >= value ? [] : await adapter.setCondition(actor, key, value);
    if (changes) return changes;
  }
  return null;
}

export function maximumOf(actor: Actor, path: string): number {
  const { health } = worldPreset();
  if (path === pathIn(actor, health.path)) return maximumHealth(actor, health) || Infinity;
  if (path === HIT_POINTS) return maxHitPoints(actor) ?? Infinity;
  return (path.endsWith(".value") && numberAt(actor, path.replace(/value$/, "max"))) || Infinity;
}

/** Whether harm raises this number. */
export function countsUp(actor: Actor, path: string): boolean {
  const { health } = worldPreset();
  return health.countsUp && path === pathIn(actor, health.path);
}

/** Takes back what an effect did, leaving whatever else has happened to the actor since. With `mayOwe`, what they have spent is owed. */
export async function undoChanges(actor: Actor, changes: Change[], mayOwe = false): Promise<void> {
  const update: Record<string, number> = {};
  for (const change of changes) {
    if ("path" in change)
      update[change.path] = (update[change.path] ?? numberAt(actor, change.path) ?? 0) - change.by;
    if ("condition" in change) await system().setCondition(actor, change.condition, change.was);
  }
  // They may have been healed or have rested since, or have used up what they were given. Only hit points and debts go below 0.
  for (const [path, value] of Object.entries(update)) {
    const now = numberAt(actor, path) ?? 0;
    const least = mayOwe || (path === HIT_POINTS && !countsUp(actor, path)) ? -Infinity : Math.min(0, now);
    update[path] = Math.min(Math.max(value, least), Math.max(maximumOf(actor, path), now));
  }
  if (Object.keys(update).length > 0) await actor.update(update);
}
