// The ground that an action covers on the scene: its true shape and direction, as far as walls let it go.
import { squareAround } from "../../../core/geometry/contour.js";
import { boxAround, centreOf, distanceBetween, type Point } from "../../../core/geometry/points.js";
import { aim, outlineOf } from "../../../core/hazard/blast.js";
import { exactAction } from "../../../core/hazard/exact-action.js";
import { type Blast, happens } from "../../../core/hazard/fields/action.js";
import type { Look } from "../../../core/hazard/fields/look.js";
import { fillsAPlace } from "../../../core/hazard/looks/traces.js";
import { partyLevel } from "../../../systems/index.js";
import { centreAt, placeOf, radiusOf } from "../../map/tokens.js";
import { wallsOf } from "../../map/walls.js";
import { worldRules } from "../../settings.js";
import { spreadOutlines } from "../map/marker-details.js";
import { isOver, spacesOf, type TriggerArea } from "../trigger-area.js";
import { angleOf } from "./paint/curves.js";
import type { Footprint } from "./paint/drawing.js";
import { footprintFrom } from "./paint/footprint.js";

export interface Coverage {
  /** In squares. */
  footprint: Footprint;
  /** No wall keeps it from this place, which is in pixels. */
  reaches(point: Point): boolean;
}

/** A place on the scene, and how far round it. */
export type Spot = Point & { radius: number };

/** In pixels. */
type Outline = Pick<Footprint, "shape" | "origin" | "direction" | "outlines">;

/** So small an area shows where its victim stood, after they have gone. */
const SMALL_SPACES = 4;
/** A pit or a cage is as large as its area, up to this. */
const WHOLE_AREA: { looks: Look[]; spaces: number } = { looks: ["pit", "bars"], spaces: 25 };
/** A larger area is not searched for the walls within it. */
const MOST_SPACES = 400;

export function spotOn(token: TokenDocument): Spot {
  return { ...centreAt(token, placeOf(token)), radius: radiusOf(token) };
}

function radians({ direction }: Blast): number {
  return ((direction ?? 0) * Math.PI) / 180;
}

function clearFrom({ scene, level }: TriggerArea, ...sources: Point[]): Coverage["reaches"] {
  return (point) => sources.some((source) => wallsOf(scene, "move").isClear(source, point, level));
}

function covering(
  { size }: TriggerArea,
  outline: Outline,
  targets: Point[],
  reaches: Coverage["reaches"],
): Coverage {
  const inSquares = ({ x, y }: Point): Point => ({ x: x / size, y: y / size });
  const [origin, outlines] = [inSquares(outline.origin), outline.outlines.map((one) => one.map(inSquares))];
  const reach = outlines.flat().reduce((most, corner) => Math.max(most, distanceBetween(origin, corner)), 0);
  const footprint = footprintFrom(
    { ...outline, origin, outlines, reach, targets: targets.map(inSquares) },
    ({ x, y }) => reaches({ x: x * size, y: y * size }),
  );
  return { footprint, reaches };
}

/** With `from`, something flies there. */
export function coverSpot(
  triggerArea: TriggerArea,
  { x, y, radius }: Spot,
  direction = 0,
  from?: Point,
): Coverage {
  const [middle, outlines] = [{ x, y }, [squareAround({ x, y }, radius)]];
  const outline: Outline = from
    ? { shape: "shot", origin: from, direction: angleOf(from, middle), outlines }
    : { shape: "spot", origin: middle, direction, outlines };
  return covering(triggerArea, outline, [middle], clearFrom(triggerArea, middle, outline.origin));
}

function nearest(points: Point[], to: Point): Point {
  return points.reduce((best, point) =>
    distanceBetween(point, to) < distanceBetween(best, to) ? point : best,
  );
}

/** An area that was dropped in a small room overlaps the rock around it. It is drawn as far as could be walked. */
function roomOf(triggerArea: TriggerArea, targets: Point[]): Coverage["reaches"] {
  const spaces = spacesOf(triggerArea);
  if (spaces.length > MOST_SPACES) return (point) => isOver(triggerArea, point);
  const reached = new Set([triggerArea.centre, ...targets].map((point) => nearest(spaces, point)));
  for (const from of reached) {
    const near = spaces.filter(
      (to) => !reached.has(to) && distanceBetween(from, to) < 1.5 * triggerArea.size,
    );
    for (const to of near.filter(clearFrom(triggerArea, from))) reached.add(to);
  }
  const sources = [...reached];
  return (point) => clearFrom(triggerArea, nearest(sources, point))(point);
}

export function coverArea(triggerArea: TriggerArea, direction = 0, targets: Point[] = []): Coverage {
  const { centre, extent, scale } = triggerArea;
  if (extent.body) {
    const burst = {
      shape: "burst",
      size: 0,
      width: 0,
      direction: 0,
      ahead: 0,
      aside: 0,
      onTarget: false,
    } as const;
    // A burst's outline is half a square wider than its size.
    const outlines = [
      outlineOf(aim({ ...burst, size: extent.body.size / 2 + extent.spread - 2.5 }, centre, scale)),
    ];
    const heading = (extent.body.direction * Math.PI) / 180;
    const outline: Outline = { shape: "burst", origin: centre, direction: heading, outlines };
    return covering(triggerArea, outline, targets, clearFrom(triggerArea, centre));
  }
  const outlines = extent.spread > 0 ? spreadOutlines(triggerArea) : triggerArea.outlines;
  const outline: Outline = {
    shape: "area",
    origin: centreOf(boxAround(outlines.flat())),
    direction,
    outlines,
  };
  return covering(triggerArea, outline, targets, roomOf(triggerArea, targets));
}

/** As in the rules, cover is judged from the middle, since the blast may start inside a wall. */
function coverBlast(triggerArea: TriggerArea, blast: Blast, centre: Point, targets: Point[]): Coverage {
  const aimed = aim(blast, centre, triggerArea.scale);
  const outline = {
    shape: blast.shape,
    origin: aimed.origin,
    direction: radians(blast),
    outlines: [outlineOf(aimed)],
  };
  return covering(triggerArea, outline as Outline, targets, clearFrom(triggerArea, centre));
}

export interface Use {
  action: number;
  look: Look;
  /** Null for the mark that it has left, which does not know where its victims stood. */
  targets: Spot[] | null;
  /** Where a blast that starts from its target was aimed. */
  aims?: Point[];
}

/** One for each victim, if it picks them out. */
export function coverAction(
  triggerArea: TriggerArea,
  { action: index, look, targets, aims = [] }: Use,
): Coverage[] {
  const { trial, centre, size, extent } = triggerArea;
  const action = exactAction(trial, index, worldRules(), partyLevel());
  if (!action) return [];
  const { blast } = action;
  const [direction, spaces, spots] = [radians(blast), spacesOf(triggerArea).length, targets ?? []];
  const stoodAtCentre = spaces <= SMALL_SPACES && happens(action, "sprung");
  if (blast.shape !== "target" && blast.shape !== "area") {
    const isCentred = !blast.onTarget || (aims.length === 0 && stoodAtCentre);
    return (isCentred ? [centre] : aims).map((from) => coverBlast(triggerArea, blast, from, spots));
  }

  const isInside = spots.every((spot) => isOver(triggerArea, spot)) && !extent.body;
  const isWhole = WHOLE_AREA.looks.includes(look) && spaces <= WHOLE_AREA.spaces && isInside;
  if (blast.shape === "area" || action.rise > 0 || isWhole || (targets?.length === 0 && fillsAPlace(action)))
    return [coverArea(triggerArea, direction, spots)];
  if (spots.length === 0) {
    return stoodAtCentre || targets !== null
      ? [coverSpot(triggerArea, { ...centre, radius: size / 2 }, direction)]
      : [];
  }
  return spots.map((spot) => {
    const isAimed = happens(action, "turn") || (happens(action, "sprung") && !isOver(triggerArea, spot));
    const isShot = isAimed && distanceBetween(centre, spot) > size;
    return coverSpot(triggerArea, spot, direction, isShot ? centre : undefined);
  });
}
