import { RULE_SET_IDS } from "../core/rulesets/index.js";
import { LEVELS } from "../core/rulesets/rule-set.js";
import type { SystemAdapter } from "./adapter.js";
import { dnd4e } from "./dnd4e.js";
import { dnd5e } from "./dnd5e.js";
import { generic } from "./generic/index.js";
import { pf2e } from "./pf2e/index.js";

const adapters = new Map<string, SystemAdapter>(Object.entries({ dnd4e, dnd5e, pf2e }));

/** The adapter of this world's game system. */
export function system(): SystemAdapter {
  return adapters.get(game.system.id) ?? generic;
}

export function isGenericSystem(): boolean {
  return system() === generic;
}

/** Adds an adapter, or changes part of one. What it leaves out stays as it was, or as the generic adapter has it. */
export function registerAdapter(systemId: string, adapter: Partial<SystemAdapter>): void {
  const refuse = (problem: string): never => {
    throw new TypeError(`registerAdapter: ${problem}`);
  };
  if (typeof systemId !== "string" || !systemId) refuse("systemId must be the id of a game system");
  if (typeof adapter !== "object" || adapter === null) refuse("adapter must be an object");

  for (const [member, value] of Object.entries(adapter)) {
    if (!Object.hasOwn(generic, member))
      refuse(`adapter.${member} is not one of ${Object.keys(generic).join(", ")}`);
    const expected = typeof generic[member as keyof SystemAdapter];
    if (typeof value !== expected || value === null) refuse(`adapter.${member} must be of type ${expected}`);
  }
  if (adapter.defaultRuleSet !== undefined && !RULE_SET_IDS.includes(adapter.defaultRuleSet)) {
    refuse(`adapter.defaultRuleSet must be one of ${RULE_SET_IDS.join(", ")}`);
  }
  adapters.set(systemId, { ...(adapters.get(systemId) ?? generic), ...adapter });
}

/** The party's average level, or 1 when the system cannot tell. */
export function partyLevel(): number {
  const adapter = system();
  const levels = adapter.party().flatMap((actor) => adapter.level(actor) ?? []);
  if (levels.length === 0) return 1;
  const average = levels.reduce((sum, level) => sum + level, 0) / levels.length;
  return Math.min(Math.max(Math.round(average), 1), LEVELS.max);
}
