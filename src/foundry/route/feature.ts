import type { RouteCommand } from "../../core/route/commands.js";
import type { RouteDefinition } from "../../core/route/definition.js";
import { routeEngine } from "../../core/route/engine.js";
import { stageOf } from "../../core/route/queries.js";
import type { RouteState } from "../../core/route/state.js";
import { type PageFeature, registerPageFeature } from "../pages/page-feature.js";
import { followBoards } from "./board-window.js";
import { BoardEditor } from "./editor/window.js";
import { registerGmActions } from "./gm-actions.js";
import { factsOf, viewOf, boards } from "./pages.js";
import { card, cardControls, prompts, describe, tracker } from "./panels.js";
import { rolledIn } from "./rolled-in.js";
import { stepTargets } from "./steps.js";
import { openRolls, registerTurnActions } from "./turns.js";

const feature: PageFeature<RouteDefinition, RouteState, RouteCommand> = {
  kind: "route",
  engine: routeEngine,
  trial: boards,
  editor: BoardEditor,
  newAction: "newBoard",
  stageOf,
  resultOf(route) {
    const stage = stageOf(route);
    return stage === "running" ? null : { label: `TRIALS.Ending.${stage}` };
  },
  isUnplayed: ({ state }) => !state?.log.length,
  factsOf,
  viewOf,
  card,
  cardControls,
  tracker,
  describe,
  listed: { label: "TRIALS.Browser.boards", glyph: "fa-mountain", newLabel: "TRIALS.Browser.newBoard" },
  prompts,
  requests: openRolls,
  rollTargets: stepTargets,
  rolledIn,
};

export function startRoutes(): void {
  registerPageFeature(feature);
  registerTurnActions();
  registerGmActions();
  followBoards();
}
