// The GM's moves that take a question or two.
import { ENDINGS } from "../../core/challenge/definition.js";
import { choicesOf, localize } from "../../text.js";
import { sendOrWarn } from "../authority/send.js";
import { difficultyChoices } from "../forms/fields.js";
import type { ActionData } from "../trial/actions.js";
import { skillChoices } from "../trial/characters.js";
import { askQuestions, confirm } from "../trial/dialogs.js";
import type { TrialDocument } from "../trial/document.js";
import { describeEntry } from "./log-lines.js";
import { currentView, startedChallenge } from "./views.js";

export async function callGroupCheck(page: TrialDocument): Promise<void> {
  const answer = await askQuestions<{ skill: string; dc: string }>("TRIALS.Gm.group", [
    {
      name: "skill",
      label: "TRIALS.Form.skill",
      choices: skillChoices(),
      hint: localize("TRIALS.Gm.groupHint"),
    },
    { name: "dc", label: "TRIALS.Form.difficulty", choices: difficultyChoices(), value: "moderate" },
  ]);
  if (answer) await sendOrWarn(page, { type: "add", entry: { kind: "group", ...answer } });
}

export async function endEarly(page: TrialDocument): Promise<void> {
  const choices = choicesOf(ENDINGS, (ending) => localize(`TRIALS.Ending.${ending}`));
  const answer = await askQuestions<{ ending: string }>("TRIALS.Gm.end", [
    { name: "ending", label: "TRIALS.Gm.ending", choices },
  ]);
  if (answer) await sendOrWarn(page, { type: "add", entry: { kind: "end", ...answer } });
}

export async function reset(page: TrialDocument): Promise<void> {
  if (await confirm("TRIALS.Gm.reset", localize("TRIALS.Gm.confirmReset", { name: page.name }))) {
    await sendOrWarn(page, { type: "reset" });
  }
}

export async function editEntry(page: TrialDocument, { entry: id }: ActionData): Promise<void> {
  const shown = currentView(page)?.log.find((entry) => entry.id === id);
  const stored = startedChallenge(page)?.state.log.find((entry) => entry.id === id);
  if (!shown?.roll || !stored || !("roll" in stored)) return;

  const result = shown.passed ? "success" : "failure";
  const results = choicesOf(["success", "failure"], (one) => localize(`TRIALS.Result.${one}`));
  const answer = await askQuestions<{ total: number | null; result: string }>(describeEntry(shown), [
    { name: "total", label: "TRIALS.Roll.total", type: "number", value: shown.roll.total },
    {
      name: "result",
      label: "TRIALS.Log.result",
      choices: results,
      value: result,
      hint: localize("TRIALS.Log.byTotal"),
    },
  ]);
  if (!answer) return;

  const { under, secret, natural } = stored.roll;
  // The total that the GM sees and types has the challenge's bonus in it.
  const roll = {
    total: Math.round(answer.total ?? 0),
    bonus: under ? stored.roll.bonus : stored.bonus,
    under,
    secret,
    natural,
  };
  const isRetyped = answer.total !== null && answer.total !== shown.roll.total;
  if (isRetyped) await sendOrWarn(page, { type: "reroll", entry: id, roll });
  if (answer.result !== result)
    await sendOrWarn(page, { type: "overrule", entry: id, passed: answer.result === "success" });
}
