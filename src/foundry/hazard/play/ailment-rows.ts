import { lastStageOf } from "../../../core/hazard/afflictions.js";
import { conditionsOf, isHeld } from "../../../core/hazard/ailments.js";
import { hazardEngine } from "../../../core/hazard/engine.js";
import { endsOnLeaving, goesByTurns, hasTurns } from "../../../core/hazard/durations.js";
import { lingeringOf } from "../../../core/hazard/state-fields/strike.js";
import type { Hazard } from "../../../core/hazard/state.js";
import { secondsLeft } from "../../../core/hazard/timers.js";
import type { AilmentView } from "../../../core/hazard/view.js";
import { entriesFor, reasonsOf } from "../../../core/trial/results.js";
import { eachSkillOnce, statisticFor } from "../../../systems/statistics.js";
import { listOf, localize } from "../../../text.js";
import { conditionLabel } from "../../outcomes/characters.js";
import { portraitOf } from "../../trial/characters.js";
import type { TrialDocument } from "../../trial/document.js";
import { readTrial } from "../../trial/reading.js";
import { siteOf } from "../map/site.js";
import { isHazardInPlay } from "../models.js";
import type { Viewer } from "../viewer.js";
import { harmName, harmDetails } from "./labels.js";
import { timeLeftText } from "./time-left.js";

interface Escape {
  actor: string;
  /** Blank when it takes no roll. */
  skill: string;
  label: string;
}

function escapesFrom(hazard: Hazard, { actor: victim, harm }: AilmentView, user: Viewer): Escape[] {
  if (harm.kind !== "hold" || harm.severity === "lasting") return [];
  const mayStruggle = harm.severity !== "significant" && (user.isGm || user.actors.includes(victim));
  if (harm.severity === "minor")
    return mayStruggle && !user.isGm
      ? [{ actor: victim, skill: "", label: localize("TRIALS.Ailment.slipFree") }]
      : [];

  const allies = user.actors.filter((actor) => !isHeld(hazard, actor));
  return [...(mayStruggle ? [victim] : []), ...allies].flatMap((actor) => {
    const key = actor === victim ? "TRIALS.Ailment.escape" : "TRIALS.Ailment.rescue";
    const { name } = portraitOf(actor);
    return eachSkillOnce(harm.skills.map((skill) => ({ skill }))).map(({ skill }) => ({
      actor,
      skill,
      label: localize(key, { name, skill: statisticFor(skill).label }),
    }));
  });
}

interface AilmentButton {
  action: string;
  actor: string;
  label: string;
}

/** What no map or fight will do for them: getting out of the area, and coming to their next turn. */
function movesFor(
  document: TrialDocument,
  hazard: Hazard,
  { actor, harm, stage }: AilmentView,
  user: Viewer,
): AilmentButton[] {
  if (!isHazardInPlay(document) || !(user.isGm || user.actors.includes(actor))) return [];
  const site = siteOf(document, hazard);
  if (endsOnLeaving(harm) && !site.hasMap && !isHeld(hazard, actor))
    return [{ action: "leaveHazard", actor, label: localize("TRIALS.Ailment.leave") }];
  const isWaiting = hazard.state.ailments.some((one) => one.actor === actor && one.saveDue);
  const isStalled =
    harm.kind !== "hold" && goesByTurns({ harm, stage }) && !isWaiting && !hasTurns(site, actor);
  return isStalled && !user.isGm && !site.settings.isOff
    ? [{ action: "takeTurn", actor, label: localize("TRIALS.Ailment.takeTurn") }]
    : [];
}

/** The conditions that it would give, and does not. */
function immunityNote(document: TrialDocument, { id, actor, harm }: AilmentView, user: Viewer): string {
  const opened = readTrial(hazardEngine, document);
  if (!opened.ok || !(user.isGm || user.actors.includes(actor))) return "";
  const { state, ledger } = opened.value;
  const cause = state.ailments.find((one) => one.id === id)?.cause ?? "";
  const resisted = entriesFor(ledger, lingeringOf(cause))
    .filter((entry) => reasonsOf(entry).some(({ unchanged }) => unchanged === "immune"))
    .flatMap(({ effect }) =>
      effect.kind === "condition" && conditionsOf(harm).includes(effect.condition)
        ? conditionLabel(effect.condition)
        : [],
    );
  return resisted.length > 0 ? localize("TRIALS.Ailment.immune", { conditions: listOf(resisted) }) : "";
}

/** Where dice said how long it lasts, only the GM knows. */
function timeLeftOn(
  document: TrialDocument,
  hazard: Hazard,
  { id, actor, harm }: AilmentView,
  user: Viewer,
): string {
  const timer = hazard.state.ailments.find((one) => one.id === id)?.timer;
  if (!timer || !isHazardInPlay(document) || (!user.isGm && harm.lasts?.count.includes("d"))) return "";
  const site = siteOf(document, hazard);
  const seconds = secondsLeft(timer, hazard.state.pausedAt ?? site.time, hasTurns(site, actor));
  return localize("TRIALS.Ailment.timeLeft", { time: timeLeftText(seconds) });
}

/** The rows for templates/hazard/ailments.hbs. */
export function ailmentRows(document: TrialDocument, hazard: Hazard, user: Viewer): { id: string }[] {
  const ailments: AilmentView[] = user.isGm ? hazard.state.ailments : user.viewOf(hazard).ailments;
  return ailments.map((ailment) => {
    const { id, name, harm, stage } = ailment;
    const staged = stage > 0 ? "TRIALS.Ailment.stage" : "TRIALS.Ailment.exposed";
    const what =
      harm.kind === "affliction"
        ? localize(staged, { harm: harmName(harm), stage, stages: lastStageOf(harm) })
        : harmName(harm);
    return {
      id,
      name,
      what,
      terms: [immunityNote(document, ailment, user), harmDetails(harm, { stage, showsDc: user.isGm })]
        .filter(Boolean)
        .join(" "),
      timeLeft: timeLeftOn(document, hazard, ailment, user),
      escapes: escapesFrom(hazard, ailment, user),
      moves: movesFor(document, hazard, ailment, user),
      isGm: user.isGm,
    };
  });
}
