// Tells the rules about a hazard's surroundings.
import { aim, isInBlast } from "../../core/hazard/blast.js";
import { withoutMap } from "../../core/hazard/mapless.js";
import { blastOf } from "../../core/hazard/numbers.js";
import type { Site, Surroundings } from "../../core/hazard/site.js";
import type { Hazard } from "../../core/hazard/state.js";
import type { Change } from "../../core/trial/effects.js";
import { distanceBetween } from "../../core/geometry/points.js";
import { isOnLevelOf } from "../../compat.js";
import { partyLevel, partyMembers } from "../../systems/index.js";
import { changeOfPlace, footprintOf, middleOf, placeOf, tokensOf } from "../map/tokens.js";
import { inSceneUnits, pixelsPerFoot, unrounded } from "../map/units.js";
import { isOpen } from "../map/doors.js";
import { wallsOf } from "../map/walls.js";
import { findActor } from "../trial/document.js";
import { combatOf } from "./combat.js";
import { creatureOf, isDead, livingIn } from "./creatures.js";
import { customs } from "./customs.js";
import { covers, doorsOf, type Ground, groundOf, isLive, isWithin, spotOf } from "./map/ground.js";
import { recentSpots } from "./map/path.js";
import { type HazardInPlay, isPlacedHazard } from "./models.js";
import { sourceOf } from "./table/source.js";

/** Diagonal neighbours are within this many squares of each other. */
const ADJACENT_SQUARES = 1.5;

export function siteOf(document: HazardInPlay, hazard: Hazard): Site {
  const ground = isPlacedHazard(document) ? groundOf(document) : null;
  const world = customs();
  return {
    uuid: document.uuid,
    customs: { ...world, isOff: world.isOff || !isLive(document) },
    hasMap: ground !== null,
    time: game.time.worldTime,
    party: partyMembers().map(({ uuid }) => uuid),
    partyLevel: partyLevel(),
    creature(uuid) {
      const actor = findActor(uuid);
      return (
        actor && creatureOf(actor, tokensOf(uuid, ground?.scene)[0], sourceOf(hazard.definition, "resist"))
      );
    },
    isFighting: (uuid) =>
      game.combats.some(
        ({ started, combatants }) => started && combatants.some(({ actor }) => actor?.uuid === uuid),
      ),
    hasCombat: () => combatOf(document, hazard)?.started ?? false,
    ...(ground ? onMap(ground, hazard) : withoutMap(hazard, isAlive)),
  };
}

function isAlive(uuid: string): boolean {
  const actor = findActor(uuid);
  return !!actor && !isDead(actor);
}

function onMap(ground: Ground, { definition }: Hazard): Surroundings {
  const { scene } = ground;
  const who = (test: (token: TokenDocument) => boolean): string[] => {
    const found = scene.tokens.filter(test).flatMap(livingIn);
    return [...new Set(found.map(({ uuid }) => uuid))];
  };
  const trail = (actor: string): ReturnType<typeof recentSpots> =>
    tokensOf(actor, scene).flatMap(recentSpots);
  const isByHand = definition.trigger.kind === "door" || definition.trigger.kind === "object";

  return {
    inside: () => who((token) => covers(ground, spotOf(token))),
    within: (feet) => who((token) => isWithin(ground, spotOf(token), feet, "move")),
    inBlast(target) {
      const [aimedAt] = tokensOf(target ?? "", scene);
      return who((token) => isCaught(ground, token, aimedAt));
    },
    sees: (actor) => trail(actor).some((spot) => isWithin(ground, spot, definition.notice.range, "sight")),
    // Foundry lets a player open a door or a chest from across the room.
    touches: (actor) => trail(actor).some((spot) => isByHand || covers(ground, spot)),
    retreat: (actor) =>
      isByHand ? reclose(ground) : tokensOf(actor, scene).flatMap((token) => stepBack(ground, token)),
    areAdjacent(actor, other) {
      const [here, there] = [actor, other].map((one) =>
        tokensOf(one, scene).flatMap((token) => footprintOf(token)),
      );
      const reach = ADJACENT_SQUARES * scene.grid.size;
      return here?.some((a) => there?.some((b) => distanceBetween(a, b) <= reach)) ?? false;
    },
  };
}

function isCaught(ground: Ground, token: TokenDocument, target: TokenDocument | undefined): boolean {
  const { scene, region, definition } = ground;
  const blast = blastOf(definition);
  const aimedAt = blast.onTarget ? target : undefined;
  const centre = aimedAt ? middleOf(aimedAt) : ground.centre;
  const floor = aimedAt ? placeOf(aimedAt).elevation : ground.floor;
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

function reclose(ground: Ground): Change[] {
  const opened = doorsOf(ground).filter(isOpen);
  return opened.map(({ uuid }) => ({ document: uuid, field: "ds", was: CONST.WALL_DOOR_STATES.CLOSED }));
}

function stepBack(ground: Ground, token: TokenDocument): Change[] {
  const outside = recentSpots(token).findLast((spot) => !covers(ground, spot));
  return outside && covers(ground, spotOf(token)) ? [changeOfPlace(token, outside.step)] : [];
}
