// The board as the editor draws it, with its warnings and each character's safest route.
import { guessedTalent } from "../../../core/mechanics/talents.js";
import { whyUncrossable } from "../../../core/route/crossing.js";
import { numberFor } from "../../../core/route/dcs.js";
import { usualScenery, withParty, type RouteDefinition } from "../../../core/route/definition.js";
import { hasOdds } from "../../../core/route/difficulty.js";
import { squareAt } from "../../../core/route/grid.js";
import type { ClimberStats } from "../../../core/route/odds.js";
import { safestRoute } from "../../../core/route/routes.js";
import { Terrain } from "../../../core/route/terrain.js";
import { ruleSetFor } from "../../../core/rulesets/index.js";
import { partyLevel, worldDice } from "../../../systems/index.js";
import { statisticFor, talentOf } from "../../../systems/statistics.js";
import { listOf, localize, percent } from "../../../text.js";
import { worldRules } from "../../settings.js";
import { partyUuids, type Portrait, portraitOf } from "../../trial/characters.js";
import { findActor } from "../../trial/document.js";
import { eachInSlices } from "../../ui/slices.js";
import { type Legend, legendOf } from "../display/legend.js";
import type { Drawing, DrawnSquare } from "../drawing.js";
import { boardOf, checkEditorState, explainFaults, type EditorState } from "./state.js";

/** `path` is the route that is traced on it. */
export function drawingOf(editorState: EditorState, path?: number[]): Drawing {
  const { grid, editor, level, scenery, picture, dim } = editorState;
  const { columns, rows } = editor;
  const dcs = ruleSetFor(worldRules()).checkDcs(level ?? partyLevel());
  const squares = Array.from({ length: columns * rows }, (_, id): DrawnSquare => {
    const [column, row] = [id % columns, Math.floor(id / columns)];
    const { kind, skills, dc, start, exit, wall, route, colour, height, label, cover } = squareAt(grid, {
      column,
      row,
    });
    const takesCheck = kind === "hold" && !exit;
    // Written out, since spreading thousands of squares takes longer than drawing them.
    return {
      id,
      column,
      row,
      kind,
      start,
      exit,
      wall,
      route,
      colour,
      height,
      label,
      cover,
      skills: takesCheck ? skills : [],
      dc: takesCheck ? numberFor(dc, dcs) : null,
      isInSight: true,
      isHidden: false,
      raisedBy: 0,
      crumbled: false,
      ruined: false,
      rope: false,
      trend: null,
    };
  });
  return { columns, rows, squares, path, picture, isDim: dim, scenery: scenery ?? usualScenery(editorState) };
}

function climberStatsOf(uuid: string): ClimberStats {
  const actor = findActor(uuid);
  return { talent: (skill) => talentOf(statisticFor(skill, actor)) ?? guessedTalent(worldDice()) };
}

/** Why these climbers are shown no chance on a board that has a way across. */
function whyNoChances(board: RouteDefinition, actors: string[]): string | null {
  if (actors.length === 0) return null;
  const terrain = new Terrain(board, worldRules());
  if (!terrain.shortestPath(terrain.starts())) return localize("TRIALS.Board.needsRope");
  if (!hasOdds(worldDice())) return localize(worldDice() ? "TRIALS.Odds.noFormula" : "TRIALS.Odds.noDice");
  return localize("TRIALS.Board.noTalents", { names: listOf(actors.map((actor) => portraitOf(actor).name)) });
}

interface RoutePreview {
  legend: Legend;
  path: number[] | undefined;
  chances: (Portrait & { chance: string; isTraced: boolean; squares: number[] })[];
  noChances: string | null;
  warnings: (string | false | null)[];
}

/** `traced` is the character whose route is drawn. */
export async function previewOf(editorState: EditorState, traced: string | undefined): Promise<RoutePreview> {
  const board = withParty(boardOf(editorState), partyUuids(), partyLevel());
  const checked = checkEditorState(editorState);
  const chances: RoutePreview["chances"] = [];
  await eachInSlices(board.participants, (actor) => {
    const route = safestRoute(board, worldRules(), climberStatsOf(actor));
    if (route)
      chances.push({
        ...portraitOf(actor),
        ...route,
        chance: percent(route.chance),
        isTraced: actor === traced,
      });
  });
  const path = chances.find(({ isTraced }) => isTraced)?.squares;
  const without = board.participants.filter((actor) => !chances.some((one) => one.actor === actor));
  const fault = whyUncrossable(board);
  const warnings = [
    fault && localize(`TRIALS.Refusal.${fault}`),
    !checked.ok && explainFaults(checked.problems),
  ];
  return {
    legend: legendOf(drawingOf(editorState).squares),
    path,
    chances,
    noChances: fault ? null : whyNoChances(board, without),
    warnings: warnings.filter(Boolean),
  };
}
