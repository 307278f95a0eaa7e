// A hazard in the sidebar, in the prompt and in chat.
import { hazardEngine } from "../../core/hazard/engine.js";
import type { Hazard } from "../../core/hazard/state.js";
import {
  gmView,
  type HazardView,
  playerView,
  type StrikeView,
  type VictimView,
} from "../../core/hazard/view.js";
import { statisticFor } from "../../systems/statistics.js";
import { localize } from "../../text.js";
import { readTrial, type TrialDocument } from "../trial/document.js";
import { describeDamage } from "../trial/effect-rows.js";
import type { Card, Panel, PromptPanel, SidebarPanel } from "../trial/features.js";
import { requestRows } from "../trial/requests.js";
import { unreadablePanels } from "../trial/unreadable.js";
import { allPlacedHazards, hazardsOn, isPlacedHazard, type PlacedHazard } from "./models.js";
import { isLive } from "./path.js";
import { openSaves } from "./saves.js";

export function currentView(hazard: TrialDocument): HazardView | null {
  const opened = readTrial(hazardEngine, hazard);
  if (!opened.ok) return null;
  return game.user.isGM ? gmView(opened.value) : playerView(opened.value);
}

export function statusLabel(hazard: PlacedHazard, status: string): string {
  return isLive(hazard) ? localize(`TRIALS.HazardStatus.${status}`) : localize("TRIALS.Hazard.inert");
}

function rowPanels(hazard: PlacedHazard): SidebarPanel[] {
  const opened = readTrial(hazardEngine, hazard);
  if (!opened.ok) return unreadablePanels("scene", hazard, opened);
  const { status, revealed } = opened.value.state;
  const context = {
    uuid: hazard.uuid,
    name: hazard.name,
    icon: hazard.system.icon,
    status,
    statusLabel: statusLabel(hazard, status),
    isArmed: status === "armed",
    revealed,
    requests: requestRows(openSaves(hazard)),
  };
  return [{ group: "scene", template: "hazard/row", context }];
}

export function sidebarPanels(): SidebarPanel[] {
  return game.user.isGM ? hazardsOn(game.scenes.current).flatMap(rowPanels) : [];
}

export function prompts(): PromptPanel[] {
  return allPlacedHazards().flatMap((hazard) => {
    const requests = requestRows(openSaves(hazard), { onlyMine: true });
    if (requests.length === 0) return [];
    return {
      template: "hazard/prompt",
      context: { uuid: hazard.uuid, name: hazard.name, icon: hazard.system.icon, requests },
      keys: requests.map(({ id }) => id),
    };
  });
}

function victimRow(
  { save }: StrikeView,
  { name, result, critical, attacked, total, damage }: VictimView,
): object {
  const data = { save: statisticFor(save).label, total: total ?? "?" };
  if (result === "waiting" || result === "spared")
    return { name, result, text: localize(`TRIALS.SaveResult.${result}`, data) };
  const harm = damage.length > 0 ? describeDamage(damage) : localize("TRIALS.Hazard.unharmed");
  const text = localize(attacked ? `TRIALS.AttackResult.${result}` : `TRIALS.SaveResult.${result}`, data);
  return { name, result, text, harm: critical ? localize("TRIALS.Hazard.critical", { harm }) : harm };
}

export function card(document: TrialDocument, hazard: Hazard, strikeId: string): Card | null {
  const witnessed = playerView(hazard)?.strikes.find(({ id }) => id === strikeId);
  const strike = witnessed ?? gmView(hazard).strikes.find(({ id }) => id === strikeId);
  if (!strike || !isPlacedHazard(document)) return null;
  const context = {
    name: document.name,
    icon: document.system.icon,
    description: withoutSecrets(document.system.description.value),
    victims: strike.victims.map((victim) => victimRow(strike, victim)),
  };
  return { template: "hazard/card", context, gmOnly: !witnessed, stage: "sprung" };
}

export function cardControls(document: TrialDocument, _hazard: Hazard, strikeId: string): Panel | null {
  const requests = requestRows(openSaves(document, strikeId));
  return requests.length > 0 ? { template: "trial/requests", context: { requests } } : null;
}

/** A card is stored for everyone, so the secret blocks of Foundry's editor must not go into it. */
function withoutSecrets(html: string): string {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const secret of body.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  return body.innerHTML;
}
