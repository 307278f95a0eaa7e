// What a character can do about a hazard. The GM can do each of these for them.
import * as v from "valibot";
import { canBeCountered, openCountermeasures } from "../../../core/hazard/countermeasures.js";
import { REACTIONS } from "../../../core/hazard/fields/action.js";
import type { Hazard } from "../../../core/hazard/state.js";
import { oneOf } from "../../../core/schema.js";
import { type Refusal, refuse } from "../../../core/trial/refusals.js";
import type { RollResult } from "../../../core/trial/roll.js";
import { canAct } from "../../../systems/index.js";
import { localize, notifyRefusal } from "../../../text.js";
import { sendOrWarn } from "../../authority/send.js";
import { sendRoll } from "../../rolls/rolling.js";
import { worldRules } from "../../settings.js";
import { registerTrialActions } from "../../trial/actions.js";
import { portraitOf } from "../../trial/characters.js";
import { findActor } from "../../trial/document.js";
import type { Audience } from "../../trial/features.js";
import { type ActionData, registerActions } from "../../ui/actions.js";
import { inspect } from "../inspecting.js";
import { registerSearching, search } from "../map/searching.js";
import { siteOf } from "../map/site.js";
import { touchSomething } from "../map/touching.js";
import { type HazardInPlay, isHazardInPlay } from "../models.js";
import { trialOf } from "../reading.js";
import { rollSourceOf } from "../roll-source.js";
import { rollAudience } from "./audience.js";
import { askForBlow, askForRuledBlow } from "./blows.js";
import { countermeasureName, usesAttacks } from "./labels.js";
import { sayOrDo } from "./signalling.js";

export type HazardAction = (document: HazardInPlay, hazard: Hazard, data: ActionData) => unknown;

export function registerHazardActions(actions: Record<string, HazardAction>): void {
  for (const [name, action] of Object.entries(actions)) {
    const run = (document: HazardInPlay, data: ActionData): unknown => {
      const hazard = trialOf(document);
      return hazard ? action(document, hazard, data) : notifyRefusal(refuse("unreadable"));
    };
    registerTrialActions(isHazardInPlay, { [name]: run });
  }
}

/** The GM's side checks this too, but it is better heard before a good roll than after it. */
function validateReach(isInReach: boolean, actor: string): Refusal | undefined {
  const [character, { name }] = [findActor(actor), portraitOf(actor)];
  if (game.user.isGM) return undefined;
  if (character && !canAct(character)) return refuse("cannotAct", name);
  return isInReach ? undefined : refuse("outOfReach", name);
}

/** `entered` is what the GM typed in or ruled. */
export async function counter(
  document: HazardInPlay,
  hazard: Hazard,
  data: ActionData,
  entered: RollResult | null = null,
): Promise<unknown> {
  const { actor = "", way } = data;
  const index = Number(data.index);
  const { definition } = hazard;
  const measure = openCountermeasures(hazard, worldRules()).find(
    (one) => one.way === way && one.index === index,
  );
  if (!measure) return notifyRefusal(refuse(canBeCountered(hazard) ? "noSuchCountermeasure" : "notArmed"));
  const refusal = validateReach(
    siteOf(document, hazard).within(definition.counters.reach).includes(actor),
    actor,
  );
  if (refusal) return notifyRefusal(refusal);

  const attempt = { actor, way: measure.way, index };
  const title = countermeasureName(measure);
  if (measure.way === "break") {
    const target = { title, trueDc: measure.dc };
    const ruling = entered?.ruled ? entered : null;
    return usesAttacks() && !ruling
      ? askForBlow(document, target, attempt, entered)
      : askForRuledBlow(document, target, attempt, ruling);
  }
  if (measure.skill === null) return sendOrWarn(document, { type: "counter", ...attempt });
  const request = {
    actor,
    statistic: measure.skill,
    title,
    dc: measure.dc,
    source: rollSourceOf(definition, "disable"),
    audience: () => rollAudience(document, actor),
  };
  return sendRoll(document, request, (roll) => ({ type: "counter", ...attempt, roll }), entered);
}

async function escape(
  document: HazardInPlay,
  hazard: Hazard,
  { ailment: id, actor = "", skill }: ActionData,
): Promise<unknown> {
  const ailment = hazard.state.ailments.find((one) => one.id === id);
  if (!ailment) return notifyRefusal(refuse("alreadySettled"));
  const refusal = validateReach(
    actor === ailment.actor || siteOf(document, hazard).areAdjacent(actor, ailment.actor),
    actor,
  );
  if (refusal) return notifyRefusal(refusal);
  const command = { type: "escape" as const, ailment: ailment.id, actor };
  if (!skill) return sendOrWarn(document, { ...command, roll: null });
  const source = rollSourceOf(hazard.definition, "escape", ailment.harm);
  const title = localize("TRIALS.Ruling.toEscape");
  const request = { actor, statistic: skill, title, dc: ailment.dc, silent: !ailment.isWitnessed, source };
  const audience = (): Audience => rollAudience(document, actor);
  return sendRoll(document, { ...request, audience }, (roll) => ({ ...command, roll }));
}

export function registerPlayerActions(): void {
  registerSearching();
  registerActions({
    search: ({ actor = "" }) => search(actor),
    sayOrDo: ({ actor = "" }) => sayOrDo(actor),
    touchSomething: ({ actor = "" }) => touchSomething(actor),
  });
  registerHazardActions({
    inspectHazard: inspect,
    pointOut: (document, _hazard, { actor = "" }) => sendOrWarn(document, { type: "pointOut", actor }),
    counterHazard: counter,
    challengeHazard: (document, _hazard, { actor = "" }) =>
      sendOrWarn(document, { type: "challenge", actor }),
    react: (document, _hazard, { strike = "", victim, reaction }) =>
      sendOrWarn(document, {
        type: "react",
        strike,
        victim: Number(victim),
        reaction: v.parse(oneOf(REACTIONS), reaction),
      }),
    escapeHold: escape,
    takeTurn: (document, _hazard, { actor = "" }) => sendOrWarn(document, { type: "takeTurn", actor }),
    leaveHazard: (document, _hazard, { actor = "" }) => sendOrWarn(document, { type: "leave", actor }),
  });
}
