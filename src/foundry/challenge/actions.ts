import { challengeEngine } from "../../core/challenge/engine.js";
import { sendOrWarn } from "../authority/send.js";
import { registerAction, registerTrialActions } from "../trial/actions.js";
import { confirmDelete } from "../trial/dialogs.js";
import { readTrial, type TrialDocument } from "../trial/document.js";
import { enterCheck, rollCheck } from "./checks.js";
import { NewChallenge } from "./new-challenge.js";
import { draftOf, startChallenge } from "./pages.js";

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
