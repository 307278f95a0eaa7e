// Whether this user's tokens could hear something, from documents: Foundry reckons it only for ambient sounds.
import { distanceBetween } from "../../core/geometry/points.js";
import type { MapOrigin } from "../map/origin.js";
import { membersOf, middleOf, placeOf, radiusOf } from "../map/tokens.js";
import { inPixels, pixelsPerFoot } from "../map/units.js";
import { wallsOf } from "../map/walls.js";

/** With no elevation or level, it is at the listener's. */
export type SoundSource = Pick<MapOrigin, "scene" | "centre"> &
  Partial<Pick<MapOrigin, "elevation" | "level">>;

const EARSHOT_FEET = 60;
/** The volume at the edge of earshot. */
const FAINTEST = 0.3;
/** The status, as Foundry itself and the game systems name it. */
const DEAF = ["deaf", "deafened"];

function canHear(actor: Actor): boolean {
  return !DEAF.some((status) => actor.statuses.has(status));
}

function isListener(token: TokenDocument): boolean {
  return [token.actor, ...membersOf(token)].some((actor) => actor?.isOwner && canHear(actor));
}

function volumeFor(token: TokenDocument, source: SoundSource, feet: number): number {
  const { scene, centre } = source;
  const { elevation, level } = placeOf(token);
  if (source.level && level && source.level !== level) return 0;
  const [ear, radius] = [middleOf(token), radiusOf(token)];
  const rise = inPixels((source.elevation ?? elevation) - elevation, scene);
  const distance = Math.max(0, Math.hypot(distanceBetween(centre, ear), rise) - radius);
  const share = distance / (feet * pixelsPerFoot(scene.grid));
  // From the source, since that is the side which a one-way wall and a window go by.
  return share <= 1 && wallsOf(scene, "sound").isClear(centre, ear, level) ? 1 - share * (1 - FAINTEST) : 0;
}

/** Whoever's creature it is, and whichever scene this user is viewing. */
export function isInEarshot(token: TokenDocument, actor: Actor, source: SoundSource): boolean {
  return canHear(actor) && volumeFor(token, source, EARSHOT_FEET) > 0;
}

/** From 0 to 1, for the best placed of this user's tokens. A GM hears all of a scene. */
export function volumeAt(source: SoundSource, feet = EARSHOT_FEET): number {
  // A party's tokens are left lying on scenes where the party is not.
  if (game.scenes.current !== source.scene) return 0;
  if (game.user.isGM) return 1;
  const listeners = source.scene.tokens.filter(isListener);
  return Math.max(0, ...listeners.map((token) => volumeFor(token, source, feet)));
}
