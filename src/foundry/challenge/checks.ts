// The ways that a roll gets into a challenge.
import { challengeEngine } from "../../core/challenge/engine.js";
import { type ChallengeView, gmView } from "../../core/challenge/view.js";
import type { RollResult } from "../../core/trial/roll.js";
import { statisticFor } from "../../systems/statistics.js";
import { localize } from "../../text.js";
import { sendOrWarn } from "../authority/send.js";
import type { ActionData } from "../trial/actions.js";
import { portraitOf } from "../trial/characters.js";
import { wasJustDeleted } from "../trial/chat-rolls.js";
import { askForRoll } from "../trial/dialogs.js";
import { readTrial, type TrialDocument } from "../trial/document.js";
import type { RollTarget } from "../trial/features.js";
import { enterTotal, rollFor } from "../trial/rolling.js";
import { challengePages } from "./model.js";
import { currentView } from "./panels.js";
import { skillOptions } from "./presenter.js";

interface Attempt {
  actor: string;
  approach: string;
  skill: string;
}

function reporter(page: TrialDocument, { actor, approach, skill }: Attempt): RollTarget["accept"] {
  return (roll, id) => sendOrWarn(page, { type: "check", actor, approach, skill, roll }, id);
}

export async function rollCheck(
  page: TrialDocument,
  { actor = "", approach = "", skill = "" }: ActionData,
): Promise<void> {
  const opened = readTrial(challengeEngine, page);
  if (!opened.ok || !opened.value.state) return;
  const { definition, state } = opened.value;
  const dc = gmView({ definition, state }).approaches.find(({ id }) => id === approach)?.dc ?? undefined;
  await rollFor(
    { actor, statistic: skill, dc, showDc: definition.showDcs },
    reporter(page, { actor, approach, skill }),
  );
}

export async function enterCheck(page: TrialDocument, { actor = "" }: ActionData): Promise<void> {
  const view = currentView(page);
  if (!view) return;
  const options = skillOptions(view, actor).map(({ approach, skill, label, modifier, dc }) => {
    return {
      actor,
      approach,
      skill,
      label: localize("TRIALS.Roll.choice", { label, modifier, dc: dc ?? "" }),
    };
  });
  const entered = await askForRoll(portraitOf(actor).name, options);
  if (!entered) return;
  const { option, total } = entered;
  if (total === null) await rollCheck(page, option);
  else await enterTotal({ actor, statistic: option.skill }, total, reporter(page, option));
}

function labelFor(page: TrialDocument, actor: string, skill: string): string {
  return localize("TRIALS.ChatRoll.target", {
    name: portraitOf(actor).name,
    what: statisticFor(skill).label,
    trial: page.name,
  });
}

function checkTargets(page: TrialDocument, view: ChallengeView): RollTarget[] {
  return (view.ending ? [] : view.participants).flatMap(({ actor, mayAct }) =>
    skillOptions(view, actor).map(({ approach, skill }): RollTarget => {
      const accept = reporter(page, { actor, approach, skill });
      return {
        kind: "check",
        actor,
        statistic: skill,
        label: labelFor(page, actor, skill),
        isDue: mayAct,
        accept,
      };
    }),
  );
}

function rerollTargets(page: TrialDocument, { participants, log }: ChallengeView): RollTarget[] {
  return participants.flatMap(({ actor }): RollTarget[] => {
    const entry = log.findLast(({ check }) => check?.actor === actor);
    if (!entry?.check) return [];
    const { skill, message } = entry.check;
    const accept = (roll: RollResult, id?: string): Promise<boolean> =>
      sendOrWarn(page, { type: "reroll", entry: entry.id, roll }, id);
    return [
      {
        kind: "reroll",
        actor,
        statistic: skill,
        label: labelFor(page, actor, skill),
        isDue: wasJustDeleted(message),
        accept,
      },
    ];
  });
}

export function rollTargets(): RollTarget[] {
  return challengePages()
    .reverse()
    .flatMap((page) => {
      const view = currentView(page);
      return view ? [...checkTargets(page, view), ...rerollTargets(page, view)] : [];
    });
}
