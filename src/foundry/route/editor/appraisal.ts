// The board as the editor draws it, with its warnings and each character's safest route.
import { whyUncrossable } from "../../../core/route/crossing.js";
import { numberFor } from "../../../core/route/dcs.js";
import { cast, type RouteDefinition } from "../../../core/route/definition.js";
import { allSquares, sizeOf, spotOf, squareAt } from "../../../core/route/grid.js";
import type { Climbing } from "../../../core/route/odds.js";
import { safestRoute } from "../../../core/route/routes.js";
import { ruleSetFor } from "../../../core/rulesets/index.js";
import { partyLevel } from "../../../systems/index.js";
import { d20Modifier, statisticFor } from "../../../systems/statistics.js";
import { localize, percent } from "../../../text.js";
import { worldRules } from "../../settings.js";
import { portraitOf, partyUuids } from "../../trial/characters.js";
import { findActor } from "../../trial/document.js";
import { type DrawnSquare, layOut } from "../drawing.js";
import { boardOf, checkPlan, explainFaults, type Plan } from "./plan.js";

function squaresOf({ grid }: RouteDefinition, level: number): DrawnSquare[] {
  const dcs = ruleSetFor(worldRules()).checkDcs(level);
  return allSquares(grid).map((id) => {
    const spot = spotOf(grid, id);
    const square = squareAt(grid, spot);
    const takesCheck = square.kind === "hold" && !square.exit;
    const dc = numberFor(square.dc, dcs);
    return { ...square, ...spot, id, skills: takesCheck ? square.skills : [], dc: takesCheck ? dc : null };
  });
}

function climbingOf(uuid: string): Climbing {
  const actor = findActor(uuid);
  return {
    modifier: (skill) => d20Modifier(statisticFor(skill, actor)) ?? 0,
    keep: (skill) => statisticFor(skill, actor).keep,
    lowestFace: (skill) => statisticFor(skill, actor).lowestFace,
  };
}

/** `traced` is the character whose route is drawn. */
export function appraisalOf(plan: Plan, traced: string | undefined, rootId: string): object {
  const board = cast(boardOf(plan), partyUuids(), partyLevel());
  const checked = checkPlan(plan);
  const chances = board.participants.flatMap((actor) => {
    const route = safestRoute(board, worldRules(), climbingOf(actor));
    return route
      ? { ...portraitOf(actor), ...route, chance: percent(route.chance), isTraced: actor === traced }
      : [];
  });
  const path = chances.find(({ isTraced }) => isTraced)?.squares;
  const fault = whyUncrossable(board);
  const warnings = [
    fault && localize(`TRIALS.Refusal.${fault}`),
    !checked.ok && explainFaults(checked.problems),
  ];
  return {
    board: layOut({ ...sizeOf(board.grid), rootId, squares: squaresOf(board, board.level), path }),
    chances,
    needsRope: !fault && chances.length < board.participants.length,
    warnings: warnings.filter(Boolean),
  };
}
