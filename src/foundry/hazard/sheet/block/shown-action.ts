import type { HazardDefinition } from "../../../../core/hazard/definition.js";
import { atTier, type ExactAction, inNumbers, tierFor } from "../../../../core/hazard/exact-action.js";
import type { Action, Tier } from "../../../../core/hazard/fields/action.js";
import { saveOf } from "../../../../core/hazard/action-numbers.js";
import { partyLevel } from "../../../../systems/index.js";
import { worldRules } from "../../../settings.js";

/** An action at the party's level, before anything has changed it. */
export interface ShownAction {
  definition: HazardDefinition;
  index: number;
  written: Action;
  action: ExactAction;
  tier: Tier | undefined;
  /** The path of one of its fields; or that of the tier's field that takes its place, if that is given. */
  pathOf(own: string, ofTier?: keyof Tier | `damage.${number}`): string;
}

export function shownAction(definition: HazardDefinition, written: Action, index: number): ShownAction {
  const tier = tierFor(written, partyLevel());
  const action = {
    ...inNumbers(definition, atTier(written, tier), worldRules()),
    save: saveOf(definition, index),
  };
  const pathOf: ShownAction["pathOf"] = (own, ofTier) => {
    const isTiered = tier && ofTier && (foundry.utils.getProperty(tier, ofTier) ?? null) !== null;
    return `actions.${index}.${isTiered ? `tiers.${written.tiers.indexOf(tier)}.${ofTier}` : own}`;
  };
  return { definition, index, written, action, tier, pathOf };
}
