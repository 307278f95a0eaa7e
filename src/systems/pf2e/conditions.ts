// Conditions are Items in pf2e, and some do more than be there.
import type { Change } from "../../core/trial/effects.js";
import { HIT_POINTS, numberAt } from "../actor-data.js";
import type { Changes } from "../adapter.js";
import { asPf2e, globals } from "./types.js";

export function conditionValue(actor: Actor, key: string): number {
  const condition = asPf2e(actor).getCondition(key);
  return condition ? (condition.value ?? 1) : 0;
}

/** The system can add to a value, take 1 from it, or remove it. To remove drained and give it anew would drain again. */
async function moveTo(actor: Actor, key: string, value: number): Promise<void> {
  const was = conditionValue(actor, key);
  if (value > was) await asPf2e(actor).increaseCondition(key, { value: value - was });
  else if (value === 0 && was > 0) await asPf2e(actor).decreaseCondition(key, { forceRemove: true });
  else
    for (let step = value; step < was; step++)
      await asPf2e(actor).decreaseCondition(key, { forceRemove: false });
}

export async function setCondition(actor: Actor, key: string, value: number): Changes {
  if (!(key in globals.CONFIG.PF2E.conditionTypes)) return null;
  const [was, wasProne] = [conditionValue(actor, key), conditionValue(actor, "prone")];
  const hitPoints = numberAt(actor, HIT_POINTS) ?? 0;
  await moveTo(actor, key, value);
  const gained = conditionValue(actor, key) - was;
  if (gained === 0) return [];

  const changes: Change[] = [{ condition: key, was }];
  if (key !== "prone" && conditionValue(actor, "prone") > wasProne)
    changes.push({ condition: "prone", was: 0, lasting: true });
  // Not measured: the system does not wait for the update that takes them.
  const drained =
    key === "drained" ? Math.min(gained * Math.max(numberAt(actor, "level") ?? 1, 1), hitPoints) : 0;
  if (drained > 0) changes.push({ path: HIT_POINTS, by: -drained, lasting: true });
  return changes;
}
