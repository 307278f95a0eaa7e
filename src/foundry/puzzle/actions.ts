// The buttons around a board.
import * as v from "valibot";
import { ENDINGS } from "../../core/puzzle/play/definition.js";
import { hintDc } from "../../core/puzzle/play/rules.js";
import { oneOf } from "../../core/schema.js";
import { statisticFor } from "../../systems/statistics.js";
import { localize } from "../../text.js";
import { deleteTrials } from "../authority/deleting.js";
import { sendOrWarn } from "../authority/send.js";
import { confirm } from "../forms/dialogs.js";
import { askForRoll } from "../forms/roll-dialog.js";
import { readDraft } from "../pages/page-trial.js";
import { hasPaidXp, preparedOriginalOf } from "../pages/starting.js";
import { sendRoll } from "../rolls/rolling.js";
import { registerTrialActions } from "../trial/actions.js";
import { portraitOf } from "../trial/characters.js";
import { findActor, findDocument } from "../trial/document.js";
import type { RollRequest } from "../trial/features.js";
import type { ActionData } from "../ui/actions.js";
import { openHandout } from "./handout.js";
import { isPuzzlePage, type PuzzlePage } from "./model.js";
import { puzzles, startedPuzzle } from "./pages.js";

export function hintRequest(page: PuzzlePage, actor: string): RollRequest | undefined {
  const trial = startedPuzzle(page);
  if (!trial) return undefined;
  const title = localize("TRIALS.Ruling.toHint");
  return { actor, statistic: trial.definition.hints.skill, title, dc: hintDc(trial), showDc: false };
}

/** The GM may also type in a physical roll. */
async function rollForHint(page: PuzzlePage, { actor = "" }: ActionData): Promise<void> {
  const request = hintRequest(page, actor);
  if (!request) return;
  const skill = statisticFor(request.statistic, findActor(actor));
  const chosen = game.user.isGM ? await askForRoll(portraitOf(actor).name, [skill]) : { entered: null };
  if (chosen) await sendRoll(page, request, (roll) => ({ type: "earnHint", actor, roll }), chosen.entered);
}

/** A copy is taken away, since its original is already what a reset would make of it, unless it has paid XP. */
async function reset(page: PuzzlePage): Promise<void> {
  const question = preparedOriginalOf(puzzles, page)
    ? "TRIALS.Puzzle.confirmResetCopy"
    : "TRIALS.Puzzle.confirmReset";
  const isSure = await confirm("TRIALS.Puzzle.reset", localize(question, { name: page.name }));
  if (!isSure || !findDocument(page.uuid) || !startedPuzzle(page)) return;
  if (preparedOriginalOf(puzzles, page) && !hasPaidXp(puzzles, page)) await deleteTrials([page]);
  else await sendOrWarn(page, { type: "reset" });
}

async function openHandoutOf(page: PuzzlePage): Promise<void> {
  const draft = readDraft(puzzles, page);
  if (draft) await openHandout(draft);
}

export function registerPuzzleActions(): void {
  registerTrialActions(isPuzzlePage, {
    rollForHint,
    resetPuzzle: reset,
    puzzleHandout: openHandoutOf,
    takeHint: (page, { given }) => sendOrWarn(page, { type: "hint", given: Number(given) }),
    judgeGuess: (page, { guess = "", verdict }) =>
      sendOrWarn(page, {
        type: "judge",
        guess,
        verdict: v.parse(oneOf(["right", "wrong", "close"]), verdict),
      }),
    pausePuzzle: (page, { paused }) => sendOrWarn(page, { type: "pause", paused: paused === "true" }),
    addMinute: (page) => sendOrWarn(page, { type: "addTime", minutes: 1 }),
    endPuzzle: (page, { ending }) =>
      sendOrWarn(page, { type: "end", ending: v.parse(oneOf(ENDINGS), ending) }),
    reopenPuzzle: (page) => sendOrWarn(page, { type: "reopen" }),
    runAsChallenge: (page) => sendOrWarn(page, { type: "runAsChallenge" }),
  });
}
