// What plays, draws and authors trials. It is one script, which `loadFeatures` fetches once Foundry is ready.
import { startAdventures } from "./foundry/adventures/feature.js";
import { registerGmSide } from "./foundry/authority/gm-side.js";
import { followLandings } from "./foundry/authority/landing.js";
import { registerOverrides } from "./foundry/authority/overrides.js";
import { registerRecheck } from "./foundry/authority/recheck.js";
import { startAuthors } from "./foundry/authors/feature.js";
import { startBoons } from "./foundry/boons/feature.js";
import { boonOutcomes } from "./foundry/boons/outcomes.js";
import { startBrowser } from "./foundry/browser/feature.js";
import { followCards } from "./foundry/cards/cards.js";
import { startChallenges } from "./foundry/challenge/feature.js";
import { challengeOutcome } from "./foundry/challenge/outcome.js";
import { registerDiagram } from "./foundry/diagram/window.js";
import { followHighlights } from "./foundry/editors/highlighting.js";
import { startSetup } from "./foundry/generic-system/feature.js";
import { guardLockedThings } from "./foundry/handling/trying.js";
import { startHazards } from "./foundry/hazard/feature.js";
import { hazardOutcome } from "./foundry/hazard/play/outcome.js";
import { startLocks } from "./foundry/lock/feature.js";
import { lockOutcome } from "./foundry/lock/outcome.js";
import { registerOutcomes } from "./foundry/outcomes/index.js";
import { registerPages } from "./foundry/pages/page-feature.js";
import { startPuzzles } from "./foundry/puzzle/feature.js";
import { puzzleOutcome } from "./foundry/puzzle/outcome.js";
import { registerRolls } from "./foundry/rolls/index.js";
import { startRoutes } from "./foundry/route/feature.js";
import { routeOutcome } from "./foundry/route/outcome.js";
import { startSidebar } from "./foundry/sidebar/body.js";
import { startSpotlight } from "./foundry/spotlight/spotlight.js";
import { followHistory } from "./foundry/trial/history.js";
import { refreshViews } from "./foundry/ui/refresh.js";
import { registerTemplates } from "./foundry/ui/templates.js";
import { startWelcome } from "./foundry/welcome/feature.js";

const TEMPLATES = import.meta.glob<object>("../templates/**/*.hbs", { eager: true, import: "default" });

export function startFeatures(): void {
  registerTemplates(TEMPLATES);
  registerPages();
  registerOutcomes({
    challenge: challengeOutcome,
    hazard: hazardOutcome,
    lock: lockOutcome,
    puzzle: puzzleOutcome,
    route: routeOutcome,
    ...boonOutcomes,
  });
  followHighlights();
  registerRolls();
  startSidebar();
  startSpotlight();
  followCards();
  followLandings();
  registerOverrides();

  // In the order of their panels.
  startChallenges();
  startHazards();
  startLocks();
  startBoons();
  startPuzzles();
  startRoutes();
  startAuthors();
  startBrowser();
  registerDiagram();
  startSetup();
  startWelcome();

  followHistory();
  guardLockedThings();
  startAdventures();
  registerRecheck();
  registerGmSide();
  refreshViews();
}
