import type { Point } from "../../../core/geometry/points.js";
import type { HazardDefinition } from "../../../core/hazard/definition.js";
import { type Action, happens, outcomesOf } from "../../../core/hazard/fields/action.js";
import { blastOf } from "../../../core/hazard/action-numbers.js";
import { atLevel } from "../../../core/hazard/levelling.js";
import { seededDice, shuffled } from "../../../core/random.js";
import { partyLevel } from "../../../systems/index.js";
import { FEET_PER_SQUARE } from "../../map/units.js";
import { worldRules } from "../../settings.js";
import { loadLibrary } from "../library.js";
import { regionData } from "./placing.js";

/** A trap keeps its character when it is rescaled, so the choice is among the few that were written nearest the level. */
const CHOICES = 6;

/** Whether all that it does stays in a room of that width, so that nobody who keeps out of the room is struck. */
function staysWithin(definition: HazardDefinition, feet: number): boolean {
  const { kind, triggers, area, actions, escalation, movement } = definition;
  // A circle is centred on a square, and the middle of a room may be between squares.
  const fits =
    area.shape === "circle" ? area.width <= FEET_PER_SQUARE : Math.max(area.width, area.length) <= feet;
  const strikesWithin = (action: Action): boolean => {
    const { shape } = blastOf(definition, action);
    const isAtOne = shape === "target" && !happens(action, "turn") && action.shots === 1;
    const movesVictim = outcomesOf(action).some(({ kind }) => kind === "push" || kind === "teleport");
    return (shape === "area" || isAtOne) && !movesVictim;
  };
  const goesBeyond =
    movement !== null || escalation.some(({ changes }) => changes.some(({ spread }) => spread > 0));
  const isUnderfoot = triggers.every((trigger) => trigger.kind === "enter");
  return kind === "trap" && isUnderfoot && fits && !goesBeyond && actions.every(strikesWithin);
}

/** Puts one of the library's traps in each room, at the party's level. A room is so many squares wide. */
export async function placeInRooms(scene: Scene, centres: Point[], squares: number): Promise<void> {
  if (centres.length === 0) return;
  const level = partyLevel();
  const gapOf = ({ definition }: { definition: { level: number } }): number =>
    Math.abs(definition.level - level);
  const fitting = (await loadLibrary()).filter(({ definition }) =>
    staysWithin(definition, squares * FEET_PER_SQUARE),
  );
  const nearest = fitting.sort((one, other) => gapOf(one) - gapOf(other)).slice(0, CHOICES);
  const traps = shuffled(nearest, seededDice(scene.uuid));
  // An area of even width reaches further right and down of its square, so that is the one up and left of the middle.
  const nudge = squares % 2 === 0 ? scene.grid.size / 2 : 0;
  const regions = centres.flatMap(({ x, y }, index) => {
    const trap = traps[index % traps.length];
    const blueprint = trap && { ...trap, definition: atLevel(trap.definition, level, worldRules()) };
    return blueprint ? regionData(scene, blueprint, { x: x - nudge, y: y - nudge }) : [];
  });
  await scene.createEmbeddedDocuments("Region", regions);
}
