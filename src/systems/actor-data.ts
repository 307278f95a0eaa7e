// Reading and changing an actor, whatever its system.
import type { Change } from "../core/trial/effects.js";
import type { Changes, Purse } from "./adapter.js";

/** Where dnd5e, pf2e and dnd4e all keep them. */
export const HIT_POINTS = "system.attributes.hp.value";

export function valueAt(source: object | undefined, path: string): unknown {
  return source && path ? foundry.utils.getProperty(source, path) : undefined;
}

export function numberAt(source: object | undefined, path: string): number | null {
  const value = valueAt(source, path);
  return typeof value === "number" && Number.isFinite(value) ? value : null;
}

/** dnd5e and pf2e shorten them alike. */
const SIZES: Partial<Record<string, string>> = { sm: "small", med: "medium", lg: "large", grg: "gargantuan" };

/** The words, and lists of words, at these paths. */
export function kindsAt(actor: Actor, ...paths: string[]): string[] {
  return paths
    .flatMap((path) => valueAt(actor, path))
    .flatMap((kind) => (typeof kind === "string" && kind ? (SIZES[kind] ?? kind.toLowerCase()) : []));
}

export function maxHitPoints(actor: Actor): number | null {
  return numberAt(actor, "system.attributes.hp.effectiveMax") ?? numberAt(actor, "system.attributes.hp.max");
}

/** Runs a system's own routine, and measures what it did to these numbers. */
export async function measureChanges(
  actor: Actor,
  paths: string[],
  act: () => Promise<unknown>,
): Promise<Change[]> {
  const before = paths.map((path) => ({ path, value: numberAt(actor, path) ?? 0 }));
  const measure = (): Change[] =>
    before
      .map(({ path, value }) => ({ path, by: (numberAt(actor, path) ?? 0) - value }))
      .filter(({ by }) => by !== 0);
  try {
    await act();
  } catch (error) {
    // A routine that fails after its update has done its job. Reporting a failure would invite a second hit.
    if (measure().length === 0) throw error;
    console.warn(error);
  }
  return measure();
}

/** Null when the actor has no such number. It is never taken below `least`. */
export async function addTo(actor: Actor, path: string, by: number, least = -Infinity): Changes {
  const value = numberAt(actor, path);
  if (value === null) return null;
  return measureChanges(actor, [path], () =>
    actor.update({ [path]: Math.max(value + by, Math.min(least, value)) }),
  );
}

/** What 4e charges in hit points for healing surges that are not there: a quarter of the maximum for each. */
export function surgeDamage(actor: Actor, surges: number): { type: "untyped"; amount: number }[] {
  return [{ type: "untyped", amount: surges * Math.floor((maxHitPoints(actor) ?? 0) / 4) }];
}

export function statusValue(actor: Actor, id: string): number {
  return Number(actor.statuses.has(id));
}

/** For systems whose conditions are Foundry's own status effects. */
export async function setStatus(actor: Actor, id: string, value: number): Changes {
  // An array on v13; on v14 some systems make it a plain object.
  if (!Object.values(CONFIG.statusEffects).some((status) => status.id === id)) return null;
  const was = statusValue(actor, id);
  if (Boolean(was) === value > 0) return [];
  await actor.toggleStatusEffect(id, { active: value > 0 });
  return [{ condition: id, was }];
}

/** Where dnd5e and dnd4e both keep their coins. `worths` is by the system's key for each. */
export function currencyOf(worths: [string, number][]): Purse {
  return { coins: Object.fromEntries(worths.map(([key, worth]) => [`system.currency.${key}`, worth])) };
}

export function playersCharacters(type: string): Actor[] {
  return game.actors.filter((actor) => actor.type === type && actor.hasPlayerOwner);
}
