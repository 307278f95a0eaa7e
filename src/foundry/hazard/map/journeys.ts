// A body's marker travels along its last move, on each screen that was watching when it was made.
import { distanceBetween, type Point, pointsBetween } from "../../../core/geometry/points.js";
import { shouldAnimate } from "../../ui/motion.js";
import type { TriggerArea } from "../trigger-area.js";
import { onScene } from "./ground.js";
import { isInSight, seesAny } from "./markers.js";

const MS_PER_SQUARE = 150;
const LONGEST_MS = 2500;

interface Journey {
  /** Along the way, at most half a square apart. */
  places: Point[];
  began: number;
  duration: number;
}

/** By each hazard's UUID. What a screen first sees of one is where it is, and no move. */
const watched = new Map<string, { moves: number; journey?: Journey }>();

export function forgetJourneys(): void {
  watched.clear();
}

export function travelMs(squares: number): number {
  return Math.min(squares * MS_PER_SQUARE, LONGEST_MS);
}

function lengthsAlong(places: Point[]): number[] {
  let length = 0;
  return places.map((place, index) => (length += distanceBetween(places[index - 1] ?? place, place)));
}

function setOut(triggerArea: TriggerArea, trail: Point[]): Journey | undefined {
  const corners = trail.map((point) => onScene(triggerArea, point));
  const places = corners.flatMap((to, index) => [
    ...pointsBetween(corners[index - 1] ?? to, to, triggerArea.size / 2),
    to,
  ]);
  const squares = (lengthsAlong(places).at(-1) ?? 0) / triggerArea.size;
  if (squares === 0 || !shouldAnimate()) return undefined;
  return { places, began: performance.now(), duration: travelMs(squares) };
}

export function noteMove(triggerArea: TriggerArea): void {
  const { moves = 0, trail = [] } = triggerArea.extent.body ?? {};
  const last = watched.get(triggerArea.uuid);
  if (last?.moves === moves) return;
  const hasMoved = last !== undefined && moves > last.moves;
  watched.set(triggerArea.uuid, { moves, journey: hasMoved ? setOut(triggerArea, trail) : undefined });
}

function journeyOf({ uuid }: TriggerArea): Journey | undefined {
  const journey = watched.get(uuid)?.journey;
  return journey && performance.now() < journey.began + journey.duration ? journey : undefined;
}

/** One that rolls past and out of sight is seen meanwhile. */
export function isSeenOnItsWay(triggerArea: TriggerArea): boolean {
  const journey = journeyOf(triggerArea);
  return journey !== undefined && seesAny(triggerArea, () => journey.places);
}

/** The element is drawn where the journey ends. One that is drawn anew on the way carries on from there. */
export function travel(element: Element, triggerArea: TriggerArea, redraw: () => void): void {
  const journey = journeyOf(triggerArea);
  if (!journey) return;
  const { places, began, duration } = journey;
  const lengths = lengthsAlong(places);
  const [end = { x: 0, y: 0 }, length = 1] = [places.at(-1), lengths.at(-1)];
  const frames = places.map((place, index) => ({
    offset: (lengths[index] ?? 0) / length,
    transform: `translate(${place.x - end.x}px, ${place.y - end.y}px)`,
    opacity: Number(seesAny(triggerArea, () => [place])),
  }));
  const animation = element.animate(frames, { duration, fill: "forwards" });
  animation.currentTime = performance.now() - began;
  animation.onfinish = () => {
    journey.duration = 0;
    // Out of sight, it keeps its last frame until it is taken away.
    if (isInSight(triggerArea)) animation.cancel();
    else redraw();
  };
}
