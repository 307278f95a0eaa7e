// Stops a token at the first hazard in its way. Foundry lets nobody edit a move, so the mover's
// client cancels it and makes a shorter one.
import { moveOptionFields, waypointFields } from "../../compat.js";
import { reportError } from "../../text.js";
import { crossingOf, type Movement, type Step } from "./path.js";

/** Where each shortened move is headed, so that it is not cut short again. */
const stops = new WeakMap<TokenDocument, Step>();

function isSamePlace(a: Step, b: Step | undefined): boolean {
  return a.x === b?.x && a.y === b.y && a.elevation === b.elevation;
}

/** False cancels the move. */
export function stopAtHazard(token: TokenDocument, movement: Movement): boolean {
  const goal = movement.pending.waypoints.at(-1) ?? movement.destination;
  // With no GM to spring it, a stop would only give the trap away.
  if (!game.users.activeGM || isSamePlace(goal, stops.get(token))) return true;

  const { path, contacts } = crossingOf(token, movement);
  const [contact] = contacts;
  const touching = contact && path[contact.step];
  if (!contact || !touching) return true;
  const endsThere = contact.step === path.length - 1 && movement.pending.waypoints.length === 0;
  if (endsThere) return true;

  // On a grid every step is kept, so that the shorter move crosses the very same spaces.
  const isGridless = token.parent?.grid.isGridless ?? true;
  const approach = path.slice(1, contact.step).filter((step) => !(isGridless && step.intermediate));
  const { x, y } = isGridless ? touching : token.getSnappedPosition(touching);
  const stop = { ...touching, x: Math.round(x), y: Math.round(y) };
  // Foundry finishes cancelling first.
  window.setTimeout(() => moveTo(token, approach, stop, movement).catch(reportError));
  return false;
}

async function moveTo(token: TokenDocument, approach: Step[], stop: Step, original: Movement): Promise<void> {
  const waypoints = [...approach, stop].map((step) => pick(step, waypointFields()));
  stops.set(token, stop);
  try {
    // Walls have had their say on this path. Its steps zigzag, and could clip a corner that the line cleared.
    const constrainOptions = { ...original.constrainOptions, ignoreWalls: true };
    await token.move(waypoints, { ...pick(original, moveOptionFields()), constrainOptions });
  } finally {
    stops.delete(token);
  }
}

function pick(source: object, names: string[]): object {
  return Object.fromEntries(Object.entries(source).filter(([name]) => names.includes(name)));
}
