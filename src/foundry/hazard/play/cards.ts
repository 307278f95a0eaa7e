// A hazard in chat. What a card stores is drawn from its view; each client adds its own user's buttons.
import { lastStageOf } from "../../../core/hazard/afflictions.js";
import { cardOf } from "../../../core/hazard/ailments.js";
import {
  type CardView,
  cluesCard,
  eventCard,
  type NoteView,
  type StrikeView,
  type VictimView,
} from "../../../core/hazard/card-views.js";
import { CLUE_CARD } from "../../../core/hazard/noticing.js";
import type { Hazard } from "../../../core/hazard/state.js";
import type { DamageResult } from "../../../core/trial/results.js";
import type { WithLedger } from "../../../core/trial/trial.js";
import { localize } from "../../../text.js";
import { describeDamageResult } from "../../cards/effect-rows.js";
import { isInParty, portraitOf } from "../../trial/characters.js";
import { findActor } from "../../trial/document.js";
import type { Card } from "../../trial/features.js";
import type { Panel } from "../../ui/templates.js";
import { type HazardInPlay, isHazardInPlay } from "../models.js";
import { hazardSettings } from "../settings.js";
import { appearanceOf, viewer } from "../viewer.js";
import { ailmentRows } from "./ailment-rows.js";
import { clueText, defenceLabel, harmName, harmDetails } from "./labels.js";
import { asksOf, savesMade } from "./requests.js";
import { textPanel } from "./strike-text.js";
import { substitutesFor } from "./substitutes.js";

function viewOf(hazard: WithLedger<Hazard>, key: string): CardView | null {
  return key.startsWith(CLUE_CARD)
    ? cluesCard(hazard, key.slice(CLUE_CARD.length), hazardSettings())
    : eventCard(hazard, key);
}

function verdictOn(
  { save, isCheck }: StrikeView,
  { result, attacked, total, wasRuled, wasHelpless }: VictimView,
): string {
  if (save === "none" && result === "failed") return localize("TRIALS.Hazard.caught");
  const data = {
    save: defenceLabel(save === "ac" && !attacked ? "reflex" : save),
    total: total ?? "?",
  };
  if (wasHelpless) return localize(isCheck ? "TRIALS.CheckResult.helpless" : "TRIALS.Hazard.helpless", data);
  if (result === "choosing" || result === "spared") return localize(`TRIALS.SaveResult.${result}`);
  if (result !== "waiting" && attacked) return localize(`TRIALS.AttackResult.${result}`, data);
  if (result !== "waiting" && wasRuled)
    return localize(isCheck ? `TRIALS.RuledCheck.${result}` : `TRIALS.RuledSave.${result}`, data);
  return localize(isCheck ? `TRIALS.CheckResult.${result}` : `TRIALS.SaveResult.${result}`, data);
}

/** Critical damage says so itself, and a critical miss is only a miss. */
function degreeText({ degree, critical, attacked, damage }: VictimView): string | false {
  if (degree === "criticalSuccess") return !attacked && localize("TRIALS.Fared.criticalSuccess");
  if (degree !== "criticalFailure" || (critical && damage.length > 0)) return false;
  if (attacked) return localize("TRIALS.Fared.criticalHit");
  return localize(critical ? "TRIALS.Fared.criticalFailure" : "TRIALS.Fared.wideMiss");
}

/** What a monster shrugs off is for the players to find out. */
function shownFate({ actor, fate }: VictimView): DamageResult["fate"] {
  const victim = findActor(actor);
  return fate === "noHitPoints" && !(victim && isInParty(victim)) ? "dealt" : fate;
}

interface VictimRow {
  name: string;
  result: string;
  text: string;
  details: (string | false | null)[];
}

function victimRow(strike: StrikeView, victim: VictimView): VictimRow {
  const { name, result, reaction, critical, hits, damage, isWaived, evaded, isAtCost } = victim;
  const harm = describeDamageResult({ damage, fate: shownFate(victim) });
  const isHurt = damage.length > 0;
  const details = [
    reaction && localize(`TRIALS.Reacted.${reaction}`),
    hits !== null && localize("TRIALS.Hazard.hitCount", { hits }),
    degreeText(victim),
    isAtCost && localize("TRIALS.Hazard.atCost"),
    evaded && localize("TRIALS.Hazard.evaded"),
    isHurt && critical
      ? localize("TRIALS.Hazard.critical", { harm })
      : (isHurt || isWaived || result === "passed") && harm,
  ];
  return { name, result, text: verdictOn(strike, victim), details: details.filter(Boolean) };
}

function noteText({ kind, name, amount, harm, text }: NoteView): string {
  if (kind === "escalated" && text) return text;
  if ((kind === "partBroken" || kind === "partDisabled") && !text)
    return localize(`TRIALS.NamelessPart.${kind}`, { name });
  return localize(`TRIALS.Note.${kind}`, {
    name,
    text: text ?? "",
    amount: amount ?? 0,
    harm: harm ? harmName(harm) : "",
    stages: harm?.kind === "affliction" ? lastStageOf(harm) : 0,
  });
}

function noteRow(note: NoteView): { text: string; terms: string } {
  const { kind, amount, harm, hurt } = note;
  const isNewStage = harm && (kind === "worsened" || kind === "eased");
  const terms = isNewStage ? harmDetails(harm, { stage: amount ?? 0 }) : "";
  return { text: noteText(note), terms: hurt ? describeDamageResult(hurt) : terms };
}

/** A card is stored for everyone, so the secret blocks of Foundry's editor must not go into it. */
function withoutSecrets(html: string): string {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const secret of body.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  return body.innerHTML;
}

interface CardContents {
  lead?: string;
  clues?: string[];
  description?: string;
  action?: string;
  notes?: { text: string; terms: string }[];
  victims?: VictimRow[];
  isEmpty?: boolean;
}

function contentsOf(document: HazardInPlay, view: CardView): CardContents {
  if (view.kind === "clues") {
    const lead = localize("TRIALS.Clue.lead", { name: portraitOf(view.actor).name });
    return {
      lead,
      clues: view.clues.length > 0 ? view.clues.map(clueText) : [localize("TRIALS.Clue.location")],
    };
  }
  const begins =
    view.kind === "strike" ? view.strike.isOpening : view.notes.some(({ kind }) => kind === "started");
  const description = view.isKnown && begins ? withoutSecrets(document.system.description.value) : "";
  if (view.kind === "report") return { description, notes: view.notes.map(noteRow) };

  const { name: action, hasVictims } = view.strike;
  if (!hasVictims) return { description, action };
  const victims = view.strike.victims.map((victim) => victimRow(view.strike, victim));
  return { description, action, victims, isEmpty: victims.length === 0 };
}

/** More to tell is told anew, at the foot of the chat. So is a whisper, which cannot gain listeners. */
function stageOf({ state }: Hazard, view: CardView): string {
  if (view.kind === "clues") return `${state.renewals} ${view.clues.length} ${view.located}`;
  const listeners = view.audience === "everyone" ? 0 : view.audience.length;
  return listeners > 0 ? `${view.kind} ${listeners}` : view.kind;
}

export function card(document: HazardInPlay, hazard: WithLedger<Hazard>, key: string): Card | null {
  const view = viewOf(hazard, key);
  if (!view || !isHazardInPlay(document)) return null;
  const isHint = view.kind === "clues" && !view.isKnown;
  const face = {
    ...appearanceOf(document, view.isKnown),
    ...(isHint && { name: localize("TRIALS.Clue.title") }),
  };
  return {
    template: "hazard/card",
    context: { ...face, ...contentsOf(document, view) },
    audience: view.audience,
    stage: stageOf(hazard, view),
  };
}

export function cardControls(document: HazardInPlay, hazard: Hazard, key: string): Panel | null {
  const user = viewer();
  const view = user.viewOf(hazard);
  const caused = hazard.state.ailments.filter((ailment) => cardOf(ailment) === key).map(({ id }) => id);
  const strike = user.isGm ? hazard.state.strikes.find(({ id }) => id === key) : undefined;
  const isClueCard = key.startsWith(CLUE_CARD);
  const context = {
    forGm: strike && textPanel(strike),
    ...asksOf(document, hazard, { card: key }),
    ailments: ailmentRows(document, hazard, user).filter(({ id }) => caused.includes(id)),
    retargets: strike?.victims.flatMap(({ name }, victim) =>
      substitutesFor(document, hazard, strike, victim).length > 0 ? { strike: key, victim, name } : [],
    ),
    correctable: strike && savesMade(hazard, key).length > 0 && key,
    finder: isClueCard ? view.finders.find((actor) => key === `${CLUE_CARD}${actor}`) : undefined,
    hasActions: (user.isGm && isClueCard) || view.countermeasures.length > 0 || view.takesChallenge,
  };
  return { template: "hazard/card-controls", context };
}
