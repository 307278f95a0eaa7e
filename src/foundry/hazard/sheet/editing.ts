// What only a GM's open sheet needs. It loads when the first one opens.
import type { HazardDefinition } from "../../../core/hazard/definition.js";
import { followLevel } from "../../../core/hazard/remaking.js";
import { localize, notify } from "../../../text.js";
import { withoutLinksWithin } from "../../outcomes/links.js";
import { worldRules } from "../../settings.js";
import type { Blueprint } from "../library.js";
import { ITEM_TYPES } from "../models.js";

export { SavingEditor } from "../../forms/saving-editor.js";
export { sectionsFor } from "./sections.js";
export { statBlock } from "./stat-block.js";

export function followEdit(before: HazardDefinition, edited: HazardDefinition): HazardDefinition {
  return followLevel(before, edited, worldRules());
}

/** The first boost that would make a difference to it. */
export function boostFor({ strike }: HazardDefinition): HazardDefinition["boost"] {
  if (strike.save !== "none") return "accuracy";
  return strike.effects.some(({ kind }) => kind === "damage") ? "damage" : "area";
}

export async function saveAsItem({ name, img, description, definition }: Blueprint): Promise<void> {
  // Where it faces, and the doors and tokens that it names, belong to the place where it stood.
  const portable = withoutLinksWithin(definition);
  portable.strike.blast.direction = null;
  const system = { description, definition: JSON.stringify(portable) };
  const item = await Item.implementation.create({ name, img, type: ITEM_TYPES[definition.kind], system });
  if (item) notify("info", localize("TRIALS.Hazard.savedAsItem", { name }));
}
