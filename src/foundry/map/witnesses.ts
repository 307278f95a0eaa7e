// Who could see a place. It is all read from documents, as the acting GM may be viewing another scene.
import { system } from "../../systems/index.js";
import { hasSkills } from "../../systems/statistics.js";
import { type ElevatedPoint, facingOf } from "./lights.js";
import { Sight, visionOf } from "./sight.js";
import { membersOf, middleOf, placeOf, radiusOf } from "./tokens.js";
import { wallsOf } from "./walls.js";

/** It is seen if any of its points is. With no level, it is on every one. */
export interface Spectacle {
  scene: Scene;
  level?: string;
  points: ElevatedPoint[];
  /** It is its own light. */
  glows?: boolean;
}

/** Its own creature, or those of a party with the leader first. */
export function creaturesIn(token: TokenDocument): Actor[] {
  return token.actor && hasSkills(token.actor) ? [token.actor] : membersOf(token);
}

/** Tokens are left lying on scenes where their players no longer are. One who is offline is where her token is. */
export function isAwayFrom({ id }: Scene, actor: Actor): boolean {
  const players = game.users.filter(
    (user) => user.active && !user.isGM && actor.testUserPermission(user, "OWNER"),
  );
  return players.length > 0 && players.every(({ viewedScene }) => !!viewedScene && viewedScene !== id);
}

/** Gives a test of whether this creature could see a point from its token. */
export function eyesOf(
  token: TokenDocument,
  actor: Actor,
  { scene, level, glows }: Omit<Spectacle, "points">,
): (point: ElevatedPoint) => boolean {
  const [step, middle, radius] = [placeOf(token), middleOf(token), radiusOf(token)];
  if (level && step.level && level !== step.level) return () => false;
  if (!scene.tokenVision) return () => true;
  const [sight, vision] = [new Sight(token, scene), visionOf(token, scene, actor, system().senses(actor))];
  const viewpoint = { step, facing: facingOf(token._source) };
  return (point) =>
    wallsOf(scene, "sight").isClear(middle, point, step.level, radius) &&
    sight.lightAt(point, viewpoint, vision, glows) !== "dark";
}

/** The UUIDs of those on the scene who count, are there, and pass a test. */
export function creaturesWhere(
  scene: Scene,
  counts: (actor: Actor) => boolean,
  test: (token: TokenDocument, actor: Actor) => boolean,
): string[] {
  const found = scene.tokens.contents.flatMap((token) =>
    creaturesIn(token).filter((actor) => counts(actor) && !isAwayFrom(scene, actor) && test(token, actor)),
  );
  return [...new Set(found.map(({ uuid }) => uuid))];
}

export function witnessesOf(spectacle: Spectacle, counts: (actor: Actor) => boolean): string[] {
  return creaturesWhere(spectacle.scene, counts, (token, actor) =>
    spectacle.points.some(eyesOf(token, actor, spectacle)),
  );
}
