// Stops tokens at the first thing in their way. Foundry lets nobody edit a move, so the mover's
// client cancels it and makes a shorter one.
import { moveOptionFields } from "../../compat.js";
import { reportError } from "../../text.js";
import { safeKey } from "./safe-key.js";
import { isSamePlace, stepsOf } from "./steps.js";
import {
  type MoveIntent,
  intentOf,
  isWalking,
  type Movement,
  moveWithIntent,
  pick,
  placeOf,
  selectedTokens,
  snapped,
  type Waypoint,
} from "./tokens.js";

/** A move that is being judged, or has been cancelled. */
export interface Walk {
  token: TokenDocument;
  movement: Movement;
  intent: MoveIntent;
  steps: Waypoint[];
}

/** What lies along a path. */
export interface PathSurvey {
  /** The step on which the token must stop. */
  stop: number | null;
  /** It comes upon nothing at all. */
  isUneventful: boolean;
  /** Called once the token has been stopped on that step. */
  onStopped?(walk: Walk): void;
}

/** A feature that has things on the map for tokens to run into. Only the mover's tab asks it. */
export interface MoveWatcher {
  survey(token: TokenDocument, steps: Waypoint[], intent: MoveIntent): PathSurvey;
  /** A token sets out on a move that is not the shortened form of another. */
  onSettingOut?(token: TokenDocument): void;
  /** True cancels the whole move. */
  forbids?(walk: Walk): boolean;
  /** The move goes ahead. There is an intent only if it may meet something of this feature's. */
  onAllowed?(token: TokenDocument, movement: Movement, intent: MoveIntent | null): void;
  /** Tokens are being stopped together, until this settles. */
  onStopping?(until: Promise<unknown>): void;
  /** A token was stopped where it stood. */
  onStanding?(token: TokenDocument, step: Waypoint, intent: MoveIntent): void;
}

const watchers: MoveWatcher[] = [];

export function watchMoves(watcher: MoveWatcher): void {
  if (watchers.push(watcher) === 1) Hooks.on("preMoveToken", beforeMove);
}

function surveysOf(token: TokenDocument, steps: Waypoint[], intent: MoveIntent): PathSurvey[] {
  return watchers.map((watcher) => watcher.survey(token, steps, intent));
}

/** Infinity if there is none. */
function firstStop(surveys: PathSurvey[]): number {
  return Math.min(...surveys.map(({ stop }) => stop ?? Infinity));
}

/** Foundry asks about tokens that move together one after another, within far less than this. */
const GATHERING_MS = 30;

let gathering: { walks: Walk[]; awaited: TokenDocument[] } | null = null;

/** The others that are being dragged or stepped along with this one. */
function companionsOf(token: TokenDocument, { method }: Movement): TokenDocument[] {
  const selected = method === "dragging" || method === "keyboard" ? selectedTokens() : [];
  return selected.includes(token) ? selected.filter((other) => other !== token) : [];
}

function startOf(token: TokenDocument): NonNullable<MoveIntent["group"]>[number] {
  const { x, y } = placeOf(token);
  return { id: token.id ?? "", x, y };
}

/** Its own path is not known yet, but it keeps its distance from the first. */
function pathBeside(companion: TokenDocument, { origin, passed, pending }: Movement): Waypoint[] {
  const { x, y, elevation, width, height, level, action } = placeOf(companion);
  const waypoints = [origin, ...passed.waypoints, ...pending.waypoints].map((step) => ({
    ...{ width, height, action, ...(level && { level }) },
    x: step.x + x - origin.x,
    y: step.y + y - origin.y,
    elevation: step.elevation + elevation - origin.elevation,
  }));
  return stepsOf(companion, waypoints);
}

/** A stop on the last step is no stop, and one on a later leg is made when that leg begins. */
function cutsLeg({ token, movement, steps }: Walk, stop: number): boolean {
  if (stop >= steps.length - 1) return false;
  return stop < stepsOf(token, [movement.origin, ...movement.passed.waypoints]).length;
}

function mustStop(walk: Walk, stop: number, companions: TokenDocument[]): boolean {
  if (companions.length === 0) return cutsLeg(walk, stop);
  const isHalted = (other: TokenDocument): boolean =>
    firstStop(surveysOf(other, pathBeside(other, walk.movement), { group: walk.intent.group })) < Infinity;
  return stop < Infinity || companions.some(isHalted);
}

/** All that is left of the move is from a region's border to the middle of the same space. */
function isSettling(token: TokenDocument, { chain, origin }: Movement, steps: Waypoint[]): boolean {
  return chain.length > 0 && steps.length === 2 && isSamePlace(snapped(token, origin), steps[1]);
}

/** False cancels the move. */
function beforeMove(token: TokenDocument, movement: Movement): boolean {
  const intent = { ...intentOf(token, movement) };
  const letGo = (mayMeet: (watcher: number) => boolean): true => {
    watchers.forEach((watcher, index) =>
      watcher.onAllowed?.(token, movement, mayMeet(index) ? intent : null),
    );
    return true;
  };
  if (!intent.isCut) for (const watcher of watchers) watcher.onSettingOut?.(token);
  if (!isWalking(movement) || intent.isSafe || safeKey.isDown) return letGo(() => false);
  // With no GM to spring it, a stop would only give the trap away.
  if (!game.users.activeGM || intent.isCut) return letGo(() => true);

  const steps = stepsOf(token, [
    movement.origin,
    ...movement.passed.waypoints,
    ...movement.pending.waypoints,
  ]);
  if (isSettling(token, movement, steps)) return letGo(() => false);
  const walk = { token, movement, intent, steps };
  if (watchers.some((watcher) => watcher.forbids?.(walk))) return false;
  const isOurs = intent.over || intent.into || intent.isForced;
  const companions = isOurs || movement.chain.length > 0 ? [] : companionsOf(token, movement);
  if (companions.length > 0) intent.group = [token, ...companions].map(startOf);
  if (gathering?.awaited.includes(token)) {
    gathering.awaited = gathering.awaited.filter((other) => other !== token);
    gathering.walks.push(walk);
    return false;
  }

  const surveys = surveysOf(token, steps, intent);
  if (!mustStop(walk, firstStop(surveys), companions)) return letGo((index) => !surveys[index]?.isUneventful);
  const group = { walks: [walk], awaited: companions };
  gathering = group;
  window.setTimeout(
    () => {
      if (gathering === group) gathering = null;
      const stopping = halt(group.walks).catch(reportError);
      for (const watcher of watchers) watcher.onStopping?.(stopping);
    },
    companions.length > 0 ? GATHERING_MS : 0,
  );
  return false;
}

/** All of them stop after as many steps as the first who has to. */
async function halt(walks: Walk[]): Promise<void> {
  const surveys = walks.map(({ token, steps, intent }) => surveysOf(token, steps, intent));
  const last = firstStop(surveys.flat());
  await Promise.all(
    walks.map(async (walk, index) => {
      await walkTo(walk, Math.min(last, walk.steps.length - 1));
      for (const survey of surveys[index] ?? []) if (survey.stop === last) survey.onStopped?.(walk);
    }),
  );
}

async function walkTo({ token, movement, intent, steps }: Walk, last: number): Promise<void> {
  const end = steps[last];
  if (!end) return;
  // A later leg may start off the grid, at a region's border.
  const isBetweenSpaces = last === 0 ? movement.chain.length > 0 : end.intermediate;
  const stop = isBetweenSpaces ? snapped(token, end) : end;
  // They have gone nowhere, but may have noticed something from where they stand.
  if (last === 0 && isSamePlace(stop, end))
    return watchers.forEach((watcher) => watcher.onStanding?.(token, end, intent));

  // On a grid every step is kept, so that the shorter move crosses the very same spaces.
  const isGridless = token.parent?.grid.isGridless ?? true;
  const approach = steps.slice(1, last).filter((step) => !(isGridless && step.intermediate));
  // Walls have had their say on the first leg. Its steps zigzag, and could clip a corner that the line cleared.
  const isCleared = last < stepsOf(token, [movement.origin, ...movement.passed.waypoints]).length;
  const constrainOptions = { ...movement.constrainOptions, ...(isCleared && { ignoreWalls: true }) };
  const options = { ...pick(movement, moveOptionFields()), constrainOptions };
  await moveWithIntent(token, [...approach, stop], options, { ...intent, isCut: true });
}
