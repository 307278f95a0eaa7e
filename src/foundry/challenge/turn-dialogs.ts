// Turns that take a question or two.
import { HELP_DC } from "../../core/challenge/terms.js";
import type { RollResult } from "../../core/trial/roll.js";
import { everydaySkills, modifierText, statisticsOf } from "../../systems/statistics.js";
import { byLabel, type Choice, localize, notify } from "../../text.js";
import type { Statistic } from "../../systems/adapter.js";
import { sendOrWarn } from "../authority/send.js";
import type { ActionData } from "../trial/actions.js";
import { portraitOf } from "../trial/characters.js";
import { askQuestions } from "../trial/dialogs.js";
import { findActor, type TrialDocument } from "../trial/document.js";
import { rollFor } from "../trial/rolling.js";
import { secrecyOf } from "./checks.js";
import { currentView, startedChallenge } from "./views.js";

function asChoices(statistics: Statistic[]): Choice[] {
  return statistics
    .map((one) => ({ value: one.name, label: `${one.label} ${modifierText(one)}` }))
    .sort(byLabel);
}

export async function help(page: TrialDocument, { actor = "" }: ActionData): Promise<void> {
  const view = currentView(page);
  const definition = startedChallenge(page)?.definition;
  if (!view || !definition) return;
  const others = view.participants.filter((participant) => participant.actor !== actor);
  // Those who can still use the help this round come first.
  const leads = others
    .toSorted((a, b) => Number(a.hasActed) - Number(b.hasActed))
    .map((lead) => ({ value: lead.actor, label: portraitOf(lead.actor).name }));
  const needsRoll = view.helping === "bonus";
  const skill = {
    name: "skill",
    label: "TRIALS.Form.skill",
    choices: asChoices(everydaySkills(findActor(actor))),
  };

  const answer = await askQuestions<{ lead: string; skill: string }>(
    localize("TRIALS.Help.title", { name: portraitOf(actor).name }),
    [
      {
        name: "lead",
        label: "TRIALS.Help.whom",
        choices: leads,
        hint: localize(`TRIALS.HelpHint.${view.helping}`),
      },
      ...(needsRoll ? [skill] : []),
    ],
  );
  if (!answer) return;
  const report = (roll: RollResult | null): Promise<boolean> =>
    sendOrWarn(page, { type: "help", actor, lead: answer.lead, roll });
  await (needsRoll
    ? rollFor({ actor, statistic: answer.skill, ...secrecyOf(definition, HELP_DC) }, report)
    : report(null));
}

export async function propose(page: TrialDocument, { actor = "", skill }: ActionData): Promise<void> {
  const choices = asChoices(statisticsOf(findActor(actor)).filter(({ kind }) => kind !== "save"));
  const answer = await askQuestions<{ skill: string; how: string }>("TRIALS.Proposal.title", [
    { name: "skill", label: "TRIALS.Form.skill", choices, value: skill },
    { name: "how", label: "TRIALS.Proposal.how", type: "text" },
  ]);
  if (!answer) return;
  if (answer.how.trim()) return void (await sendOrWarn(page, { type: "propose", actor, ...answer }));
  notify("warn", localize("TRIALS.Proposal.needsHow"));
  await propose(page, { actor, skill: answer.skill });
}
