// The steps that the GM can count a climber's roll as.
import type { ClimberView, RouteView } from "../../core/route/view.js";
import { eachSkillOnce } from "../../systems/statistics.js";
import { localize } from "../../text.js";
import { sendOrWarn } from "../authority/send.js";
import { targetLabels } from "../rolls/labels.js";
import type { RollTarget } from "../trial/features.js";
import { type RoutePage, liveRoutes } from "./model.js";
import { viewOf } from "./pages.js";
import { directionText, placeText } from "./places.js";

export function stepTitle(view: RouteView | null, actor: string, to: number): string {
  const from = view?.squares[view.climbers.find((one) => one.actor === actor)?.square ?? -1];
  const square = view?.squares[to];
  if (!view || !from || !square) return "";
  return localize("TRIALS.Ruling.toStep", {
    direction: directionText(from, square),
    place: placeText(view, square, from.route),
  });
}

function stepsOf(page: RoutePage, view: RouteView, { actor, square, options }: ClimberView): RollTarget[] {
  return (options?.moves ?? []).flatMap(({ to, needsRoll, dc, skills }) =>
    eachSkillOnce(needsRoll ? skills : [], ({ bonus }) => bonus).map(({ skill, bonus }): RollTarget => ({
      kind: "step",
      // It names this one turn, so that a roll which waits is not kept for the next.
      id: [page.uuid, view.round, actor, square, to, skill].join(" "),
      ...{ actor, statistic: skill, trueDc: dc ?? undefined, bonus, isDue: true },
      ...targetLabels(actor, skill, page.name, stepTitle(view, actor, to)),
      accept: (roll, id) => sendOrWarn(page, { type: "move", actor, to, skill, roll }, id),
    })),
  );
}

export function stepTargets(): RollTarget[] {
  return liveRoutes().flatMap((page) => {
    const view = viewOf(page, true);
    return view?.climbers.flatMap((climber) => stepsOf(page, view, climber)) ?? [];
  });
}
