// A hazard's move on its turn, and what it does to those who meet it.
import { isInParty } from "../trial/play.js";
import { doActions } from "./acting.js";
import type { HazardMovement } from "./fields/movement.js";
import { keptWithin } from "./path-bounds.js";
import { extentOf, liveActions, speedOf } from "./progress.js";
import { addNote } from "./reports.js";
import type { HazardPlay } from "./site.js";
import type { Position } from "./state.js";
import { caughtWith, isPrey } from "./targets.js";
import { threatens } from "./threats.js";
import { chase, goAlong, goStraight, hasPath, lengthOf, metAlong, type Move, startOf } from "./travel.js";

export function isThreatened(play: HazardPlay, actor: string): boolean {
  const creature = play.site.creature(actor);
  return creature !== undefined && threatens(play, creature, play.site.settings);
}

/** What it does to those who enter it, or start or end a turn in it. A blast catches others too. */
export function catchIn(play: HazardPlay, time: "enter" | "startTurn" | "endTurn", actors: string[]): void {
  if (actors.length === 0) return;
  doActions(play, liveActions(play, time), ({ blast }) =>
    blast.shape === "target" || blast.shape === "area" ? actors : caughtWith(play, blast, actors.slice(0, 1)),
  );
}

/** In a fight it catches each of them once in a turn. Gives whether it caught anyone. */
export function meet(play: HazardPlay, actors: string[]): boolean {
  const { running } = play.state;
  const caught = actors.filter((actor) => isThreatened(play, actor) && !running?.met.includes(actor));
  if (running && play.site.hasCombat()) running.met = [...running.met, ...caught];
  catchIn(play, "enter", caught);
  return caught.length > 0;
}

function moveFrom(play: HazardPlay, from: Position, movement: HazardMovement): Move {
  const { isClear, spaces } = play.site;
  const speed = speedOf(play) ?? 0;
  if (hasPath(movement)) return goAlong(from, movement, speed);
  if (movement.way !== "nearest") return goStraight(from, movement, speed, isClear);
  const prey = spaces().filter(({ actor }) => isPrey(play, actor) && isThreatened(play, actor));
  return chase(from, prey, speed, isClear);
}

/** Gives whether it has come to the end of its way. Without a map it passes over all who are in its area. */
export function move(play: HazardPlay): boolean {
  const { definition, state, site } = play;
  const movement = definition.movement && keptWithin(definition.movement, site.bounds());
  if (!movement) return false;
  if (!site.hasMap) {
    meet(play, site.inside());
    return movement.way !== "nearest" && movement.atEnd === "stop";
  }

  const from = state.position ?? startOf(movement, site.isClear);
  const { position, isAtEnd } = moveFrom(play, from, movement);
  const size = movement.size + 2 * extentOf(play).spread;
  // It rolls off those whom it stopped on, unless it is after them.
  const hasMetThoseUnder = from.trail.length > 0 && movement.way !== "nearest";
  const met = metAlong(position.trail, size, site.spaces(), site.isClear, hasMetThoseUnder);
  state.position = position;
  const feet = Math.round(lengthOf(position.trail));
  // A round that none of the party could have seen stays out of the chat.
  const isWatched = site.within(definition.notice.range).some((actor) => isInParty(play, actor));
  if (feet > 0 && isWatched) addNote(play, "moved", { amount: feet });
  meet(play, met);
  return isAtEnd;
}
