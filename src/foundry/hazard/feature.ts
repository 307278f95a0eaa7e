import type { HazardCommand } from "../../core/hazard/commands.js";
import type { HazardDefinition } from "../../core/hazard/definition.js";
import { hazardEngine } from "../../core/hazard/engine.js";
import { factsOf } from "../../core/hazard/recheck.js";
import type { HazardContext } from "../../core/hazard/site.js";
import { concernedBy, type HazardState } from "../../core/hazard/state.js";
import { hasTimers } from "../../core/hazard/time.js";
import { statusOf } from "../../core/hazard/view.js";
import { canAct, system } from "../../systems/index.js";
import { onTakeover } from "../authority/acting-tab.js";
import { registerTrialActions } from "../trial/actions.js";
import { findActor } from "../trial/document.js";
import { type Feature, features } from "../trial/features.js";
import { refreshOnChangesTo } from "../ui/refresh.js";
import { followTime } from "./combat.js";
import { registerGlow } from "./glow.js";
import { listing } from "./listing.js";
import { registerLooks } from "./looks/index.js";
import { restoreConvertedTokens } from "./makers/reader/conversions.js";
import { openPasted } from "./makers/window.js";
import { registerCopyDrops } from "./map/copy-drops.js";
import { registerJumping } from "./map/jumping.js";
import { registerMarkerDetails } from "./map/marker-details.js";
import { reportCrossings } from "./map/offline-crossings.js";
import { validateEdit } from "./map/placing.js";
import { registerRenaming } from "./map/renaming.js";
import { placeInRooms } from "./map/room-traps.js";
import { siteOf } from "./map/site.js";
import { isInPlay, registerStationaryNoticing } from "./map/stationary-noticing.js";
import { type HazardInPlay, hazardsInPlay, isHazardInPlay, sceneOf } from "./models.js";
import { outcomeAudience } from "./play/audience.js";
import { authoring } from "./play/authoring.js";
import { card, cardControls } from "./play/cards.js";
import { finishedPanel, resultOf } from "./play/finished.js";
import { registerGmActions } from "./play/gm-actions.js";
import { originOf, triggersNear } from "./play/outcome.js";
import { prompts, sidebarPanels } from "./play/panels.js";
import { registerPenalties } from "./play/penalties.js";
import { registerPlayerActions } from "./play/player-actions.js";
import { openSaves, reactForAll, rerollTargets } from "./play/requests.js";
import { rolledIn } from "./play/rolled-in.js";
import { registerTurnOrder } from "./play/turn-order.js";
import { trialOf } from "./reading.js";
import { followRests } from "./rests.js";
import { HazardSheet } from "./sheet/sheet.js";
import { viewer } from "./viewer.js";
import { textOf } from "../trial/stored-text.js";

const hazards: Feature<HazardDefinition, HazardState, HazardCommand, HazardContext> = {
  kind: "hazard",
  engine: hazardEngine,
  documents: () => hazardsInPlay("all"),
  liveDocuments: hazardsInPlay,
  owns: isHazardInPlay,
  authoring,
  listing,
  validateEdit,
  stageOf: statusOf,
  resultOf,
  finishedPanel,
  viewOf(document) {
    const [hazard, user] = [trialOf(document), viewer()];
    if (hazard && user.isGm)
      return { status: statusOf(hazard), definition: hazard.definition, state: hazard.state };
    const view = hazard && user.viewOf(hazard);
    return view?.isKnown ? view : null;
  },
  hidesStage(document) {
    const [hazard, user] = [trialOf(document), viewer()];
    return !user.isGm && !(hazard && user.viewOf(hazard).status);
  },
  extendContext: (context, document, hazard) => ({
    ...context,
    site: siteOf(document as HazardInPlay, hazard),
  }),
  factsOf(document) {
    const hazard = textOf(document).state ? trialOf(document) : null;
    const scene = sceneOf(document as HazardInPlay);
    const mayBeComeUpon = !!hazard?.state.witnesses.length && !!scene && isInPlay(scene);
    if (!hazard || (concernedBy(hazard).length === 0 && !hasTimers(hazard) && !mayBeComeUpon)) return [];
    return factsOf(hazard, siteOf(document as HazardInPlay, hazard), (uuid) => {
      const actor = findActor(uuid);
      return actor && { health: system().health(actor), canAct: canAct(actor) };
    });
  },
  originOf,
  audienceOf: outcomeAudience,
  triggersNear,
  card,
  cardControls,
  sidebarPanels,
  prompts,
  requests: openSaves,
  chooseForAll: reactForAll,
  rollTargets: rerollTargets,
  rolledIn,
  placeInRooms,
  readProse: openPasted,
};

export function startHazards(): void {
  features.push(hazards);
  registerStationaryNoticing();
  registerRenaming();
  restoreConvertedTokens();
  onTakeover(reportCrossings);
  followTime();
  followRests();
  registerPlayerActions();
  registerGmActions();
  registerTurnOrder();
  registerPenalties();
  registerGlow();
  registerMarkerDetails();
  registerLooks();
  registerJumping();
  registerCopyDrops();
  refreshOnChangesTo("Combat", "Combatant");
  registerTrialActions(isHazardInPlay, { editHazard: (document) => HazardSheet.open(document) });
}
