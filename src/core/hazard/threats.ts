// Whom a hazard would go off for.
import { hasTrigger, type HazardDefinition } from "./definition.js";
import { isAtWork, liveActions } from "./progress.js";
import type { Creature, HazardSettings } from "./site.js";
import type { Hazard } from "./state.js";

function isListed(listed: string[], names: () => string[]): boolean {
  const plain = (name: string): string => name.trim().toLowerCase();
  return listed.length > 0 && names().some((name) => listed.map(plain).includes(plain(name)));
}

/** By disposition, name or item. Once it is active it spares nobody else. */
export function isNamedExempt(
  { exempt: { dispositions, names, items } }: HazardDefinition,
  creature: Creature,
): boolean {
  return (
    dispositions.some((disposition) => disposition === creature.disposition) ||
    isListed(names, () => creature.names) ||
    isListed(items, () => creature.items())
  );
}

export function isOfKind(kinds: string[], creature: Creature | undefined): boolean {
  return creature !== undefined && isListed(kinds, () => creature.kinds());
}

export function isQuarry(definition: HazardDefinition, creature: Creature): boolean {
  const quarry = definition.quarry ?? (definition.kind === "trap" ? "party" : "everyone");
  return (quarry !== "party" || creature.inParty) && !isNamedExempt(definition, creature);
}

export function isExempt(definition: HazardDefinition, creature: Creature): boolean {
  return !isQuarry(definition, creature) || isOfKind(definition.exempt.kinds, creature);
}

/** Whether it is lying in wait for this creature, or is at work and would catch them in its area. */
export function threatens(hazard: Hazard, creature: Creature, settings: HazardSettings): boolean {
  const { definition, state } = hazard;
  if (settings.isOff || state.delay || state.bypassed.includes(creature.uuid)) return false;
  if (state.status === "active") return isAtWork(hazard) && !isNamedExempt(definition, creature);
  return state.status === "armed" && !(state.avoided && creature.inParty) && !isExempt(definition, creature);
}

/** Whether walking into its area would do anything, to someone whom it threatens. */
export function answersEntering(hazard: Hazard): boolean {
  if (hazard.state.status === "active") return liveActions(hazard, "enter").length > 0;
  return hasTrigger(hazard.definition, "enter", "crowd");
}
