// A challenge in the sidebar, in chat, and where it waits on the GM.
import type { ChallengeDefinition } from "../../core/challenge/definition.js";
import { setupFor } from "../../core/challenge/setup.js";
import { snapshotOf } from "../../core/challenge/snapshot.js";
import { type ChallengeView, gmView, playerView } from "../../core/challenge/view.js";
import { hasLevels } from "../../core/rulesets/index.js";
import { localize } from "../../text.js";
import { awardLabel } from "../pages/xp.js";
import { requestRows } from "../rolls/requests.js";
import { worldRules } from "../settings.js";
import { type Portrait, portraitOf } from "../trial/characters.js";
import type { Card, PromptPanel, SidebarPanel } from "../trial/features.js";
import type { Panel } from "../ui/templates.js";
import { openCalls } from "./checks.js";
import { tollTerms } from "./coin-wording.js";
import { openCosts } from "./costs.js";
import { gmControls } from "./gm-controls.js";
import { gmParts } from "./gm-parts.js";
import { groupCheckCard, groupCheckPanel } from "./group-check/showing.js";
import { type ChallengePage, liveChallenges } from "./model.js";
import { myTurns, openProposals } from "./options.js";
import { rosterFor, withWorldParty } from "./roster.js";
import { standingOf } from "./scene/standing.js";
import { summaryOf } from "./summary.js";
import { currentView, startedChallenge } from "./views.js";

interface ParticipantRow extends Portrait {
  mayAct: boolean;
  isOut: boolean;
  hasActed: boolean;
  helpers: number;
  canSkip: boolean;
}

function participantRows({ participants, paused, calls }: ChallengeView): ParticipantRow[] {
  return participants.map(({ actor, mayAct, isOut, hasActed, helpers }) => ({
    ...portraitOf(actor),
    mayAct,
    isOut,
    hasActed,
    helpers,
    canSkip: !isOut && !hasActed && !paused && calls.length === 0,
  }));
}

export function tracker(page: ChallengePage): SidebarPanel | null {
  const view = currentView(page);
  if (!view) return null;
  const groupCheck = startedChallenge(page)?.definition.groupCheck;
  if (groupCheck) return groupCheckPanel(page, view, groupCheck);
  const challenge = game.user.isGM ? startedChallenge(page) : null;
  const context = {
    ...summaryOf(page.name, view),
    uuid: page.uuid,
    gm: challenge && { ...gmControls(challenge), parts: gmParts(view, snapshotOf(challenge)) },
    participants: participantRows(view),
    standing: challenge ? [] : standingOf(view),
    turns: myTurns(view),
    requests: requestRows(openCalls(page)),
    proposals: openProposals(view),
    costs: openCosts(view),
    award: awardLabel(view.xp),
  };
  const brief = { uuid: page.uuid, name: page.name, badge: context.badge, glyph: "fa-flag-checkered" };
  return view.ending
    ? { group: "finished", template: "challenge/finished", context, brief }
    : { group: "running", template: "challenge/tracker", context, brief };
}

function outlineOf(definition: ChallengeDefinition): string {
  const {
    goal,
    definition: { level, format },
  } = setupFor(withWorldParty(definition), worldRules());
  const name = localize(`TRIALS.Format.${format}`);
  if (goal === null)
    return hasLevels(worldRules())
      ? localize("TRIALS.Challenge.summaryWithoutGoal", { level, format: name })
      : name;
  return localize(`TRIALS.Challenge.${hasLevels(worldRules()) ? "preparedSummary" : "summaryWithoutLevel"}`, {
    level,
    goal,
    format: name,
  });
}

/** Starting it may take coin at once, so the toll is named beside it. */
export function describe(definition: ChallengeDefinition): string {
  return [outlineOf(definition), tollTerms(definition.toll)].filter(Boolean).join(" · ");
}

/** What waits on the GM. A player's choices are part of the scene. */
function promptFor(page: ChallengePage, view: ChallengeView): PromptPanel[] {
  const proposals = openProposals(view);
  const costs = openCosts(view);
  const keys = [...proposals, ...costs].map(({ id }) => `${page.uuid} ${id}`);
  const context = { name: page.name, uuid: page.uuid, proposals, costs };
  return keys.length > 0 ? [{ template: "challenge/prompt", context, keys }] : [];
}

export function prompts(): PromptPanel[] {
  return (game.user.isGM ? liveChallenges() : []).flatMap((page) => {
    const view = currentView(page);
    return view ? promptFor(page, view) : [];
  });
}

export function card(page: ChallengePage): Card | null {
  const challenge = startedChallenge(page);
  if (!challenge) return null;
  const roster = rosterFor(challenge.definition);
  const shown = playerView(challenge, roster);
  const view = shown ?? gmView(challenge, roster);
  const stage = `${view.ending?.id || (view.ending?.kind ?? "running")} ${shown ? "shown" : "hidden"}`;
  const { groupCheck } = challenge.definition;
  if (groupCheck)
    return { ...groupCheckCard(page, view, groupCheck), audience: shown ? "everyone" : [], stage };
  return {
    template: "challenge/card",
    context: { ...summaryOf(page.name, view), standing: standingOf(view) },
    audience: shown ? "everyone" : [],
    stage,
  };
}

export function cardControls(page: ChallengePage): Panel | null {
  const view = currentView(page);
  return (
    view && {
      template: "challenge/card-controls",
      context: {
        isRunning: !view.ending,
        requests: requestRows(openCalls(page)),
        proposals: openProposals(view),
        award: awardLabel(view.xp),
      },
    }
  );
}
