// Advantage and disadvantage: what the system's own roll has, and what it leaves to the table.
import { valueAt } from "../actor-data.js";
import type { Statistic } from "../adapter.js";
import { hasCondition } from "./sheet.js";

export interface Edge {
  advantage: boolean;
  disadvantage: boolean;
}

export function edgeOf(actor: Actor, { kind, key }: Pick<Statistic, "kind" | "key">): Edge {
  const mode = valueAt(actor, `system.${kind}s.${key}.roll.mode`);
  return { advantage: mode === 1, disadvantage: mode === -1 || hasCondition(actor, "poisoned") };
}
