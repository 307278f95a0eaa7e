// Where a token goes, step by step, and what it meets on the way.
import { type Box, boxAround, grow, overlap } from "../../../core/geometry/points.js";
import { cluesNoticed, knowsDanger } from "../../../core/hazard/noticing.js";
import type { Creature, Customs } from "../../../core/hazard/site.js";
import type { Hazard } from "../../../core/hazard/state.js";
import { type Obstacle, type Stance, type Survey, survey } from "../../../core/hazard/survey.js";
import { threatens } from "../../../core/hazard/triggering.js";
import { stepsOf } from "../../map/steps.js";
import type { Errand, Movement, Step } from "../../map/tokens.js";
import { creatureOf, isCreature } from "../creatures.js";
import { customs } from "../customs.js";
import { covers, type Ground, groundsNear, isLive, isWithin, type Spot, spotOf } from "./ground.js";
import { trialOf } from "../reading.js";

const LEGS_REMEMBERED = 8;

/** The GM's side checks a claim against these, as the token may have moved on before the command arrives. */
const recentLegs = new WeakMap<TokenDocument, Movement[]>();

/** What a mover has found on one leg counts on the next, though the GM's side has not written it down yet. */
const justLocated = new WeakMap<TokenDocument, Set<string>>();

export function rememberLeg(token: TokenDocument, movement: Movement): void {
  recentLegs.set(token, [...(recentLegs.get(token) ?? []), movement].slice(-LEGS_REMEMBERED));
}

/** Oldest first, and ending where it stands. */
export function recentSpots(token: TokenDocument): Spot[] {
  const steps = (recentLegs.get(token) ?? []).flatMap(({ origin, passed }) =>
    stepsOf(token, [origin, ...passed.waypoints]),
  );
  return [...steps.map((step) => spotOf(token, step)), spotOf(token)];
}

export function keepInMind(token: TokenDocument, hazardUuids: string[]): void {
  justLocated.set(token, new Set([...(justLocated.get(token) ?? []), ...hazardUuids]));
}

export function putOutOfMind(token: TokenDocument, hazardUuid: string): void {
  justLocated.get(token)?.delete(hazardUuid);
}

interface Mover {
  token: TokenDocument;
  creature: Creature;
  errand: Errand;
  customs: Customs;
  /** Around the whole path. */
  box: Box;
  /** The move has been made, so all that is left is to say what it met. */
  isDone: boolean;
}

function isCrowded(ground: Ground, hazard: Hazard, { token: mover, customs }: Mover): boolean {
  const inside = ground.scene.tokens.filter((token) => token !== mover && covers(ground, spotOf(token)));
  const counted = inside
    .filter(isCreature)
    .filter((token) => threatens(hazard, creatureOf(token.actor, token), customs));
  return counted.length + 1 >= hazard.definition.trigger.count;
}

function stanceTo(ground: Ground, hazard: Hazard, mover: Mover): Stance {
  const { token, creature, errand } = mover;
  const { uuid } = ground;
  const { kind } = hazard.definition.trigger;
  if (hazard.definition.blocks && hazard.state.status === "spent") return "blocked";
  const isUnderfoot =
    kind === "enter" || (kind === "crowd" && (mover.isDone || isCrowded(ground, hazard, mover)));
  if (!isUnderfoot || errand.over === uuid || !threatens(hazard, creature, mover.customs)) return "harmless";
  if (errand.isForced || errand.into === uuid) return "accepted";
  const isKnown =
    creature.inParty && (knowsDanger(hazard, creature.uuid) || justLocated.get(token)?.has(uuid));
  return isKnown ? "known" : "unknown";
}

function obstacleAt(ground: Ground, spots: Spot[], mover: Mover): Obstacle<Ground> | null {
  const hazard = trialOf(ground.hazard);
  if (!hazard) return null;
  const { definition, state } = hazard;
  const watched = { definition, state, uuid: ground.uuid, customs: mover.customs };
  const clues = mover.errand.isForced ? [] : cluesNoticed(watched, mover.creature);
  const isCrossed = overlap(ground.box, mover.box) && spots.some((spot) => covers(ground, spot));
  const stance = isCrossed ? stanceTo(ground, hazard, mover) : "harmless";
  if ((!isCrossed && clues.length === 0) || !isLive(ground.hazard)) return null;

  const hint = clues.length > 0 ? "hint" : "none";
  const atStep =
    (test: (spot: Spot) => boolean) =>
    (step: number): boolean =>
      test(spots[step] as Spot);
  return {
    hazard: ground,
    stance,
    clue: clues.some(({ locates }) => locates) ? "location" : hint,
    touches: atStep((spot) => covers(ground, spot)),
    isInSight: atStep((spot) => isWithin(ground, spot, definition.notice.range, "sight")),
  };
}

export interface Crossing extends Survey<Ground> {
  /** The UUIDs of those among `noticed` whose place the mover has found. */
  located: string[];
  /** It comes upon nothing at all, so the move need not be looked at again once it is made. */
  isUneventful: boolean;
}

const UNEVENTFUL: Crossing = { noticed: [], entered: [], halt: null, located: [], isUneventful: true };

export function crossingOf(token: TokenDocument, steps: Step[], errand: Errand, isDone = false): Crossing {
  const scene = token.parent;
  const spots = steps.map((step) => spotOf(token, step));
  const box = grow(
    boxAround(spots.map(({ middle }) => middle)),
    Math.max(spots[0]?.box.width ?? 0, spots[0]?.box.height ?? 0),
  );
  const grounds = scene ? groundsNear(scene, box) : [];
  if (grounds.length === 0 || !isCreature(token)) return UNEVENTFUL;
  const mover = { token, creature: creatureOf(token.actor, token), errand, customs: customs(), box, isDone };
  if (mover.customs.isOff) return UNEVENTFUL;

  const obstacles = grounds.flatMap((ground) => obstacleAt(ground, spots, mover) ?? []);
  const met = survey(steps.length, obstacles);
  const found = obstacles.filter(
    ({ clue, hazard }) => clue === "location" && met.noticed.some((one) => one.hazard === hazard),
  );
  // A crowd may have gathered by the time that the move ends.
  const mayGather = obstacles.some(({ hazard }) => hazard.definition.trigger.kind === "crowd");
  const isUneventful = met.noticed.length + met.entered.length === 0 && !mayGather;
  return { ...met, isUneventful, located: found.map(({ hazard }) => hazard.uuid) };
}
