// How a challenge's page is started, and what it is worth.
import { type ChallengeDefinition, defaultChallenge, withParty } from "../../core/challenge/definition.js";
import { challengeEngine } from "../../core/challenge/engine.js";
import { faultsInChallenge } from "../../core/challenge/faults.js";
import { setupFor, xpFor } from "../../core/challenge/setup.js";
import { snapshotOf } from "../../core/challenge/snapshot.js";
import { unchanged } from "../../core/trial/effects.js";
import type { OutcomeOf } from "../../core/trial/outcomes.js";
import { refuse } from "../../core/trial/refusals.js";
import type { Changes } from "../../systems/adapter.js";
import { sendAndFollow } from "../authority/send.js";
import type { Verdict } from "../authority/socket.js";
import { created, started } from "../outcomes/documents.js";
import { blankDraft, type PageTrial, readDraft } from "../pages/page-trial.js";
import { startDraft } from "../pages/starting.js";
import { worldRules } from "../settings.js";
import { partyUuids } from "../trial/characters.js";
import { storedDraft } from "../trial/document.js";
import { findTrial } from "../trial/features.js";
import { CHALLENGE_PAGES, type ChallengePage, liveChallenges } from "./model.js";
import { withWorldParty } from "./roster.js";
import { startedChallenge } from "./views.js";

const PLAIN_COMPLEXITY = 3;

/** A released world may hold an unlock that names nothing, and that does no harm. */
async function start(page: ChallengePage): Promise<Verdict> {
  const draft = storedDraft(challengeEngine, page);
  const isFaulty =
    draft && faultsInChallenge(draft.definition).some(({ path }) => !path.endsWith(".unlocks"));
  return isFaulty ? refuse("unplayable", page.name) : sendAndFollow(page, { type: "start" });
}

export const challenges: PageTrial<ChallengeDefinition> = {
  pages: CHALLENGE_PAGES,
  engine: challengeEngine,
  start,
  forPlay: withWorldParty,
  goalOf: ({ goal }) => goal,
  xpOf: (definition, level) =>
    xpFor(setupFor(withParty(definition, partyUuids(), level), worldRules()), "victory").total,
};

function isRunningAgainst(uuid: string): boolean {
  return liveChallenges().some((page) => {
    const challenge = startedChallenge(page);
    const { outcomes = [] } = challenge?.definition.endings.victory ?? {};
    const isAgainstIt = outcomes.some(
      (outcome) =>
        (outcome.kind === "hazard" || outcome.kind === "puzzle") &&
        ["overcome", "solve"].includes(outcome.action) &&
        outcome.targets[0]?.uuid === uuid,
    );
    return challenge && isAgainstIt && !snapshotOf(challenge).progress.ending;
  });
}

/**
 * Winning it overcomes a hazard, which pays the XP, or solves a puzzle, which does not.
 * With no page, it is a plain challenge of that level.
 */
export async function startAgainst(
  { uuid, level, kind, complexity = PLAIN_COMPLEXITY }: NonNullable<OutcomeOf<"challenge">["against"]>,
  page?: ChallengePage,
): Changes {
  const name = findTrial(uuid)?.document.name ?? "";
  if (isRunningAgainst(uuid)) return [unchanged("alreadyStarted", name)];
  const draft = page
    ? readDraft(challenges, page)
    : blankDraft(name, { ...defaultChallenge(level), complexity });
  if (!draft) return null;
  const definition = {
    ...structuredClone(draft.definition),
    level: draft.definition.level ?? level,
    paysXp: kind === "puzzle",
  };
  const { victory, defeat } = definition.endings;
  const targets = [{ uuid, name }];
  if (kind === "puzzle") {
    victory.outcomes.unshift({ kind, action: "solve", targets });
    defeat.outcomes.unshift({ kind, action: "fail", targets });
  } else victory.outcomes.unshift({ kind: "hazard", action: "overcome", targets });
  return [created(started(await startDraft(challenges, { ...draft, definition }, page), draft))];
}
