import type { ChallengeDefinition } from "../../core/challenge/definition.js";
import { challengeEngine } from "../../core/challenge/engine.js";
import type { ChallengeCommand } from "../../core/challenge/commands.js";
import type { ChallengeState } from "../../core/challenge/state.js";
import { MODULE_ID } from "../../constants.js";
import { type Feature, features } from "../trial/features.js";
import { refreshOnChangesTo } from "../trial/refresh.js";
import { loadPartials } from "../trial/templates.js";
import { registerChallengeActions } from "./actions.js";
import { CHALLENGE_TYPE, ChallengeModel, challengePages, fillNewPage, isChallengePage } from "./model.js";
import { rollTargets } from "./checks.js";
import { ChallengeSheet } from "./page-sheet.js";
import { card, cardControls, prompts, sidebarPanels } from "./panels.js";

const challenges: Feature<ChallengeDefinition, ChallengeState, ChallengeCommand> = {
  engine: challengeEngine,
  documents: challengePages,
  owns: isChallengePage,
  card,
  cardControls,
  sidebarTools: [
    { action: "newChallenge", label: "TRIALS.Challenge.new", icon: "fa-solid fa-flag-checkered" },
  ],
  sidebarPanels,
  prompts,
  rollTargets,
};

export function registerChallenges(): void {
  CONFIG.JournalEntryPage.dataModels[CHALLENGE_TYPE] = ChallengeModel;
  foundry.applications.apps.DocumentSheetConfig.registerSheet(JournalEntryPage, MODULE_ID, ChallengeSheet, {
    types: [CHALLENGE_TYPE],
    makeDefault: true,
    label: "TRIALS.Challenge.sheet",
  });
  Hooks.on("preCreateJournalEntryPage", fillNewPage);

  features.push(challenges);
  registerChallengeActions();
  loadPartials([
    "challenge/tally",
    "challenge/turns",
    "challenge/log",
    "challenge/ending",
    "challenge/award-xp",
    "challenge/approaches",
    "challenge/more-options",
  ]);
  refreshOnChangesTo("JournalEntry", "JournalEntryPage");
}
