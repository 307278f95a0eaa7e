import { isOnViewedLevel, levelsOf } from "../../compat.js";
import { HAZARD_ACTIONS, type OutcomeOf } from "../../core/trial/outcomes.js";
import type { Changes } from "../../systems/adapter.js";
import { choicesOf, localize, refusalText } from "../../text.js";
import { send } from "../authority/send.js";
import { type About, forEachTarget, type Origin, registerOutcome } from "../outcomes/registry.js";
import type { TrialDocument } from "../trial/document.js";
import { customs } from "./customs.js";
import { groundOf, isOver } from "./map/ground.js";
import { type HazardInPlay, hazardsOn, isHazardInPlay, isPlacedHazard, trialOf } from "./models.js";
import { siteOf } from "./site.js";

export function originOf(document: TrialDocument): Origin | null {
  const ground = isPlacedHazard(document) ? groundOf(document) : null;
  if (!ground) return null;
  const { scene, centre, floor, region, definition } = ground;
  const direction = definition.strike.blast.direction ?? 0;
  return { scene, centre, direction, elevation: floor, level: levelsOf(region)[0] };
}

/** It strikes those who stand in its way; or if nobody does, those whom the outcome is about. */
function strikeCommand(document: HazardInPlay, { actors, chain }: About): object {
  const hazard = trialOf(document);
  const site = hazard && siteOf(document, hazard);
  const isAimless = !site || site.inside().length + site.inBlast(undefined).length === 0;
  return { type: "strike", actors: isAimless ? actors.map(({ uuid }) => uuid) : [], chain };
}

async function command(document: HazardInPlay, action: OutcomeOf<"hazard">["action"], about: About): Changes {
  const { chain } = about;
  if (action === "spring" && chain.includes(document.uuid))
    throw new Error(localize("TRIALS.Refusal.cycle", { subject: document.name }));
  if (action === "spring" && customs().isOff) return [];
  const commands = {
    spring: () => strikeCommand(document, about),
    overcome: () => ({ type: action, chain }),
    arm: () => ({ type: action }),
    disable: () => ({ type: action }),
  };
  const verdict = await send(document, commands[action]());
  // One that is spent or disabled rightly does nothing.
  if (!verdict.ok && verdict.reason !== "notArmed") throw new Error(refusalText(verdict));
  return [];
}

export function registerHazardOutcome(): void {
  const label = (action: string): string => localize(`TRIALS.HazardAction.${action}`);
  registerOutcome<"hazard", HazardInPlay>("hazard", {
    fields: (fields) => [fields.select("action", "TRIALS.Form.action", choicesOf(HAZARD_ACTIONS, label))],
    targeting: {
      accept: (document) => (isHazardInPlay(document) ? document : undefined),
      at: (scene, point) =>
        hazardsOn(scene).findLast((hazard) => {
          const ground = groundOf(hazard);
          return ground && isOnViewedLevel(ground.region) && isOver(ground, point);
        }),
    },
    detail: ({ action }) => label(action),
    run: ({ action }, about) => forEachTarget(about.targets, (hazard) => command(hazard, action, about)),
  });
}
