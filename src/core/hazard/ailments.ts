// Harms that stay with a victim: timed conditions, ongoing damage, holds, afflictions and marks.
import type { Verdict } from "../mechanics/mechanic.js";
import { ruleSetFor } from "../rulesets/index.js";
import { isInParty, type MaybeRefusal, nameOf, newId, validateAction } from "../trial/play.js";
import { refuse, refuseMissing } from "../trial/refusals.js";
import { verdictOf } from "../mechanics/judge.js";
import { isPass, type RollResult } from "../trial/roll.js";
import { lastStageOf } from "./afflictions.js";
import { audienceOf } from "./audience.js";
import type { CommandOf } from "./commands.js";
import {
  AFFLICTION_CONDITIONS,
  type Harm,
  type HarmOf,
  type Lingering,
  usualSaveAgainst,
} from "./fields/harms.js";
import { ongoingDice } from "./numbers.js";
import { hasLostItsPart } from "./progress.js";
import { addNote } from "./reports.js";
import type { HazardPlay } from "./site.js";
import type { Strike } from "./state-fields/strike.js";
import { type Ailment, lastsWhileHeld } from "./state-fields/ailment.js";
import type { Hazard } from "./state.js";
import { startTimer } from "./timers.js";

const LATER_CAUSES_KEPT = 20;

/** That of the strike that it came from. */
export function cardOf({ cause }: Pick<Ailment, "cause">): string {
  return cause.slice(0, cause.lastIndexOf(".victim"));
}

export function conditionsOf(harm: Harm): string[] {
  if (harm.kind === "condition") return [harm.condition];
  if (harm.kind === "affliction")
    return harm.stages.length > 0
      ? [...new Set(harm.stages.flatMap(({ conditions }) => conditions))]
      : [AFFLICTION_CONDITIONS[harm.affliction]];
  return harm.kind === "hold" ? harm.conditions : [];
}

export function saveAgainstHarm(
  { site }: HazardPlay,
  harm: Lingering,
  strike: Pick<Strike, "save" | "isCheck">,
): string {
  return "save" in harm && harm.save ? site.saveFor(harm.save) : usualSaveAgainst(harm, strike);
}

export interface AilmentSource {
  cause: string;
  actor: string;
  strike: Strike;
  /** Of an affliction. */
  stage: number;
}

/** In pf2e, each dose of a poison with stages of its own takes its victim further, and makes it last no longer. */
function addsUp({ context }: HazardPlay, harm: Lingering, stage: number): harm is HarmOf<"affliction"> {
  const isPoison = harm.kind === "affliction" && harm.affliction === "poisoned" && !harm.onset;
  return isPoison && stage > 0 && ruleSetFor(context.rules).hasDegrees;
}

function addDose(ailment: Ailment, cause: string, stages: number): void {
  ailment.stage += stages;
  ailment.doses = [...(ailment.doses ?? []), { cause, stages }].slice(-LATER_CAUSES_KEPT);
}

/** Gives the stage that they have come to, if it was a further dose. */
export function afflict(
  play: HazardPlay,
  written: Lingering,
  { cause, actor, strike, stage }: AilmentSource,
): number | undefined {
  const { definition, state, site, context } = play;
  const harm =
    written.kind === "ongoing"
      ? { ...written, amount: ongoingDice(definition, written, context.rules) }
      : written;
  // It may have been countered while the save was awaited, and then nothing would let go.
  const action = definition.actions[strike.action ?? -1];
  const isCountered =
    state.status === "disabled" || state.status === "broken" || (action && hasLostItsPart(play, action));
  if (isCountered && lastsWhileHeld({ harm })) return undefined;

  const timer = harm.lasts && { ...startTimer(harm.lasts, site.time, context.rollDie), hasTurnBegun: false };
  // Harms do not stack, but a timed one starts afresh.
  const same = ailmentsOf(play, actor).find(
    (other) =>
      JSON.stringify(other.harm) === JSON.stringify(harm) &&
      (harm.kind !== "immunity" || other.action === strike.action),
  );
  if (same && harm.kind === "condition") Object.assign(same, { turns: 0, since: site.time });
  if (same) {
    same.laterCauses = [...same.laterCauses, cause].slice(-LATER_CAUSES_KEPT);
    if (!addsUp(play, harm, stage)) return void (same.timer = timer);
    addDose(same, cause, Math.min(stage, lastStageOf(harm) - same.stage));
    return same.stage;
  }

  // A party's token stays down, as the rest of them are still on the ground.
  const isAloft = harm.kind === "hold" && harm.aloft && site.hasMap && !site.creature(actor)?.party;
  state.ailments.push({
    ...{ id: newId(play), cause, action: strike.action, harm, timer, stage, isAloft },
    ...{ actor, name: nameOf(play, actor), isWitnessed: isInParty(play, actor) },
    audience: isInParty(play, actor) ? audienceOf(play, [actor]) : undefined,
    ...{ turns: 0, since: site.time, diedAt: null, laterCauses: [] },
    save: saveAgainstHarm(play, harm, strike),
    dc: "dc" in harm && typeof harm.dc === "number" ? harm.dc : strike.dc,
    saveDue: harm.kind === "affliction" && stage === 0,
    ...(addsUp(play, harm, stage) && { doses: [{ cause, stages: stage }] }),
    ...(harm.kind === "affliction" && harm.onset && stage > 0 && { stage: 0, awaited: stage }),
  });
  return undefined;
}

/** Those that this cause brought on go, unless something later gave them too. */
export function withdrawAilments(
  { state }: HazardPlay,
  withdrawn: string,
  isKept: (harm: Lingering) => boolean,
): void {
  state.ailments = state.ailments.flatMap((ailment) => {
    if (isKept(ailment.harm)) return ailment;
    const [cause, ...laterCauses] = [ailment.cause, ...ailment.laterCauses].filter(
      (one) => one !== withdrawn,
    );
    const dose = ailment.doses?.find((one) => one.cause === withdrawn);
    if (dose) {
      ailment.stage = Math.max(1, ailment.stage - dose.stages);
      ailment.doses = ailment.doses?.filter((one) => one !== dose);
    }
    return cause === undefined ? [] : Object.assign(ailment, { cause, laterCauses });
  });
}

export function isHeld(hazard: Hazard, actor: string): boolean {
  return ailmentsOf(hazard, actor).some(({ harm }) => harm.kind === "hold");
}

export function endAilment(play: HazardPlay, ailment: Ailment): void {
  if (!play.state.ailments.includes(ailment)) return;
  const { actor, name, harm } = ailment;
  addNote(play, "freed", { actor, name, harm });
  play.state.ailments = play.state.ailments.filter((other) => other !== ailment);
  if (harm.kind !== "hold" || isHeld(play, actor)) return;
  for (const other of ailmentsOf(play, actor)) if (lastsWhileHeld(other)) endAilment(play, other);
}

/** When it is countered or reset, it lets go. What is already in the blood stays. */
export function release(play: HazardPlay): void {
  play.state.locks = [];
  for (const ailment of play.state.ailments) if (lastsWhileHeld(ailment)) endAilment(play, ailment);
}

/** So does a part that has been stopped. */
export function releaseByParts(play: HazardPlay): void {
  for (const ailment of play.state.ailments.filter(lastsWhileHeld)) {
    const action = play.definition.actions[ailment.action ?? -1];
    if (action && hasLostItsPart(play, action)) endAilment(play, ailment);
  }
}

export function lift(play: HazardPlay, id: string): MaybeRefusal {
  const ailment = play.state.ailments.find((one) => one.id === id);
  return ailment ? void endAilment(play, ailment) : refuse("alreadySettled");
}

export function ailmentsOf({ state }: Hazard, actor: string): Ailment[] {
  return state.ailments.filter((ailment) => ailment.actor === actor);
}

/** The card tells of a success at a cost, which the GM then names. */
export function judgeRoll(play: HazardPlay, actor: string, dc: number, roll: RollResult): Verdict {
  const verdict = verdictOf(roll, dc, ruleSetFor(play.context.rules).hasDegrees);
  if (verdict.degree === "successAtCost") addNote(play, "atCost", { actor });
  return verdict;
}

export function passes(play: HazardPlay, actor: string, dc: number, roll: RollResult): boolean {
  return isPass(judgeRoll(play, actor, dc, roll).degree);
}

export function escape(play: HazardPlay, { ailment: id, actor, roll }: CommandOf<"escape">): MaybeRefusal {
  const ailment = play.state.ailments.find((one) => one.id === id);
  if (ailment?.harm.kind !== "hold") return refuse("alreadySettled");
  const refusal = validateAction(play, actor) ?? validateEscape(play, ailment, ailment.harm.severity, actor);
  if (refusal) return refusal;

  if (ailment.harm.severity === "minor") endAilment(play, ailment);
  else if (!roll) return refuseMissing("roll");
  else if (passes(play, actor, ailment.dc, roll)) endAilment(play, ailment);
  else addNote(play, "stillHeld", { actor: ailment.actor });
  return undefined;
}

function validateEscape(play: HazardPlay, held: Ailment, severity: string, actor: string): MaybeRefusal {
  const { site, context } = play;
  if (severity === "lasting") return refuse("heldFast", held.name);
  // Outside a fight there is no next turn to wait for.
  if (severity === "minor" && site.isFighting(held.actor)) return refuse("heldThisTurn", held.name);
  if (actor === held.actor) return severity === "significant" ? refuse("needsAlly", held.name) : undefined;
  if (isHeld(play, actor)) return refuse("needsAlly", held.name);
  return context.senderIsGm || site.areAdjacent(actor, held.actor)
    ? undefined
    : refuse("outOfReach", nameOf(play, actor));
}
