// A trial hears only commands, so it is sent one when the world changes under it, as when a character falls.
import { reportError } from "../../text.js";
import { TRIAL_HOLDERS, type TrialDocument } from "../trial/document.js";
import { liveTrials } from "../trial/history.js";
import { debounced, onChangesTo } from "../ui/refresh.js";
import { onNewTerm } from "./acting-tab.js";
import { sendUnchecked } from "./send.js";
import { onActingTab } from "./takeover.js";

const SHEETS = ["Actor", "ActorDelta", "ActiveEffect", "Item"];
const SURROUNDINGS = ["Token", "Combat", "Combatant", "Setting", "Scene", "Wall", "AmbientLight"];

const lastFacts = new WeakMap<TrialDocument, string>();

async function recheckAll(): Promise<void> {
  for (const { feature, document } of liveTrials()) {
    const facts = feature.factsOf?.(document).join() ?? "";
    if (facts === (lastFacts.get(document) ?? "")) continue;
    lastFacts.set(document, facts);
    onActingTab(() => sendUnchecked(document, { type: "recheck" }));
  }
}

export function registerRecheck(): void {
  if (!game.user.isGM) return;
  const recheck = debounced(() => recheckAll().catch(reportError));
  onChangesTo([...SHEETS, ...SURROUNDINGS, ...TRIAL_HOLDERS], recheck);
  Hooks.on("updateWorldTime", recheck);
  Hooks.on("userConnected", recheck);
  onNewTerm(recheck);
  recheck();
}
