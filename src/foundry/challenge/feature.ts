import type { ChallengeCommand } from "../../core/challenge/commands.js";
import type { ChallengeDefinition } from "../../core/challenge/definition.js";
import { challengeEngine } from "../../core/challenge/engine.js";
import { unnamedCosts } from "../../core/challenge/log-view.js";
import { snapshotOf } from "../../core/challenge/snapshot.js";
import type { ChallengeState } from "../../core/challenge/state.js";
import { localize } from "../../text.js";
import { type PageFeature, registerPageFeature } from "../pages/page-feature.js";
import { refreshOnChangesTo } from "../ui/refresh.js";
import { registerChallengeActions } from "./actions.js";
import { openCalls, rolledIn, rollTargets } from "./checks.js";
import { followCombats } from "./combat.js";
import { Designer } from "./designer/designer.js";
import { registerGroupChecks } from "./group-check/asking.js";
import { challenges } from "./pages.js";
import { card, cardControls, prompts, describe, tracker } from "./panels.js";
import { scenes } from "./scene/scene.js";
import { currentView, worldChanges } from "./views.js";

const feature: PageFeature<ChallengeDefinition, ChallengeState, ChallengeCommand> = {
  kind: "challenge",
  engine: challengeEngine,
  trial: challenges,
  editor: Designer,
  newAction: "newChallenge",
  stageOf: (challenge) => snapshotOf(challenge).progress.ending ?? "running",
  resultOf(challenge) {
    const snapshot = snapshotOf(challenge);
    const { ending } = snapshot.progress;
    // A group check is deleted when the GM has seen its verdict.
    if (!ending || challenge.definition.groupCheck) return null;
    return { label: `TRIALS.Ending.${ending}`, waitsOnGm: unnamedCosts(snapshot).length > 0 };
  },
  isUnplayed: ({ state }) =>
    !state ||
    (state.proposals.length === 0 &&
      !state.tolls?.payments.some(({ shares }) => shares?.length) &&
      state.log.every(({ kind }) => kind === "out" || kind === "back")),
  factsOf: worldChanges,
  viewOf: currentView,
  card,
  cardControls,
  tracker,
  describe,
  listed: {
    label: "TRIALS.Browser.challenges",
    glyph: "fa-flag-checkered",
    newLabel: "TRIALS.Challenge.new",
    pictureOf: ({ picture }) => picture,
    keywordsOf: ({ format }) => [
      localize(`TRIALS.Format.${format}`),
      ...(format === "infiltration" ? [localize("TRIALS.Browser.heist")] : []),
    ],
  },
  prompts,
  scenes,
  requests: openCalls,
  rollTargets,
  rolledIn,
};

export function startChallenges(): void {
  registerPageFeature(feature);
  registerChallengeActions();
  registerGroupChecks();
  followCombats();
  // A condition such as being poisoned changes the odds, and raises no hook on its actor.
  refreshOnChangesTo("ActiveEffect", "Item");
}
