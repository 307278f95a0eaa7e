import { isOnViewedLevel } from "../../../compat.js";
import type { Point } from "../../../core/geometry/points.js";
import { linkedTargets } from "../../../core/hazard/targets.js";
import { type Change, IRREVERSIBLE, unchanged } from "../../../core/trial/effects.js";
import { HAZARD_ACTIONS, type OutcomeOf } from "../../../core/trial/outcomes.js";
import { choicesOf, localize } from "../../../text.js";
import { sendReversibly } from "../../authority/reversible.js";
import type { MapOrigin } from "../../map/origin.js";
import { forEachTarget, type OutcomeContext, type OutcomeHandler } from "../../outcomes/registry.js";
import type { TrialDocument } from "../../trial/document.js";
import type { Lockable } from "../../trial/holders.js";
import { copiesMeantBy, hazardsMeantBy } from "../copies.js";
import { siteOf } from "../map/site.js";
import {
  type HazardCommandInput,
  type HazardInPlay,
  hazardsOn,
  isHazardInPlay,
  isHazardItem,
  isPlacedHazard,
} from "../models.js";
import { trialOf } from "../reading.js";
import { hazardSettings } from "../settings.js";
import { doorsOf, isItsObject, isOver, triggerAreaOf } from "../trigger-area.js";

export function originOf(document: TrialDocument): MapOrigin | null {
  const triggerArea = isPlacedHazard(document) ? triggerAreaOf(document) : null;
  if (!triggerArea) return null;
  const { scene, centre, floor, level, definition, extent } = triggerArea;
  const direction =
    extent.body?.direction ??
    definition.actions.map(({ blast }) => blast.direction).find((one) => one !== null) ??
    0;
  return { scene, centre, direction, elevation: floor, level };
}

export function triggersNear(document: TrialDocument, kind: "door" | "object"): Lockable[] {
  const triggerArea = isPlacedHazard(document) ? triggerAreaOf(document) : null;
  if (!triggerArea) return [];
  const { definition, scene } = triggerArea;
  const unbound = {
    ...triggerArea,
    definition: {
      ...definition,
      triggers: definition.triggers.filter(({ targets }) => targets.length === 0),
    },
  };
  if (kind === "door") return doorsOf(unbound);
  // A character who stands in its area is no chest.
  return scene.tokens.filter((token) => !token.actor?.hasPlayerOwner && isItsObject(unbound, token));
}

function strikeCommand(document: HazardInPlay, { actors, chain }: OutcomeContext): HazardCommandInput {
  const hazard = trialOf(document);
  const uuids = actors.map(({ uuid }) => uuid);
  return {
    type: "strike",
    actors: hazard ? linkedTargets(hazard, siteOf(document, hazard), uuids) : [],
    chain,
  };
}

/** Why it was not set off, armed or disabled. */
function idle(document: HazardInPlay): Change {
  return unchanged(trialOf(document)?.state.status ?? "noEffect", document.name, document.uuid);
}

/** What it does to its victims is undone on its own card. */
async function spring(document: HazardInPlay, context: OutcomeContext): Promise<Change> {
  if (context.chain.includes(document.uuid))
    throw new Error(localize("TRIALS.Refusal.cycle", { subject: document.name }));
  if (hazardSettings().isOff) return unchanged("trapsOff");
  const isSprung = await sendReversibly(document, strikeCommand(document, context), ["notArmed"]);
  return isSprung ? IRREVERSIBLE : idle(document);
}

async function actOn(
  document: HazardInPlay,
  type: OutcomeOf<"hazard">["action"],
  context: OutcomeContext,
): Promise<Change> {
  if (type === "spring") return spring(document, context);
  const command = type === "overcome" ? { type, chain: context.chain } : { type };
  const change = await sendReversibly(document, command, ["notArmed", "usedUp"]);
  const isSwitched = trialOf(document)?.state.switches.some(({ id }) => id === change?.command);
  return change && isSwitched ? change : idle(document);
}

function hazardAt(scene: Scene, point: Point): HazardInPlay | undefined {
  return hazardsOn(scene).findLast((hazard) => {
    const triggerArea = triggerAreaOf(hazard);
    return triggerArea && isOnViewedLevel(triggerArea.region) && isOver(triggerArea, point);
  });
}

const labelOf = (action: OutcomeOf<"hazard">["action"]): string => localize(`TRIALS.HazardAction.${action}`);

export const hazardOutcome: OutcomeHandler<"hazard"> = {
  fields: (fields) => [fields.select("action", "TRIALS.Form.action", choicesOf(HAZARD_ACTIONS, labelOf))],
  targeting: {
    among: ["RegionBehavior", "JournalEntryPage", "Item"],
    accept: (document) => (isHazardInPlay(document) || isHazardItem(document) ? document : undefined),
    at: hazardAt,
    meantBy: copiesMeantBy,
  },
  detail: ({ action }) => labelOf(action),
  run: ({ action }, context) =>
    forEachTarget(
      context.targets.flatMap((target) => hazardsMeantBy(target, context.origin?.scene)),
      async (hazard) => [await actOn(hazard, action, context)],
    ),
};
