import { created, started } from "../outcomes/documents.js";
import { forEachTarget, type OutcomeHandler, pagesTakenBy } from "../outcomes/registry.js";
import { startPage } from "../pages/starting.js";
import { routeIn, type RoutePage } from "./model.js";
import { boards } from "./pages.js";

export const routeOutcome: OutcomeHandler<"route", RoutePage> = {
  targeting: pagesTakenBy(routeIn),
  run: (_outcome, { targets }) =>
    forEachTarget(targets, async (page) => [created(started(await startPage(boards, page), page))]),
};
