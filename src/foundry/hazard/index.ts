import type { HazardCommand } from "../../core/hazard/commands.js";
import type { HazardDefinition } from "../../core/hazard/definition.js";
import { hazardEngine } from "../../core/hazard/engine.js";
import type { HazardState } from "../../core/hazard/state.js";
import { adaptToItemTypes } from "../../systems/item-types.js";
import { onTakeover } from "../authority/acting-tab.js";
import { MODULE_ID } from "../../constants.js";
import { type Feature, features } from "../trial/features.js";
import { refreshOnChangesTo } from "../trial/refresh.js";
import { loadPartials } from "../trial/templates.js";
import { registerHazardActions } from "./actions.js";
import { reportCrossings } from "./crossings.js";
import { onActorSheetDrop, onCanvasDrop } from "./dropping.js";
import { registerItemSupport } from "./item-support.js";
import { registerMarkers } from "./markers.js";
import {
  allPlacedHazards,
  BEHAVIOR_TYPE,
  HazardItemModel,
  isPlacedHazard,
  ITEM_TYPES,
  PlacedHazardModel,
  vetNewItem,
} from "./models.js";
import { card, cardControls, prompts, sidebarPanels } from "./panels.js";
import { registerHazardOutcome } from "./outcome.js";
import { openSaves } from "./saves.js";
import { HazardSheet } from "./sheet.js";
import { confirmSpring, onTokenMoved } from "./springing.js";
import { stopAtHazard } from "./stopping.js";

const hazards: Feature<HazardDefinition, HazardState, HazardCommand> = {
  engine: hazardEngine,
  documents: allPlacedHazards,
  owns: isPlacedHazard,
  confirm: confirmSpring,
  card,
  cardControls,
  sidebarTools: [{ action: "openLibrary", label: "TRIALS.Library.open", icon: "fa-solid fa-book-skull" }],
  sidebarPanels,
  prompts,
  requests: openSaves,
};

function registerDocumentTypes(): void {
  const { DocumentSheetConfig } = foundry.applications.apps;
  const sheet = { makeDefault: true, label: "TRIALS.Hazard.sheet" };

  CONFIG.Item.dataModels[ITEM_TYPES.trap] = HazardItemModel;
  CONFIG.Item.dataModels[ITEM_TYPES.hazard] = HazardItemModel;
  DocumentSheetConfig.registerSheet(Item, MODULE_ID, HazardSheet, {
    ...sheet,
    types: Object.values(ITEM_TYPES),
  });
  adaptToItemTypes(Object.values(ITEM_TYPES));
  registerItemSupport();
  Hooks.on("preCreateItem", vetNewItem);

  CONFIG.RegionBehavior.dataModels[BEHAVIOR_TYPE] = PlacedHazardModel;
  CONFIG.RegionBehavior.typeIcons[BEHAVIOR_TYPE] = "fa-solid fa-triangle-exclamation";
  DocumentSheetConfig.registerSheet(RegionBehavior, MODULE_ID, HazardSheet, {
    ...sheet,
    types: [BEHAVIOR_TYPE],
  });
}

export function registerHazards(): void {
  registerDocumentTypes();

  features.push(hazards);
  registerHazardActions();
  registerHazardOutcome();
  registerMarkers();
  loadPartials(["hazard/stat-block", "hazard/fields", "hazard/create-buttons"]);
  refreshOnChangesTo("Scene", "Region", "RegionBehavior");

  Hooks.on("dropCanvasData", onCanvasDrop);
  Hooks.on("dropActorSheetData", onActorSheetDrop);
  Hooks.on("preMoveToken", stopAtHazard);
  Hooks.on("moveToken", onTokenMoved);
  onTakeover(reportCrossings);
}
