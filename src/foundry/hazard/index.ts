// The types of hazard, and whatever may set one off or notice it. The rest is in feature.ts.
import { MODULE_ID } from "../../constants.js";
import { concernedBy } from "../../core/hazard/state.js";
import { adaptToItemTypes } from "../../systems/item-types.js";
import { registerSafeKey } from "../map/safe-key.js";
import { CoverSheet } from "../pages/cover-sheet.js";
import { sidebarTools } from "../sidebar/tab.js";
import { findActor } from "../trial/document.js";
import { textOf } from "../trial/stored-text.js";
import { loadWhen } from "../ui/loading.js";
import { refreshOnChangesTo } from "../ui/refresh.js";
import { registerItemSupport } from "./item-support.js";
import { registerMakers } from "./makers/index.js";
import { onActorSheetDrop, onCanvasDrop } from "./map/dropping.js";
import { registerMap } from "./map/index.js";
import {
  HAZARD_TYPE,
  type HazardInPlay,
  HazardItemModel,
  hazardsInPlay,
  isPlacedHazard,
  ITEM_TYPES,
  MaplessHazardModel,
  PlacedHazardModel,
  validateNewItem,
} from "./models.js";
import { trialOf } from "./reading.js";
import { registerHazardSettings } from "./settings.js";
import { HazardSheet } from "./sheet/sheet.js";
import { registerStateChanges } from "./state-changes.js";
import { viewer } from "./viewer.js";

/** A hazard without a map is played and edited from the sidebar. */
class HazardPageSheet extends CoverSheet {
  protected override hint = "TRIALS.Hazard.pageHint";
}

function registerDocumentTypes(): void {
  const { DocumentSheetConfig } = foundry.applications.apps;
  const sheet = { makeDefault: true, label: "TRIALS.Hazard.sheet", types: [HAZARD_TYPE] };
  const itemTypes = Object.values(ITEM_TYPES);

  CONFIG.Item.dataModels[ITEM_TYPES.trap] = HazardItemModel;
  CONFIG.Item.dataModels[ITEM_TYPES.hazard] = HazardItemModel;
  DocumentSheetConfig.registerSheet(Item, MODULE_ID, HazardSheet, { ...sheet, types: itemTypes });
  adaptToItemTypes(itemTypes);
  registerItemSupport();
  Hooks.on("preCreateItem", validateNewItem);

  CONFIG.RegionBehavior.dataModels[HAZARD_TYPE] = PlacedHazardModel;
  CONFIG.RegionBehavior.typeIcons[HAZARD_TYPE] = "fa-solid fa-triangle-exclamation";
  DocumentSheetConfig.registerSheet(RegionBehavior, MODULE_ID, HazardSheet, sheet);

  CONFIG.JournalEntryPage.dataModels[HAZARD_TYPE] = MaplessHazardModel;
  DocumentSheetConfig.registerSheet(JournalEntryPage, MODULE_ID, HazardPageSheet, sheet);
}

/** A hazard that a player knows nothing of must not so much as cause a request. */
function concernsUser(document: HazardInPlay): boolean {
  if (game.user.isGM) return true;
  const hazard = textOf(document).state ? trialOf(document) : null;
  if (!hazard) return false;
  const { isKnown, hasMet, ailments } = viewer().viewOf(hazard);
  const involved = [...concernedBy(hazard), ...hazard.state.hearers];
  // One that is merely in plain view waits until its marker is drawn.
  const isListed = isPlacedHazard(document) ? hasMet : isKnown;
  return isListed || ailments.length > 0 || involved.some((actor) => findActor(actor)?.isOwner);
}

export function registerHazards(): void {
  registerDocumentTypes();
  registerHazardSettings();
  registerMakers();
  registerSafeKey();
  // By then there is a user, and there is no canvas yet to move on.
  Hooks.once("setup", registerMap);
  Hooks.once("ready", registerStateChanges);
  refreshOnChangesTo("Scene", "Region", "RegionBehavior");
  loadWhen(() => hazardsInPlay().some(concernsUser));
  sidebarTools.push({ action: "openLibrary", label: "TRIALS.Library.open", icon: "fa-solid fa-book-skull" });
  Hooks.on("dropCanvasData", onCanvasDrop);
  Hooks.on("dropActorSheetData", onActorSheetDrop);
}
