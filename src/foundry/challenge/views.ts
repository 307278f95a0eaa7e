import { challengeEngine } from "../../core/challenge/engine.js";
import type { StartedChallenge } from "../../core/challenge/state.js";
import { type ChallengeView, gmView, playerView } from "../../core/challenge/view.js";
import { readTrial, type TrialDocument } from "../trial/document.js";
import { rosterFor } from "./roster.js";

/** Null while it is only prepared, or cannot be read. */
export function startedChallenge(page: TrialDocument): StartedChallenge | null {
  const opened = readTrial(challengeEngine, page);
  return opened.ok && opened.value.state ? (opened.value as StartedChallenge) : null;
}

/** What this user is shown. */
export function currentView(page: TrialDocument): ChallengeView | null {
  const challenge = startedChallenge(page);
  return challenge && (game.user.isGM ? gmView : playerView)(challenge, rosterFor(challenge.definition));
}

/** The whole truth, for making and counting rolls. Nothing from it may be shown to a player. */
export function trueView(page: TrialDocument): ChallengeView | null {
  const challenge = startedChallenge(page);
  return challenge && gmView(challenge, rosterFor(challenge.definition));
}
