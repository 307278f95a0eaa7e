// A challenge in the sidebar, in the prompt and in chat.
import { challengeEngine } from "../../core/challenge/engine.js";
import { numbersFor } from "../../core/challenge/numbers.js";
import type { Challenge } from "../../core/challenge/state.js";
import { type ChallengeView, playerView } from "../../core/challenge/view.js";
import { worldRules } from "../settings.js";
import { localize } from "../../text.js";
import { isMineToRoll, type Portrait, portraitOf } from "../trial/characters.js";
import { readTrial, type TrialDocument } from "../trial/document.js";
import type { Card, Panel, PromptPanel, SidebarPanel } from "../trial/features.js";
import { unreadablePanels } from "../trial/unreadable.js";
import { challengePages } from "./model.js";
import { canAwardXp, type SkillOption, skillOptions, summaryOf, viewFor } from "./presenter.js";

export function currentView(page: TrialDocument): ChallengeView | null {
  const opened = readTrial(challengeEngine, page);
  if (!opened.ok) return null;
  const { definition, state } = opened.value;
  return state && viewFor({ definition, state });
}

/** A player's characters who may act now. The GM rolls from the list of participants instead. */
function myTurns(view: ChallengeView): (Portrait & { options: SkillOption[] })[] {
  if (game.user.isGM) return [];
  const mine = view.participants.filter(({ actor, mayAct }) => mayAct && isMineToRoll(actor));
  return mine.map(({ actor }) => ({ ...portraitOf(actor), options: skillOptions(view, actor) }));
}

function trackerPanel({ uuid, name }: TrialDocument, view: ChallengeView): SidebarPanel {
  const context = {
    ...summaryOf(name, view),
    uuid,
    isGm: game.user.isGM,
    participants: view.participants.map(({ actor, mayAct }) => ({ ...portraitOf(actor), mayAct })),
    turns: myTurns(view),
    canAwardXp: canAwardXp(view),
  };
  return view.ending
    ? { group: "finished", template: "challenge/finished", context }
    : { group: "running", template: "challenge/tracker", context };
}

function preparedPanel({ uuid, name }: TrialDocument, { definition }: Challenge): SidebarPanel {
  const { successes, failures } = numbersFor(definition, worldRules());
  const summary = localize("TRIALS.Challenge.preparedSummary", {
    level: definition.level,
    successes,
    failures,
  });
  return { group: "prepared", template: "challenge/prepared", context: { uuid, name, summary } };
}

export function sidebarPanels(): SidebarPanel[] {
  // Foundry lists pages in the order that they were made, and the newest matters most.
  return challengePages()
    .reverse()
    .flatMap((page) => {
      const opened = readTrial(challengeEngine, page);
      if (!opened.ok) return unreadablePanels("prepared", page, opened);
      const view = currentView(page);
      if (view) return trackerPanel(page, view);
      return game.user.isGM ? preparedPanel(page, opened.value) : [];
    });
}

export function prompts(): PromptPanel[] {
  return challengePages().flatMap((page) => {
    const view = currentView(page);
    const turns = view ? myTurns(view) : [];
    if (!view || turns.length === 0) return [];
    return {
      template: "challenge/prompt",
      context: { ...summaryOf(page.name, view), uuid: page.uuid, turns },
      keys: turns.map(({ actor }) => `${page.uuid}.${view.round}.${actor}`),
    };
  });
}

export function card(page: TrialDocument, { definition, state }: Challenge): Card | null {
  if (!state) return null;
  const view = playerView({ definition, state });
  const stage = view.ending?.kind ?? "running";
  return { template: "challenge/card", context: summaryOf(page.name, view), gmOnly: false, stage };
}

export function cardControls(page: TrialDocument): Panel | null {
  const view = currentView(page);
  if (!view) return null;
  return {
    template: "challenge/card-controls",
    context: { isRunning: !view.ending, canAwardXp: canAwardXp(view) },
  };
}
