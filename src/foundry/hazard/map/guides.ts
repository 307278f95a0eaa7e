// What only the GM is shown on a hazard's marker: where it would strike, and where it would go.
import type { Point } from "../../../core/geometry/points.js";
import { aim, outlineOf } from "../../../core/hazard/blast.js";
import { exactAction } from "../../../core/hazard/exact-action.js";
import { ACTION_TIMES } from "../../../core/hazard/fields/action.js";
import type { HazardMovement } from "../../../core/hazard/fields/movement.js";
import { blastOf } from "../../../core/hazard/action-numbers.js";
import { keptWithin, validatePath } from "../../../core/hazard/path-bounds.js";
import { liveActions } from "../../../core/hazard/progress.js";
import { type Hazard, isThreat, type Position } from "../../../core/hazard/state.js";
import { goStraight, hasPath, startOf } from "../../../core/hazard/travel.js";
import { partyLevel } from "../../../systems/index.js";
import { worldRules } from "../../settings.js";
import type { TriggerArea } from "../trigger-area.js";
import { boundsOf, clearWaysOf, onScene } from "./ground.js";
import { svgPoints } from "./markers.js";

const LONGEST_RUN_FEET = 1000;

/** Lines are given as SVG's `points`. */
interface Guides {
  blasts?: string[];
  route?: {
    width: number;
    run: string;
    /** The whole of a path that leaves the scene. */
    stray: string;
    /** Until it has set out. */
    start: (Point & { radius: number; direction: number }) | null;
  };
}

function blastsOf(hazard: Hazard, { centre, scale }: TriggerArea): string[] {
  const times = ACTION_TIMES.filter((time) => time !== "sprung" || hazard.state.status === "armed");
  const outlines = liveActions(hazard, ...times).flatMap((index) => {
    const action = hazard.definition.actions[index];
    // A scene may have hundreds of pits, and none has a blast to work out.
    if (!action || ["target", "area"].includes(blastOf(hazard.definition, action).shape)) return [];
    const blast = exactAction(hazard, index, worldRules(), partyLevel())?.blast;
    return blast && !blast.onTarget ? svgPoints(outlineOf(aim(blast, centre, scale))) : [];
  });
  return [...new Set(outlines)];
}

/** One that goes after the nearest has none. */
function runFrom(from: Position, movement: HazardMovement, triggerArea: TriggerArea): Point[] {
  if (hasPath(movement)) return movement.path;
  if (movement.way === "nearest") return [];
  const oneWay = { ...movement, atEnd: "stop" } as const;
  return goStraight(from, oneWay, LONGEST_RUN_FEET, clearWaysOf(triggerArea)).position.trail;
}

function routeOf({ definition, state }: Hazard, triggerArea: TriggerArea): Guides["route"] {
  if (!definition.movement) return undefined;
  const bounds = boundsOf(triggerArea);
  const movement = keptWithin(definition.movement, bounds);
  const from = state.position ?? startOf(movement, clearWaysOf(triggerArea));
  const line = (points: Point[]): string => svgPoints(points.map((point) => onScene(triggerArea, point)));
  const width = movement.size * triggerArea.scale;
  return {
    width,
    run: line(runFrom(from, movement, triggerArea)),
    stray: validatePath(definition, bounds) ? line(definition.movement.path) : "",
    start: state.position
      ? null
      : { ...onScene(triggerArea, from), radius: width / 2, direction: from.direction },
  };
}

export function guidesFor(triggerArea: TriggerArea): Guides {
  const { trial } = triggerArea;
  return isThreat(trial.state)
    ? { blasts: blastsOf(trial, triggerArea), route: routeOf(trial, triggerArea) }
    : {};
}
