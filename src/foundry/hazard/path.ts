// Where a token goes, step by step, and which hazards it walks into. All of it works from
// documents, because the GM who checks it again may be looking at another scene.
import { isInert, isOnLevelOf } from "../../compat.js";
import { type Point, pointsAcross, pointsBetween } from "../../core/geometry/points.js";
import { type Contact, contactsAlong } from "../../core/hazard/contact.js";
import { hazardEngine, threatens } from "../../core/hazard/engine.js";
import { hasSkills } from "../../systems/statistics.js";
import { isInParty } from "../trial/characters.js";
import { readTrial } from "../trial/document.js";
import { hazardsOn, type PlacedHazard } from "./models.js";

// From TokenMovementOperation and TokenMovementWaypoint in Foundry's API documentation.
export interface Step extends Point {
  elevation: number;
  width: number;
  height: number;
  action?: string;
  intermediate?: boolean;
}

export interface Movement {
  id: string;
  method: string;
  constrainOptions: { ignoreCost: boolean };
  origin: Step;
  destination: Step;
  /** The leg that is being made now. Each later leg raises the hooks again. */
  passed: { waypoints: Step[] };
  pending: { waypoints: Step[] };
}

export interface Crossing {
  path: Step[];
  contacts: Contact<PlacedHazard>[];
}

const NOT_WALKING = ["undo", "paste", "config"];

/** On a gridless scene, how many points stand in for each square's width. */
const SAMPLES_PER_SQUARE = 4;

export function isLive(hazard: PlacedHazard): boolean {
  return !hazard.disabled && !isInert(hazard.parent);
}

export function crossingOf(token: TokenDocument, movement: Movement): Crossing {
  const hazards = isWalking(movement) ? hazardsThreatening(token) : [];
  if (hazards.length === 0) return { path: [], contacts: [] };

  const path = stepsOf(token, movement);
  const footprints = path.map((step) => ({ step, points: footprintOf(token, step) }));
  return { path, contacts: contactsAlong(footprints, hazards, covers) };
}

export function standsIn(token: TokenDocument, hazard: PlacedHazard): boolean {
  // The source has where the token ends up; its own fields trail behind while it is animated.
  const step = token._source;
  return covers({ step, points: footprintOf(token, step) }, hazard);
}

function isWalking({ method, origin, destination }: Movement): boolean {
  const isResize = origin.width !== destination.width || origin.height !== destination.height;
  return !isResize && !NOT_WALKING.includes(method);
}

function hazardsThreatening({ actor, parent: scene }: TokenDocument): PlacedHazard[] {
  // A cart or a party marker would spend a trap, and hurt nobody.
  if (!actor || !hasSkills(actor)) return [];
  const character = { inParty: isInParty(actor) };
  return hazardsOn(scene).filter((hazard) => {
    const opened = readTrial(hazardEngine, hazard);
    return opened.ok && threatens(opened.value, character) && isLive(hazard);
  });
}

function stepsOf(token: TokenDocument, { origin, passed }: Movement): Step[] {
  const steps: Step[] = token.getCompleteMovementPath([origin, ...passed.waypoints]);
  const grid = token.parent?.grid;
  if (!grid?.isGridless) return steps;

  return steps.flatMap((to, index) => {
    const from = steps[index - 1];
    if (!from || isTeleport(to)) return [to];
    const points = pointsBetween(from, to, grid.size / SAMPLES_PER_SQUARE);
    const between = points.map((point, passedPoints) => {
      const climb = ((to.elevation - from.elevation) * (passedPoints + 1)) / (points.length + 1);
      return { ...to, ...point, elevation: from.elevation + climb, explicit: false, intermediate: true };
    });
    return [...between, to];
  });
}

function isTeleport({ action }: Step): boolean {
  return action !== undefined && CONFIG.Token.movement.actions[action]?.teleport === true;
}

/** The centre of each grid space that the token covers, so that one corner of a large token is enough. */
function footprintOf(token: TokenDocument, step: Step): Point[] {
  const grid = token.parent?.grid;
  if (!grid) return [];
  if (!grid.isGridless)
    return token.getOccupiedGridSpaceOffsets(step).map((offset) => grid.getCenterPoint(offset));
  const box = { x: step.x, y: step.y, width: step.width * grid.size, height: step.height * grid.size };
  return pointsAcross(box, grid.size / SAMPLES_PER_SQUARE);
}

function covers({ step, points }: { step: Step; points: Point[] }, hazard: PlacedHazard): boolean {
  const region = hazard.parent;
  // Choosing to fly does not raise a token by itself.
  if (step.action === "fly" && liesOnFloor(hazard)) return false;
  const { elevation } = step;
  return isOnLevelOf(region, step) && points.some(({ x, y }) => region.testPoint({ x, y, elevation }));
}

function liesOnFloor(hazard: PlacedHazard): boolean {
  const opened = readTrial(hazardEngine, hazard);
  return opened.ok && opened.value.definition.area.height === 0;
}
