// Where a token goes, step by step, and what it meets on the way.
import { bearing, brightest, type Light } from "../../../core/geometry/lighting.js";
import { type Box, boxAround, distanceBetween, grow, overlap } from "../../../core/geometry/points.js";
import { hasTrigger, triggersOf } from "../../../core/hazard/definition.js";
import { knowsDanger, showsSigns } from "../../../core/hazard/noticing.js";
import type { Creature, HazardSettings } from "../../../core/hazard/site.js";
import type { Hazard } from "../../../core/hazard/state.js";
import { type Halt, type Obstacle, type Stance, survey } from "../../../core/hazard/survey.js";
import { answersEntering, threatens } from "../../../core/hazard/threats.js";
import { facingOf } from "../../map/lights.js";
import { Sight } from "../../map/sight.js";
import { stepsOf } from "../../map/steps.js";
import type { MoveIntent, Movement, Waypoint } from "../../map/tokens.js";
import { actorsOf, creatureOf, livingIn } from "../creatures.js";
import { mayBeInReach } from "../reach.js";
import {
  covers,
  type TriggerArea,
  triggerAreasNear,
  isLive,
  type TokenSpot,
  spotOf,
} from "../trigger-area.js";
import { clueKindFor, kindOf, type Observer, settingsForMove } from "./clue-kinds.js";
import { bestVisibility, visibilityFrom } from "./visibility.js";

const LEGS_REMEMBERED = 8;

/** The GM's side checks a claim against these, as the token may have moved on before the command arrives. */
const recentLegs = new WeakMap<TokenDocument, Movement[]>();

/** What a mover has found on one leg counts on the next, though the GM's side has not written it down yet. */
const justLocated = new WeakMap<TokenDocument, Set<string>>();

export function rememberLeg(token: TokenDocument, movement: Movement): void {
  recentLegs.set(token, [...(recentLegs.get(token) ?? []), movement].slice(-LEGS_REMEMBERED));
}

/** Oldest first, and ending where it stands. */
export function recentSpots(token: TokenDocument): TokenSpot[] {
  const steps = (recentLegs.get(token) ?? []).flatMap(({ origin, passed }) =>
    stepsOf(token, [origin, ...passed.waypoints]),
  );
  return [...steps.map((step) => spotOf(token, step)), spotOf(token)];
}

export function addJustLocated(token: TokenDocument, hazardUuids: string[]): void {
  justLocated.set(token, new Set([...(justLocated.get(token) ?? []), ...hazardUuids]));
}

export function hasJustLocated(token: TokenDocument, hazardUuid: string): boolean {
  return justLocated.get(token)?.has(hazardUuid) ?? false;
}

export function dropJustLocated(token: TokenDocument, hazardUuid: string): void {
  justLocated.get(token)?.delete(hazardUuid);
}

interface Mover {
  token: TokenDocument;
  /** Those whom the token stands for, the leader first. */
  members: Observer[];
  intent: MoveIntent;
  settings: HazardSettings;
  sight: Sight;
  spots: TokenSpot[];
  /** Around the whole path. */
  box: Box;
  /** The move has been made, so all that is left is to say what it met. */
  isDone: boolean;
}

/** A character notices something of a hazard, and this is the best light that they had it in. */
export interface Sighting {
  triggerArea: TriggerArea;
  actor: string;
  light: Light;
  locates: boolean;
}

interface Met extends Obstacle<TriggerArea> {
  /** Whoever would set it off; or if it is at work, all who would walk into it. */
  entrants: string[];
  sightingsBefore(end: number): Sighting[];
}

function isCrowded(
  triggerArea: TriggerArea,
  hazard: Hazard,
  { token: mover, settings: hazardSettings }: Mover,
): boolean {
  const inside = triggerArea.scene.tokens.filter(
    (token) => token === mover || covers(triggerArea, spotOf(token)),
  );
  const creatures = inside.flatMap((token) => livingIn(token).map((actor) => creatureOf(actor, token)));
  const counted = creatures.filter((creature) => threatens(hazard, creature, hazardSettings));
  return triggersOf(hazard.definition, "crowd").some(({ count }) => counted.length >= count);
}

/** One member who knows is enough to stop a party. */
export function isGuide(hazard: Hazard, { inParty, isDown, party, uuid }: Creature): boolean {
  return inParty && !(party && isDown) && knowsDanger(hazard, uuid);
}

function stanceTo(
  triggerArea: TriggerArea,
  hazard: Hazard,
  mover: Mover,
  leader: Creature | undefined,
): Stance {
  const { token, members, intent } = mover;
  const { uuid } = triggerArea;
  if (hazard.definition.blocks && hazard.state.status === "spent") return "blocked";
  if (!answersEntering(hazard) || intent.over === uuid || !leader) return "harmless";
  const needsCrowd = hazard.state.status !== "active" && !hasTrigger(hazard.definition, "enter");
  if (needsCrowd && !mover.isDone && !isCrowded(triggerArea, hazard, mover)) return "harmless";
  if (intent.isForced || intent.into === uuid) return "accepted";
  const isKnown = hasJustLocated(token, uuid) || members.some(({ creature }) => isGuide(hazard, creature));
  return isKnown || seesSigns(triggerArea, mover) ? "known" : "unknown";
}

/** Nobody walks into an open pit because they were elsewhere when it opened. */
function seesSigns(triggerArea: TriggerArea, mover: Mover): boolean {
  const { token, members, sight, spots } = mover;
  const seesFrom = (spot: TokenSpot, step: number): boolean => {
    const view = visibilityFrom(token, sight, triggerArea, spot, () => facingAt(mover, step));
    return members.some(({ actor, creature }) => creature.inParty && view && view(actor) !== "dark");
  };
  return showsSigns(triggerArea.trial.state) && spots.some(seesFrom);
}

/** They look the way that they walk. */
function facingAt({ token, spots }: Mover, step: number): number {
  const [from, to] = [spots[step - 1]?.middle, spots[step]?.middle];
  return from && to && distanceBetween(from, to) > 0 ? bearing(from, to) : facingOf(token._source);
}

const NO_SIGHTINGS: Sighting[] = [];

function obstacleAt(triggerArea: TriggerArea, mover: Mover): Met | null {
  const { token, members, intent, spots, settings } = mover;
  const { trial: hazard, definition } = triggerArea;
  // Walls and light cost far more than this, so they are worked out only for those who could notice something.
  const couldNotice = (member: Observer): boolean =>
    clueKindFor(triggerArea, member, "bright") !== "none" &&
    clueKindFor(triggerArea, member, bestVisibility(token, mover.sight, triggerArea, spots)(member.actor)) !==
      "none";
  const observers = intent.isForced ? [] : members.filter(couldNotice);
  const isCrossed = overlap(triggerArea.box, mover.box) && spots.some((spot) => covers(triggerArea, spot));
  if ((!isCrossed && observers.length === 0) || !isLive(triggerArea.hazard)) return null;

  const sightingsAt = (step: number): Sighting[] => {
    const spot = spots[step] as TokenSpot;
    if (!mayBeInReach(triggerArea, spot, definition.notice.range)) return NO_SIGHTINGS;
    const view = visibilityFrom(token, mover.sight, triggerArea, spot, () => facingAt(mover, step));
    if (!view) return NO_SIGHTINGS;
    return observers.flatMap((member) => {
      const light = view(member.actor);
      const kind = clueKindFor(triggerArea, member, light);
      return kind === "none"
        ? []
        : { triggerArea, actor: member.creature.uuid, light, locates: kind === "location" };
    });
  };
  const threatened = isCrossed ? members.filter(({ creature }) => threatens(hazard, creature, settings)) : [];
  const entrants = hazard.state.status === "active" ? threatened : threatened.slice(0, 1);
  return {
    hazard: triggerArea,
    entrants: entrants.map(({ creature }) => creature.uuid),
    stance: isCrossed ? stanceTo(triggerArea, hazard, mover, threatened[0]?.creature) : "harmless",
    clue: kindOf(
      observers.map((one) => ({ locates: clueKindFor(triggerArea, one, "bright") === "location" })),
    ),
    touches: (step) => covers(triggerArea, spots[step] as TokenSpot),
    clueAt: (step) => kindOf(sightingsAt(step)),
    sightingsBefore: (end) => bestOf(spots.slice(0, end).flatMap((_spot, step) => sightingsAt(step))),
  };
}

/** One for each character. */
function bestOf(sightings: Sighting[]): Sighting[] {
  return [...new Set(sightings.map(({ actor }) => actor))].flatMap((actor) => {
    const own = sightings.filter((sighting) => sighting.actor === actor);
    const best = brightest(own.map(({ light }) => light));
    return own.find(({ light }) => light === best) ?? [];
  });
}

export interface PathFindings {
  sightings: Sighting[];
  /** In the order that it comes to them. */
  entries: { triggerArea: TriggerArea; actor: string; step: number }[];
  halt: Halt<TriggerArea> | null;
  /** It comes upon nothing at all, so the move need not be looked at again once it is made. */
  isUneventful: boolean;
}

const UNEVENTFUL: PathFindings = { sightings: [], entries: [], halt: null, isUneventful: true };

export function findingsAlong(
  token: TokenDocument,
  steps: Waypoint[],
  intent: MoveIntent,
  isDone = false,
): PathFindings {
  const scene = token.parent;
  const spots = steps.map((step) => spotOf(token, step));
  const box = grow(
    boxAround(spots.map(({ middle }) => middle)),
    Math.max(spots[0]?.box.width ?? 0, spots[0]?.box.height ?? 0),
  );
  const triggerAreas = scene ? triggerAreasNear(scene, box) : [];
  if (!scene || triggerAreas.length === 0) return UNEVENTFUL;
  const members = actorsOf(token).map((actor) => ({ actor, creature: creatureOf(actor, token) }));
  const sight = new Sight(token, scene, intent.group);
  const mover = { token, members, intent, settings: settingsForMove(), sight, spots, box, isDone };
  if (members.length === 0 || mover.settings.isOff) return UNEVENTFUL;

  const met = triggerAreas.map((one) => obstacleAt(one, mover)).filter((one) => one !== null);
  const { noticed, entered, halt } = survey(steps.length, met);
  // A crowd may have gathered by the time that the move ends.
  const mayGather = met.some(({ hazard }) => hasTrigger(hazard.definition, "crowd"));
  if (noticed.length + entered.length === 0 && !halt && !mayGather) return UNEVENTFUL;

  const obstacles = new Map(met.map((one) => [one.hazard, one]));
  const sightings = noticed.flatMap(({ hazard: triggerArea }) => {
    const end = entered.find(({ hazard }) => hazard === triggerArea)?.step ?? steps.length;
    return obstacles.get(triggerArea)?.sightingsBefore(end) ?? [];
  });
  const entries = entered.flatMap(
    ({ hazard: triggerArea, step }) =>
      obstacles.get(triggerArea)?.entrants.map((actor) => ({ triggerArea, step, actor })) ?? [],
  );
  return { sightings, entries, halt, isUneventful: sightings.length + entries.length === 0 && !mayGather };
}
