// Who of the party could see or hear what happens at a placed hazard.
import type { Point } from "../../../core/geometry/points.js";
import { appearanceOf, givesLight } from "../../../core/hazard/looks/choosing.js";
import type { Happening } from "../../../core/hazard/site.js";
import { partyMembers } from "../../../systems/index.js";
import type { ElevatedPoint } from "../../map/lights.js";
import { middleOf, placeOf, tokensOf } from "../../map/tokens.js";
import { creaturesWhere, isAwayFrom, witnessesOf } from "../../map/witnesses.js";
import { isInEarshot } from "../../sound/index.js";
import { isInParty } from "../../trial/characters.js";
import { findActor } from "../../trial/document.js";
import { coverAction, spotOn } from "../looks/coverage.js";
import { pointsOf, type TriggerArea } from "../trigger-area.js";

/** Of the places in a large area or blast. */
const MOST_TRIED = 100;

function playersOf(actors: (Actor | undefined)[]): User[] {
  return game.users.filter(
    (user) => !user.isGM && actors.some((actor) => actor?.testUserPermission(user, "OWNER")),
  );
}

/** One who only watches the game, with no character, is shown what all of its players are. */
export function isEveryone(actors: string[], of?: string[]): boolean {
  const reached = playersOf(actors.map(findActor));
  const assigned = game.users.map(({ character }) => character ?? undefined);
  return playersOf(of?.map(findActor) ?? [...partyMembers(), ...assigned]).every((user) =>
    reached.includes(user),
  );
}

function tokensIn({ scene }: TriggerArea, { actors }: Happening): TokenDocument[] {
  return actors.flatMap((actor) => tokensOf(actor, scene)).filter(({ hidden }) => !hidden);
}

function placeOfToken(token: TokenDocument): ElevatedPoint {
  return { ...middleOf(token), elevation: placeOf(token).elevation };
}

function thinned(points: Point[]): Point[] {
  const stride = Math.ceil(points.length / MOST_TRIED);
  return points.filter((_point, index) => index % stride === 0);
}

export function seeing(triggerArea: TriggerArea, happening: Happening): string[] {
  const { scene, level, floor, size, definition, hazard } = triggerArea;
  const index = happening.action ?? -1;
  const action = definition.actions[index];
  const look = action && appearanceOf(definition, action, hazard.name)?.look;
  const tokens = tokensIn(triggerArea, happening);
  const targets = tokens.map(spotOn);
  const covered = (): Point[] =>
    (look ? coverAction(triggerArea, { action: index, look, targets, aims: targets }) : []).flatMap(
      ({ footprint }) =>
        footprint.samples.slice(0, MOST_TRIED).map(({ x, y }) => ({ x: x * size, y: y * size })),
    );
  const ground = happening.isSourceHidden ? [] : [...thinned(pointsOf(triggerArea)), ...covered()];
  const points = [...tokens.map(placeOfToken), ...ground.map((point) => ({ ...point, elevation: floor }))];
  // With no token vision, it takes no token to see the scene.
  const viewers = scene.tokenVision ? [] : partyMembers().filter((actor) => !isAwayFrom(scene, actor));
  const watching = witnessesOf({ scene, level, points, glows: givesLight(look) }, isInParty);
  return [...new Set([...watching, ...viewers.map(({ uuid }) => uuid)])];
}

export function hearing(triggerArea: TriggerArea, happening: Happening): string[] {
  const { scene, level, floor, centre, definition, hazard } = triggerArea;
  const action = definition.actions[happening.action ?? -1];
  if (action && !action.sound && !appearanceOf(definition, action, hazard.name)) return [];
  const places = [
    ...tokensIn(triggerArea, happening).map((token) => middleOf(token)),
    ...(happening.isSourceHidden ? [] : [centre]),
  ];
  return creaturesWhere(scene, isInParty, (token, actor) =>
    places.some((place) => isInEarshot(token, actor, { scene, level, elevation: floor, centre: place })),
  );
}
