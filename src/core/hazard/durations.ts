// How a harm that stays runs its course: by its victim's turns in a fight, and by the game's clock outside one.
import { type Rules, ruleSetFor } from "../rulesets/index.js";
import { FLAT_CHECK } from "../trial/names.js";
import { isAlive, type MaybeRefusal, saveRuleOf, validateActor } from "../trial/play.js";
import { refuse } from "../trial/refusals.js";
import { isPass } from "../trial/roll.js";
import { lastStageOf, paceOf, stageOf } from "./afflictions.js";
import { ailmentsOf, endAilment, judgeRoll } from "./ailments.js";
import type { CommandOf } from "./commands.js";
import { exactAction } from "./exact-action.js";
import { SECONDS } from "./fields/common.js";
import type { HarmOf, Lingering } from "./fields/harms.js";
import { hurt, hurtForRounds } from "./ongoing-damage.js";
import { addNote } from "./reports.js";
import type { HazardPlay, Site } from "./site.js";
import type { Ailment } from "./state-fields/ailment.js";
import type { Hazard } from "./state.js";
import { countTurn, isUp } from "./timers.js";

type Staged = Pick<Ailment, "harm" | "stage">;

/** The roll that ends or eases it. A harm that names its own save or DC keeps them in any game. */
export function saveFor(
  { harm, save, dc }: Pick<Ailment, "harm" | "save" | "dc">,
  rules: Rules,
): { statistic: string; dc: number } {
  const isUsual =
    (harm.kind === "condition" || harm.kind === "ongoing") && harm.save === null && harm.dc === null;
  const flatDc = isUsual ? ruleSetFor(rules).flatCheckToEnd[harm.kind] : undefined;
  return flatDc ? { statistic: FLAT_CHECK, dc: flatDc } : { statistic: save, dc };
}

/** The seconds until it ends or allows a save. Null if only its duration could end it. */
function intervalOf({ harm, stage }: Staged): number | null {
  if (harm.kind === "affliction") return paceOf(harm, stage).every * SECONDS[paceOf(harm, stage).unit];
  const isEndedBySave = "ends" in harm && harm.ends === "save";
  return isEndedBySave || lastsOneTurn(harm) ? SECONDS.rounds : null;
}

function lastsOneTurn(harm: Lingering): boolean {
  return harm.kind === "hold" ? harm.severity === "minor" : harm.kind === "condition" && harm.ends === "turn";
}

export function goesByTurns({ harm, stage }: Staged): boolean {
  return harm.kind === "affliction"
    ? paceOf(harm, stage).unit === "rounds"
    : intervalOf({ harm, stage }) !== null;
}

export function endsOnLeaving(harm: Lingering): boolean {
  return harm.kind === "ongoing" && harm.ends === "leaving";
}

/** A fight gives turns even to those who have not joined it. */
export function hasTurns(site: Site, actor: string): boolean {
  return site.isFighting(actor) || site.hasCombat();
}

/** Whether it lasts until they leave, and they have. A cloud covers its blast as well as the ground that sets it off. */
export function hasLeft(hazard: Hazard, site: Site, { actor, harm, action }: Ailment): boolean {
  if (!endsOnLeaving(harm) || site.inside().includes(actor)) return false;
  const blast = exactAction(hazard, action ?? -1, site.settings.rules, site.partyLevel)?.blast;
  const hasBlast = blast && blast.shape !== "target" && blast.shape !== "area";
  return !(hasBlast && site.inBlast(blast, undefined).includes(actor));
}

/** The dead keep theirs, because the GM may yet undo what killed them. */
function runningFor(play: HazardPlay, actor: string): Ailment[] {
  return isAlive(play, actor) ? ailmentsOf(play, actor) : [];
}

function endOnset(play: HazardPlay, ailment: Ailment, harm: HarmOf<"affliction">, stage: number): void {
  Object.assign(ailment, { turns: 0, since: nextStart(play, ailment) });
  delete ailment.awaited;
  moveStage(play, ailment, harm, stage);
  catchUp(play, ailment);
}

function askForSave(play: HazardPlay, ailment: Ailment): void {
  const { actor, harm, awaited } = ailment;
  if (awaited && harm.kind === "affliction") return endOnset(play, ailment, harm, awaited);
  const { statistic } = saveFor(ailment, play.context.rules);
  if (!saveRuleOf(play, actor, statistic).fails) return void (ailment.saveDue = true);
  ailment.since = play.site.time;
  addNote(play, "persists", { actor, harm });
}

export function startTurn(play: HazardPlay, actor: string): void {
  for (const ailment of runningFor(play, actor)) {
    if (ailment.harm.kind === "hold" && lastsOneTurn(ailment.harm)) endAilment(play, ailment);
  }
  for (const ailment of runningFor(play, actor)) {
    const { harm } = ailment;
    if (ailment.timer) ailment.timer.hasTurnBegun = true;
    if (goesByTurns(ailment)) ailment.turns++;
    if (goesByTurns(ailment) && hasTurns(play.site, actor)) ailment.since = play.site.time;
    if (hasLeft(play, play.site, ailment)) endAilment(play, ailment);
    else if (harm.kind === "ongoing") hurt(play, ailment, harm);
  }
}

export function endTurn(play: HazardPlay, actor: string): void {
  for (const ailment of runningFor(play, actor)) {
    const { harm, turns, stage, timer } = ailment;
    if (timer?.hasTurnBegun) countTurn(timer, play.site.time);
    if (timer && timer.left <= 0) endAilment(play, ailment);
    if (!play.state.ailments.includes(ailment)) continue;
    if ("ends" in harm && harm.ends === "save") askForSave(play, ailment);
    // The turn in which it began does not count.
    if (harm.kind === "condition" && lastsOneTurn(harm) && turns > 0) endAilment(play, ailment);
    if (harm.kind === "affliction" && goesByTurns(ailment) && turns >= paceOf(harm, stage).every)
      askForSave(play, ailment);
  }
}

/** One interval at a time: whether there is another depends on the save. */
function catchUp(play: HazardPlay, ailment: Ailment): void {
  const { site } = play;
  const { actor, harm, since, saveDue, timer } = ailment;
  const interval = intervalOf(ailment);
  if (interval === null || saveDue || site.time - since < interval || site.settings.isOff) return;
  if (!isAlive(play, actor) || (goesByTurns(ailment) && hasTurns(site, actor))) return;
  // It may have run out before that save fell due.
  if (timer && since + interval > timer.since + timer.left) return;
  if (lastsOneTurn(harm)) return endAilment(play, ailment);
  if (harm.kind === "ongoing") hurt(play, ailment, harm);
  askForSave(play, ailment);
}

/** Only the clock brings this save, so setting the clock back takes it away again. */
function dropEarlySave({ site }: HazardPlay, ailment: Ailment): void {
  const { stage, since } = ailment;
  if (stage > 0 && !goesByTurns(ailment) && site.time - since < (intervalOf(ailment) ?? 0))
    ailment.saveDue = false;
}

export function checkClock(play: HazardPlay): void {
  for (const ailment of play.state.ailments) {
    followDeath(play, ailment);
    dropEarlySave(play, ailment);
    catchUp(play, ailment);
    checkTimer(play, ailment);
  }
}

/** Saves that fell due before it ran out are owed first. */
function checkTimer(play: HazardPlay, ailment: Ailment): void {
  const { site } = play;
  const { actor, harm, timer, saveDue } = ailment;
  if (!timer || saveDue || !isAlive(play, actor) || site.settings.isOff) return;
  const isInFight = hasTurns(site, actor);
  if (harm.kind === "ongoing" && harm.ends === "lifted" && !isInFight) {
    const rounds = Math.floor(Math.min(site.time - timer.since, timer.left) / SECONDS.rounds);
    Object.assign(timer, {
      left: timer.left - rounds * SECONDS.rounds,
      since: timer.since + rounds * SECONDS.rounds,
    });
    hurtForRounds(play, ailment, harm, rounds);
  }
  if (isUp(timer, site.time, isInFight)) endAilment(play, ailment);
}

export function endedByRest({ state }: Hazard, actor: string, length: "short" | "long"): Ailment[] {
  return state.ailments.filter((ailment) => {
    const ends = ailment.actor === actor && ailment.harm.kind === "condition" && ailment.harm.ends;
    return ends === "shortRest" || (ends === "longRest" && length === "long");
  });
}

export function rest(play: HazardPlay, actor: string, length: "short" | "long"): MaybeRefusal {
  const ended = endedByRest(play, actor, length);
  for (const ailment of ended) endAilment(play, ailment);
  return ended.length > 0 ? undefined : refuse("alreadySettled");
}

/** Where a timer that began at `start` would have begun, had it stood still from `pausedAt` until `now`. */
export function resumed(start: number, pausedAt: number, now: number): number {
  return start + now - Math.max(start, pausedAt);
}

/** One who is raised owes nothing for the time that they were dead. */
function followDeath(play: HazardPlay, ailment: Ailment): void {
  const { actor, diedAt, timer } = ailment;
  const { time } = play.site;
  if (!isAlive(play, actor)) return void Object.assign(ailment, { saveDue: false, diedAt: diedAt ?? time });
  if (diedAt === null) return;
  for (const timed of timer ? [ailment, timer] : [ailment]) timed.since = resumed(timed.since, diedAt, time);
  ailment.diedAt = null;
}

/** What was to last a turn is over, and the rest goes by the clock from here. */
export function endFight(play: HazardPlay): void {
  for (const ailment of play.state.ailments) {
    if (!goesByTurns(ailment) || hasTurns(play.site, ailment.actor)) continue;
    if (lastsOneTurn(ailment.harm)) endAilment(play, ailment);
    else ailment.since = play.site.time;
  }
}

/** For victims who have left, died or been deleted. */
export function recheckAilments(play: HazardPlay): void {
  for (const ailment of play.state.ailments) {
    const { actor } = ailment;
    const isClear = isAlive(play, actor) && hasLeft(play, play.site, ailment);
    if (isClear || !play.context.character(actor)) endAilment(play, ailment);
    else followDeath(play, ailment);
  }
}

/** The clock may have run past several saves, and each is owed in its turn. */
function nextStart(play: HazardPlay, ailment: Ailment): number {
  const { actor, harm, stage, since } = ailment;
  const { site } = play;
  if (goesByTurns(ailment) && hasTurns(site, actor)) return site.time;
  const isExposed = harm.kind === "affliction" && stage === 0 && !ailment.awaited;
  return Math.min(site.time, since + (isExposed ? 0 : (intervalOf(ailment) ?? 0)));
}

export function shakeOff(play: HazardPlay, { ailment: id, roll }: CommandOf<"shakeOff">): MaybeRefusal {
  const ailment = play.state.ailments.find((one) => one.id === id);
  if (!ailment?.saveDue) return refuse("noRollDue");
  const refusal = validateActor(play, ailment.actor);
  if (refusal) return refusal;

  const { actor, harm } = ailment;
  const { degree } = judgeRoll(play, actor, saveFor(ailment, play.context.rules).dc, roll);
  const passed = isPass(degree);
  Object.assign(ailment, { saveDue: false, turns: 0, since: nextStart(play, ailment) });
  if (harm.kind !== "affliction" && !passed) addNote(play, "persists", { actor, harm });
  else if (harm.kind !== "affliction") endAilment(play, ailment);
  else {
    const isDouble =
      harm.stages.length > 0 && ruleSetFor(play.context.rules).hasDegrees && degree.startsWith("critical");
    const by = (passed ? -1 : 1) * (isDouble ? 2 : 1);
    if (harm.onset && ailment.stage === 0 && by > 0) ailment.awaited = by;
    else moveStage(play, ailment, harm, by);
  }
  if (!play.state.ailments.includes(ailment)) return undefined;
  catchUp(play, ailment);
  checkTimer(play, ailment);
  return undefined;
}

function moveStage(play: HazardPlay, ailment: Ailment, harm: HarmOf<"affliction">, by: number): void {
  const { actor } = ailment;
  const stage = Math.min(ailment.stage + by, lastStageOf(harm));
  if (stage <= 0) return endAilment(play, ailment);
  if (stage === ailment.stage) addNote(play, "persists", { actor, harm });
  else addNote(play, by < 0 ? "eased" : "worsened", { actor, harm, amount: stage });
  ailment.stage = stage;
  const { type, amount } = stageOf(harm, stage);
  if (amount) hurt(play, ailment, { type, amount });
}
