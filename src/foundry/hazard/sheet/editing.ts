// What only a GM's open sheet needs. Start-up has only the sheet's class.
import { type HazardDefinition, hazardSchema } from "../../../core/hazard/definition.js";
import { hazardEngine } from "../../../core/hazard/engine.js";
import type { Action } from "../../../core/hazard/fields/action.js";
import { followLevel } from "../../../core/hazard/makers/follow-level.js";
import { forgetRow, mended, nameClashes } from "../../../core/hazard/mending.js";
import { saveDc, saveOf } from "../../../core/hazard/action-numbers.js";
import { dcText } from "../../../systems/wording.js";
import { localize, notify } from "../../../text.js";
import { SavingEditor } from "../../editors/saving-editor.js";
import { floorOf } from "../../map/regions.js";
import { withLinksWithin } from "../../outcomes/links.js";
import { editsOf, saveEdits } from "../../pages/saving.js";
import { worldRules } from "../../settings.js";
import { type Draft, storedDraft, type TrialDocument } from "../../trial/document.js";
import type { Blueprint } from "../library.js";
import { elevationOf } from "../map/placing.js";
import { isPlacedHazard, sceneOf } from "../models.js";
import { authoring } from "../play/authoring.js";
import { standIn, whyKept } from "./names.js";

export { drawPath } from "../map/drawing-path.js";
export { runWithoutMap } from "../play/gm-dialogs.js";
export { previewOf } from "./fields/looks.js";
export { foldFiller } from "./folds.js";
export { attachPreview, preview } from "./previewing.js";
export { sectionsFor } from "./sections.js";
export { statBlock } from "./stat-block.js";

/** Its region is as high as its area. */
async function fitRegion(hazard: TrialDocument): Promise<void> {
  const [scene, draft] = [sceneOf(hazard), storedDraft(hazardEngine, hazard)];
  if (scene && draft && isPlacedHazard(hazard))
    await hazard.parent.update({ elevation: elevationOf(draft.definition, floorOf(hazard.parent), scene) });
}

export function editorFor(
  hazard: TrialDocument,
  draft: Draft<HazardDefinition>,
  render: () => unknown,
): SavingEditor<HazardDefinition> {
  const scene = sceneOf(hazard);
  return new SavingEditor(draft, hazardSchema, {
    render,
    stored: () => storedDraft(hazardEngine, hazard),
    mend: (before, typed) => mended(before, typed, { standIn, rules: worldRules() }),
    faultsOfTyping: nameClashes,
    whyKept,
    beforeRemoving: forgetRow,
    follow(before, edited) {
      const definition = followLevel(before, edited, worldRules());
      return scene ? withLinksWithin(definition, scene) : definition;
    },
    async save(before, edited, form) {
      const isSaved = (await saveEdits(hazardEngine, hazard, editsOf(before, edited), { form })) === "saved";
      if (isSaved && before.definition.area.height !== edited.definition.area.height) await fitRegion(hazard);
      return isSaved;
    },
  });
}

/** The first boost that would make a difference to it. */
function boostFor(definition: HazardDefinition): HazardDefinition["boost"] {
  const { actions } = definition;
  // In a game with few targets, a slightly harder save may be the very same.
  const targetWith = (action: Action, boost: HazardDefinition["boost"]): string =>
    dcText(saveDc({ ...definition, rank: "elite", boost }, action, worldRules()));
  const rolled = actions.filter((_, index) => saveOf(definition, index) !== "none");
  if (rolled.some((action) => targetWith(action, "accuracy") !== targetWith(action, null))) return "accuracy";
  return actions.flatMap(({ effects }) => effects).some(({ kind }) => kind === "damage") ? "damage" : "area";
}

export function makeElite(definition: HazardDefinition): void {
  Object.assign(definition, { rank: "elite", boost: boostFor(definition) });
}

export async function saveAsItem(blueprint: Blueprint): Promise<void> {
  const item = await Item.implementation.create(authoring.dataOf(blueprint) as Item.CreateData);
  if (item) notify("info", localize("TRIALS.Hazard.savedAsItem", { name: item.name }));
}
