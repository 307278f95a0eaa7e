import { LEVELS } from "../core/rulesets/rule-set.js";
import type { SystemAdapter } from "./adapter.js";
import { dnd5e } from "./dnd5e.js";
import { generic } from "./generic.js";

const adapters = new Map<string, SystemAdapter>([["dnd5e", dnd5e]]);

/** The adapter of this world's game system. */
export function system(): SystemAdapter {
  return adapters.get(game.system.id) ?? generic;
}

/** The party's average level, or 1 when the system cannot tell. */
export function partyLevel(): number {
  const levels = system()
    .party()
    .flatMap((actor) => system().level(actor) ?? []);
  if (levels.length === 0) return 1;
  const average = levels.reduce((sum, level) => sum + level, 0) / levels.length;
  return Math.min(Math.max(Math.round(average), 1), LEVELS.max);
}
