// A board in the sidebar, in the prompt and in chat.
import { routeEngine } from "../../core/route/engine.js";
import { sizeOf } from "../../core/route/grid.js";
import type { RouteView } from "../../core/route/view.js";
import { localize } from "../../text.js";
import { usesXp } from "../settings.js";
import { isMineToRoll, portraitOf } from "../trial/characters.js";
import { readTrial, type TrialDocument } from "../trial/document.js";
import type { Card, Panel, PromptPanel, SidebarPanel } from "../trial/features.js";
import { requestRows } from "../trial/requests.js";
import { unreadablePanels } from "../trial/unreadable.js";
import { logLines } from "./log-lines.js";
import { routePages } from "./model.js";
import { openBoards } from "./open-boards.js";
import { viewOf } from "./pages.js";
import { openRolls } from "./turns.js";

export function summaryOf(
  { name }: TrialDocument,
  { goal, round, tally, ending, xp, climbers }: RouteView,
): object {
  const xpKey = xp?.isShared ? "TRIALS.Challenge.xpShared" : "TRIALS.Challenge.xpEach";
  return {
    ...{ name, goal, ending },
    badge: ending ? localize(`TRIALS.Ending.${ending.kind}`) : localize("TRIALS.BoardLog.round", { round }),
    tally: localize("TRIALS.Route.tally", { ...tally, all: climbers.length }),
    xp: xp && usesXp() ? localize(xpKey, { total: xp.total, each: xp.each }) : "",
  };
}

export function canAwardXp({ xp }: RouteView): boolean {
  return game.user.isGM && usesXp() && xp !== null && !xp.awarded;
}

function panelsFor(page: TrialDocument): SidebarPanel[] {
  const { uuid, name } = page;
  const opened = readTrial(routeEngine, page);
  if (!opened.ok) return unreadablePanels("prepared", page, opened);
  const view = viewOf(page);
  if (!view) {
    const summary = localize("TRIALS.Route.prepared", { ...sizeOf(opened.value.definition.grid) });
    return game.user.isGM
      ? [{ group: "prepared", template: "route/prepared", context: { uuid, name, summary } }]
      : [];
  }
  const context = {
    ...{ uuid, ...summaryOf(page, view), isGm: game.user.isGM, canAwardXp: canAwardXp(view) },
    requests: requestRows(openRolls(page)),
    climbers: view.climbers.map(({ actor, name, status, mayAct }) => {
      return {
        ...portraitOf(actor),
        name,
        mayAct,
        status: localize(`TRIALS.ClimberStatus.${mayAct ? "toAct" : status}`),
      };
    }),
  };
  return [{ group: view.ending ? "finished" : "running", template: "route/tracker", context }];
}

export function sidebarPanels(): SidebarPanel[] {
  return routePages().flatMap(panelsFor);
}

/** An open board asks for itself. */
export function prompts(): PromptPanel[] {
  return routePages().flatMap((page) => {
    const view = openBoards.has(page.uuid) ? null : viewOf(page);
    if (!view) return [];
    const requests = requestRows(openRolls(page), { onlyMine: true });
    const turns = game.user.isGM
      ? []
      : view.climbers.filter(({ actor, mayAct }) => mayAct && isMineToRoll(actor));
    const keys = [
      ...requests.map(({ id }) => id),
      ...turns.map(({ actor }) => `${page.uuid} ${view.round} ${actor}`),
    ];
    const context = { uuid: page.uuid, ...summaryOf(page, view), requests };
    return keys.length > 0 ? { template: "route/tracker", context, keys } : [];
  });
}

export function card(page: TrialDocument): Card | null {
  const view = viewOf(page, false);
  if (!view) return null;
  const context = { ...summaryOf(page, view), log: logLines(view, 1) };
  return { template: "route/card", context, audience: "everyone", stage: view.ending?.kind ?? "running" };
}

export function cardControls(page: TrialDocument): Panel | null {
  const view = viewOf(page);
  return view && { template: "route/card-controls", context: { canAwardXp: canAwardXp(view) } };
}
