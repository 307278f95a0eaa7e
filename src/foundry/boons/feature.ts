import type { PartyCommand } from "../../core/boons/commands.js";
import { partyEngine } from "../../core/boons/engine.js";
import {
  memberOf,
  type PartyState,
  type PartyContext,
  type PartyDefinition,
} from "../../core/boons/state.js";
import { listenTo } from "../../systems/extras/hooks.js";
import { extras } from "../../systems/extras/index.js";
import { reportError } from "../../text.js";
import { isActingTab, onTakeover } from "../authority/acting-tab.js";
import { onActingTab } from "../authority/takeover.js";
import { afterRestOutcome } from "../outcomes/characters.js";
import { type Feature, features } from "../trial/features.js";
import { refreshViews, watch } from "../ui/refresh.js";
import { registerPartyActions } from "./actions.js";
import { registerBoonTasks } from "./tasks.js";
import { cardFor } from "./events.js";
import { forgetLoss, noteLoss, noteRoll, rollIn, extendContext } from "./heroes.js";
import { isPartyPage, partyPages } from "./model.js";
import { addMissingOffers, addOffer, addSummaryOffers, redrawOffers } from "./offers.js";
import { isAnyOn, isOn, options } from "./options.js";
import { partyView, prompts, sidebarPanels } from "./panels.js";
import { ensurePage, party, sendToParty } from "./record.js";
import { allowsUnderSpent, mayRest, noteRest, suspendSpent } from "./resting.js";
import { ageIfRested, ageSurges, allowsCopy, noteUse } from "./surges.js";

function meetGuards(message: ChatMessage): void {
  const targets = game.user.isGM ? Object.keys(rollIn(message)?.targets ?? {}) : [];
  for (const actor of targets.filter((one) => memberOf(party(), one).guard > 0))
    onActingTab(() => sendToParty({ type: "attacked", actor, message: message.id ?? "" }));
}

function hookIn(): (() => void)[] {
  const changes = ["Item", "ActiveEffect"].flatMap((name) =>
    ["create", "update", "delete"].map((verb) => verb + name),
  );
  const moments = ["updateWorldTime", "updateCombat", "deleteCombat", "deleteCombatant"];
  const each = (names: string[], listener: () => void): (() => void) =>
    listenTo(Object.fromEntries(names.map((name) => [name, listener])));
  const stops = isAnyOn() ? [each(changes, refreshViews)] : [];
  if (isAnyOn())
    stops.push(
      extras().listen({
        onShortRest: (actor) => void noteRest(actor, "short").catch(reportError),
        onLongRest: (actor, exhaustion) => void noteRest(actor, "long", exhaustion).catch(reportError),
      }),
    );
  if (isOn("boonDice"))
    stops.push(
      listenTo({ renderChatMessageHTML: addOffer, createChatMessage: meetGuards }),
      listenTo({ createChatMessage: noteRoll }),
      extras().listen({ onDamage: noteLoss, onHealed: forgetLoss, onCardDrawn: addSummaryOffers }),
    );
  if (isOn("powerSurges"))
    stops.push(
      each(moments, ageSurges),
      listenTo({ updateActor: ageIfRested }),
      extras().listen({ onAttempt: allowsCopy, onUsed: noteUse }),
    );
  if (isOn("spent")) stops.push(extras().listen({ onAttempt: allowsUnderSpent, onRest: mayRest }));
  return stops;
}

async function tend(): Promise<void> {
  if (!game.ready || !isActingTab()) return;
  if (isAnyOn()) await ensurePage();
  await Promise.all(game.actors.map((actor) => suspendSpent(actor, !isOn("spent"))));
  ageSurges();
}

let stops: (() => void)[] = [];

/** Only the rules that are on have hooks. What is kept for the others waits. */
function followOptions(): void {
  for (const stop of stops) stop();
  stops = hookIn();
  refreshViews();
  tend().catch(reportError);
}

const boons: Feature<PartyDefinition, PartyState, PartyCommand, PartyContext> = {
  kind: "party",
  engine: partyEngine,
  stageOf: () => "running",
  viewOf: () => partyView(),
  documents: partyPages,
  owns: isPartyPage,
  extendContext,
  card: (_page, _trial, key) => cardFor(key),
  cardControls: () => null,
  sidebarPanels,
  prompts,
  requests: () => [],
};

export function startBoons(): void {
  features.push(boons);
  registerBoonTasks();
  // Only dnd5e tells of every rest by itself.
  afterRestOutcome(async (actor, length) => (extras().isAutomatic ? undefined : noteRest(actor, length)));
  registerPartyActions();
  onTakeover(tend);
  watch(options, followOptions);
  watch(() => isOn("boonDice"), addMissingOffers);
  watch(() => [sidebarPanels(), party().events.at(-1)], redrawOffers);
}
