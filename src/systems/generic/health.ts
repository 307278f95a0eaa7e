// Damage and being down, in a pool that falls or in wounds that count upward.
import { blowsOf, type Damage } from "../../core/trial/damage.js";
import type { Change } from "../../core/trial/effects.js";
import { localize } from "../../text.js";
import { measureChanges, numberAt, setStatus } from "../actor-data.js";
import type { Changes } from "../adapter.js";
import type { HealthRules } from "../presets/schema.js";
import { amountOf, numberIn, pathIn } from "./amounts.js";

const RAISE = 4;
const SHAKEN = "shaken";
const INCAPACITATED = "incapacitated";

/** A path that leads nowhere is a fault that the GM should hear of. */
export function requiredPath(actor: Actor, paths: string): string {
  const path = pathIn(actor, paths);
  if (!path) throw new Error(localize("TRIALS.Generic.noNumberAt", { name: actor.name, path: paths }));
  return path;
}

function required(actor: Actor, paths: string): number {
  return numberAt(actor, requiredPath(actor, paths)) ?? 0;
}

export function maximumHealth(actor: Actor, { path, max }: HealthRules): number | null {
  const found = pathIn(actor, path);
  if (max || !found?.endsWith(".value")) return numberIn(actor, max);
  return numberAt(actor, found.replace(/value$/, "max"));
}

function minimumHealth(actor: Actor, { min }: HealthRules): number | null {
  return min === null ? null : (amountOf(actor, min) ?? 0);
}

export function isOutOfHealth(actor: Actor, health: HealthRules): boolean {
  // It is the wound after the last that takes them out.
  if (health.toughness) return actor.statuses.has(INCAPACITATED);
  const [value, max] = [numberIn(actor, health.path), maximumHealth(actor, health)];
  // A pool whose maximum is 0 is not filled in yet.
  if (value === null || max === 0) return false;
  return health.countsUp ? value >= (max ?? Infinity) : value <= (minimumHealth(actor, health) ?? 0);
}

/** A blow's total, after their immunities and weaknesses have met each of its types. */
function amountFelt(
  actor: Actor,
  { immunities, weaknesses, damageTypes }: HealthRules,
  blow: Damage[],
): number {
  const byType = new Map<string, number>();
  for (const { type, amount } of blow) {
    const key = damageTypes?.[type] ?? type;
    byType.set(key, (byType.get(key) ?? 0) + amount);
  }
  const highest = (table: string | undefined, key: string): number =>
    table ? Math.max(...["all", key].map((one) => numberAt(actor, `${table}.${one}`) ?? 0)) : 0;
  const felt = [...byType].map(([key, amount]) =>
    amount > 0 ? Math.max(0, amount + highest(weaknesses, key) - highest(immunities, key)) : 0,
  );
  return felt.reduce((sum, amount) => sum + amount, 0);
}

/** What one hit costs them, in the units that health is counted in. */
export function harmOf(
  actor: Actor,
  { reduction, thresholds, toughness }: HealthRules,
  damage: number,
): number {
  if (damage <= 0) return 0;
  const left = reduction ? Math.max(1, damage - required(actor, reduction)) : damage;
  if (thresholds.length > 0) return 1 + thresholds.filter((path) => left >= required(actor, path)).length;
  if (!toughness) return left;
  const over = left - required(actor, toughness);
  return over < 0 ? 0 : Math.max(Math.floor(over / RAISE), Number(actor.statuses.has(SHAKEN)));
}

/** With no path it is the GM's to apply. */
export async function hurt(actor: Actor, health: HealthRules, parts: Damage[]): Changes {
  if (!health.path) return null;
  const path = requiredPath(actor, health.path);
  const value = required(actor, path);
  const blows = blowsOf(parts).map((blow) => amountFelt(actor, health, blow));
  const harm = blows.reduce((sum, blow) => sum + harmOf(actor, health, blow), 0);
  const damage = Math.max(0, ...blows);

  const temporary = pathIn(actor, health.temporary);
  const spare = Math.max(0, numberIn(actor, health.temporary) ?? 0);
  const lost = Math.max(0, harm - spare);
  const room = health.countsUp
    ? (maximumHealth(actor, health) ?? Infinity) - value
    : value - (minimumHealth(actor, health) ?? -Infinity);
  const taken = Math.min(lost, Math.max(0, room));
  const update = {
    ...(taken > 0 && { [path]: health.countsUp ? value + taken : value - taken }),
    ...(temporary && lost < harm && { [temporary]: spare - (harm - lost) }),
  };
  const paths = Object.keys(update);
  const changes: Change[] =
    paths.length > 0 ? await measureChanges(actor, paths, () => actor.update(update)) : [];

  if (!health.toughness || damage <= 0 || damage < required(actor, health.toughness)) return changes;
  for (const status of lost > taken ? [SHAKEN, INCAPACITATED] : [SHAKEN])
    changes.push(...((await setStatus(actor, status, 1)) ?? []));
  return changes;
}
