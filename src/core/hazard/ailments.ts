// Harms that stay with a victim: timed conditions, ongoing damage, holds, afflictions and marks.
import { ruleSetFor } from "../rulesets/index.js";
import type { Outcome } from "../trial/outcomes.js";
import { refuse } from "../trial/refusals.js";
import { degreeOf, isPass, type RollResult } from "../trial/roll.js";
import type { CommandOf } from "./commands.js";
import type { HazardDefinition } from "./definition.js";
import { AFFLICTION_CONDITIONS, LAST_STAGE, type Lingering } from "./harms.js";
import { damageDice } from "./numbers.js";
import type { Play, Ruling } from "./play.js";
import type { Ailment } from "./state.js";

export const ESCAPE_SKILLS = ["athletics", "acrobatics"];
export const SECONDS = { rounds: 6, minutes: 60, hours: 3600, days: 86_400 };
const ALOFT_FEET = 10;

/** The save that ends or eases it. */
export function saveFor({ strike }: HazardDefinition, { harm }: Ailment): string {
  const hasOwnSave = strike.save !== "ac" && strike.save !== "none";
  return harm.kind !== "affliction" && hasOwnSave ? strike.save : "fortitude";
}

function signsOf({ harm, stage }: Ailment): Outcome[] {
  const condition = (name: string, value = 1): Outcome => ({ kind: "condition", condition: name, value });
  if (harm.kind === "condition") return [condition(harm.condition, harm.value)];
  if (harm.kind === "affliction")
    return stage > 0 ? [condition(AFFLICTION_CONDITIONS[harm.affliction], stage)] : [];
  if (harm.kind !== "hold") return [];
  const lift: Outcome[] = harm.aloft ? [{ kind: "push", way: "up", feet: ALOFT_FEET }] : [];
  return [...harm.conditions.map((name) => condition(name)), ...lift];
}

function occasionOf({ id, revision }: Ailment): string {
  return `${id}.signs${revision}`;
}

function showSigns(play: Play, ailment: Ailment, card: string): void {
  play.run(signsOf(ailment), { card, key: occasionOf(ailment), actors: [ailment.actor], lent: true });
}

function conditionsOf({ harm }: Ailment): string[] {
  if (harm.kind === "condition") return [harm.condition];
  if (harm.kind === "affliction") return [AFFLICTION_CONDITIONS[harm.affliction]];
  return harm.kind === "hold" ? harm.conditions : [];
}

/**
 * Lifts its signs, makes the change, and shows what remains. Lifting a condition puts back its earlier value,
 * so where ailments share one they are all lifted, last first, and then given again.
 */
function alter(play: Play, ailment: Ailment, card: string, change: () => void): void {
  const all = ailmentsOf(play, ailment.actor);
  const theirs = all.filter((other) => other !== ailment).flatMap(conditionsOf);
  const affected = conditionsOf(ailment).some((name) => theirs.includes(name)) ? all : [ailment];
  for (const one of affected.toReversed()) if (signsOf(one).length > 0) play.retract(occasionOf(one), card);
  change();
  for (const one of affected.filter((other) => play.state.ailments.includes(other))) {
    one.revision++;
    showSigns(play, one, card);
  }
}

interface Blow {
  card: string;
  cause: string;
  actor: string;
  dc: number;
}

/** Gives a victim who has failed each harm that lingers. */
export function afflict(play: Play, blow: Blow): void {
  const { definition, context } = play;
  const { card, cause, actor } = blow;
  for (const harm of definition.strike.effects) {
    if (harm.kind === "condition" && harm.ends === "lifted") {
      const { condition, value } = harm;
      play.run([{ kind: "condition", condition, value }], { card, key: cause, actors: [actor] });
    } else if (harm.kind === "ongoing") {
      addAilment(play, { ...harm, amount: damageDice(definition, harm, context.rules) }, blow);
    } else if (harm.kind !== "damage") addAilment(play, harm, blow);
  }
}

function addAilment(play: Play, harm: Lingering, { card, cause, actor, dc }: Blow): void {
  const { state, site } = play;
  // It may have been countered while the save was awaited, and then nothing would let go.
  const isCountered = state.status === "disabled" || state.status === "broken";
  if (isCountered && lastsWhileHeld({ harm })) return;

  // Harms do not stack, but a timed condition starts afresh.
  const same = ailmentsOf(play, actor).find((other) => JSON.stringify(other.harm) === JSON.stringify(harm));
  if (same && harm.kind === "condition") same.turns = 0;
  if (same) return;

  const fresh = { stage: 0, turns: 0, since: site.time, saveDue: harm.kind === "affliction", revision: 0 };
  const victim = { actor, name: play.nameOf(actor), isWitnessed: play.isInParty(actor) };
  const ailment = { id: play.newId(), cause, ...victim, harm, dc, ...fresh };
  state.ailments.push(ailment);
  showSigns(play, ailment, card);
}

function remove(play: Play, ailment: Ailment, card: string): void {
  alter(play, ailment, card, () => {
    play.state.ailments = play.state.ailments.filter((other) => other !== ailment);
  });
}

export function withdrawAilments(play: Play, cause: string, card: string): void {
  for (const ailment of play.state.ailments) if (ailment.cause === cause) remove(play, ailment, card);
}

export function lastsWhileHeld({ harm }: Pick<Ailment, "harm">): boolean {
  return harm.kind === "hold" || (harm.kind === "ongoing" && harm.ends === "freed");
}

function isHeld(play: Play, actor: string): boolean {
  return ailmentsOf(play, actor).some(({ harm }) => harm.kind === "hold");
}

function end(play: Play, ailment: Ailment): void {
  if (!play.state.ailments.includes(ailment)) return;
  const { actor, name, harm } = ailment;
  remove(play, ailment, play.note("freed", { actor, name, harm }));
  if (harm.kind !== "hold" || isHeld(play, actor)) return;
  for (const other of ailmentsOf(play, actor)) if (lastsWhileHeld(other)) end(play, other);
}

/** When it is countered or reset, it lets go. What is already in the blood stays. */
export function release(play: Play): void {
  for (const ailment of play.state.ailments) if (lastsWhileHeld(ailment)) end(play, ailment);
}

export function lift(play: Play, id: string): Ruling {
  const ailment = play.state.ailments.find((one) => one.id === id);
  return ailment ? void end(play, ailment) : refuse("alreadySettled");
}

function ailmentsOf({ state }: Play, actor: string): Ailment[] {
  return state.ailments.filter((ailment) => ailment.actor === actor);
}

export function startTurn(play: Play, actor: string): void {
  for (const ailment of ailmentsOf(play, actor)) {
    if (ailment.harm.kind === "hold" && ailment.harm.severity === "minor") end(play, ailment);
  }
  for (const ailment of ailmentsOf(play, actor)) {
    const { harm } = ailment;
    if (harm.kind === "condition" || (harm.kind === "affliction" && harm.unit === "rounds")) ailment.turns++;
    if (harm.kind !== "ongoing") continue;
    if (harm.ends === "leaving" && !play.site.inside().includes(actor)) end(play, ailment);
    else {
      const card = play.note("hurt", { actor, harm });
      play.run([{ kind: "damage", type: harm.type, amount: harm.amount }], { card, actors: [actor] });
    }
  }
}

export function endTurn(play: Play, actor: string): void {
  for (const ailment of ailmentsOf(play, actor)) {
    const { harm, turns } = ailment;
    if ("ends" in harm && harm.ends === "save") ailment.saveDue = true;
    // The turn in which it began does not count.
    if (harm.kind === "condition" && harm.ends === "turn" && turns > 0) end(play, ailment);
    if (harm.kind === "affliction" && harm.unit === "rounds" && turns >= harm.every) ailment.saveDue = true;
  }
}

/** In a fight, an interval in rounds goes by the victim's turns and not by the clock. */
export function checkClock({ state, site }: Play): void {
  for (const ailment of state.ailments) {
    const { harm, since, actor } = ailment;
    if (harm.kind !== "affliction" || (harm.unit === "rounds" && site.isFighting(actor))) continue;
    if (site.time - since >= harm.every * SECONDS[harm.unit]) ailment.saveDue = true;
  }
}

function passes(play: Play, { dc }: Ailment, roll: RollResult): boolean {
  return isPass(degreeOf(roll, dc, ruleSetFor(play.context.rules).hasDegrees));
}

export function shakeOff(play: Play, { ailment: id, roll }: CommandOf<"shakeOff">): Ruling {
  const ailment = play.state.ailments.find((one) => one.id === id);
  if (!ailment?.saveDue) return refuse("noRollDue");
  const refusal = play.vet(ailment.actor);
  if (refusal) return refusal;

  const { actor, harm } = ailment;
  const passed = passes(play, ailment, roll);
  Object.assign(ailment, { saveDue: false, turns: 0, since: play.site.time });
  const stage = Math.min(ailment.stage + (passed ? -1 : 1), LAST_STAGE);
  if (passed && stage <= 0) end(play, ailment);
  else if (harm.kind !== "affliction" || stage === ailment.stage) play.note("persists", { actor, harm });
  else {
    const card = play.note(passed ? "eased" : "worsened", { actor, harm, amount: stage });
    alter(play, ailment, card, () => (ailment.stage = stage));
  }
  return undefined;
}

export function escape(play: Play, { ailment: id, actor, roll }: CommandOf<"escape">): Ruling {
  const ailment = play.state.ailments.find((one) => one.id === id);
  if (ailment?.harm.kind !== "hold") return refuse("alreadySettled");
  const refusal = play.vet(actor) ?? vetEscape(play, ailment, ailment.harm.severity, actor);
  if (refusal) return refusal;

  if (ailment.harm.severity === "minor") end(play, ailment);
  else if (!roll) return refuse("malformed", "roll is required");
  else if (passes(play, ailment, roll)) end(play, ailment);
  else play.note("stillHeld", { actor: ailment.actor });
  return undefined;
}

function vetEscape(play: Play, held: Ailment, severity: string, actor: string): Ruling {
  const { site, context } = play;
  if (severity === "lasting") return refuse("heldFast", held.name);
  // Outside a fight there is no next turn to wait for.
  if (severity === "minor" && site.isFighting(held.actor)) return refuse("heldThisTurn", held.name);
  if (actor === held.actor) return severity === "significant" ? refuse("needsAlly", held.name) : undefined;
  if (isHeld(play, actor)) return refuse("needsAlly", held.name);
  return context.senderIsGm || site.areAdjacent(actor, held.actor)
    ? undefined
    : refuse("outOfReach", play.nameOf(actor));
}
