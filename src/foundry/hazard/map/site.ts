// Tells the rules about a hazard's surroundings.
import { isOnLevelOf } from "../../../compat.js";
import { distanceBetween } from "../../../core/geometry/points.js";
import { aim, isInBlast } from "../../../core/hazard/blast.js";
import type { Blast } from "../../../core/hazard/fields/action.js";
import { withoutMap } from "../../../core/hazard/mapless.js";
import { extentOf } from "../../../core/hazard/progress.js";
import type { Site, MapQueries } from "../../../core/hazard/site.js";
import type { Hazard } from "../../../core/hazard/state.js";
import type { Change } from "../../../core/trial/effects.js";
import { partyLevel, partyMembers } from "../../../systems/index.js";
import { saveNamed } from "../../../systems/saves.js";
import { isOpen } from "../../map/doors.js";
import { changeOfPlace, footprintOf, middleOf, placeOf, tokensOf } from "../../map/tokens.js";
import { inSceneUnits, pixelsPerFoot, unrounded } from "../../map/units.js";
import { wallsOf } from "../../map/walls.js";
import { findActor } from "../../trial/document.js";
import { combatOf } from "../combat.js";
import { creatureOf, isDead, livingIn } from "../creatures.js";
import { type HazardInPlay, isPlacedHazard } from "../models.js";
import { rollSourceOf } from "../roll-source.js";
import { hazardSettings } from "../settings.js";
import { distanceFrom, pointsInReach, isWithin } from "../reach.js";
import {
  covers,
  doorsOf,
  isLevelWithBody,
  type TokenSpot,
  withExtent,
  type TriggerArea,
  triggerAreaOf,
  isLive,
  spotOf,
} from "../trigger-area.js";
import { boundsOf, clearWaysOf, inFeet } from "./ground.js";
import { recentSpots } from "./path.js";
import { hearing, isEveryone, seeing } from "./witnesses.js";

/** Diagonal neighbours are within this many squares of each other. */
const ADJACENT_SQUARES = 1.5;

export function siteOf(document: HazardInPlay, hazard: Hazard): Site {
  const triggerArea = isPlacedHazard(document) ? triggerAreaOf(document) : null;
  const world = hazardSettings();
  const around = (current: Hazard): MapQueries =>
    triggerArea ? onMap(triggerArea, current) : withoutMap(current, isAlive);
  return {
    uuid: document.uuid,
    settings: { ...world, isOff: world.isOff || !isLive(document) },
    hasMap: triggerArea !== null,
    time: game.time.worldTime,
    party: partyMembers().map(({ uuid }) => uuid),
    partyLevel: partyLevel(),
    creature(uuid) {
      const actor = findActor(uuid);
      return (
        actor &&
        creatureOf(actor, tokensOf(uuid, triggerArea?.scene)[0], rollSourceOf(hazard.definition, "resist"))
      );
    },
    isFighting: (uuid) =>
      game.combats.some(
        ({ started, combatants }) => started && combatants.some(({ actor }) => actor?.uuid === uuid),
      ),
    isEveryone,
    hasCombat: () => combatOf(document, hazard)?.started ?? false,
    saveFor: saveNamed,
    around,
    ...around(hazard),
  };
}

function isAlive(uuid: string): boolean {
  const actor = findActor(uuid);
  return !!actor && !isDead(actor);
}

function livingAmong(tokens: TokenDocument[]): string[] {
  return [...new Set(tokens.flatMap(livingIn).map(({ uuid }) => uuid))];
}

/** `placed` is its area as it is stored, which a command may since have moved or spread. */
function onMap(placed: TriggerArea, hazard: Hazard): MapQueries {
  const { scene } = placed;
  let latest = placed;
  const area = (): TriggerArea => (latest = withExtent(latest, extentOf(hazard)));
  const tokensWhere = (test: (area: TriggerArea, token: TokenDocument) => boolean): TokenDocument[] => {
    const now = area();
    return scene.tokens.filter((token) => test(now, token));
  };
  const trail = (actor: string): TokenSpot[] => tokensOf(actor, scene).flatMap(recentSpots);

  return {
    inside: () => livingAmong(tokensWhere((now, token) => covers(now, spotOf(token)))),
    within: (feet) => livingAmong(nearestWithin(area(), feet)),
    inBlast(blast, target) {
      const [aimedAt] = blast.onTarget ? tokensOf(target ?? "", scene) : [];
      return livingAmong(tokensWhere((now, token) => isCaught(now, blast, token, aimedAt)));
    },
    sees: (actor) =>
      trail(actor).some((spot) => isWithin(area(), spot, hazard.definition.notice.range, "sight")),
    seeing: (happening) => seeing(area(), happening),
    hearing: (happening) => hearing(area(), happening),
    // Foundry lets a player open a door or a chest from across the room.
    touches: (actor, isByHand) => trail(actor).some((spot) => isByHand || covers(area(), spot)),
    retreat: (actor, isByHand) =>
      isByHand ? reclose(placed) : tokensOf(actor, scene).flatMap((token) => stepBack(area(), token)),
    areAdjacent(actor, other) {
      const [here, there] = [actor, other].map((one) =>
        tokensOf(one, scene).flatMap((token) => footprintOf(token)),
      );
      const reach = ADJACENT_SQUARES * scene.grid.size;
      return here?.some((a) => there?.some((b) => distanceBetween(a, b) <= reach)) ?? false;
    },
    spaces: () =>
      tokensWhere((now, token) => isLevelWithBody(now, placeOf(token))).flatMap((token) => {
        const points = footprintOf(token).map((point) => inFeet(placed, point));
        return livingIn(token).map(({ uuid }) => ({ actor: uuid, points }));
      }),
    isClear: clearWaysOf(placed),
    bounds: () => boundsOf(placed),
  };
}

function nearestWithin(triggerArea: TriggerArea, feet: number): TokenDocument[] {
  const reached = triggerArea.scene.tokens.contents.flatMap((token) => {
    const spot = spotOf(token);
    const [nearest] = pointsInReach(triggerArea, spot, feet, "move");
    if (!nearest) return [];
    const toEdge = distanceFrom(spot, nearest, triggerArea.size);
    return { token, toEdge, toMiddle: distanceBetween(spot.middle, triggerArea.centre) };
  });
  return reached.sort((a, b) => a.toEdge - b.toEdge || a.toMiddle - b.toMiddle).map(({ token }) => token);
}

function isCaught(
  triggerArea: TriggerArea,
  blast: Blast,
  token: TokenDocument,
  aimedAt: TokenDocument | undefined,
): boolean {
  const { scene, region, definition } = triggerArea;
  const centre = aimedAt ? middleOf(aimedAt) : triggerArea.centre;
  const floor = aimedAt ? placeOf(aimedAt).elevation : triggerArea.floor;
  const place = placeOf(token);
  const height = Math.max(blast.shape === "line" ? blast.width : blast.size, definition.area.height);
  const above = unrounded(place.elevation, floor, scene.grid) - floor;
  if (Math.abs(above) > inSceneUnits(height, scene.grid) || !isOnLevelOf(region, place)) return false;

  // Cover is judged from the trigger area, as the blast may start inside a wall.
  const aimed = aim(blast, centre, pixelsPerFoot(scene.grid));
  const walls = wallsOf(scene, "move");
  return footprintOf(token).some(
    (point) => isInBlast(aimed, point) && walls.isClear(centre, point, place.level),
  );
}

function reclose(triggerArea: TriggerArea): Change[] {
  const opened = doorsOf(triggerArea).filter(isOpen);
  return opened.map(({ uuid }) => ({ document: uuid, field: "ds", was: CONST.WALL_DOOR_STATES.CLOSED }));
}

function stepBack(triggerArea: TriggerArea, token: TokenDocument): Change[] {
  const outside = recentSpots(token).findLast((spot) => !covers(triggerArea, spot));
  return outside && covers(triggerArea, spotOf(token)) ? [changeOfPlace(token, outside.step)] : [];
}
