// A hazard without a map goes to the history once it can do no more. A placed one stays with its scene.
import { type Hazard, isThreat } from "../../../core/hazard/state.js";
import { hasTimers, keepsTime } from "../../../core/hazard/time.js";
import type { TrialDocument } from "../../trial/document.js";
import type { TrialResult } from "../../trial/features.js";
import type { Panel } from "../../ui/templates.js";
import { isHazardInPlay, isPlacedHazard } from "../models.js";
import { trialOf } from "../reading.js";
import { viewer } from "../viewer.js";
import { gmRow } from "./gm-row.js";
import { isBusy, playerPanel } from "./panels.js";

export function resultOf(hazard: Hazard, document: TrialDocument): TrialResult | null {
  const mayAct = isThreat(hazard.state) || isBusy(hazard) || hasTimers(hazard) || keepsTime(hazard);
  return mayAct || isPlacedHazard(document) ? null : { label: `TRIALS.HazardStatus.${hazard.state.status}` };
}

export function finishedPanel(document: TrialDocument): Panel | null {
  const [hazard, user] = [trialOf(document), viewer()];
  if (!hazard || !isHazardInPlay(document)) return null;
  return user.isGm
    ? { template: "hazard/row", context: gmRow(document, hazard, user) }
    : playerPanel(document, hazard, user);
}
