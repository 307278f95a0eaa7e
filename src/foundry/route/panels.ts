// A board in the sidebar, in the prompt and in chat.
import type { RouteDefinition } from "../../core/route/definition.js";
import { sizeOf } from "../../core/route/grid.js";
import type { ClimberView, RouteView } from "../../core/route/view.js";
import { localize } from "../../text.js";
import { awardLabel, describeXp } from "../pages/xp.js";
import { requestRows } from "../rolls/requests.js";
import { isMineToRoll, portraitOf } from "../trial/characters.js";
import type { Card, PromptPanel, SidebarPanel } from "../trial/features.js";
import type { Panel } from "../ui/templates.js";
import { logLines } from "./log-lines.js";
import { type RoutePage, liveRoutes } from "./model.js";
import { openBoards } from "./open-boards.js";
import { viewOf } from "./pages.js";
import { openRolls } from "./turns.js";

export interface RouteSummary {
  badge: string;
  tally: string;
  xp: string;
  name: string;
  goal: string;
  ending: RouteView["ending"];
  isOver: boolean;
}

export function summaryOf(
  { name }: RoutePage,
  { goal, round, tally, stage, ending, xp }: RouteView,
): RouteSummary {
  return {
    ...{ name, goal, ending, isOver: stage !== "running" },
    badge:
      stage === "running" ? localize("TRIALS.BoardLog.round", { round }) : localize(`TRIALS.Ending.${stage}`),
    tally: localize("TRIALS.Route.tally", tally),
    xp: describeXp(xp),
  };
}

function standingOf(
  { status, inability, isStranded, mayAct, hasActed }: ClimberView,
  isOver: boolean,
): ClimberView["status"] | NonNullable<ClimberView["inability"]> | "stranded" | "toAct" | "acted" {
  if (status === "across") return status;
  if (inability) return inability;
  if (status === "out") return status;
  if (isStranded) return "stranded";
  if (isOver) return status;
  if (mayAct) return "toAct";
  return hasActed ? "acted" : status;
}

export function statusText(climber: ClimberView, { stage }: RouteView): string {
  return localize(`TRIALS.ClimberStatus.${standingOf(climber, stage !== "running")}`);
}

/** The partners' rolls whose DC this user may change. */
export function adjustableRequests({ requests }: RouteView): string[] {
  return game.user.isGM ? requests.filter(({ kind }) => kind === "partner").map(({ id }) => id) : [];
}

export function describe({ grid }: RouteDefinition): string {
  return localize("TRIALS.Route.prepared", { ...sizeOf(grid) });
}

export function tracker(page: RoutePage): SidebarPanel | null {
  const view = viewOf(page);
  if (!view) return null;
  const context = {
    ...{ uuid: page.uuid, ...summaryOf(page, view), isGm: game.user.isGM, award: awardLabel(view.xp) },
    requests: requestRows(openRolls(page)),
    adjustable: adjustableRequests(view),
    climbers: view.climbers.map((climber) => {
      const { actor, name, mayAct } = climber;
      return {
        ...portraitOf(actor),
        name,
        mayAct,
        status: statusText(climber, view),
      };
    }),
  };
  const brief = { uuid: page.uuid, name: page.name, badge: context.badge, glyph: "fa-mountain" };
  return { group: context.isOver ? "finished" : "running", template: "route/tracker", context, brief };
}

/** An open board asks for itself. */
export function prompts(): PromptPanel[] {
  return liveRoutes().flatMap((page) => {
    const view = openBoards.has(page.uuid) ? null : viewOf(page);
    if (!view) return [];
    const requests = requestRows(openRolls(page), { onlyMine: true });
    const turns = game.user.isGM
      ? []
      : view.climbers.filter(({ actor, mayAct, isStranded }) => mayAct && !isStranded && isMineToRoll(actor));
    const keys = [
      ...requests.map(({ id }) => id),
      ...turns.map(({ actor }) => `${page.uuid} ${view.round} ${actor}`),
    ];
    const context = {
      uuid: page.uuid,
      ...summaryOf(page, view),
      requests,
      adjustable: adjustableRequests(view),
    };
    return keys.length > 0 ? { template: "route/tracker", context, keys } : [];
  });
}

export function card(page: RoutePage): Card | null {
  const view = viewOf(page, false);
  if (!view) return null;
  const context = { ...summaryOf(page, view), log: logLines(view, 1) };
  return { template: "route/card", context, audience: "everyone", stage: view.stage };
}

export function cardControls(page: RoutePage): Panel | null {
  const view = viewOf(page);
  if (!view) return null;
  const context = {
    requests: requestRows(openRolls(page)),
    adjustable: adjustableRequests(view),
    award: awardLabel(view.xp),
  };
  return { template: "route/card-controls", context };
}
