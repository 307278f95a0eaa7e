// Route boards.
import { routeDocuments } from "../../../scripts/content/route-documents.js";
import { pick } from "../../../src/core/random.js";
import { routeEngine } from "../../../src/core/route/engine.js";
import * as routes from "../../../src/core/route/view.js";
import { definitionsIn, idIn, PARTY, rollOf } from "./common.js";

export const route = {
  kind: "route",
  engine: routeEngine,
  definitions: definitionsIn(routeDocuments(".")),
  extraContext: () => ({}),
  views: (trial) => trial.state && [routes.gmView(trial), routes.playerView(trial)],
  commands(trial, actor, die) {
    if (!trial.state) return [{ type: "start", party: PARTY, level: 3 }];
    const { climbers, requests, squares, undo, redo } = routes.gmView(trial);
    const roll = rollOf(die);
    const moves = climbers.find((one) => one.actor === actor)?.options?.moves ?? [];
    const theirs = requests.filter((one) => one.actor === actor);
    const other = pick(PARTY, die);
    const outcomes = [{ kind: "damage", amount: String(die(3)) }];
    return [
      ...moves.map(({ to, skills }) => ({ type: "move", actor, to, skill: skills[0]?.skill ?? null, roll })),
      { type: "answer", request: idIn(theirs, die), roll },
      { type: "scout", actor, choice: pick(["ahead", "trend"], die), roll },
      { type: "help", actor, lead: other, skill: "nature", how: "With a shout.", roll },
      { type: "tie", actor, partner: other },
      { type: pick(["fixRope", "untie"], die), actor },
      { type: "kit", actor, on: die(2) === 1 },
      { type: "excuse", request: idIn(requests, die) },
      { type: "adjust", request: idIn(requests, die), dc: 12 },
      { type: "skip", actor },
      { type: "place", actor, to: idIn(squares, die) },
      { type: "editSquare", id: idIn(squares, die), square: { dc: 10 + die(5) }, known: true },
      { type: "showDcs", shown: die(2) === 1 },
      { type: "hideUnexplored", on: die(2) === 1 },
      { type: "revise", definition: { ...trial.definition, endings: { victory: { outcomes } } } },
      { type: "weigh", actor, dc: 10 + die(5) },
      { type: "dim", on: die(2) === 1 },
      { type: "undo", step: undo ?? "none" },
      { type: "redo", step: redo ?? "none" },
      die(10) === 1 ? { type: "end", ending: "victory" } : { type: "awardXp" },
      { type: "nextRound" },
      { type: "nextRound" },
    ];
  },
};
