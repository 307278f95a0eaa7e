// Tokens that step on a floor's tiles or on a plate. The mover's tab only stops the token. A GM's tab, which sees
// every move, says what was stepped on: so no player can claim a step, or close a tab to be spared one.
import { distanceBetween, type Point } from "../../../core/geometry/points.js";
import type { Move } from "../../../core/puzzle/kind.js";
import { isLever } from "../../../core/puzzle/lever.js";
import { kindOf } from "../../../core/puzzle/registry.js";
import { reportError } from "../../../text.js";
import { Queue } from "../../authority/queue.js";
import { send } from "../../authority/send.js";
import { onActingTab } from "../../authority/takeover.js";
import { walksEnded } from "../../map/arriving.js";
import { stepsOf } from "../../map/steps.js";
import { type PathSurvey, watchMoves } from "../../map/stopping.js";
import {
  centreAt,
  footprintOf,
  isWalking,
  type MoveIntent,
  type Movement,
  placeOf,
  type Waypoint,
} from "../../map/tokens.js";
import { unrounded } from "../../map/units.js";
import { creaturesIn } from "../../map/witnesses.js";
import { isInParty } from "../../trial/characters.js";
import { startedPuzzle } from "../pages.js";
import { boardOf, isUnderfoot, layOut, minus } from "./layout.js";
import { type Placed, placedOf, placedOn } from "./placements.js";
import { isOnLevel } from "./site.js";

/** From a hex's middle to a little short of its corners, in grid sizes. */
const HEX_RADIUS = 0.57;
/** How far from a tile's middle, both ways, its corners begin. */
const CORNER = 0.3;

interface Crossing {
  placed: Placed;
  actor: string;
  moves: Move[];
  /** The step that is wrong, or that presses a plate. */
  stop: number | null;
}

/** Gives the index of what a token would stand on at a step, or -1. Any part of it presses a plate. */
function groundOf(placed: Placed): (token: TokenDocument, step: Waypoint) => number {
  const [{ spots }, { grid }, { elevation }] = [layOut(placed), placed.scene, placed.placement];
  const isWithin = (offset: number): boolean => offset > -grid.size / 2 && offset <= grid.size / 2;
  const isOver = (point: Point, spot: Point): boolean =>
    grid.isHexagonal
      ? distanceBetween(point, spot) < grid.size * HEX_RADIUS
      : isWithin(point.x - spot.x) && isWithin(point.y - spot.y);
  return (token, step) => {
    const isAloft = step.action === "fly" || unrounded(step.elevation, elevation, grid) !== elevation;
    if (isAloft || !isOnLevel(placed, step)) return -1;
    const points = isLever(placed.puzzle) ? footprintOf(token, step) : [centreAt(token, step)];
    return spots.findIndex((spot) => points.some((point) => isOver(point, spot)));
  };
}

/** With no grid, a walk from one tile to another that meets it at a corner is sure to brush a third. */
function cutsCorner(
  { scene: { grid }, placement: { origin }, puzzle }: Placed,
  token: TokenDocument,
  step: Waypoint,
): boolean {
  if (!grid.isGridless || !step.intermediate || isLever(puzzle)) return false;
  const { x, y } = minus(centreAt(token, step), origin);
  return [x, y].every((offset) => Math.abs(offset / grid.size - Math.round(offset / grid.size)) > CORNER);
}

/** Any creature's weight presses a plate, but a floor is the party's to cross. One that is hidden must give no sign. */
function walkerIn(token: TokenDocument, { puzzle }: Placed): string | undefined {
  const [leader] = token.hidden ? [] : creaturesIn(token);
  return leader && (isLever(puzzle) || isInParty(leader)) ? leader.uuid : undefined;
}

function isThrown({ page }: Placed): boolean {
  return startedPuzzle(page)?.state.ending === "victory";
}

function crossPlate(placed: Placed, grounds: number[]): Pick<Crossing, "moves" | "stop"> {
  const onto = grounds.findIndex((ground, step) => ground === 0 && grounds[step - 1] === -1);
  const presses = onto > 0 && !isThrown(placed);
  const leaves = grounds.includes(0) && grounds.at(-1) === -1;
  const moves: Move[] = [];
  if (onto > 0) moves.push({ type: "work", piece: 0, times: 0 });
  if (leaves) moves.push({ type: "leave" });
  return { moves, stop: presses ? onto : null };
}

function crossFloor(
  { page, puzzle }: Placed,
  grounds: number[],
  actor: string,
): Pick<Crossing, "moves" | "stop"> {
  const state = startedPuzzle(page)?.state;
  const [kind, moves] = [kindOf(puzzle), [] as Move[]];
  let [marks, stop] = [state?.marks ?? {}, null as number | null];
  for (const [step, piece] of state?.ending ? [] : grounds.entries()) {
    if (step === 0 || piece === grounds[step - 1]) continue;
    const move: Move = piece === -1 ? { type: "leave" } : { type: "work", piece };
    const moved = kind.move(puzzle, marks, move, actor);
    moves.push(move);
    marks = moved?.marks ?? marks;
    if (moved?.verdict === "wrong") stop ??= step;
    if (kind.isSolved(puzzle, marks)) break;
  }
  return { moves, stop };
}

function crossingsOf(token: TokenDocument, steps: () => Waypoint[]): Crossing[] {
  return placedOn(token.parent).flatMap((placed) => {
    const isLive = (startedPuzzle(placed.page)?.state.status ?? "playing") === "playing";
    const actor = isLive && boardOf(placed).pieces.some(isUnderfoot) && walkerIn(token, placed);
    if (!actor) return [];
    const groundAt = groundOf(placed);
    const grounds: number[] = [];
    for (const step of steps())
      grounds.push(cutsCorner(placed, token, step) ? (grounds.at(-1) ?? -1) : groundAt(token, step));
    const crossed = isLever(placed.puzzle) ? crossPlate(placed, grounds) : crossFloor(placed, grounds, actor);
    return crossed.moves.length > 0 ? { placed, actor, ...crossed } : [];
  });
}

/** A plate rises once nobody is on it. */
async function release({ page }: Placed, id: string): Promise<void> {
  const placed = placedOf(page);
  if (!placed || !isLever(placed.puzzle) || placed.puzzle.stays || !isThrown(placed)) return;
  const groundAt = groundOf(placed);
  if (placed.scene.tokens.some((token) => !!walkerIn(token, placed) && groundAt(token, placeOf(token)) === 0))
    return;
  await send(page, { type: "play", moves: [{ type: "work", piece: 0, times: 1 }] }, id);
}

async function report(
  { placed, actor, moves, stop }: Crossing,
  token: TokenDocument,
  id: string,
  intent: MoveIntent,
): Promise<void> {
  if (stop !== null && !document.hidden) await walksEnded([token]);
  // A floor that pushes its victim onto another false tile would go on for ever.
  const isOwnDoing = intent.chain?.includes(placed.page.uuid) ?? false;
  const counted = moves.filter(({ type }) =>
    isLever(placed.puzzle) ? type === "work" : !isOwnDoing || type === "leave",
  );
  if (counted.length > 0) await send(placed.page, { type: "play", actor, moves: counted }, id);
  if (moves.at(-1)?.type === "leave") await release(placed, `${id}.off`);
}

/** Steps are reported in the order that they were made. */
const reports = new Queue();

/** Only a GM's own tab knows whether her move is a safe one, or an outcome's. */
const ownIntents = new WeakMap<TokenDocument, MoveIntent | null>();

function afterMove(token: TokenDocument, movement: Movement, _operation: object, mover: User): void {
  const intent = mover.isGM ? mover.isSelf && ownIntents.get(token) : isWalking(movement) && {};
  ownIntents.delete(token);
  if (!intent || !game.user.isGM) return;
  const id = `${movement.id}.${token.id}`;
  const steps = (): Waypoint[] => stepsOf(token, [movement.origin, ...movement.passed.waypoints]);
  for (const crossing of crossingsOf(token, steps)) {
    const task = (): Promise<void> => reports.add(() => report(crossing, token, id, intent));
    if (mover.isSelf) task().catch(reportError);
    else onActingTab(task);
  }
}

function survey(token: TokenDocument, steps: Waypoint[]): PathSurvey {
  const crossings = crossingsOf(token, () => steps);
  const stops = crossings.flatMap(({ stop }) => stop ?? []);
  return { stop: stops.length > 0 ? Math.min(...stops) : null, isUneventful: crossings.length === 0 };
}

export function watchSteps(): void {
  watchMoves({ survey, onAllowed: (token, _movement, intent) => void ownIntents.set(token, intent) });
  Hooks.on("moveToken", afterMove);
  Hooks.on("deleteToken", (token) => {
    for (const placed of placedOn(token.parent).filter(
      ({ puzzle }) => isLever(puzzle) && puzzle.form === "plate",
    ))
      if (groundOf(placed)(token, placeOf(token)) === 0)
        onActingTab(() => release(placed, foundry.utils.randomID()));
  });
}
