// Start-up: what Foundry must know during `init`, and what must answer at once. The rest is in features.ts.
import { registerAdventures } from "./foundry/adventures/index.js";
import { registerApi } from "./foundry/api.js";
import { registerSending } from "./foundry/authority/index.js";
import { registerAuthors } from "./foundry/authors/index.js";
import { registerBoons } from "./foundry/boons/index.js";
import { registerBrowser } from "./foundry/browser/index.js";
import { registerCards } from "./foundry/cards/index.js";
import { registerChallenges } from "./foundry/challenge/index.js";
import { registerSetup } from "./foundry/generic-system/index.js";
import { registerHandling } from "./foundry/handling/index.js";
import { registerHazards } from "./foundry/hazard/index.js";
import { registerHelp } from "./foundry/help/index.js";
import { registerLocks } from "./foundry/lock/index.js";
import { receiveOutcomes } from "./foundry/outcomes/receiving.js";
import { generatePuzzle, registerPuzzles } from "./foundry/puzzle/index.js";
import { registerChatRolls } from "./foundry/rolls/chat-rolls.js";
import { registerRoutes } from "./foundry/route/index.js";
import { registerSelfCheck } from "./foundry/self-check/index.js";
import { registerSettings } from "./foundry/settings.js";
import { registerSidebar } from "./foundry/sidebar/tab.js";
import { registerUi } from "./foundry/ui/index.js";
import { registerLoading } from "./foundry/ui/loading.js";
import { registerTemplates } from "./foundry/ui/templates.js";
import { registerWelcome } from "./foundry/welcome/index.js";

const TEMPLATES = import.meta.glob<string>(
  [
    "../templates/{sidebar,systems}/*.hbs",
    "../templates/hazard/{create-buttons,markers}.hbs",
    "../templates/trial/icon-button.hbs",
  ],
  { eager: true, import: "default", query: "?text" },
);

// Systems replace whole CONFIG tables in their own `init`, so nothing is registered before ours.
Hooks.once("init", () => {
  registerLoading(async () => (await import("./features.js")).startFeatures());
  registerTemplates(TEMPLATES);
  registerSettings();
  registerSetup();
  registerSelfCheck();
  registerApi({ generatePuzzle });
  registerSending();
  registerUi();
  registerCards();
  receiveOutcomes();
  registerChatRolls();
  registerSidebar();
  registerHandling();
  registerAuthors();
  registerBrowser();
  registerAdventures();
  registerHelp();
  registerWelcome();

  registerChallenges();
  registerHazards();
  registerRoutes();
  registerPuzzles();
  registerLocks();
  registerBoons();
});
