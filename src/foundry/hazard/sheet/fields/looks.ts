// The fields that choose how each action looks and sounds, and the preview of them.
import { template } from "../../../../constants.js";
import type { HazardDefinition } from "../../../../core/hazard/definition.js";
import { LOOK_CHOICES } from "../../../../core/hazard/fields/look.js";
import { usualLook } from "../../../../core/hazard/looks/choosing.js";
import { localize } from "../../../../text.js";
import { fieldBlocks, foldBlock, type FormBlock, named, orUsual } from "../../../editors/blocks.js";
import type { Fields } from "../../../forms/fields.js";
import { nameAt } from "../names.js";

export interface Preview {
  buttons: { index: number; label: string }[];
}

export function previewOf(definition: HazardDefinition, name: string): Preview {
  const buttons = definition.actions.map((action, index) => {
    const look = action.picture
      ? localize("TRIALS.Look.own")
      : localize(`TRIALS.LookName.${action.look ?? usualLook(definition, action, name)}`);
    const values = { look, action: nameAt(definition, "action", index) };
    return {
      index,
      label: localize(definition.actions.length > 1 ? "TRIALS.Look.playAction" : "TRIALS.Look.play", values),
    };
  });
  return { buttons };
}

export function lookBlocks(fields: Fields, definition: HazardDefinition, name: string): FormBlock[] {
  const looks = named(LOOK_CHOICES, "TRIALS.LookName.");
  const rows = definition.actions.flatMap((action, index) => {
    const own = fields.within(`actions.${index}`);
    const look = own.select("look", "TRIALS.Look.label", orUsual(looks, usualLook(definition, action, name)));
    const label = localize("TRIALS.Look.labelOf", { action: nameAt(definition, "action", index) });
    const files = fieldBlocks([
      { ...own.video("picture", "TRIALS.Look.picture"), hint: localize("TRIALS.Look.pictureHint") },
      own.sound("sound", "TRIALS.Look.sound"),
    ]);
    const isUsed = action.picture !== "" || action.sound !== "";
    return [
      { field: definition.actions.length > 1 ? { ...look, label } : look },
      foldBlock(own, "files", { label: "TRIALS.Look.files", isUsed }, files),
    ];
  });
  return [{ panel: { template: template("hazard/preview"), context: previewOf(definition, name) } }, ...rows];
}
