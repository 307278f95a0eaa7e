// Disabling, delaying, breaking and outsmarting a hazard.
import { hasAttacks } from "../mechanics/d20.js";
import { ruleSetFor } from "../rulesets/index.js";
import { isInParty, type MaybeRefusal, nameOf, validateAction } from "../trial/play.js";
import { refuse, refuseMissing } from "../trial/refusals.js";
import { isPass } from "../trial/roll.js";
import { doActions } from "./acting.js";
import { judgeRoll, release, releaseByParts } from "./ailments.js";
import type { CounterAttempt } from "./attempts.js";
import {
  canBeCountered,
  type Countermeasure,
  disableOf,
  isVital,
  openCountermeasures,
  resetsInTime,
  successesNeeded,
  successesToward,
  takesChallenge,
} from "./countermeasures.js";
import type { HazardDefinition } from "./definition.js";
import { doOnce, escalate } from "./escalation.js";
import { happens } from "./fields/action.js";
import type { HazardChange } from "./fields/changes.js";
import { goesOn, goOff, WHILE_ACTIVE } from "./firing.js";
import { knowsDanger } from "./noticing.js";
import { hasVictims } from "./action-numbers.js";
import { partNumbers } from "./numbers.js";
import { expose } from "./witnesses.js";
import { hazardXp } from "./worth.js";
import { hitsPart } from "./parts.js";
import { actionStatusOf, liveActions, raised, speedOf } from "./progress.js";
import { addNote, effectsOf, logEffects } from "./reports.js";
import type { HazardPlay } from "./site.js";
import type { Note } from "./state-fields/note.js";
import { isThreat } from "./state.js";
import { victimsOf } from "./targets.js";

/** Whether it leaves a harm that only the GM could end: no escape, countermeasure, duration or timed reset would. */
export function neverLetsGo(definition: HazardDefinition): boolean {
  const { actions, counters, notice, rounds } = definition;
  const untimed = actions
    .flatMap(({ effects }) => effects)
    .filter((harm) => harm.kind !== "damage" && harm.lasts === null);
  const holds = actions.flatMap(({ effects }) => effects).filter((harm) => harm.kind === "hold");
  const hurtsUntilFreed = untimed.some((harm) => harm.kind === "ongoing" && harm.ends === "freed");
  const lasts =
    holds.length > 0
      ? holds.some((hold) => hold.severity === "lasting" && hold.lasts === null)
      : hurtsUntilFreed;

  const canBeKnown = !notice.staysHidden || notice.clues.some(({ locates }) => locates);
  const hasCounter =
    takesChallenge(definition) ||
    counters.disable !== null ||
    counters.parts.length > 0 ||
    counters.tricks.some(({ bypass }) => !bypass);
  // One that acts until it is countered is never spent, and so never resets.
  const isEndless = rounds === null && actions.some((action) => happens(action, ...WHILE_ACTIVE));
  return lasts && !(canBeKnown && hasCounter) && !(resetsInTime(definition) && !isEndless);
}

function validateCounter(play: HazardPlay, actor: string): MaybeRefusal {
  const { definition, site, context } = play;
  const refusal = validateAction(play, actor);
  if (refusal) return refusal;
  if (context.senderIsGm) return canBeCountered(play) ? undefined : refuse("notArmed");
  if (!knowsDanger(play, actor)) return refuse("unknownHazard", nameOf(play, actor));
  if (!canBeCountered(play)) return refuse("notArmed");
  return site.within(definition.counters.reach).includes(actor)
    ? undefined
    : refuse("outOfReach", nameOf(play, actor));
}

function measureFor(play: HazardPlay, attempt: CounterAttempt): Countermeasure | undefined {
  const measures = openCountermeasures(play, play.context.rules);
  return measures.find(({ way, index }) => way === attempt.way && index === attempt.index);
}

function needsRoll({ way, skill }: Countermeasure): boolean {
  return way === "break" || skill !== null;
}

export function counter(play: HazardPlay, { actor, way, index, roll, damage }: CounterAttempt): MaybeRefusal {
  const attempt = { actor, way, index, roll, damage };
  const refusal = validateCounter(play, actor);
  if (refusal) return refusal;
  const measure = measureFor(play, attempt);
  if (!measure) return refuse("noSuchCountermeasure");
  if (needsRoll(measure) && !roll) return refuseMissing("roll");
  if (measure.isBypass && play.state.bypassed.includes(actor)) return refuse("alreadySettled");

  // Nobody can work on it without the others seeing where.
  expose(play, [actor]);
  if (!play.state.running?.isWithdrawn) return void resolveAttempt(play, attempt);
  if (play.state.readied.some((readied) => readied.actor === actor))
    return refuse("alreadyActed", nameOf(play, actor));
  play.state.readied.push(attempt);
  addNote(play, "readied", { actor });
  return undefined;
}

export function resolveAttempt(play: HazardPlay, attempt: CounterAttempt): void {
  const { actor, roll, damage } = attempt;
  const measure = measureFor(play, attempt);
  if (!measure) return;
  const verdict = roll && needsRoll(measure) ? judgeRoll(play, actor, measure.dc, roll) : null;
  const isAttack = roll && !roll.ruled && measure.way === "break" && hasAttacks(play.context.dice);
  const succeeds = isAttack
    ? hitsPart(roll, measure.dc, play.context.rules)
    : !verdict || isPass(verdict.degree);
  if (!succeeds) return miss(play, measure, actor, verdict?.slips ?? false);
  if (measure.way === "break") return damagePart(play, measure.index, actor, damage);
  if (measure.way === "outsmart") return outsmart(play, measure.index, actor);
  if (measure.way === "disable") return disable(play, measure.part, actor);
  Object.assign(play.state, { delay: { actor, hasTurnBegun: false, since: play.site.time }, pending: [] });
  addNote(play, "delayed", { actor });
}

function miss(
  play: HazardPlay,
  { way, part, isBypass }: Countermeasure,
  actor: string,
  slips: boolean,
): void {
  const springsOn =
    way === "disable" || way === "delay" ? disableOf(play.definition, part)?.springsOn : "never";
  // One who fails to get past it has blundered in.
  const springs = isBypass || springsOn === "failure" || (springsOn === "slip" && slips);
  if (!springs || !canLashOut(play))
    return void addNote(play, way === "break" ? "glanced" : "missed", { actor });
  addNote(play, "slipped", { actor });
  lashOut(play, actor);
}

function canLashOut({ state, site }: HazardPlay): boolean {
  return isThreat(state) && !site.settings.isOff;
}

/** It goes off at whoever meddled with it, even if it has been delayed. One that is active uses its first live action. */
function lashOut(play: HazardPlay, actor: string): void {
  play.state.delay = null;
  if (play.state.status === "armed") return goOff(play, [actor]);
  const first = liveActions(play, "sprung", ...WHILE_ACTIVE)
    .filter((index) => hasVictims(play.definition, index))
    .slice(0, 1);
  doActions(play, first, (action) => victimsOf(play, action, [actor]));
}

/** Whether it can do nothing more. */
function isWornOut(play: HazardPlay): boolean {
  const { definition, state } = play;
  if (speedOf(play) === 0 || state.stopped.length >= (definition.counters.partsNeeded ?? Infinity))
    return true;
  if (state.status === "active") return !goesOn(play);
  return definition.actions.every(
    (action) =>
      !happens(action, "sprung", "delay", ...WHILE_ACTIVE) || actionStatusOf(play, action) === "stopped",
  );
}

/** What follows anything that has changed it and not yet ended it. */
function weaken(play: HazardPlay, changes: HazardChange[], how: Note["kind"] = "overcome"): void {
  releaseByParts(play);
  doOnce(play, changes);
  escalate(play);
  if (isWornOut(play)) overcome(play, "overcome", undefined, how === "partBroken");
}

function outsmart(play: HazardPlay, index: number, actor: string): void {
  const { definition, state } = play;
  const { bypass = false, changes = [] } = definition.counters.tricks[index] ?? {};
  if (!bypass && changes.length === 0) return overcome(play, "outsmarted", actor);
  state.tricks = raised(state.tricks, index);
  if (bypass)
    Object.assign(state, {
      bypassed: [...state.bypassed, actor],
      inside: state.inside.filter((one) => one !== actor),
    });
  addNote(play, bypass ? "bypassed" : "weakened", { actor });
  if (changes.length > 0) weaken(play, changes);
}

function disable(play: HazardPlay, part: number | null, actor: string): void {
  const { definition, state } = play;
  const check = disableOf(definition, part);
  if (part === null) state.successes++;
  else state.partSuccesses = raised(state.partSuccesses, part);
  const amount = successesToward(play, part);
  if (check && amount < successesNeeded(check)) {
    addNote(play, "progress", { actor, amount });
    if (check.changes.length > 0) weaken(play, check.changes);
  } else if (part === null) overcome(play, "disabled", actor);
  else stopPart(play, part, "partDisabled", actor);
}

function damagePart(play: HazardPlay, index: number, actor: string, damage: number): void {
  const { definition, state, context } = play;
  const part = definition.counters.parts[index];
  if (!part) return;
  const dealt = damage < part.threshold ? 0 : Math.max(0, damage - part.hardness);
  state.wear = raised(state.wear, index, dealt);
  if ((state.wear[index] ?? 0) >= partNumbers(definition, part, context.rules).hitPoints)
    return stopPart(play, index, "partBroken", actor);
  addNote(play, "struck", { actor, amount: dealt });
  if (part.retaliates && canLashOut(play)) lashOut(play, actor);
}

function stopPart(play: HazardPlay, index: number, how: "partBroken" | "partDisabled", actor: string): void {
  const part = play.definition.counters.parts[index];
  if (!part) return;
  play.state.stopped = [...play.state.stopped, index];
  if (isVital(play.definition, part))
    return overcome(play, how === "partBroken" ? "broken" : "disabled", actor);
  addNote(play, how, { actor, text: part.name });
  weaken(play, part.changes, how);
}

export function switchOff(play: HazardPlay, status: "disabled" | "broken"): void {
  Object.assign(play.state, {
    status,
    running: null,
    depth: 0,
    delay: null,
    spent: null,
    pending: [],
    readied: [],
    lingering: [],
  });
  release(play);
}

export function overcome(
  play: HazardPlay,
  how: Note["kind"],
  actor?: string,
  isBroken = how === "broken",
): void {
  const { definition, state, site, context } = play;
  expose(play, actor ? [actor] : []);
  const card = addNote(play, how, { actor });
  switchOff(play, isBroken ? "broken" : "disabled");
  const present = state.present.filter((one) => isInParty(play, one));
  const party = present.length > 0 ? present : site.party;
  logEffects(play, effectsOf(play, definition.onCountered), card, party);
  if (state.xpPaid) return;

  state.xpPaid = true;
  const xp = hazardXp(definition, context.rules, site.partyLevel);
  const amount = ruleSetFor(context.rules).xpFor === "each" ? xp : Math.floor(xp / Math.max(1, party.length));
  if (amount > 0 && site.settings.usesXp) logEffects(play, [{ kind: "xp", amount }], card, party);
}

export function startChallenge(play: HazardPlay, actor: string): MaybeRefusal {
  const { definition, site } = play;
  const refusal = validateCounter(play, actor);
  if (refusal) return refusal;
  if (!takesChallenge(definition)) return refuse("noSuchCountermeasure");

  expose(play, [actor]);
  const card = addNote(play, "challenged", { actor });
  const against = { uuid: site.uuid, level: definition.level };
  logEffects(
    play,
    [{ kind: "challenge", targets: definition.counters.challenge.slice(0, 1), against }],
    card,
    [actor],
  );
  return undefined;
}
