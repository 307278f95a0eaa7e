import { challengeEngine } from "../../core/challenge/engine.js";
import type { RollResult } from "../../core/trial/roll.js";
import { sendOrWarn } from "../authority/send.js";
import { localize } from "../text.js";
import { type ActionData, registerAction, registerTrialActions } from "../trial/actions.js";
import { portraitOf } from "../trial/characters.js";
import { askForRoll, confirmDelete } from "../trial/dialogs.js";
import { readTrial, type TrialDocument } from "../trial/document.js";
import { rollFor } from "../trial/rolling.js";
import { NewChallenge } from "./new-challenge.js";
import { draftOf, startChallenge } from "./pages.js";
import { currentView } from "./panels.js";
import { skillOptions } from "./presenter.js";

interface Attempt {
  actor: string;
  approach: string;
  skill: string;
}

function report(page: TrialDocument, attempt: Attempt, roll: RollResult): Promise<boolean> {
  return sendOrWarn(page, { type: "check", ...attempt, roll });
}

async function rollCheck(
  page: TrialDocument,
  { actor = "", approach = "", skill = "" }: ActionData,
): Promise<void> {
  const opened = readTrial(challengeEngine, page);
  // Players may see the roll's card whoever rolls, so the DC goes on it only if they may see that too.
  const showDc = opened.ok && opened.value.definition.showDcs;
  const dc = showDc ? (currentView(page)?.approaches.find(({ id }) => id === approach)?.dc ?? null) : null;
  await rollFor({ actor, skill, dc }, (roll) => report(page, { actor, approach, skill }, roll));
}

async function enterCheck(page: TrialDocument, { actor = "" }: ActionData): Promise<void> {
  const view = currentView(page);
  if (!view) return;
  const options = skillOptions(view, actor);
  const choices = options.map(({ label, modifier, dc }, index) => ({
    value: String(index),
    label: localize("TRIALS.Roll.choice", { label, modifier, dc: dc ?? "" }),
  }));

  const entered = await askForRoll(portraitOf(actor).name, choices);
  const option = entered && options[Number(entered.choice)];
  if (!entered || !option) return;
  const attempt = { actor, approach: option.approach, skill: option.skill };
  if (entered.total === null) await rollCheck(page, attempt);
  else await report(page, attempt, { total: entered.total });
}

async function startPrepared(page: TrialDocument): Promise<void> {
  const opened = readTrial(challengeEngine, page);
  if (opened.ok) await startChallenge(draftOf(page, opened.value.definition));
}

async function deletePage(page: TrialDocument): Promise<void> {
  if (await confirmDelete(page.name)) await page.delete();
}

export function registerChallengeActions(): void {
  registerAction("newChallenge", () => new NewChallenge().render({ force: true }));
  registerTrialActions({
    startChallenge: startPrepared,
    deleteChallenge: deletePage,
    rollCheck,
    enterCheck,
    skipTurn: (page, { actor }) => sendOrWarn(page, { type: "skip", actor }),
    addRuling: (page, { result }) => sendOrWarn(page, { type: "rule", result }),
    undoEntry: (page, { entry }) => sendOrWarn(page, { type: "undo", entry }),
    awardXp: (page) => sendOrWarn(page, { type: "awardXp" }),
  });
}
